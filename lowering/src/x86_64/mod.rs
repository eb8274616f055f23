//! The x86-64 pass of the AsmPrinter, and x86-64's conveniences in the builder.

mod builder;
mod checks;
mod code;
mod expand;
mod flags;
mod ifuncs;
mod inline;
mod nops;
mod pseudo;
mod real;
mod runtime;
mod seh;
mod tls;
mod xray;

use mclower_emit::x86_64::modifier::GOTPCREL;
use mclower_emit::{Context, Expr, Modifier, ObjectFormat, Result, Triple};

pub use self::builder::{Frame, Memory, Transfer, X86_64, got};
use self::pseudo::Pseudo;
use crate::ir::{Address, FunctionAttributes, Global, MachineInstr, TargetFlags};
use crate::printer::{Body, GotDistance, ModulePrinter, Scope, ShortCut, TablePointers, TargetPass};
use crate::target::{Backend, LocalAliases};

pub(crate) static BACKEND: Backend = Backend {
    names: &["x86_64", "x86_64h", "amd64"],
    refusal,
    data_layout,
    last_pass: "unpack-mi-bundles",
    lacks: Some("AVX-512, APX and AMX"),
    local_aliases: LocalAliases::InCode,
    has_large_sections: true,
    exception_pointers: |is_pic| if is_pic { TablePointers::Distance(4) } else { TablePointers::Address },
    // Mach-O's relocation counts from the end of the datum.
    got_distance: |format| match format {
        ObjectFormat::Elf => Some(GotDistance::Relative(GOTPCREL, 0)),
        ObjectFormat::MachO => Some(GotDistance::Relative(GOTPCREL, 4)),
        _ => None,
    },
    flags: flags::NAMES,
    drafter: Some(real::draft),
    ..Backend::plain(&mclower_emit::x86_64::ARCHITECTURE, Pseudo::SET, crate::printer::print_with::<Pass>)
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    (triple.has("gnux32") || triple.has("muslx32")).then_some("x86-64 with 32-bit pointers")
}

fn data_layout(format: ObjectFormat) -> &'static str {
    match format {
        ObjectFormat::Coff => "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        ObjectFormat::MachO => "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        _ => "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    }
}

#[derive(Default)]
struct Pass {
    /// Whether the module uses KCFI.
    checks_types: bool,
}

/// Layout widens short jumps, as it does for assembly, so no function is measured here.
impl TargetPass for Pass {
    const MAX_INSTRUCTION_SIZE: u64 = 15;
    const MAX_PSEUDO_SIZE: u64 = 32;
    const HAS_SHORT_CUT: bool = true;
    const HAS_TABLES_IN_MACH_O_CODE: bool = true;

    fn begin_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        let module = printer.scope.module;
        self.checks_types = module.functions().any(|(_, function)| function.attributes().kcfi_type.is_some());
        if module.target().format() != ObjectFormat::Elf {
            return Ok(());
        }
        checks::write_note(&mut printer.out, module.module_attributes())
    }

    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        if printer.scope.is_mach_o() { printer.lazy_ifuncs(ifuncs::stub, ifuncs::helper) } else { Ok(()) }
    }

    fn select_processor(context: &mut Context, function: &FunctionAttributes) {
        nops::select_processor(context, function);
    }

    fn type_hash(
        &mut self,
        printer: &mut ModulePrinter<'_>,
        global: Global,
        function: &FunctionAttributes,
    ) -> Result<()> {
        if self.checks_types { checks::type_hash(printer, global, function) } else { Ok(()) }
    }

    fn takes_short_cut(context: &Context) -> bool {
        !checks::is_hardened(&context.features)
    }

    #[inline(always)]
    fn plain_modifier(_: &Scope<'_>, asked: TargetFlags) -> Option<Modifier> {
        flags::modifier(asked)
    }

    #[inline(always)]
    fn short_cut(way: &mut ShortCut<'_>, instr: MachineInstr<'_>) -> Option<()> {
        real::short_cut(way, instr)
    }

    fn real(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        real::lower(body, instr)
    }

    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr> {
        flags::lower(body, address)
    }

    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        expand::pseudo(body, instr)
    }

    fn is_seh(instr: MachineInstr<'_>) -> bool {
        Pseudo::of(instr.opcode()).is_some_and(Pseudo::is_seh)
    }

    fn is_call(instr: MachineInstr<'_>) -> bool {
        real::is_call(instr.opcode()) || Pseudo::of(instr.opcode()).is_some_and(Pseudo::is_call)
    }
}
