//! The attributes of a section in COFF.

use alloc::format;
use alloc::string::String;

use cranelift_entity::EntityRef;
use object::pe::*;

use super::{Section, SectionAttributes, SectionSpec};
use crate::{Context, Symbol};

/// The attributes of a COFF section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoffSection {
    /// `Characteristics`, without the alignment, and without `IMAGE_SCN_LNK_COMDAT`, which follows from `comdat`.
    pub flags: u32,
    /// How the linker chooses between this section and its copies in other objects.
    pub comdat: Option<CoffComdat>,
    /// Tells apart sections that agree in name and comdat.
    pub unique: Option<u32>,
}

/// What makes a COFF section one of several copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoffComdat {
    /// The symbol that the copies share, or for an associative section one in the section that it follows.
    /// Without one, the linker takes the section's first symbol.
    pub key: Option<Symbol>,
    /// Which copy is kept.
    pub selection: ComdatSelection,
}

/// Which copy of a COFF section the linker keeps. The numbers are the format's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ComdatSelection {
    /// There may be only one.
    NoDuplicates = 1,
    /// Any.
    Any,
    /// Any, and all must have one size.
    SameSize,
    /// Any, and all must have the same contents.
    ExactMatch,
    /// The one from the object whose copy of another section is kept.
    Associative,
    /// The largest.
    Largest,
    /// The newest.
    Newest,
}

impl ComdatSelection {
    pub(crate) const ALL: [Self; 7] = [
        Self::NoDuplicates,
        Self::Any,
        Self::SameSize,
        Self::ExactMatch,
        Self::Associative,
        Self::Largest,
        Self::Newest,
    ];

    /// Its name in assembly.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NoDuplicates => "one_only",
            Self::Any => "discard",
            Self::SameSize => "same_size",
            Self::ExactMatch => "same_contents",
            Self::Associative => "associative",
            Self::Largest => "largest",
            Self::Newest => "newest",
        }
    }
}

impl CoffSection {
    /// A section with these characteristics, and nothing else.
    pub const fn new(flags: u32) -> Self {
        Self { flags, comdat: None, unique: None }
    }

    /// The same, as one of several copies.
    pub const fn in_comdat(self, key: Symbol, selection: ComdatSelection) -> Self {
        Self { comdat: Some(CoffComdat { key: Some(key), selection }), ..self }
    }

    /// The section that has these attributes and this name.
    pub fn named(self, name: impl Into<String>) -> SectionSpec {
        SectionSpec { name: name.into(), attributes: SectionAttributes::Coff(self) }
    }

    /// The section with these attributes, such as `.xdata`, that the linker keeps or drops together with `code`.
    pub(crate) fn associated_with(self, name: &str, context: &Context, code: Section) -> SectionSpec {
        let spec = &context.sections[code];
        let unique = Some(code.index() as u32);
        match spec.coff().comdat {
            None if spec.name == ".text" && spec.coff().unique.is_none() => self.named(name),
            None => Self { unique, ..self }.named(name),
            // GNU's linker knows no associative sections, and pairs these by name.
            Some(_) if context.triple.is_gnu_windows() => {
                let comdat = Some(CoffComdat { key: None, selection: ComdatSelection::Any });
                let (_, suffix) = spec.name.split_once('$').unwrap_or_default();
                Self { comdat, ..self }.named(format!("{name}${suffix}"))
            }
            Some(CoffComdat { key: Some(key), .. }) => {
                Self { unique, ..self }.in_comdat(key, ComdatSelection::Associative).named(name)
            }
            Some(CoffComdat { key: None, .. }) => Self { unique, ..self }.named(name),
        }
    }

    /// The attributes that a name always has, whatever a directive or a global asks for.
    pub fn standard(name: &str) -> Option<Self> {
        Some(match name {
            ".text" => Self::TEXT,
            ".data" | ".tls$" => Self::DATA,
            ".rdata" | ".xdata" | ".pdata" => Self::READ_ONLY,
            ".bss" => Self::BSS,
            ".drectve" => Self::LINKER_OPTIONS,
            _ => return None,
        })
    }

    /// `.drectve`.
    pub const LINKER_OPTIONS: Self = Self::new(IMAGE_SCN_LNK_INFO | IMAGE_SCN_LNK_REMOVE);
    /// `.text`.
    pub const TEXT: Self = Self::new(IMAGE_SCN_CNT_CODE | IMAGE_SCN_MEM_EXECUTE | IMAGE_SCN_MEM_READ);
    /// `.data`.
    pub const DATA: Self = Self::new(Self::READ_ONLY.flags | IMAGE_SCN_MEM_WRITE);
    /// `.rdata`, `.xdata` and `.pdata`.
    pub const READ_ONLY: Self = Self::new(IMAGE_SCN_CNT_INITIALIZED_DATA | IMAGE_SCN_MEM_READ);
    /// `.bss`.
    pub const BSS: Self = Self::new(IMAGE_SCN_CNT_UNINITIALIZED_DATA | IMAGE_SCN_MEM_READ | IMAGE_SCN_MEM_WRITE);
    /// `.debug_line` and its like.
    pub(crate) const DEBUG: Self = Self::new(Self::READ_ONLY.flags | IMAGE_SCN_MEM_DISCARDABLE);
}
