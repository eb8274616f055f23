//! AMDGPU's part of the assembler.

mod functions;

use alloc::boxed::Box;
use alloc::format;

use super::descriptor::Descriptor;
use super::directive::{AmdgpuDirective, emit};
use super::isa::{File, Gpu, Register, feature};
use super::metadata::Node;
use super::{CODE_OBJECT_VERSIONS, TargetId};
use crate::asm::{Dialect, Directives, Function, Statement, TargetParser};
use crate::error::{Locate, Origin};
use crate::{Align, Operand, Output, Result, Symbol, Triple, error};

/// The variables that count the registers which the instructions so far have named.
const NEXT_FREE_VGPR: &str = ".amdgcn.next_free_vgpr";
const NEXT_FREE_SGPR: &str = ".amdgcn.next_free_sgpr";
/// The variables that hold the parts of the GPU's name.
const GPU_NUMBERS: [&str; 3] =
    [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"];

#[derive(Default)]
struct Parser {
    /// The `.amdhsa_kernel` that is open.
    kernel: Option<(Symbol, Box<Descriptor>, Origin)>,
    has_gpu: bool,
}

pub(super) fn new(_: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser::default())
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "amdgcn_target" => self.target(statement),
            "amdhsa_code_object_version" => {
                let (least, most) = CODE_OBJECT_VERSIONS.into_inner();
                let version = statement.number_in("the version of a code object", least, most);
                version.and_then(|version| emit(&mut statement.out, AmdgpuDirective::CodeObjectVersion(version)))
            }
            "amdhsa_kernel" => self.open_kernel(statement),
            "end_amdhsa_kernel" => match self.kernel.take() {
                Some((symbol, descriptor, _)) => emit(&mut statement.out, AmdgpuDirective::Kernel(symbol, descriptor)),
                None => Err(error::syntax("no `.amdhsa_kernel` is open")),
            },
            "amdgpu_lds" => lds(statement),
            "amd_kernel_code_t" | "amdgpu_hsa_kernel" | "amd_amdgpu_hsa_metadata" | "amd_amdgpu_isa" => {
                Err(error::unsupported("code objects before version 4; describe a kernel with `.amdhsa_kernel`"))
            }
            "amdgpu_pal_metadata" | "amd_amdgpu_pal_metadata" => Err(error::unsupported("the metadata of PAL")),
            _ => self.setting(name.strip_prefix("amdhsa_")?, statement),
        })
    }

    fn start(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        // The text may name the GPU itself.
        self.need_gpu(statement).or(Ok(()))
    }

    fn finish(&mut self, _: &mut Statement<'_>) -> Result<()> {
        let Some((.., origin)) = self.kernel else { return Ok(()) };
        Err(error::syntax("this has no `.end_amdhsa_kernel`").at_origin(origin))
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: ";", separator: "\n", aligns_in_bytes: true, word_size: 4, at_in_names: false }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        self.need_gpu(statement)?;
        let inst = statement.instruction(|_, _| Ok(0))?;
        let (mut vgprs, mut sgprs) = (0, 0);
        for operand in inst.inst().operands {
            let Operand::Reg(reg) = *operand else { continue };
            let Some(register) = Register::from_reg(reg) else { continue };
            let end = i64::from(register.index()) + i64::from(register.words());
            match register.file() {
                File::Vector => vgprs = end.max(vgprs),
                File::Scalar => sgprs = end.max(sgprs),
                _ => {}
            }
        }
        for (name, count) in [(NEXT_FREE_VGPR, vgprs), (NEXT_FREE_SGPR, sgprs)] {
            if count > 0 {
                statement.raise_variable(name, count);
            }
        }
        statement.out.streamer.instruction(statement.out.context, inst.inst())
    }

    fn block_end(&self, name: &str) -> Option<&'static str> {
        (name == "amdgpu_metadata").then_some(".end_amdgpu_metadata")
    }

    fn block(&mut self, out: &mut Output<'_>, lines: &str) -> Result<()> {
        emit(out, AmdgpuDirective::Metadata(Node::from_yaml(lines)?))
    }

    fn functions(&self) -> &'static [Function] {
        functions::ALL
    }
}

impl Parser {
    /// Checks that a GPU is chosen, and defines the variables that come with one.
    #[inline]
    fn need_gpu(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        if self.has_gpu {
            return Ok(());
        }
        TargetId::new(&statement.out.context.features)?;
        self.has_gpu = true;
        let gpu = Gpu::new(&statement.out.context.features);
        let mut digits = gpu.name().chars().rev().map(|digit| digit.to_digit(16).map_or(0, i64::from));
        let (stepping, minor) = (digits.next().unwrap_or(0), digits.next().unwrap_or(0));
        let numbers = GPU_NUMBERS.into_iter().zip([gpu.generation().into(), minor, stepping]);
        for (name, value) in numbers.chain([(NEXT_FREE_VGPR, 0), (NEXT_FREE_SGPR, 0)]) {
            statement.raise_variable(name, value);
        }
        Ok(())
    }

    fn target(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let (text, context) = (statement.text.utf8_string()?, &mut *statement.out.context);
        let name =
            text.splitn(5, '-').nth(4).filter(|_| Triple::new(&text).has("amdhsa") && text.starts_with("amdgcn-"));
        let named =
            TargetId::parse(name.ok_or_else(|| error::syntax("expected a name such as `amdgcn-amd-amdhsa--gfx90a`"))?)?;
        let id = TargetId::new(&context.features).map_or(Ok(named), |chosen| chosen.join(named))?;
        id.select(&mut context.features);
        self.need_gpu(statement)?;
        emit(&mut statement.out, AmdgpuDirective::Target(id))
    }

    fn open_kernel(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        self.need_gpu(statement)?;
        let (symbol, context) = (statement.symbol()?, &mut *statement.out.context);
        match self.kernel.replace((symbol, Box::new(Descriptor::new(&context.features)), context.origin)) {
            Some(_) => Err(error::syntax("the kernel before this one has no `.end_amdhsa_kernel`")),
            None => Ok(()),
        }
    }

    fn setting(&mut self, name: &str, statement: &mut Statement<'_>) -> Result<()> {
        let outside = || error::syntax(format!("`.amdhsa_{name}` must stand within `.amdhsa_kernel`"));
        let (_, descriptor, _) = self.kernel.as_mut().ok_or_else(outside)?;
        descriptor.set_by_name(name, statement.folded_expression()?)
    }
}

fn lds(statement: &mut Statement<'_>) -> Result<()> {
    let gpu = Gpu::new(&statement.out.context.features);
    // The two halves of a workgroup processor can share their memory.
    let most: u64 = if gpu.generation() == 9 || gpu.has(feature::CUMODE) { 1 << 16 } else { 1 << 17 };
    let symbol = statement.symbol_and_comma()?;
    let size = statement.number_in("the size of a variable in the LDS", 0, most)?;
    let align = statement.optional(|align| Align::new(align.number_in("an alignment", 1, 1u64 << 30)?))?;
    statement.note_definition(symbol)?;
    emit(&mut statement.out, AmdgpuDirective::Lds { symbol, size, align: align.unwrap_or(Align::of(4)) })
}
