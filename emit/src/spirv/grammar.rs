//! The tables of the Khronos grammar: the name, operands and needs of each opcode and enumerant.

use alloc::format;
use core::fmt;

use super::Version;
use crate::isa::nearest;
use crate::{Opcode, Result, error};

macro_rules! kinds {
    ($($kind:ident)*) => {
        /// A set of named numbers: the opcodes, an extended instruction set, an enum or a mask.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[allow(missing_docs, reason = "the names are the specification's")]
        #[non_exhaustive]
        pub enum Kind { $($kind),* }

        impl Kind {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$kind),*];
        }
    };
}

macro_rules! enumeration {
    ($kind:ident: $($name:ident = $value:literal),*) => {
        #[doc = concat!("A value of SPIR-V's `", stringify!($kind), "`.")]
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $kind(#[doc(hidden)] pub u32);

        impl $kind {
            $(pub const $name: Self = Self($value);)*

            /// Its number.
            pub const fn value(self) -> u32 {
                self.0
            }
        }

        impl From<$kind> for super::Enumerant {
            fn from(value: $kind) -> Self {
                Self { kind: super::Kind::$kind, value: value.0 }
            }
        }

        impl core::fmt::Debug for $kind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&super::Enumerant::from(*self), f)
            }
        }
    };
}

macro_rules! mask {
    ($kind:ident) => {
        impl core::ops::BitOr for $kind {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/spirv.rs"));

/// The start and the length of a part of a table.
#[derive(Clone, Copy, Debug)]
struct Run(u16, u16);

impl Run {
    fn range(self) -> core::ops::Range<usize> {
        usize::from(self.0)..usize::from(self.0) + usize::from(self.1)
    }
}

struct KindRow {
    name: &'static str,
    is_mask: bool,
    /// Its part of `ENTRIES`, and of `BY_NAME`.
    entries: Run,
}

/// What the grammar says of one opcode, one enumerant or one bit of a mask.
#[derive(Debug)]
pub struct Entry {
    value: u32,
    name: Run,
    params: Run,
    capabilities: Run,
    extensions: Run,
    since: Option<u8>,
}

/// One place in a list of operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    /// What stands there.
    pub slot: Slot,
    /// How often.
    pub repeat: Repeat,
}

/// What an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The id of the result's type.
    ResultType,
    /// The id that the instruction defines.
    Result,
    /// An id that it uses. Scopes and memory semantics are ids of constants.
    Id,
    /// An integer of one word.
    Literal,
    /// A float of one word.
    Float,
    /// UTF-8 text with a NUL after it.
    String,
    /// A number of the result's type.
    Number,
    /// An instruction of the set that the id before it imports. That instruction's operands follow.
    Extended,
    /// A number of the selector's type, then a label.
    Case,
    /// An id, then an integer.
    IdAndLiteral,
    /// Two ids.
    IdPair,
    /// A named number, followed by its own operands.
    Enum(Kind),
}

/// How often an operand stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// Exactly once.
    Once,
    /// At most once.
    Optional,
    /// Until the instruction ends.
    Any,
}

impl Entry {
    /// The entry of an opcode.
    pub fn of(opcode: Opcode) -> Result<&'static Self> {
        Kind::Op.entry(opcode.0.into()).ok_or_else(|| error::unknown("opcode", opcode.0, None))
    }

    /// Its name. Those of the core opcodes start with `Op`.
    pub fn name(&self) -> &'static str {
        &NAMES[self.name.range()]
    }

    /// Its number.
    pub fn value(&self) -> u32 {
        self.value
    }

    /// An opcode's operands in the order of the binary, or those that follow an enumerant.
    pub fn params(&self) -> &'static [Param] {
        &PARAMS[self.params.range()]
    }

    /// Whether one of its operands is this.
    pub fn has(&self, slot: Slot) -> bool {
        self.params().iter().any(|param| param.slot == slot)
    }

    /// The capabilities of which a module must have one to use it. For a capability: those that it implies.
    pub fn capabilities(&self) -> &'static [enums::Capability] {
        &CAPABILITIES[self.capabilities.range()]
    }

    /// The extensions of which a module older than [`since`](Self::since) must have one. Often only the capability
    /// lists them.
    pub fn extensions(&self) -> &'static [&'static str] {
        &EXTENSIONS[self.extensions.range()]
    }

    /// The first version that has it without an extension.
    pub fn since(&self) -> Option<Version> {
        self.since.and_then(Version::with_minor)
    }
}

