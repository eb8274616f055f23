//! A description with every family expanded.

use crate::bits::Positions;
use crate::features::{FeatureSet, Needs};
use crate::instruction::{Instruction, Slot};
use crate::names::NameList;
use crate::registers::Registers;
use crate::source::{Unplaced, Words, number};
use crate::types::Types;

#[derive(Default)]
pub(crate) struct Model {
    pub encoding: Encoding,
    pub features: FeatureSet,
    /// The sets of encodings that are decoded apart, with the features that select each.
    pub spaces: Vec<(String, Needs)>,
    /// The fields that an operand has when `bits` does not place it.
    pub implied: Vec<(String, Positions)>,
    /// An end of mnemonics, and another that text may have in its place.
    pub endings: Vec<(String, String)>,
    /// The operands that a builder fills in itself, each as `name:Kind`.
    pub supplied: Vec<String>,
    pub registers: Registers,
    pub name_lists: Vec<NameList>,
    pub types: Types,
    pub instructions: Vec<Instruction>,
    pub unsupported: Unsupported,
    pub dialect: Dialect,
}

/// What the `encoding` line chooses. The two that have engines of their own keep their types and rows here.
#[derive(Default)]
pub(crate) enum Dialect {
    #[default]
    Words,
    Dwords(crate::dwords::Description),
    X86(crate::x86::Description),
}

impl Dialect {
    /// The lines that its rows inherit, beside those of every description.
    pub(crate) fn attributes(&self) -> &'static [&'static str] {
        match self {
            Self::Words => &[],
            Self::Dwords(_) => &crate::dwords::ATTRIBUTES,
            Self::X86(_) => &crate::x86::ATTRIBUTES,
        }
    }
}

impl Model {
    /// Declares the fields `name:width`, from the bit `at` upwards.
    pub(crate) fn imply(&mut self, mut words: Words) -> Unplaced<()> {
        let mut at: u8 = words.take_number("at")?.ok_or("`implied` needs an `at`")?;
        for word in words.finish()? {
            let (name, width) = word.split_once(':').ok_or_else(|| format!("`{word}` has no width"))?;
            let end = at.checked_add(number(width)?).filter(|&end| end < 64).ok_or("the fields pass bit 62")?;
            self.implied.push((name.into(), Positions((at..end).collect())));
            at = end;
        }
        Ok(())
    }

    /// The place of `operand` among those that a builder supplies.
    pub(crate) fn supplied_index(&self, operand: &Slot) -> Option<usize> {
        let wanted = Some((operand.name.as_str(), self.types.all[operand.ty].kind.as_str()));
        self.supplied.iter().position(|known| known.split_once(':') == wanted)
    }

    /// The operands that a frontend gives: none twice, and none that a builder supplies.
    pub(crate) fn given<'a>(&'a self, instruction: &'a Instruction) -> impl Iterator<Item = &'a Slot> {
        instruction.operands.iter().filter(|operand| !operand.tied && self.supplied_index(operand).is_none())
    }

    /// The number of the space `name`. A description without spaces has one without a name.
    pub(crate) fn space(&self, name: &str) -> Unplaced<usize> {
        let found = self.spaces.iter().position(|(known, _)| known == name);
        found
            .or((self.spaces.is_empty() && name.is_empty()).then_some(0))
            .ok_or_else(|| format!("unknown space `{name}`"))
    }
}

/// Instructions that are left out on purpose, and the words that give them away.
#[derive(Default)]
pub(crate) struct Unsupported {
    pub what: String,
    pub words: Vec<String>,
}

impl Unsupported {
    pub(crate) fn parse(mut words: Words) -> Unplaced<Self> {
        Ok(Self { what: words.take("is").ok_or("`unsupported` needs an `is`")?, words: words.finish()? })
    }
}

/// How instructions lie in memory, and how text marks a number.
#[derive(Default)]
pub(crate) struct Encoding {
    /// The lengths that an instruction may have, in bytes.
    pub sizes: Vec<usize>,
    pub big_endian: bool,
    pub marker: Option<char>,
    /// What the name of every register starts with. A register may then be written as a bare number too.
    pub sigil: Option<char>,
    /// Whether a fixup lies at the first byte of its field, rather than of its instruction.
    pub fixups_at_fields: bool,
    /// A Rust value that moves words to and from memory in place of the byte order.
    pub modes: Option<String>,
    /// Whether markup has a tag for what stands in brackets.
    pub marks_addresses: bool,
    /// For each length, the ending of a mnemonic that asks for it.
    pub marks: Vec<String>,
}

impl Encoding {
    pub(crate) fn parse(mut words: Words) -> Unplaced<Self> {
        let big_endian = match words.take("endian").as_deref() {
            Some("big") => true,
            Some("little") => false,
            _ => return Err("`encoding` needs `endian=big` or `endian=little`".into()),
        };
        let marker = words.take("marker").and_then(|marker| marker.chars().next());
        let sigil = words.take("sigil").and_then(|sigil| sigil.chars().next());
        let fixups_at_fields = words.take_flag("fixups-at-fields");
        let marks_addresses = words.take_flag("marks-addresses");
        let modes = words.take("modes");
        let marks = words.take("marks").unwrap_or_default().split_terminator(',').map(String::from).collect();
        let sizes: Vec<usize> = words.finish()?.iter().map(|size| number(size)).collect::<Unplaced<_>>()?;
        if sizes.iter().any(|size| !(1..=8).contains(size)) {
            return Err("an instruction is 1 to 8 bytes long".into());
        }
        Ok(Self { sizes, big_endian, marker, sigil, fixups_at_fields, modes, marks, marks_addresses })
    }
}
