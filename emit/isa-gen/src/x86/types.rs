//! The types of operands: classes of registers, sizes of numbers, and the kinds of memory.

use std::collections::HashMap;

use crate::registers::{Registers, register_number};
use crate::source::{Unplaced, Words, first_word};

/// The runtime keeps a register's classes and its number in one word.
const MAX_CLASSES: usize = 28;

/// The runtime's `Type`. It holds the index of a class, or of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type {
    Register(usize),
    /// With the class of its index.
    Memory(usize),
    Source,
    Destination,
    Offset(usize),
    Immediate(usize),
    Distance(usize),
    Condition,
}

impl Type {
    /// How many of LLVM's operands it stands for.
    pub(super) fn width(self) -> usize {
        match self {
            Self::Memory(_) => 5,
            Self::Source | Self::Offset(_) => 2,
            _ => 1,
        }
    }

    pub(super) fn number(self) -> Option<usize> {
        match self {
            Self::Offset(number) | Self::Immediate(number) | Self::Distance(number) => Some(number),
            _ => None,
        }
    }
}

pub(super) struct Class {
    pub name: String,
    /// The numbers of its registers.
    pub members: Vec<usize>,
    /// The other classes whose names text may use for its registers.
    pub reads: Vec<usize>,
    pub description: String,
}

pub(super) struct Number {
    pub bytes: usize,
    /// The width of the value that the bytes are extended to.
    pub bits: usize,
    pub is_unsigned: bool,
    pub field: String,
}

#[derive(Default)]
pub(super) struct Types {
    pub classes: Vec<Class>,
    pub numbers: Vec<Number>,
    /// Each type, and its kinds in the builder.
    by_name: HashMap<String, (Type, String)>,
}

impl Types {
    pub(super) fn get(&self, name: &str) -> Unplaced<&(Type, String)> {
        self.by_name.get(name).ok_or_else(|| format!("unknown type `{name}`"))
    }

    pub(super) fn class(&self, name: &str) -> Unplaced<usize> {
        match self.get(name)?.0 {
            Type::Register(class) => Ok(class),
            _ => Err(format!("`{name}` is no class of registers")),
        }
    }

    pub(super) fn declare(&mut self, text: &str, registers: &Registers) -> Unplaced<()> {
        let (name, definition) = text.split_once(" = ").ok_or("expected `type name = definition`")?;
        let (name, (sort, rest)) = (name.trim(), first_word(definition.trim()));
        let mut words = Words::new(rest);
        let kind = words.take("kind").unwrap_or_else(|| name.into());
        let ty = match sort {
            "register" => Type::Register(self.add_class(name, std::mem::take(&mut words), registers)?),
            "memory" => Type::Memory(self.class(&words.take("index").ok_or("memory needs an `index`")?)?),
            "source" => Type::Source,
            "destination" => Type::Destination,
            "offset" => Type::Offset(self.add_number(&mut words)?),
            "immediate" => Type::Immediate(self.add_number(&mut words)?),
            "distance" => Type::Distance(self.add_number(&mut words)?),
            "condition" => Type::Condition,
            _ => return Err(format!("unknown sort of type `{sort}`")),
        };
        words.finish()?;
        self.by_name.insert(name.into(), (ty, kind)).map_or(Ok(()), |_| Err(format!("`{name}` is declared twice")))
    }

    fn add_class(&mut self, name: &str, mut words: Words, registers: &Registers) -> Unplaced<usize> {
        let description = words.take("is").unwrap_or_default();
        let reads = words.take("reads").unwrap_or_default();
        let reads = reads.split_terminator(',').map(|other| self.class(other)).collect::<Unplaced<_>>()?;
        let number = |name: &String| if name == "noreg" { Ok(0) } else { registers.find(name).map(register_number) };
        let members: Vec<usize> = words.finish()?.iter().map(number).collect::<Unplaced<_>>()?;
        if members.is_empty() || self.classes.len() == MAX_CLASSES {
            return Err(format!("a class needs registers, and there is room for {MAX_CLASSES} classes"));
        }
        self.classes.push(Class { name: name.into(), members, reads, description });
        Ok(self.classes.len() - 1)
    }

    fn add_number(&mut self, words: &mut Words) -> Unplaced<usize> {
        let bytes = words.take_number("bytes")?.ok_or("a number needs `bytes`")?;
        let bits = words.take_number("extends")?.unwrap_or(8 * bytes);
        let field = words.take("fixup").ok_or("a number needs a `fixup`")?;
        self.numbers.push(Number { bytes, bits, is_unsigned: words.take_flag("unsigned"), field });
        Ok(self.numbers.len() - 1)
    }
}