impl Kind {
    fn row(self) -> &'static KindRow {
        &KINDS[self as usize]
    }

    /// Its name, such as `StorageClass`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether its values are sets of bits.
    pub(crate) fn is_mask(self) -> bool {
        self.row().is_mask
    }

    /// Its entries, in the order of their values. A mask has one for each bit, and `None` for zero.
    pub fn entries(self) -> &'static [Entry] {
        &ENTRIES[self.row().entries.range()]
    }

    /// The entry with exactly this value.
    pub fn entry(self, value: u32) -> Option<&'static Entry> {
        let entries = self.entries();
        entries.binary_search_by_key(&value, Entry::value).ok().map(|index| &entries[index])
    }

    /// The entry with this name. Failing that, the only one that differs in case or in its vendor's suffix, as names
    /// lose or change the suffix when an extension is promoted.
    pub fn named(self, name: &str) -> Result<&'static Entry> {
        let (entries, order) = (self.entries(), &BY_NAME[self.row().entries.range()]);
        if let Ok(found) = order.binary_search_by_key(&name, |&index| entries[usize::from(index)].name()) {
            return Ok(&entries[usize::from(order[found])]);
        }
        let only = |stem: fn(&str) -> &str| {
            let mut alike = entries.iter().filter(|entry| stem(entry.name()).eq_ignore_ascii_case(stem(name)));
            alike.next().filter(|_| alike.next().is_none())
        };
        only(|name| name).or_else(|| only(without_vendor)).ok_or_else(|| {
            let hint = nearest(entries.iter().map(Entry::name), name).map(|near| format!("did you mean `{near}`?"));
            error::unknown(self.noun(), name, hint)
        })
    }

    /// The extended instruction set that `OpExtInstImport` gives for this name.
    pub fn of_import(name: &str) -> Option<Self> {
        [Self::OpenCl, Self::Glsl, Self::DebugInfo].into_iter().find(|set| set.import_name() == Some(name))
    }

    /// The name by which it is imported, if it is an extended instruction set.
    pub fn import_name(self) -> Option<&'static str> {
        match self {
            Self::OpenCl => Some("OpenCL.std"),
            Self::Glsl => Some("GLSL.std.450"),
            Self::DebugInfo => Some("NonSemantic.Shader.DebugInfo.100"),
            _ => None,
        }
    }

    /// What messages call one of its values.
    fn noun(self) -> &'static str {
        match self {
            Self::Op => "opcode",
            _ if self.import_name().is_some() => "extended instruction",
            _ => self.name(),
        }
    }
}

fn without_vendor(name: &str) -> &str {
    const VENDORS: [&str; 8] = ["KHR", "EXT", "NV", "AMD", "INTEL", "ALTERA", "GOOGLE", "ARM"];
    VENDORS.iter().find_map(|vendor| name.strip_suffix(vendor)).unwrap_or(name)
}

/// A value of any [`Kind`]. It displays as its name, or as the names of its bits with `|` between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enumerant {
    /// What it is a value of.
    pub kind: Kind,
    /// Its number.
    pub value: u32,
}

impl Enumerant {
    /// Reads a name, or the names of a mask's bits with `|` between them.
    pub fn named(kind: Kind, text: &str) -> Result<Self> {
        let value = match kind.is_mask() {
            true => text.split('|').try_fold(0, |bits, name| kind.named(name).map(|bit| bits | bit.value))?,
            false => kind.named(text)?.value,
        };
        Ok(Self { kind, value })
    }

    /// Its entry, or those of its bits from the lowest up. A value that the grammar lacks gives an error.
    pub fn entries(self) -> impl DoubleEndedIterator<Item = Result<&'static Entry>> {
        let Self { kind, value } = self;
        let is_whole = !kind.is_mask() || value == 0;
        let bits = if is_whole { 0..0 } else { value.trailing_zeros()..u32::BITS - value.leading_zeros() };
        let parts = bits.map(|bit| 1 << bit).filter(move |bit| value & bit != 0).chain(is_whole.then_some(value));
        parts.map(move |part| kind.entry(part).ok_or_else(|| error::unknown(kind.noun(), part, None)))
    }
}

impl fmt::Display for Enumerant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.entries().any(|entry| entry.is_err()) {
            return self.value.fmt(f);
        }
        for (index, entry) in self.entries().flatten().enumerate() {
            f.write_str(if index == 0 { "" } else { "|" })?;
            f.write_str(entry.name())?;
        }
        Ok(())
    }
}
