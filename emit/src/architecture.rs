//! What shared code needs to know about a target. Each target fills in one [`Architecture`].

mod fields;
mod formats;
mod modifier;

pub(crate) use self::fields::*;
pub use self::formats::*;
pub(crate) use self::modifier::*;
use crate::disassembly::Disassembly;
use crate::isa::{Feature, Features, Isa, UnknownName};
use crate::{Align, Endian, Modifier, Result, Triple};

/// One target's instructions, relocations and conventions.
pub struct Architecture {
    /// Its instructions and registers.
    pub isa: &'static Isa,
    /// The features that a triple adds to those of the processor with this name.
    pub(crate) triple_features: fn(&Triple, cpu: &str) -> Features,
    /// The order of the bytes in its data.
    pub endian: Endian,
    /// The size of an address, in bytes.
    pub pointer_size: u8,
    /// The least alignment of code.
    pub code_align: Align,
    /// The alignment that a code section of this name has before anything in it asks for more.
    pub(crate) code_section_align: fn(&str) -> Align,
    /// How its assembly is written.
    pub syntax: Syntax,
    /// Makes its part of the assembler.
    pub(crate) parser: Option<crate::asm::NewTargetParser>,
    /// Its relocation modifiers, by [`Modifier`] number. The first is the plain value.
    pub(crate) modifiers: &'static [ModifierInfo],
    /// The modifier of a distance to a function's entry in the same linked image.
    pub local_entry: Modifier,
    /// How a processor with these features has its code padded.
    pub(crate) nops: fn(&Features) -> WriteNops,
    /// Its other instruction set, if one object can hold two.
    pub second_mode: Option<SecondMode>,
    /// How layout lengthens instructions, if it does.
    pub(crate) relaxation: Option<Relaxation>,
    /// Makes its part of the object streamer, if it has directives that need one.
    pub(crate) streamer: Option<fn() -> alloc::boxed::Box<dyn crate::TargetStreamer>>,
    /// How an instruction field of this kind is computed.
    pub(crate) field_rule: fn(field: u8) -> FieldRule,
    /// Fills a field. `code` starts where its fixup lies: at the instruction, or at the field if the tables say so.
    pub(crate) apply_field: fn(code: &mut [u8], field: u8, Modifier, FieldValue) -> Result<()>,
    /// How its code is read back.
    pub disassembly: Disassembly,
    /// Its DWARF frame conventions.
    pub(crate) frame: FrameConventions,
    /// Its Windows unwind data, if it has any.
    pub(crate) seh: Option<&'static crate::unwind::seh::Conventions>,
    /// Its part of ELF.
    pub elf: ElfArchitecture,
    /// Its part of COFF, if Windows runs on it.
    pub coff: Option<CoffArchitecture>,
    /// Its part of Mach-O, if Apple's systems run on it.
    pub macho: Option<MachOArchitecture>,
}

/// Fills padding between instructions with code that does nothing.
pub(crate) type WriteNops = fn(&mut [u8]);

/// A second instruction set, such as Thumb. The addresses of its functions have their lowest bit set.
#[derive(Clone, Copy)]
pub struct SecondMode {
    /// The feature that is on while its code is written.
    pub feature: Feature,
    /// The name of the symbols that mark the start of its code.
    pub mapping_symbol: &'static str,
    /// Whether a field that refers to its own section is left to the linker all the same, which may change the mode.
    pub(crate) needs_linker: fn(field: u8, Destination) -> bool,
}

/// What a field refers to, as far as the modes go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// No function.
    Label,
    /// A function in the first mode.
    FirstMode,
    /// A function in the second mode.
    SecondMode,
}

/// How layout lengthens the instructions whose fields do not reach.
#[derive(Clone, Copy)]
pub(crate) struct Relaxation {
    /// The long form of the instruction `code`, whose only fixup is of this field.
    pub(crate) long_form: fn(code: &[u8], field: u8, Modifier, &Features) -> Option<LongForm>,
    /// Whether the field of a short form holds this distance or value.
    pub(crate) reaches: fn(field: u8, value: i64) -> bool,
    /// The field of the branches whose last byte is a signed distance from their end, if all have a long form that
    /// counts from its end too. Layout has a faster way with them.
    pub(crate) byte_branch: Option<u8>,
}

/// An instruction that can take the place of a shorter one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LongForm {
    /// Its bytes, with the field left zero.
    pub(crate) code: [u8; 16],
    /// How many of them count.
    pub(crate) size: u8,
    /// Its field.
    pub(crate) field: u8,
    /// Where the fixup of that field lies in it.
    pub(crate) field_offset: u8,
    /// What is added to the expression of that fixup.
    pub(crate) addend: i8,
}

impl Architecture {
    /// The features of `cpu` and `triple`, changed by `list`. See [`Isa::features`].
    pub fn features<'a>(
        &self,
        triple: &Triple,
        cpu: &'a str,
        list: &'a str,
        mut unknown: impl FnMut(UnknownName<'a>),
    ) -> Features {
        let mut features = self.isa.features(cpu, "", &mut unknown).union(&(self.triple_features)(triple, cpu));
        self.isa.change_features(&mut features, list, unknown);
        features
    }

    /// Whether code with these features is in the second mode.
    #[inline]
    pub(crate) fn is_second_mode(&self, features: &Features) -> bool {
        self.second_mode.as_ref().is_some_and(|mode| features.contains(mode.feature))
    }

    /// Its part of COFF.
    pub fn coff(&self) -> Result<&CoffArchitecture> {
        self.coff.as_ref().ok_or_else(|| crate::error::unsupported("COFF on this target"))
    }

    /// Its part of Mach-O.
    pub fn macho(&self) -> Result<&MachOArchitecture> {
        self.macho.as_ref().ok_or_else(|| crate::error::unsupported("Mach-O on this target"))
    }

    /// Its part of Mach-O, if that is the format of `triple`.
    #[inline]
    pub(crate) fn macho_for(&self, triple: &Triple) -> Option<&MachOArchitecture> {
        self.macho.as_ref().filter(|_| triple.format() == crate::ObjectFormat::MachO)
    }

    /// What a modifier means.
    #[inline]
    pub(crate) fn modifier(&self, modifier: Modifier) -> &ModifierInfo {
        self.modifiers.get(usize::from(modifier.0)).unwrap_or(&ModifierInfo::PLAIN)
    }
}

/// The parts of assembly syntax that differ between targets.
pub struct Syntax {
    /// The directives for numbers of 1, 2, 4 and 8 bytes.
    pub data: [&'static str; 4],
    /// What a comment starts with.
    pub comment: &'static str,
    /// Whether ELF's `.comm` has its alignment in bytes, and not as a power of two.
    pub(crate) aligns_common_in_bytes: bool,
}

impl Syntax {
    /// With the directives for numbers that most targets use.
    pub(crate) const fn new(comment: &'static str) -> Self {
        Self { data: [".byte", ".short", ".long", ".quad"], comment, aligns_common_in_bytes: true }
    }
}

/// The usual [`Architecture::code_section_align`]: only `.text` starts out aligned.
pub(crate) fn text_is_aligned(section: &str) -> Align {
    if section == ".text" { Align::of(4) } else { Align::BYTE }
}

/// The contents of a target's DWARF common information entries.
pub(crate) struct FrameConventions {
    /// The unit of code offsets.
    pub(crate) code_unit: u8,
    /// The unit of stack offsets.
    pub(crate) data_unit: i8,
    /// The DWARF number of the return address.
    pub(crate) return_address: u16,
    /// The rules on entry to a function.
    pub(crate) on_entry: &'static [crate::unwind::Cfi],
}
