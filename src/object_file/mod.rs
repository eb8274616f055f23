//! Reads ELF, COFF and Mach-O files back, for the disassembler and for reports on their tables.
//!
//! The sections of a relocatable file may all start at 0. So each section gets a `base` in one flat address space, as
//! if a linker had placed it, and a map that is relocated against those is read as a runtime would read it.

#[cfg(feature = "amdgpu")]
mod amdgpu;
mod formats;
mod inspect;
mod listing;
mod maps;
mod notes;
mod relocations;
mod symbols;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use mclower_emit::isa::Features;
use mclower_emit::{Architecture, Endian, error};
use mclower_lowering::find_target;
use object::{AddressSize, Object, ObjectKind, ObjectSection, SectionIndex};

pub use self::inspect::Inspection;
pub(crate) use self::listing::Listing;
use self::symbols::{Label, Name, Place, Region};
use crate::{Error, ObjectFormat, Result, Target};

/// An object, a shared library or a program, in ELF, COFF or Mach-O.
///
/// ```
/// # #[cfg(feature = "aarch64")] {
/// use mclower::{Disassembler, Emitter, MachineModule, ObjectFile, Target, aarch64::Builder};
///
/// let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
/// let (main, mut code) = (module.declare("main"), Builder::new(module.target()));
/// code.ret();
/// module.define(main, code.finish()?)?;
/// let bytes = Emitter::new().object(&module)?;
///
/// let file = ObjectFile::parse(&bytes)?;
/// let text = Disassembler::new(&file.target()?).object(&file)?.to_string();
/// assert!(text.ends_with("<main>:\n       0: d65f03c0  ret\n"));
/// assert!(file.inspect()?.to_string().ends_with("main: 4 bytes, dwarf\n  +0x0      cfa=sp+0\n"));
/// # }
/// # Ok::<(), mclower::Error>(())
/// ```
pub struct ObjectFile<'a> {
    file: object::File<'a>,
    format: ObjectFormat,
    /// Absent if this build lacks it.
    target: Option<Target>,
    /// In the order of the file.
    sections: Vec<Section<'a>>,
    /// The positions of the sections that take up addresses, in order of their bases.
    by_base: Vec<usize>,
    /// In a relocatable file, the symbols that it lacks get the flat addresses from here on, by their indices.
    imports_base: u64,
}

struct Section<'a> {
    index: SectionIndex,
    name: Name<'a>,
    /// Where the file says that it starts.
    address: u64,
    /// Where it starts in the flat address space.
    base: u64,
    size: u64,
    bytes: &'a [u8],
    is_code: bool,
    /// In order of their offsets. Of several at one offset, the best name comes last.
    labels: Vec<Label<'a>>,
    /// In order of their offsets.
    regions: Vec<Region<'a>>,
}

/// What a file says of itself in a way that only its target has.
struct Description {
    /// Those of the processor that it is for.
    features: Features,
    /// As the directives of assembly.
    text: String,
    /// With its key.
    json: (&'static str, serde_json::Value),
}

type Describe = fn(&ObjectFile<'_>) -> Result<Option<Description>>;

const DESCRIBERS: &[Describe] = &[
    #[cfg(feature = "amdgpu")]
    amdgpu::describe,
];

fn damaged(what: impl Display) -> Error {
    error::invalid(format_args!("the file is damaged: {what}"))
}

impl<'a> ObjectFile<'a> {
    /// Reads the headers and the symbols. The file may be for a target that this build lacks.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let (file, format) = formats::open(bytes)?;
        let mut this = Self { file, format, target: None, sections: Vec::new(), by_base: Vec::new(), imports_base: 0 };
        this.target = find_target(format, |architecture| this.is_for(architecture));
        this.read_sections(bytes.len())?;
        this.read_symbols()?;
        this.read_data_in_code(bytes)?;
        Ok(this)
    }

    /// The target that its header names, or an error if this build lacks that one.
    pub fn target(&self) -> Result<Target> {
        let machine = self.file.architecture();
        let lacking = || error::unsupported(format_args!("code for the architecture {machine:?}"));
        self.target.clone().ok_or_else(lacking)
    }

    /// Reads and checks its stack maps, fault maps and unwind tables, and the kernels of a GPU's code object.
    pub fn inspect(&self) -> Result<Inspection<'_>> {
        Inspection::new(self)
    }

    fn is_for(&self, architecture: &Architecture) -> bool {
        match self.file.architecture() {
            object::Architecture::Unknown => self.elf_machine() == Some(architecture.elf.machine),
            machine => machine == architecture.disassembly.machine,
        }
    }

    fn description(&self) -> Result<Option<Description>> {
        DESCRIBERS.iter().find_map(|describe| describe(self).transpose()).transpose()
    }

    fn is_linked(&self) -> bool {
        self.file.kind() != ObjectKind::Relocatable
    }

    fn endian(&self) -> Endian {
        if self.file.is_little_endian() { Endian::Little } else { Endian::Big }
    }

    fn pointer_size(&self) -> u8 {
        self.file.architecture().address_size().map_or(8, AddressSize::bytes)
    }

    fn read_sections(&mut self, file_size: usize) -> Result<()> {
        let (mut next_base, mut unclaimed) = (1, file_size);
        for section in self.file.sections() {
            let name = Name(section.name_bytes().map_err(damaged)?);
            let bytes = section.data().map_err(|error| damaged(format_args!("section {name}: {error}")))?;
            unclaimed = unclaimed.checked_sub(bytes.len()).ok_or_else(|| damaged("its sections overlap"))?;
            let (index, address, is_code) = (section.index(), section.address(), formats::is_code(&section));
            let (base, size) = match self.is_linked() {
                true => (address, section.size()),
                false => (next_base, bytes.len() as u64),
            };
            // The gap keeps the end of one section apart from the start of the next.
            next_base += bytes.len() as u64 + 1;
            if size > 0 && (is_code || base != 0) && !section.kind().is_bss() {
                self.by_base.push(self.sections.len());
            }
            let (labels, regions) = (Vec::new(), Vec::new());
            self.sections.push(Section { index, name, address, base, size, bytes, is_code, labels, regions });
        }
        self.imports_base = next_base;
        self.by_base.sort_by_key(|&position| self.sections[position].base);
        Ok(())
    }

    /// Where in `sections` the one with this index is.
    fn position(&self, index: SectionIndex) -> Result<usize> {
        let found = self.sections.binary_search_by_key(&index.0, |section| section.index.0);
        found.map_err(|_| damaged(format_args!("it refers to section {index}, which it lacks")))
    }

    /// What lies at an address of the flat space.
    fn place(&self, address: u64) -> Option<Place<'_>> {
        let after = self.by_base.partition_point(|&position| self.sections[position].base <= address);
        let section = &self.sections[self.by_base[after.checked_sub(1)?]];
        section.place(address - section.base)
    }
}

impl fmt::Debug for ObjectFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ObjectFile").field("format", &self.format).field("target", &self.target).finish_non_exhaustive()
    }
}
