//! The ARM pass of the AsmPrinter, for A32 and Thumb.

mod attributes;
mod builder;
mod code;
mod expand;
mod flags;
mod inline;
mod islands;
mod jumps;
mod pseudo;
mod real;
mod runtime;
mod unwind;

use alloc::format;

use mclower_emit::arm::isa::{feature, is_thumb};
use mclower_emit::arm::{ArmDirective, emit, modifier, set_mode, triple};
use mclower_emit::section::SHF_EXECUTE_ONLY;
use mclower_emit::{Align, Context, Directive, Expr, ObjectFormat, Opcode, Operand, Output, Result, Triple};

pub use self::builder::{Arm, Frame, Memory, Transfer};
use self::pseudo::Pseudo;
use crate::ir::{Address, Constant, FunctionAttributes, Global, MachineFunction, MachineInstr};
use crate::printer::{Body, GotDistance, ModulePrinter, TablePointers, TargetPass};
use crate::target::{Backend, LocalAliases};

pub(crate) static BACKEND: Backend = Backend {
    names: &["arm", "thumb", "armv*", "thumbv*", "armeb*", "thumbeb*"],
    refusal,
    data_layout: |_| "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
    last_pass: "arm-low-overhead-loops",
    lacks: Some("KCFI's checks"),
    local_aliases: LocalAliases::InStructors,
    exception_pointers: |is_pic| if is_pic { TablePointers::Distance(4) } else { TablePointers::Address },
    own_entries: |triple| (!triple.has("netbsd")).then_some(&unwind::ENTRIES),
    got_distance: |_| Some(GotDistance::Relative(modifier::GOT_PREL, 0)),
    structor: modifier::TARGET1,
    code_flags: |features| if features.contains(feature::EXECUTE_ONLY) { SHF_EXECUTE_ONLY } else { 0 },
    flags: flags::NAMES,
    ..Backend::plain(&mclower_emit::arm::ARCHITECTURE, Pseudo::SET, crate::printer::print_with::<Pass>)
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    match triple::version(triple) {
        _ if triple.format() == ObjectFormat::MachO => Some("Mach-O for 32-bit ARM"),
        _ if triple.format() == ObjectFormat::Coff => Some("COFF for 32-bit ARM"),
        version if version.starts_with("eb") || version.ends_with("eb") => Some("big-endian ARM"),
        version if !version.is_empty() && triple::architecture(version).is_none() => Some("this version of ARM"),
        _ => None,
    }
}

#[derive(Default)]
struct Pass {
    prologue: unwind::Prologue,
    old_calls: jumps::OldCalls,
}

/// Islands and IT blocks depend on every size, so branches have their form before the pass runs.
impl TargetPass for Pass {
    const MAX_INSTRUCTION_SIZE: u64 = 4;
    // An island may have any size.
    const MAX_PSEUDO_SIZE: u64 = Self::LEAST_REACH;
    const LEAST_REACH: u64 = 1 << 25;

    fn begin_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        printer.out.directive(Directive::Target { statement: ".syntax\tunified", code: &[] })?;
        attributes::begin(printer.scope, &mut printer.out)?;
        let is_thumb = is_thumb(&printer.out.context.features);
        set_mode(&mut printer.out, is_thumb)
    }

    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        attributes::end(printer.scope, &mut printer.out)
    }

    fn code_align(context: &Context) -> Align {
        Align::of(if is_thumb(&context.features) { 2 } else { 4 })
    }

    fn pooled_constants(function: &MachineFunction) -> impl Iterator<Item = Constant> {
        islands::unplaced_constants(function).into_iter()
    }

    fn begin_function(
        &mut self,
        printer: &mut ModulePrinter<'_>,
        global: Global,
        function: &FunctionAttributes,
    ) -> Result<()> {
        self.prologue = Default::default();
        let is_thumb = is_thumb(&printer.out.context.features);
        set_mode(&mut printer.out, is_thumb)?;
        // The linker makes a gateway from the other state for each function with this second name.
        if function.is_secure_entry {
            let name = format!("__acle_se_{}", printer.scope.module.name(global)?);
            let symbol = printer.scope.external(printer.out.context, &name);
            printer.second_name(global, symbol)?;
        }
        if is_thumb {
            emit(&mut printer.out, ArmDirective::ThumbFunction(printer.scope.symbol(global)?))
        } else {
            Ok(())
        }
    }

    fn end_function(&mut self, printer: &mut ModulePrinter<'_>, _: Global, _: &MachineFunction) -> Result<()> {
        self.old_calls.write_stubs(&mut printer.out)
    }

    fn describe_setup(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        if body.scope.own_entries().is_some() { self.prologue.describe(body, instr) } else { Ok(()) }
    }

    #[inline]
    fn instruction(out: &mut Output<'_>, opcode: Opcode, operands: &mut [Operand]) -> Result<()> {
        real::print(out, opcode, operands)
    }

    #[inline]
    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr> {
        flags::lower(body, address)
    }

    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        expand::pseudo(self, body, instr)
    }

    fn is_call(instr: MachineInstr<'_>) -> bool {
        runtime::is_call(instr.opcode())
    }
}
