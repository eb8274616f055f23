//! Sections: their names and their attributes in each object format.

mod coff;
mod macho;

use alloc::string::String;
use core::hash::{Hash, Hasher};
use core::ops::Index;

use cranelift_entity::{EntityRef, entity_impl};
use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;
use indexmap::set::MutableValues;
use object::{elf, pe};

pub use self::coff::{CoffComdat, CoffSection, ComdatSelection};
pub use self::macho::MachOSection;
use crate::Symbol;

/// A section of one output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Section(u32);
entity_impl!(Section);

/// What a section is.
#[derive(Clone, Debug)]
pub struct SectionSpec {
    /// Its name.
    pub name: String,
    /// The rest, in its object format's terms.
    pub attributes: SectionAttributes,
}

/// The attributes of a section in one object format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionAttributes {
    /// In ELF.
    Elf(ElfSection),
    /// In COFF.
    Coff(CoffSection),
    /// In Mach-O.
    MachO(MachOSection),
}

/// The attributes of an ELF section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElfSection {
    /// `sh_type`.
    pub kind: u32,
    /// `sh_flags`, without `SHF_GROUP`, which follows from `group`.
    pub flags: u32,
    /// The size of the entries of a mergeable section.
    pub entry_size: u32,
    /// The group that it belongs to.
    pub group: Option<ElfGroup>,
    /// With `SHF_LINK_ORDER`, a symbol in the section that this one follows.
    pub linked_to: Option<Symbol>,
    /// Tells apart sections that agree in name, group and link.
    pub unique: Option<u32>,
}

/// An ELF section group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElfGroup {
    /// The symbol that names it.
    pub signature: Symbol,
    /// Whether the linker keeps only one group of this name.
    pub comdat: bool,
}

impl ElfSection {
    /// A section of this type and these flags, and nothing else.
    pub const fn new(kind: u32, flags: u32) -> Self {
        Self { kind, flags, entry_size: 0, group: None, linked_to: None, unique: None }
    }

    /// The section that has these attributes and this name.
    pub fn named(self, name: impl Into<String>) -> SectionSpec {
        SectionSpec { name: name.into(), attributes: SectionAttributes::Elf(self) }
    }

    /// `.text`.
    pub const TEXT: Self = Self::new(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR);
    /// `.data`.
    pub const DATA: Self = Self::new(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_WRITE);
    /// `.rodata`.
    pub const READ_ONLY: Self = Self::new(elf::SHT_PROGBITS, elf::SHF_ALLOC);
    /// `.bss`.
    pub const BSS: Self = Self::new(elf::SHT_NOBITS, elf::SHF_ALLOC | elf::SHF_WRITE);
}

impl SectionSpec {
    /// Its attributes in ELF. A section of another format has none.
    pub fn elf(&self) -> ElfSection {
        if let SectionAttributes::Elf(section) = self.attributes { section } else { ElfSection::new(elf::SHT_NULL, 0) }
    }

    /// Whether more than its name tells it from other sections: a group, a comdat or a number.
    pub(crate) fn is_qualified(&self) -> bool {
        let (elf, coff) = (self.elf(), self.coff());
        elf.group.is_some() || elf.unique.is_some() || coff.comdat.is_some()
    }

    /// Its attributes in COFF. A section of another format has none.
    pub fn coff(&self) -> CoffSection {
        if let SectionAttributes::Coff(section) = self.attributes { section } else { CoffSection::new(0) }
    }

    /// Its attributes in Mach-O. A section of another format has none.
    pub fn macho(&self) -> MachOSection {
        if let SectionAttributes::MachO(section) = self.attributes { section } else { MachOSection::default() }
    }

    /// Whether it holds instructions.
    pub fn is_executable(&self) -> bool {
        match self.attributes {
            SectionAttributes::Elf(section) => section.flags & elf::SHF_EXECINSTR != 0,
            SectionAttributes::Coff(section) => section.flags & pe::IMAGE_SCN_MEM_EXECUTE != 0,
            SectionAttributes::MachO(section) => section.has(object::macho::S_ATTR_PURE_INSTRUCTIONS),
        }
    }

    /// Whether the program may write to it.
    pub fn is_writable(&self) -> bool {
        match self.attributes {
            SectionAttributes::Elf(section) => section.flags & elf::SHF_WRITE != 0,
            SectionAttributes::Coff(section) => section.flags & pe::IMAGE_SCN_MEM_WRITE != 0,
            SectionAttributes::MachO(_) => !self.name.starts_with("__TEXT,"),
        }
    }

    /// Whether it is all zeros, and takes no room in the file.
    pub fn is_zero_fill(&self) -> bool {
        match self.attributes {
            SectionAttributes::Elf(section) => section.kind == elf::SHT_NOBITS,
            SectionAttributes::Coff(section) => section.flags & pe::IMAGE_SCN_CNT_UNINITIALIZED_DATA != 0,
            SectionAttributes::MachO(section) => section.is_zero_fill(),
        }
    }

