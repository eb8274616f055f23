//! Opens and closes a function's unwind entry, in the form that the target has.

use mclower_emit::unwind::seh::SehDirective;
use mclower_emit::unwind::{FrameDirective, FrameTables};
use mclower_emit::{Directive, ObjectFormat, Output, Result, Symbol, error};

use super::{Scope, TargetPass};
use crate::ir::MachineFunction;
use crate::pseudo::Generic;

/// The form of a function's unwind entry.
#[derive(Clone, Copy)]
pub(super) enum UnwindEntry {
    Absent,
    Dwarf,
    Windows,
}

/// Whether the function's entry is made of call frame information. A debugger needs that of every function.
pub(super) fn is_dwarf(scope: &Scope<'_>, function: &MachineFunction) -> bool {
    let is_wanted = function.attributes().unwind_table || scope.module.source_files().len() > 0;
    is_wanted && scope.module.target().format() != ObjectFormat::Coff
}

/// Puts the entries where they are not loaded, if only a debugger needs them.
pub(super) fn choose_tables(scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
    let is_for_debugger =
        |(_, function): (_, &MachineFunction)| is_dwarf(scope, function) && !function.attributes().unwind_table;
    if scope.module.source_files().len() == 0 || !scope.module.functions().all(is_for_debugger) {
        return Ok(());
    }
    out.directive(Directive::Frame(FrameDirective::Tables(FrameTables { unwinder: false, debugger: true })))
}

impl UnwindEntry {
    pub(super) fn of<T: TargetPass>(scope: &Scope<'_>, function: &MachineFunction, has_handler: bool) -> Result<Self> {
        match () {
            () if is_dwarf(scope, function) => Ok(Self::Dwarf),
            () if !function.attributes().unwind_table => Ok(Self::Absent),
            () if function.instrs().any(T::is_seh) => Ok(Self::Windows),
            () if function.instrs().any(|instr| instr.opcode() == Generic::CFI_INSTRUCTION.into()) => {
                Err(error::unsupported("DWARF call frame information on Windows, which cannot unwind by it"))
            }
            () if has_handler => Ok(Self::Windows),
            // Windows takes a function with no entry for a leaf.
            () => Ok(Self::Absent),
        }
    }

    pub(super) fn open(self, out: &mut Output<'_>, function: Symbol) -> Result<()> {
        match self {
            Self::Absent => Ok(()),
            Self::Dwarf => out.directive(Directive::Frame(FrameDirective::Start { simple: false })),
            Self::Windows => out.directive(Directive::Seh(SehDirective::Start(function))),
        }
    }

    pub(super) fn close(self, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Absent => Ok(()),
            Self::Dwarf => out.directive(Directive::Frame(FrameDirective::End)),
            Self::Windows => {
                out.directive(Directive::Seh(SehDirective::EndCode))?;
                out.directive(Directive::Seh(SehDirective::End))
            }
        }
    }
}
