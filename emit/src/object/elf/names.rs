//! The names of an ELF file's symbols, end to end.
//!
//! The `object` crate's own table sorts the names to let them share their ends, which takes long and saves little.

use alloc::vec::Vec;

use object::elf;
use object::write::elf::{SectionHeader, Writer};

use crate::{Architecture, Result, error};

/// The contents of `.strtab`.
pub(super) struct Names {
    bytes: Vec<u8>,
    /// Where each name starts.
    offsets: Vec<u32>,
}

impl Names {
    pub(super) fn new<'a>(names: impl ExactSizeIterator<Item = &'a str> + Clone) -> Result<Self> {
        let size = names.clone().fold(1, |size, name| size + name.len() + 1);
        if u32::try_from(size).is_err() {
            return Err(error::limit("the size of all names of symbols", u32::MAX.into()));
        }
        let (mut bytes, mut offsets) = (Vec::with_capacity(size), Vec::with_capacity(names.len()));
        bytes.push(0);
        for name in names.clone() {
            offsets.push(if name.is_empty() { 0 } else { bytes.len() as u32 });
            bytes.extend_from_slice(name.as_bytes());
            bytes.push(0);
        }
        // One sweep is much quicker than a search of each name.
        if bytes.iter().map(|&byte| u32::from(byte == 0)).sum::<u32>() as usize > offsets.len() + 1 {
            names.into_iter().try_for_each(check)?;
        }
        Ok(Self { bytes, offsets })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Makes room for them in the file, and gives the header of their section.
    pub(super) fn reserve(&self, writer: &mut Writer<'_>) -> SectionHeader {
        SectionHeader {
            name: Some(writer.add_section_name(b".strtab")),
            sh_type: elf::SHT_STRTAB,
            sh_flags: 0,
            sh_addr: 0,
            sh_offset: writer.reserve(self.bytes.len(), 1) as u64,
            sh_size: self.bytes.len() as u64,
            sh_link: 0,
            sh_info: 0,
            sh_addralign: 1,
            sh_entsize: 0,
        }
    }

    /// Sets `st_name`, the first field, in each of the entries that `table` starts with.
    pub(super) fn point_to(&self, architecture: &Architecture, table: &mut [u8]) {
        let size = match architecture.pointer_size {
            8 => size_of::<elf::Sym64<object::Endianness>>(),
            _ => size_of::<elf::Sym32<object::Endianness>>(),
        };
        for (entry, &offset) in table.chunks_exact_mut(size).zip(&self.offsets) {
            architecture.endian.write(&mut entry[..4], offset.into());
        }
    }
}

pub(super) fn check(name: &str) -> Result<()> {
    if name.contains('\0') {
        return Err(error::invalid(format_args!("ELF cannot hold the NUL in the name `{}`", name.escape_debug())));
    }
    Ok(())
}