    /// What makes two mentions the same section.
    fn identity(&self) -> Identity<'_> {
        let name = &self.name;
        match self.attributes {
            SectionAttributes::Elf(ElfSection { group, linked_to, unique, .. }) => {
                Identity::Elf { name, group: group.map(|group| group.signature), linked_to, unique }
            }
            SectionAttributes::Coff(CoffSection { comdat, unique, .. }) => {
                Identity::Coff { name, comdat: comdat.filter(|comdat| comdat.key.is_some()), unique }
            }
            SectionAttributes::MachO(_) => Identity::MachO(name),
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    Elf { name: &'a str, group: Option<Symbol>, linked_to: Option<Symbol>, unique: Option<u32> },
    Coff { name: &'a str, comdat: Option<CoffComdat>, unique: Option<u32> },
    MachO(&'a str),
}

#[derive(Clone, Debug)]
struct ByIdentity(SectionSpec);

impl PartialEq for ByIdentity {
    fn eq(&self, other: &Self) -> bool {
        self.0.identity() == other.0.identity()
    }
}

impl Eq for ByIdentity {}

impl Hash for ByIdentity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.identity().hash(state);
    }
}

/// Every section of one output, in order of first mention.
#[derive(Clone, Debug, Default)]
pub struct Sections {
    all: IndexSet<ByIdentity, DefaultHashBuilder>,
    unique_numbers: u32,
}

impl Sections {
    /// The section that `spec` names. One that exists keeps the attributes that it has.
    pub fn get_or_add(&mut self, spec: SectionSpec) -> Section {
        Section::new(self.all.insert_full(ByIdentity(spec)).0)
    }

    /// Makes a COFF section a comdat without a key, which leaves its identity as it is.
    pub(crate) fn link_once(&mut self, section: Section, selection: ComdatSelection) {
        if let Some(ByIdentity(spec)) = self.all.get_index_mut2(section.index())
            && let SectionAttributes::Coff(CoffSection { comdat: comdat @ None, .. }) = &mut spec.attributes
        {
            *comdat = Some(CoffComdat { key: None, selection });
        }
    }

    /// A number for [`ElfSection::unique`] that no earlier call gave.
    pub fn unique_number(&mut self) -> u32 {
        self.unique_numbers += 1;
        self.unique_numbers
    }
}

impl Index<Section> for Sections {
    type Output = SectionSpec;

    fn index(&self, section: Section) -> &SectionSpec {
        &self.all[section.index()].0
    }
}

/// The letters of the flags in ELF's `.section` directive.
pub(crate) const ELF_FLAG_LETTERS: [(char, u32); 12] = [
    ('a', elf::SHF_ALLOC),
    ('e', elf::SHF_EXCLUDE),
    ('x', elf::SHF_EXECINSTR),
    ('w', elf::SHF_WRITE),
    ('M', elf::SHF_MERGE),
    ('S', elf::SHF_STRINGS),
    ('T', elf::SHF_TLS),
    ('o', elf::SHF_LINK_ORDER),
    ('G', elf::SHF_GROUP),
    ('R', elf::SHF_GNU_RETAIN),
    ('y', SHF_EXECUTE_ONLY),
    ('l', SHF_LARGE),
];

/// `SHF_X86_64_LARGE`: the section may lie more than 2 GiB from the code.
pub const SHF_LARGE: u32 = 0x1000_0000;
/// `SHF_ARM_PURECODE` and `SHF_AARCH64_PURECODE`.
pub const SHF_EXECUTE_ONLY: u32 = 0x2000_0000;
/// `SHT_LLVM_LINKER_OPTIONS`.
pub const SHT_LLVM_LINKER_OPTIONS: u32 = 0x6fff_4c01;
/// `SHT_LLVM_OFFLOADING`.
pub const SHT_LLVM_OFFLOADING: u32 = 0x6fff_4c0b;
/// `SHT_LLVM_LTO`.
pub const SHT_LLVM_LTO: u32 = 0x6fff_4c0c;

/// The names of the types in ELF's `.section` directive.
pub(crate) const ELF_TYPE_NAMES: [(&str, u32); 10] = [
    ("progbits", elf::SHT_PROGBITS),
    ("nobits", elf::SHT_NOBITS),
    ("note", elf::SHT_NOTE),
    ("init_array", elf::SHT_INIT_ARRAY),
    ("fini_array", elf::SHT_FINI_ARRAY),
    ("preinit_array", elf::SHT_PREINIT_ARRAY),
    ("llvm_linker_options", SHT_LLVM_LINKER_OPTIONS),
    ("llvm_dependent_libraries", elf::SHT_LLVM_DEPENDENT_LIBRARIES),
    ("llvm_offloading", SHT_LLVM_OFFLOADING),
    ("llvm_lto", SHT_LLVM_LTO),
];
