//! Raw code and data, for embedders that place and relocate it themselves.
//!
//! ```
//! # #[cfg(feature = "aarch64")] {
//! use mclower::aarch64::Builder;
//! use mclower::{Emitter, MachineModule, Target};
//!
//! let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
//! let (stub, helper) = (module.declare("stub"), module.declare("helper"));
//! let mut code = Builder::new(module.target());
//! code.call(helper);
//! let resume = code.here();
//! code.ret();
//! module.define(stub, code.finish()?)?;
//!
//! let image = Emitter::new().image(&module)?;
//! let resume = image.locate_label(stub, resume).unwrap();
//! assert_eq!((resume.section().name(), resume.offset()), (".text", 4));
//! let call = resume.section().relocations().next().unwrap();
//! assert_eq!((call.offset(), call.symbol()), (0, Some("helper")));
//! # }
//! # Ok::<(), mclower::Error>(())
//! ```

use alloc::vec::Vec;
use core::fmt;

use mclower_emit::object::{self, RelocationTarget};
use mclower_emit::section::SectionSpec;
use mclower_lowering::ModuleSymbols;

use crate::ir::{Block, Global};
use crate::{Align, Result};

/// An object that is laid out and not yet written as a file.
pub struct Image {
    object: object::Image,
    symbols: ModuleSymbols,
}

impl Image {
    pub(crate) fn new(object: object::Image, symbols: ModuleSymbols) -> Self {
        Self { object, symbols }
    }

    #[cfg(feature = "jit")]
    pub(crate) fn object(&self) -> &object::Image {
        &self.object
    }

    pub(crate) fn symbol_names(&self) -> &mclower_emit::symbol::Symbols {
        &self.object.context().symbols
    }

    /// The sections, in the order of the object file.
    pub fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        self.object.sections().map(|id| Section { image: self, id })
    }

    /// Where a defined function or variable starts.
    pub fn locate(&self, global: Global) -> Option<Location<'_>> {
        self.locate_symbol(self.symbols.global(global)?)
    }

    /// Where a label of a function lies.
    pub fn locate_label(&self, function: Global, label: Block) -> Option<Location<'_>> {
        self.locate_symbol(self.symbols.block(function, label)?)
    }

    /// The bytes of the object file.
    pub fn to_object(&self) -> Result<Vec<u8>> {
        let _span = tracing::debug_span!("write_object").entered();
        self.object.to_file()
    }

    fn locate_symbol(&self, symbol: mclower_emit::Symbol) -> Option<Location<'_>> {
        let object::Location { section: id, offset } = self.object.locate(symbol)?;
        Some(Location { section: Section { image: self, id }, offset })
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.sections()).finish()
    }
}

/// A section of an [`Image`].
#[derive(Clone, Copy)]
pub struct Section<'a> {
    image: &'a Image,
    id: mclower_emit::Section,
}

impl<'a> Section<'a> {
    /// A small number that no other section of the image has. Names can repeat.
    pub fn id(self) -> usize {
        self.id.as_u32() as usize
    }

    /// Its name.
    pub fn name(self) -> &'a str {
        &self.spec().name
    }

    /// Its bytes, before relocation. A section of zeros has none.
    pub fn bytes(self) -> &'a [u8] {
        self.image.object.bytes(self.id)
    }

    /// Its size in memory.
    pub fn size(self) -> u64 {
        self.image.object.size(self.id)
    }

    /// Its alignment in memory.
    pub fn align(self) -> Align {
        self.image.object.align(self.id)
    }

    /// Whether it holds instructions.
    pub fn is_executable(self) -> bool {
        self.spec().is_executable()
    }

    /// Whether the program or its loader writes to it.
    pub fn is_writable(self) -> bool {
        self.spec().is_writable()
    }

    /// The fields that are left to fill once addresses are known.
    pub fn relocations(self) -> impl ExactSizeIterator<Item = Relocation<'a>> {
        self.image.object.relocations(self.id).iter().map(move |record| Relocation { image: self.image, record })
    }

    fn spec(self) -> &'a SectionSpec {
        &self.image.object.context().sections[self.id]
    }
}

impl fmt::Debug for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Section").field("name", &self.name()).field("size", &self.size()).finish_non_exhaustive()
    }
}

/// A place in an [`Image`].
#[derive(Clone, Copy, Debug)]
pub struct Location<'a> {
    section: Section<'a>,
    offset: u64,
}

impl<'a> Location<'a> {
    /// The section that it lies in.
    pub fn section(self) -> Section<'a> {
        self.section
    }

    /// Its distance from the start of the section.
    pub fn offset(self) -> u64 {
        self.offset
    }
}

/// A field of a [`Section`] that depends on an address.
#[derive(Clone, Copy)]
pub struct Relocation<'a> {
    image: &'a Image,
    record: &'a object::Relocation,
}

impl<'a> Relocation<'a> {
    /// The distance of its instruction or datum from the start of the section.
    pub fn offset(self) -> u64 {
        self.record.offset
    }

    /// Its type, as the object format numbers them: 283 is ELF's `R_AARCH64_CALL26`.
    pub fn kind(self) -> u32 {
        self.record.kind
    }

    /// The name of the symbol that it refers to, unless that is a private place in the image.
    pub fn symbol(self) -> Option<&'a str> {
        let RelocationTarget::Symbol(symbol) = self.record.target else { return None };
        self.image.object.context().symbols.written_name(symbol)
    }

    /// The place that it refers to, if that is in the image.
    pub fn target(self) -> Option<Location<'a>> {
        match self.record.target {
            RelocationTarget::Absolute => None,
            RelocationTarget::Section(id) => Some(Location { section: Section { image: self.image, id }, offset: 0 }),
            RelocationTarget::Symbol(symbol) => self.image.locate_symbol(symbol),
        }
    }

    /// What is added to the address of the symbol or place.
    pub fn addend(self) -> i64 {
        self.record.addend
    }
}

impl fmt::Debug for Relocation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)
    }
}
