//! AMDGPU's own directives, and the part of the object streamer that carries them out.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use object::elf::{SHF_ALLOC, SHT_NOTE};

use super::descriptor::{self, Descriptor};
use super::isa::{Gpu, feature};
use super::metadata::{NOTE_OWNER, NOTE_TYPE, Node};
use super::{CODE_OBJECT_VERSIONS, S_NOP, TargetId, modifier};
use crate::error::{Locate, Origin};
use crate::section::ElfSection;
use crate::text::{expression, symbol_name};
use crate::{
    Align, Context, Directive, Expr, Output, Padding, Result, Symbol, SymbolAttribute, SymbolKind, TargetDirective,
    TargetStreamer, Visibility, error,
};

/// `SHN_AMDGPU_LDS`.
const LDS_SECTION: u16 = 0xff00;
const S_CODE_END: u32 = 0xbf9f_0000;
/// Where a descriptor holds the distance from itself to its kernel, in units of eight bytes.
const ENTRY_FIELD: usize = 2;

/// A directive that only AMDGPU has.
#[derive(Clone, Debug)]
pub enum AmdgpuDirective {
    /// `.amdgcn_target`: what the ELF header says that the code is for.
    Target(TargetId),
    /// `.amdhsa_code_object_version`.
    CodeObjectVersion(u8),
    /// `.amdhsa_kernel`: the descriptor of this kernel, with a symbol that is as visible as the kernel's.
    Kernel(Symbol, Box<Descriptor>),
    /// `.amdgpu_metadata`.
    Metadata(Node),
    /// `.amdgpu_lds`: a variable in the memory that a workgroup shares, for the linker to place.
    Lds {
        /// Its name.
        symbol: Symbol,
        /// Its size in bytes.
        size: u64,
        /// Its alignment.
        align: Align,
    },
    /// The padding after the last function, which the GPU may fetch ahead.
    EndOfCode,
}

/// Emits a directive.
pub fn emit(out: &mut Output<'_>, directive: AmdgpuDirective) -> Result<()> {
    match directive {
        AmdgpuDirective::CodeObjectVersion(version) if !CODE_OBJECT_VERSIONS.contains(&version) => {
            Err(error::out_of_range("the version of a code object", version, "4, 5 or 6"))
        }
        AmdgpuDirective::EndOfCode if end_of_code(out.context).is_none() => Ok(()),
        _ => out.directive(Directive::Own(&directive)),
    }
}

/// The size of a cache line, how many words follow the last whole one, and what they are.
fn end_of_code(context: &Context) -> Option<(Align, usize, u32)> {
    let gpu = Gpu::new(&context.features);
    match gpu.generation() {
        9 => gpu.has(feature::GFX90A_INSTS).then_some((Align::of(64), 256, S_NOP)),
        10 => Some((Align::of(64), 48, S_CODE_END)),
        _ => Some((Align::of(128), 96, S_CODE_END)),
    }
}

impl TargetDirective for AmdgpuDirective {
    fn write(&self, out: &mut dyn fmt::Write, context: &Context) -> fmt::Result {
        match self {
            Self::Target(id) => {
                let name = format!("{}", id.with_triple(&context.triple));
                write!(out, ".amdgcn_target {}", crate::text::quoted(name.as_bytes()))
            }
            Self::CodeObjectVersion(version) => write!(out, ".amdhsa_code_object_version {version}"),
            Self::Kernel(kernel, descriptor) => {
                writeln!(out, ".amdhsa_kernel {}", symbol_name(context, *kernel))?;
                for (name, value) in descriptor.settings() {
                    writeln!(out, "\t\t.amdhsa_{name} {}", expression(context, value))?;
                }
                out.write_str("\t.end_amdhsa_kernel")
            }
            Self::Metadata(root) => write!(out, ".amdgpu_metadata\n{root}\n\t.end_amdgpu_metadata"),
            Self::Lds { symbol, size, align } => {
                write!(out, ".amdgpu_lds {}, {size}, {}", symbol_name(context, *symbol), align.bytes())
            }
            Self::EndOfCode => end_of_code(context).map_or(Ok(()), |(line, count, word)| {
                write!(out, ".p2alignl {}, {word}\n\t.fill {count}, 4, {word}", line.log2())
            }),
        }
    }
}

/// A descriptor with a value that is defined later. Symbols stand for its contents until the end.
struct Waiting {
    descriptor: Descriptor,
    kernel: Symbol,
    parts: [Symbol; 8],
    origin: Origin,
}

#[derive(Default)]
struct Streamer {
    target: Option<TargetId>,
    version: Option<u8>,
    waiting: Vec<Waiting>,
}

pub(super) fn new_streamer() -> Box<dyn TargetStreamer> {
    Box::new(Streamer::default())
}

