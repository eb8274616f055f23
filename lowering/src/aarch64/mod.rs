//! The AArch64 pass of the AsmPrinter, and AArch64's conveniences in the builder.

mod addresses;
mod authentication;
mod branches;
mod builder;
mod code;
mod expand;
mod flags;
mod hwasan;
mod ifuncs;
mod inline;
mod protection;
mod pseudo;
mod runtime;
mod seh;
mod tuning;
mod windows;

use mclower_emit::aarch64::isa::{Tables, feature};
use mclower_emit::aarch64::modifier::{GOT_ENTRY, GOTPCREL};
use mclower_emit::section::SHF_EXECUTE_ONLY;
use mclower_emit::{Expr, Modifier, ObjectFormat, Result, SymbolAttribute, Triple};

pub use self::builder::{AArch64, Frame, Memory, TagCheck, Transfer, page, page_offset};
use self::pseudo::Pseudo;
use crate::ir::{Address, FunctionAttributes, MachineInstr, TargetFlags};
use crate::printer::{Body, GotDistance, ModulePrinter, Scope, ShortBranch, ShortCut, TablePointers, TargetPass};
use crate::target::{Backend, LocalAliases};

pub(crate) static BACKEND: Backend = Backend {
    names: &["aarch64", "arm64"],
    refusal,
    data_layout,
    last_pass: "unpack-mi-bundles",
    lacks: Some("SVE and SME"),
    local_aliases: LocalAliases::InData,
    exception_pointers: |_| TablePointers::Distance(8),
    got_distance: |format| match format {
        ObjectFormat::Elf => Some(GotDistance::Relative(GOTPCREL, 0)),
        ObjectFormat::MachO => Some(GotDistance::Entry(GOT_ENTRY)),
        _ => None,
    },
    code_flags: |features| if features.contains(feature::EXECUTE_ONLY) { SHF_EXECUTE_ONLY } else { 0 },
    flags: flags::NAMES,
    drafter: Some(|next, opcode, operands| next.encode::<Tables>(opcode, operands)),
    ..Backend::plain(&mclower_emit::aarch64::ARCHITECTURE, Pseudo::SET, crate::printer::print_with::<Pass>)
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    match () {
        () if triple.has("gnu_ilp32") => Some("AArch64 with 32-bit pointers"),
        () if triple.has("pauthtest") => Some("the pointer authentication ABI"),
        () => None,
    }
}

fn data_layout(format: ObjectFormat) -> &'static str {
    match format {
        ObjectFormat::Coff => "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32",
        ObjectFormat::MachO => "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32",
        _ => "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
    }
}

#[derive(Default)]
struct Pass {
    checks: authentication::Checks,
    hwasan: hwasan::Routines,
}

impl TargetPass for Pass {
    const MAX_INSTRUCTION_SIZE: u64 = 4;
    const MAX_PSEUDO_SIZE: u64 = 52;
    const LEAST_REACH: u64 = branches::TEST_BIT_REACH;
    const HAS_SHORT_CUT: bool = true;

    fn begin_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        let module = printer.scope.module;
        if module.target().format() != ObjectFormat::Elf {
            return Ok(());
        }
        for (global, function) in module.functions() {
            if keeps_vector_registers(function.attributes()) {
                printer.out.attribute(printer.scope.symbol(global)?, SymbolAttribute::VariantCallingConvention)?;
            }
        }
        protection::write_notes(&mut printer.out, module.module_attributes())
    }

    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        if printer.scope.is_mach_o() {
            printer.lazy_ifuncs(ifuncs::stub, ifuncs::helper)?;
        }
        self.hwasan.write(&mut printer.out)
    }

    #[inline(always)]
    fn plain_modifier(scope: &Scope<'_>, flags: TargetFlags) -> Option<Modifier> {
        addresses::plain_modifier(scope, flags)
    }

    #[inline(always)]
    fn short_cut(way: &mut ShortCut<'_>, instr: MachineInstr<'_>) -> Option<()> {
        way.instruction::<Tables>(instr, Self::plain_modifier)
    }

    #[inline]
    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr> {
        addresses::lower(body, address)
    }

    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        expand::pseudo(self, body, instr)
    }

    fn is_seh(instr: MachineInstr<'_>) -> bool {
        Pseudo::of(instr.opcode()).is_some_and(Pseudo::is_seh)
    }

    fn max_block_padding(function: &FunctionAttributes) -> Option<u32> {
        tuning::max_loop_padding(function)
    }

    fn is_call(instr: MachineInstr<'_>) -> bool {
        runtime::is_call(instr.opcode())
    }

    fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
        branches::short_branch(instr)
    }

    fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        branches::widen(body, instr)
    }
}

fn keeps_vector_registers(function: &FunctionAttributes) -> bool {
    function.passes_scalable_vectors
        || matches!(function.calling_convention.as_str(), "aarch64_vector_pcs" | "aarch64_sve_vector_pcs")
}
