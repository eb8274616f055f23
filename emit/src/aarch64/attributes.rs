//! AArch64's build attributes: `.ARM.attributes`, which tells the linker what an object needs and supports.

use alloc::string::String;
use alloc::vec::Vec;

use crate::section::ElfSection;
use crate::{Directive, Output, Result, leb128};

const SHT_AARCH64_ATTRIBUTES: u32 = 0x7000_0003;

/// The attributes of one vendor: what `.aeabi_subsection` opens.
#[derive(Clone, Debug)]
pub struct Subsection {
    /// Its name.
    pub name: String,
    /// Whether a linker that does not know it may ignore it.
    pub optional: bool,
    /// Whether its values are strings, not numbers.
    pub holds_text: bool,
    /// Its tags and their values.
    pub attributes: Vec<(u64, AttributeValue)>,
}

/// The value of a build attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttributeValue {
    /// A number.
    Number(u64),
    /// A string.
    Text(String),
}

/// Writes the section, and leaves it as the current one.
pub fn write(out: &mut Output<'_>, subsections: &[Subsection]) -> Result<()> {
    out.section(ElfSection::new(SHT_AARCH64_ATTRIBUTES, 0).named(".ARM.attributes"))?;
    out.directive(Directive::Bytes(b"A"))?;
    for subsection in subsections {
        let mut body =
            [subsection.name.as_bytes(), &[0, subsection.optional.into(), subsection.holds_text.into()]].concat();
        for (tag, value) in &subsection.attributes {
            leb128::write_unsigned(&mut body, *tag);
            match value {
                AttributeValue::Number(number) => leb128::write_unsigned(&mut body, *number),
                AttributeValue::Text(text) => body.extend(text.bytes().chain([0])),
            }
        }
        out.value(4, body.len() as i64 + 4)?;
        out.directive(Directive::Bytes(&body))?;
    }
    Ok(())
}