impl TargetStreamer for Streamer {
    fn directive(&mut self, out: &mut Output<'_>, directive: &dyn TargetDirective) -> Result<()> {
        match (directive as &dyn Any).downcast_ref().ok_or_else(|| error::invalid("this directive is not AMDGPU's"))? {
            &AmdgpuDirective::Target(id) => self.target = Some(id),
            &AmdgpuDirective::CodeObjectVersion(version) => self.version = Some(version),
            AmdgpuDirective::Kernel(kernel, descriptor) => self.kernel(out, *kernel, (**descriptor).clone())?,
            AmdgpuDirective::Metadata(root) => write_note(out, root)?,
            &AmdgpuDirective::Lds { symbol, size, align } => {
                out.directive(Directive::CommonIn(LDS_SECTION, symbol, size, align))?;
            }
            AmdgpuDirective::EndOfCode => {
                let Some((line, count, word)) = end_of_code(out.context) else { return Ok(()) };
                out.directive(Directive::Align(Padding { fill: Some(word), ..line.into() }))?;
                out.directive(Directive::Bytes(&word.to_le_bytes().repeat(count)))?;
            }
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Output<'_>) -> Result<()> {
        for Waiting { mut descriptor, kernel, parts, origin } in self.waiting.drain(..) {
            descriptor.resolve(|value| out.streamer.known_value(out.context, value));
            let values = encode(out.context, kernel, &descriptor).map_err(|error| error.at_origin(origin))?;
            parts
                .into_iter()
                .zip(values)
                .try_for_each(|(part, value)| out.directive(Directive::Assign(part, value)))?;
        }
        let target = self.target.map_or_else(|| TargetId::new(&out.context.features), Ok)?;
        out.context.elf_abi = Some(target.elf_abi(self.version.unwrap_or(*CODE_OBJECT_VERSIONS.end())));
        Ok(())
    }
}

impl Streamer {
    fn kernel(&mut self, out: &mut Output<'_>, kernel: Symbol, mut descriptor: Descriptor) -> Result<()> {
        let mut values = if descriptor.resolve(|value| out.streamer.known_value(out.context, value)) {
            encode(out.context, kernel, &descriptor)?
        } else {
            let parts = core::array::from_fn(|_| out.context.symbols.temporary());
            self.waiting.push(Waiting { descriptor, kernel, parts, origin: out.context.origin });
            parts.map(Expr::from)
        };
        let name = format!("{}{}", out.context.symbols.name(kernel), descriptor::SUFFIX);
        let symbol = out.context.symbols.named(&name);
        if let Some((binding, visibility)) = out.streamer.linkage(kernel) {
            out.attribute(symbol, SymbolAttribute::Binding(binding))?;
            out.attribute(symbol, SymbolAttribute::Visibility(visibility))?;
            // The distance to the kernel is fixed by the linker, so no other image may replace it.
            if visibility == Visibility::Default {
                out.attribute(kernel, SymbolAttribute::Visibility(Visibility::Protected))?;
            }
        }
        out.attribute(symbol, SymbolAttribute::Kind(SymbolKind::Object))?;
        out.directive(Directive::Size(symbol, Expr::constant(descriptor::SIZE as i64)))?;
        out.label(symbol)?;
        values[ENTRY_FIELD] = out.context.exprs.difference(Expr::from(kernel).with(modifier::REL64), symbol)?;
        values.into_iter().try_for_each(|value| out.value(8, value))
    }
}

/// A descriptor as numbers of eight bytes.
fn encode(context: &Context, kernel: Symbol, descriptor: &Descriptor) -> Result<[Expr; 8]> {
    let words = descriptor.encode().map_err(|error| error.in_symbol(&format!("{}", context.symbols.name(kernel))))?;
    Ok(core::array::from_fn(|index| {
        Expr::constant(i64::from(words[2 * index + 1]) << 32 | i64::from(words[2 * index]))
    }))
}

fn write_note(out: &mut Output<'_>, root: &Node) -> Result<()> {
    let mut contents = Vec::new();
    root.write_message_pack(&mut contents)?;
    let before =
        out.context.section.unwrap_or_else(|| out.context.sections.get_or_add(ElfSection::TEXT.named(".text")));
    out.section(ElfSection::new(SHT_NOTE, SHF_ALLOC).named(".note"))?;
    out.numbers([(4, NOTE_OWNER.len() as i64), (4, contents.len() as i64), (4, NOTE_TYPE.into())])?;
    for bytes in [NOTE_OWNER, &contents] {
        out.directive(Directive::Bytes(bytes))?;
        out.align(Align::of(4))?;
    }
    out.directive(Directive::Section(before))
}
