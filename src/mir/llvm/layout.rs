//! LLVM's data layout: the byte order, and the sizes and alignments of the basic types.

use alloc::collections::BTreeMap;

use mclower_emit::{Align, Result, error};

/// The alignment that a type must have, and the one that a variable of it gets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Alignments {
    pub(super) required: Align,
    pub(super) preferred: Align,
}

/// What holds where a layout does not say.
const DEFAULTS: &str = "i8:8-i16:16-i32:32-i64:32:64-a:0:64-p:64:64";

#[derive(Default)]
pub(in crate::mir) struct DataLayout {
    pub(super) big_endian: bool,
    pub(super) aggregate: Alignments,
    /// By width in bits.
    integers: BTreeMap<u64, Alignments>,
    floats: BTreeMap<u64, Alignments>,
    vectors: BTreeMap<u64, Alignments>,
    /// The width in bits and the alignments, by address space.
    pointers: BTreeMap<u64, (u32, Alignments)>,
}

impl DataLayout {
    pub(in crate::mir) fn new(text: &str) -> Result<Self> {
        let mut layout = Self::default();
        for entry in DEFAULTS.split('-').chain(text.split('-')).filter(|entry| !entry.is_empty()) {
            let malformed = || error::syntax(format_args!("malformed data layout entry `{}`", entry.escape_debug()));
            layout.add(entry).ok_or_else(malformed)?;
        }
        Ok(layout)
    }

    fn add(&mut self, entry: &str) -> Option<()> {
        let (letter, rest) = entry.split_at_checked(1)?;
        let mut fields = rest.split(':');
        match letter {
            "e" | "E" => self.big_endian = letter == "E",
            "a" => self.aggregate = alignments(fields.skip(1))?,
            "i" => drop(self.integers.insert(fields.next()?.parse().ok()?, alignments(fields)?)),
            "f" => drop(self.floats.insert(fields.next()?.parse().ok()?, alignments(fields)?)),
            "v" => drop(self.vectors.insert(fields.next()?.parse().ok()?, alignments(fields)?)),
            "p" => {
                let space = fields.next()?.trim_start_matches(char::is_alphabetic);
                let space = if space.is_empty() { 0 } else { space.parse().ok()? };
                let bits = fields.next()?.parse::<u16>().ok().filter(|&bits| bits > 0)?;
                self.pointers.insert(space, (bits.into(), alignments(fields)?));
            }
            // Mangling, native widths, the stack and default address spaces do not shape data.
            _ => {}
        }
        Some(())
    }

    /// Those of the narrowest listed integer that is wide enough, or else of the widest.
    pub(super) fn integer(&self, bits: u32) -> Alignments {
        let entry = self.integers.range(u64::from(bits)..).next().or_else(|| self.integers.last_key_value());
        entry.map(|(_, &alignments)| alignments).unwrap_or_default()
    }

    pub(super) fn float(&self, bits: u64) -> Alignments {
        self.floats.get(&bits).copied().unwrap_or_else(|| natural(bits))
    }

    pub(super) fn vector(&self, bits: u64) -> Alignments {
        self.vectors.get(&bits).copied().unwrap_or_else(|| natural(bits))
    }

    /// The width in bits and the alignments of a pointer.
    pub(super) fn pointer(&self, address_space: u64) -> (u32, Alignments) {
        self.pointers.get(&address_space).or_else(|| self.pointers.get(&0)).copied().unwrap_or_default()
    }

    /// The size of an ordinary pointer in bytes.
    pub(in crate::mir) fn pointer_size(&self) -> u32 {
        self.pointer(0).0.div_ceil(8)
    }
}

fn alignments<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<Alignments> {
    let align = |bits: &str| Align::new((bits.parse::<u64>().ok()? / 8).max(1)).ok();
    let required = align(fields.next()?)?;
    Some(Alignments { required, preferred: fields.next().map_or(Some(required), align)? })
}

fn natural(bits: u64) -> Alignments {
    let align = Align::of(bits.div_ceil(8).next_power_of_two());
    Alignments { required: align, preferred: align }
}
