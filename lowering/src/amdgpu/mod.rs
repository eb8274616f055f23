//! The AMDGPU pass of the AsmPrinter.

mod arguments;
mod builder;
mod expand;
mod flags;
mod halves;
mod inline;
mod inputs;
mod launch;
mod metadata;
mod occupancy;
mod processor;
mod pseudo;
mod resources;
mod runtime;
mod usage;

use alloc::format;
use alloc::vec::Vec;

use mclower_emit::amdgpu::directive::{self, AmdgpuDirective};
use mclower_emit::amdgpu::isa::op;
use mclower_emit::amdgpu::metadata::Node;
use mclower_emit::section::ElfSection;
use mclower_emit::{Align, Expr, Modifier, Result, Triple, error};
use object::elf::{SHF_ALLOC, SHF_EXECINSTR, SHT_PROGBITS};

pub use self::builder::{Builder, Register, Source, Sources, abs, neg, reg, sext};
use self::launch::Launch;
use self::pseudo::Pseudo;
use self::resources::Resources;
use crate::ir::{Address, FunctionAttributes, Global, Kernel, MachineFunction, MachineInstr};
use crate::printer::{Body, ModulePrinter, OwnEntries, ShortBranch, TargetPass};
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["amdgcn"],
    refusal,
    data_layout: |_| DATA_LAYOUT,
    last_pass: "stack-frame-layout",
    own_entries: |_| Some(&NO_UNWINDING),
    is_counted: Some(usage::is_counted),
    flags: flags::NAMES,
    retains_sections: false,
    ..Backend::plain(&mclower_emit::amdgpu::ARCHITECTURE, pseudo::SET, crate::printer::print_with::<Pass>)
};

const DATA_LAYOUT: &str = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
    p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
    v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

/// Nothing unwinds a GPU's stack, so a function has no entry but for a debugger.
static NO_UNWINDING: OwnEntries = OwnEntries {
    open: |_| Ok(()),
    open_table: |_, _| Err(error::unsupported("exceptions on AMDGPU")),
    close: |_, _| Ok(()),
    type_modifier: Modifier::NONE,
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    (!triple.has("amdhsa")).then_some("AMDGPU under any system but `amdhsa`, as in `amdgcn-amd-amdhsa`")
}

#[derive(Default)]
struct Pass {
    resources: Resources,
    /// The metadata of the kernels so far.
    kernels: Vec<Node>,
    /// Whether some function lies in `.text`.
    has_text: bool,
    far: expand::FarBranches,
    halves: halves::Halves,
}

impl Pass {
    /// Prints a kernel's descriptor, and keeps its metadata for the end.
    fn kernel(
        &mut self,
        printer: &mut ModulePrinter<'_>,
        global: Global,
        function: &MachineFunction,
        kernel: &Kernel,
    ) -> Result<()> {
        const DESCRIPTOR_ALIGN: Align = Align::of(64);
        let (module, symbol, features) =
            (printer.scope.module, printer.scope.symbol(global)?, printer.out.context.features);
        let launch = Launch::new(module, kernel, self.resources.usage(global), &features)?;
        let is_text = printer.out.streamer.writes_text();
        let descriptor = launch.descriptor(is_text, |most| printer.instruction_bytes::<Self>(global, function, most));
        printer.out.section(ElfSection::new(SHT_PROGBITS, SHF_ALLOC).named(".rodata"))?;
        printer.out.align(DESCRIPTOR_ALIGN)?;
        directive::emit(&mut printer.out, AmdgpuDirective::Kernel(symbol, descriptor.into()))?;
        let name = format!("{}", printer.out.context.symbols.name(symbol));
        self.kernels.push(metadata::kernel(module, global, &name, &launch)?);
        Ok(())
    }
}

impl TargetPass for Pass {
    const MAX_INSTRUCTION_SIZE: u64 = 20;
    const MAX_PSEUDO_SIZE: u64 = 12;
    const LEAST_REACH: u64 = 1 << 17;
    const NAMES_SOURCE: bool = false;

    fn begin_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        let (module, out) = (printer.scope.module, &mut printer.out);
        let id = processor::target_id(module)?;
        out.context.features = id.features();
        self.resources = Resources::of(module);
        directive::emit(out, AmdgpuDirective::Target(id))?;
        directive::emit(out, AmdgpuDirective::CodeObjectVersion(processor::version(module)))
    }

    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        let (module, out) = (printer.scope.module, &mut printer.out);
        out.section(ElfSection::new(SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR).named(".text"))?;
        if self.has_text {
            directive::emit(out, AmdgpuDirective::EndOfCode)?;
        }
        self.resources.print_most(out)?;
        let kernels = core::mem::take(&mut self.kernels);
        directive::emit(out, AmdgpuDirective::Metadata(metadata::module(module, kernels)?))
    }

    fn begin_function(
        &mut self,
        printer: &mut ModulePrinter<'_>,
        _: Global,
        function: &FunctionAttributes,
    ) -> Result<()> {
        const KERNEL_ALIGN: Align = Align::of(256);
        let (module, context) = (printer.scope.module, &mut *printer.out.context);
        if function.cpu.is_empty() || !module.module_attributes().features.is_empty() {
            context.features = processor::features(module, function)?;
        }
        self.has_text |= context.section.is_some_and(|section| context.sections[section].name == ".text");
        match function.calling_convention.strip_prefix("amdgpu_") {
            _ if function.kernel.is_some() => printer.out.align(KERNEL_ALIGN),
            None | Some("gfx") => Ok(()),
            Some(kind) => {
                Err(error::unsupported(format_args!("the calling convention `amdgpu_{}`", kind.escape_debug())))
            }
        }
    }

    fn end_function(
        &mut self,
        printer: &mut ModulePrinter<'_>,
        global: Global,
        function: &MachineFunction,
    ) -> Result<()> {
        if let Some(kernel) = &function.attributes().kernel {
            self.kernel(printer, global, function, kernel)?;
        }
        self.resources.print(printer, global, function.attributes().kernel.is_some())
    }

    #[inline]
    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr> {
        flags::lower(body, address)
    }

    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        expand::pseudo(self, body, instr)
    }

    fn is_call(instr: MachineInstr<'_>) -> bool {
        use Pseudo::*;
        instr.opcode() == op::S_SWAPPC_B64
            || matches!(Pseudo::of(instr.opcode()), Some(SI_CALL | SI_TCRETURN | SI_TCRETURN_GFX))
    }

    /// A far branch destroys registers, so only a branch that is given some can become one.
    fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
        builder::short_branch(instr)
    }

    fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        builder::widen(body, instr)
    }
}
