//! The directives of each object format.

mod elf;
mod elf_section;

use alloc::boxed::Box;

use super::Directives;
use crate::{ObjectFormat, Result, error};

pub(super) fn directives(format: ObjectFormat) -> Result<Box<dyn Directives>> {
    match format {
        ObjectFormat::Elf => Ok(Box::new(elf::Elf::default())),
        format => Err(error::unsupported(format_args!("assembling for {format}"))),
    }
}
