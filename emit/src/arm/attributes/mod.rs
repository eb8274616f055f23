//! Build attributes: `.ARM.attributes`, which tells the linker what an object needs and which ABI it follows.

mod describe;
mod names;
pub mod tag;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub use self::describe::{Abi, Denormals, describe};
pub use self::names::{Arch, Fpu};
use crate::section::ElfSection;
use crate::text::quoted;
use crate::{Directive, Output, Result, error, leb128};

pub(super) const SECTION: &str = ".ARM.attributes";
/// Opens the attributes that hold for the whole file.
const TAG_FILE: u8 = 1;

/// What one directive says.
#[derive(Clone, Debug)]
pub enum Attribute {
    /// A [`tag`] and its number.
    Number(u32, u32),
    /// A [`tag`] and its string.
    Text(u32, String),
    /// The number and the vendor of `Tag_compatibility`.
    Compatibility(u32, String),
    /// `.cpu`. The name must be a plain word.
    Cpu(String),
    /// `.arch`, whose tags yield to those that are given.
    Arch(Arch),
    /// `.object_arch`: the architecture to claim in place of that of `.arch`.
    ObjectArch(Arch),
    /// `.fpu`, whose tags yield to those that are given.
    Fpu(Fpu),
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(tag, number) => write!(f, ".eabi_attribute\t{tag}, {number}"),
            Self::Text(tag, text) => write!(f, ".eabi_attribute\t{tag}, {}", quoted(text.as_bytes())),
            Self::Compatibility(number, vendor) => {
                write!(f, ".eabi_attribute\t{}, {number}, {}", tag::COMPATIBILITY, quoted(vendor.as_bytes()))
            }
            Self::Cpu(name) => write!(f, ".cpu\t{name}"),
            Self::Arch(arch) => write!(f, ".arch\t{}", arch.name),
            Self::ObjectArch(arch) => write!(f, ".object_arch\t{}", arch.name),
            Self::Fpu(fpu) => write!(f, ".fpu\t{}", fpu.name),
        }
    }
}

/// The attributes of one object.
#[derive(Default)]
pub(super) struct Table {
    /// The bytes of each tag's value.
    values: BTreeMap<u32, Vec<u8>>,
    arch: Option<Arch>,
    object_arch: Option<Arch>,
    fpu: Option<Fpu>,
}

impl Table {
    pub(super) fn record(&mut self, attribute: &Attribute) -> Result<()> {
        match *attribute {
            Attribute::Number(tag, value) => _ = self.values.insert(tag, number(value)),
            Attribute::Text(tag, ref value) => _ = self.values.insert(tag, text(value)?),
            Attribute::Compatibility(flag, ref vendor) => {
                self.values.insert(tag::COMPATIBILITY, [number(flag), text(vendor)?].concat());
            }
            Attribute::Cpu(ref name) => _ = self.values.insert(tag::CPU_NAME, text(name)?),
            Attribute::Arch(arch) => self.arch = Some(arch),
            Attribute::ObjectArch(arch) => self.object_arch = Some(arch),
            Attribute::Fpu(fpu) => self.fpu = Some(fpu),
        }
        Ok(())
    }

    /// Writes the section, if there is anything to say.
    pub(super) fn write(&mut self, out: &mut Output<'_>) -> Result<()> {
        if let Some(arch) = self.arch {
            self.values.entry(tag::CPU_NAME).or_insert(text(&arch.cpu_name())?);
            self.values.entry(tag::CPU_ARCH).or_insert(number(self.object_arch.unwrap_or(arch).number));
        }
        for &(tag, value) in
            self.arch.iter().flat_map(|arch| arch.implied).chain(self.fpu.iter().flat_map(|fpu| fpu.implied))
        {
            self.values.entry(tag).or_insert(number(value));
        }
        // The version of the ABI comes first.
        let all = self.values.remove_entry(&tag::CONFORMANCE).into_iter().chain(core::mem::take(&mut self.values));
        let body: Vec<u8> = all.flat_map(|(tag, value)| [number(tag), value]).flatten().collect();
        if body.is_empty() {
            return Ok(());
        }
        let sized =
            |head: &[u8], rest: &[u8]| [head, &((head.len() + 4 + rest.len()) as u32).to_le_bytes(), rest].concat();
        let vendor = sized(&[], &[b"aeabi\0", &*sized(&[TAG_FILE], &body)].concat());
        out.section(ElfSection::new(object::elf::SHT_ARM_ATTRIBUTES, 0).named(SECTION))?;
        out.directive(Directive::Bytes(&[b"A", &*vendor].concat()))
    }
}

/// The number that a section gives `wanted`, if that is small.
pub(super) fn find(section: &[u8], wanted: u32) -> Option<u8> {
    let mut rest = section.get(5..)?.strip_prefix(b"aeabi\0")?.strip_prefix(&[TAG_FILE])?.get(4..)?;
    loop {
        let [tag @ ..0x80, value @ ..] = rest else { return None };
        let tag = u32::from(*tag);
        if tag == wanted {
            return value.first().copied();
        }
        let is_last = |&byte: &u8| if tag::holds_text(tag) { byte == 0 } else { byte < 0x80 };
        rest = &value[value.iter().position(is_last)? + 1..];
    }
}

fn number(value: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    leb128::write_unsigned(&mut bytes, value.into());
    bytes
}

fn text(value: &str) -> Result<Vec<u8>> {
    match value.contains('\0') {
        true => Err(error::invalid("a build attribute cannot hold a NUL")),
        false => Ok(value.bytes().chain([0]).collect()),
    }
}
