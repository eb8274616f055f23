//! `.gnu.attributes`, from which the linker learns whether objects agree on an ABI.

use alloc::vec::Vec;

use crate::section::ElfSection;
use crate::{Directive, Output, Result, leb128};

/// `Tag_GNU_S390_ABI_Vector`: 1 for the software ABI, and 2 for the hardware one.
pub const VECTOR_ABI: u64 = 8;

/// Writes the section with these tags and values, and leaves it as the current one.
pub fn write(out: &mut Output<'_>, attributes: &[(u64, u64)]) -> Result<()> {
    const VENDOR: &[u8] = b"gnu\0";
    const WHOLE_FILE: i64 = 1;
    let mut body = Vec::new();
    attributes
        .iter()
        .flat_map(|&(tag, value)| [tag, value])
        .for_each(|number| leb128::write_unsigned(&mut body, number));
    // Each length counts its own header.
    let length = body.len() as i64 + 5;
    out.section(ElfSection::new(object::elf::SHT_GNU_ATTRIBUTES, 0).named(".gnu.attributes"))?;
    out.numbers([(1, b'A'.into()), (4, 4 + VENDOR.len() as i64 + length)])?;
    out.directive(Directive::Bytes(VENDOR))?;
    out.numbers([(1, WHOLE_FILE), (4, length)])?;
    out.directive(Directive::Bytes(&body))
}
