//! What only Mach-O can say, in the terms that its producers and its streamers share.

mod version;

use alloc::string::String;

use object::macho::*;

pub use self::version::{Deployment, Platform, Version};
use crate::Symbol;

/// The bit of `n_desc` for a function that seldom runs.
pub const N_COLD_FUNC: u16 = 0x400;

/// A directive that other formats lack.
#[derive(Clone, Copy, Debug)]
pub enum MachODirective<'a> {
    /// Promises that the linker may cut the sections at their symbols, and move or drop the pieces.
    SubsectionsViaSymbols,
    /// Names the system that the object is for.
    Deployment(Deployment),
    /// One option for the linker, word by word.
    LinkerOption(&'a [String]),
    /// Sets these bits in a symbol's `n_desc`.
    Describe(Symbol, u16),
    /// Opens a stretch of data among code, of this `DICE_KIND_`.
    DataRegion(u16),
    /// Closes it.
    EndDataRegion,
    /// Tells the linker that it may shorten the instructions at these labels. The target numbers the kinds.
    Hint(u8, &'a [Symbol]),
}

/// The directives that set bits of `n_desc`.
pub(crate) const DESCRIPTIONS: [(&str, u16); 7] = [
    ("weak_def_can_be_hidden", N_WEAK_DEF | N_WEAK_REF),
    ("weak_definition", N_WEAK_DEF),
    ("weak_reference", N_WEAK_REF),
    ("no_dead_strip", N_NO_DEAD_STRIP),
    ("alt_entry", N_ALT_ENTRY),
    ("symbol_resolver", N_SYMBOL_RESOLVER),
    ("cold", N_COLD_FUNC),
];

/// The operands of `.data_region`, in the order of `DICE_KIND_`, which starts at 1.
pub(crate) const DATA_REGIONS: [&str; 4] = ["", "jt8", "jt16", "jt32"];
