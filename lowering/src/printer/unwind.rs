//! Opens and closes a function's unwind entry, in the form that the target has.

use mclower_emit::unwind::seh::SehDirective;
use mclower_emit::unwind::{FrameDirective, FrameTables};
use mclower_emit::{Directive, Modifier, ObjectFormat, Output, Result, Symbol, error};

use super::{Scope, TargetPass};
use crate::ir::MachineFunction;
use crate::pseudo::Generic;

/// The form of a function's unwind entry.
#[derive(Clone, Copy)]
pub(super) enum UnwindEntry {
    Absent,
    Dwarf,
    Windows,
    /// The target's own, which also says that a function cannot be unwound.
    Own {
        entries: &'static OwnEntries,
        unwinds: bool,
    },
}

/// The directives of unwind entries that only one target has. A debugger reads DWARF's all the same.
pub(crate) struct OwnEntries {
    pub(crate) open: fn(&mut Output<'_>) -> Result<()>,
    /// Names the personality routine, and goes on where its table belongs.
    pub(crate) open_table: fn(&mut Output<'_>, routine: Symbol) -> Result<()>,
    /// Closes the entry, and goes back to the function's section.
    pub(crate) close: fn(&mut Output<'_>, unwinds: bool) -> Result<()>,
    /// The modifier of the words that name caught types.
    pub(crate) type_modifier: Modifier,
}

impl Scope<'_> {
    pub(crate) fn own_entries(&self) -> Option<&'static OwnEntries> {
        (self.module.target().backend().own_entries)(self.module.target().parts())
    }

    pub(super) fn is_for_debugger(&self) -> bool {
        self.module.source_files().len() > 0
    }

    fn unwinds_by_dwarf(&self, function: &MachineFunction) -> bool {
        function.attributes().unwind_table && self.own_entries().is_none()
    }
}

/// Whether the function's entry is made of call frame information. A debugger needs that of every function.
pub(super) fn is_dwarf(scope: &Scope<'_>, function: &MachineFunction) -> bool {
    let is_wanted = scope.unwinds_by_dwarf(function) || scope.is_for_debugger();
    is_wanted && scope.module.target().format() != ObjectFormat::Coff
}

/// Puts the entries where they are not loaded, if only a debugger needs them.
pub(super) fn choose_tables(scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
    let is_for_debugger =
        |(_, function): (_, &MachineFunction)| is_dwarf(scope, function) && !scope.unwinds_by_dwarf(function);
    if !scope.is_for_debugger() || !scope.module.functions().all(is_for_debugger) {
        return Ok(());
    }
    out.directive(Directive::Frame(FrameDirective::Tables(FrameTables { unwinder: false, debugger: true })))
}

impl UnwindEntry {
    pub(super) fn of<T: TargetPass>(scope: &Scope<'_>, function: &MachineFunction, has_handler: bool) -> Result<Self> {
        match () {
            () if let Some(entries) = scope.own_entries() => {
                Ok(Self::Own { entries, unwinds: function.attributes().unwind_table })
            }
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

    pub(super) fn open(self, scope: &Scope<'_>, out: &mut Output<'_>, function: Symbol) -> Result<()> {
        match self {
            Self::Absent => Ok(()),
            Self::Dwarf => out.directive(Directive::Frame(FrameDirective::Start { simple: false })),
            Self::Windows => out.directive(Directive::Seh(SehDirective::Start(function))),
            Self::Own { entries, .. } => {
                (entries.open)(out)?;
                Self::beside_own(scope).open(scope, out, function)
            }
        }
    }

    /// The entry that a function has beside one of the target's own.
    pub(super) fn beside_own(scope: &Scope<'_>) -> Self {
        if scope.is_for_debugger() { Self::Dwarf } else { Self::Absent }
    }

    pub(super) fn close(self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Absent => Ok(()),
            Self::Dwarf => out.directive(Directive::Frame(FrameDirective::End)),
            Self::Windows => {
                out.directive(Directive::Seh(SehDirective::EndCode))?;
                out.directive(Directive::Seh(SehDirective::End))
            }
            Self::Own { entries, unwinds } => {
                Self::beside_own(scope).close(scope, out)?;
                (entries.close)(out, unwinds)
            }
        }
    }
}
