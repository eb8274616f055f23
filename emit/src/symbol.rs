//! Symbols: their names, and the attributes that directives give them.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use cranelift_entity::{PrimaryMap, entity_impl};

use crate::interner::Interner;

const LISTED_PREFIX: &str = "l";

/// A named symbol or a private label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u32);
entity_impl!(Symbol);

/// The families of label that the library makes up. They take LLVM's names, but only when printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LabelKind {
    /// `BB3_7`: a block of a function.
    Block,
    /// `CPI3_7`: a constant of a function.
    Constant,
    /// `JTI3_7`: a jump table of a function.
    JumpTable,
    /// `PC3_7`: an instruction of a function that distances are counted from.
    Anchor,
    /// `func_begin3`.
    FunctionBegin,
    /// `func_end3`.
    FunctionEnd,
    /// `atom7`: the start of something that the linker may drop.
    Atom,
    /// `tmp7`: any other place.
    Temporary,
}

#[derive(Clone, Copy, Debug)]
enum Name {
    Written { index: u32, private: bool },
    Made { kind: LabelKind, function: u32, number: u32 },
}

/// Every symbol of one output, in order of first mention.
#[derive(Clone, Debug)]
pub struct Symbols {
    private_prefix: &'static str,
    all: PrimaryMap<Symbol, Name>,
    /// The written names, and the symbol that has each.
    names: Interner,
    written: Vec<Symbol>,
    temporaries: u32,
    /// The kinds of label that are in the symbol table for the linker alone, as Mach-O's names that start with `l` are.
    pub(crate) listed: &'static [LabelKind],
    /// Whether a written name looks like a made one, so that made names must be spelt differently.
    made_names_clash: bool,
}

impl Symbols {
    /// An empty table. Names that start with `private_prefix` stay out of the object's symbol table.
    pub fn new(private_prefix: &'static str) -> Self {
        let (all, names, written) = Default::default();
        Self { private_prefix, all, names, written, temporaries: 0, listed: &[], made_names_clash: false }
    }

    /// Spells made names as `other` has come to. Text cannot change the spelling midway, and assembly may call for that.
    pub fn spell_like(&mut self, other: &Self) {
        self.made_names_clash = other.made_names_clash;
    }

    pub(crate) fn reserve(&mut self, count: usize) {
        self.all.reserve(count);
    }

    /// Makes room for this many more symbols with written names.
    pub fn reserve_written(&mut self, count: usize) {
        self.reserve(count);
        self.names.reserve(count);
        self.written.reserve(count);
    }

    /// What private names start with, such as `.L`.
    pub fn private_prefix(&self) -> &'static str {
        self.private_prefix
    }

    /// The symbol of this name, made on first use.
    pub fn named(&mut self, name: &str) -> Symbol {
        let index = self.names.intern(name);
        if let Some(&symbol) = self.written.get(index as usize) {
            return symbol;
        }
        let rest = name.strip_prefix(self.private_prefix);
        let stems = ["BB", "CPI", "JTI", "PC", "func_begin", "func_end", "atom", "tmp"];
        let unprefixed = rest
            .or(name.strip_prefix(LISTED_PREFIX).filter(|rest| !self.listed.is_empty() && !rest.starts_with("tmp")));
        self.made_names_clash |= unprefixed
            .is_some_and(|rest| stems.contains(&rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_')));
        let symbol = self.all.push(Name::Written { index, private: rest.is_some() });
        self.written.push(symbol);
        symbol
    }

    /// The symbol of this name, if it has been mentioned.
    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.names.find(name).map(|index| self.written[index as usize])
    }

    /// Gives the name of `symbol` to a fresh symbol, and makes a private label of the old one.
    pub(crate) fn pass_name_on(&mut self, symbol: Symbol) -> Symbol {
        let heir = self.temporary();
        (self.all[heir], self.all[symbol]) = (self.all[symbol], self.all[heir]);
        if let Name::Written { index, .. } = self.all[heir] {
            self.written[index as usize] = heir;
        }
        heir
    }

    /// A fresh private label.
    pub fn temporary(&mut self) -> Symbol {
        self.numbered(LabelKind::Temporary)
    }

    pub(crate) fn atom(&mut self) -> Symbol {
        self.numbered(LabelKind::Atom)
    }

    fn numbered(&mut self, kind: LabelKind) -> Symbol {
        self.temporaries += 1;
        self.all.push(Name::Made { kind, function: 0, number: self.temporaries - 1 })
    }

    /// What the names of a kind of label start with. Private globals are named as constants are.
    pub fn prefix(&self, kind: LabelKind) -> &'static str {
        if self.listed.contains(&kind) { LISTED_PREFIX } else { self.private_prefix }
    }

    /// A fresh private label, the only one of its kind in the function of this number.
    pub fn label(&mut self, kind: LabelKind, function: u32) -> Symbol {
        self.nth_label(kind, function, 0)
    }

    /// The same for one of several.
    pub fn nth_label(&mut self, kind: LabelKind, function: u32, number: u32) -> Symbol {
        self.all.push(Name::Made { kind, function, number })
    }

    /// `count` fresh private labels for the function of this number.
    pub fn labels(&mut self, kind: LabelKind, function: u32, count: usize) -> Labels {
        let labels = Labels { first: self.all.len() as u32, count: count as u32 };
        self.all.extend((0..labels.count).map(|number| Name::Made { kind, function, number }));
        labels
    }

    /// Whether the symbol stays out of the object's symbol table unless a relocation needs it.
    #[inline]
    pub fn is_private(&self, symbol: Symbol) -> bool {
        match self.all[symbol] {
            Name::Written { private, .. } => private,
            Name::Made { kind, .. } => !self.listed.contains(&kind),
        }
    }

    /// Whether the symbol is the label of a block, which no object format treats as more than a place.
    #[inline]
    pub(crate) fn is_block(&self, symbol: Symbol) -> bool {
        matches!(self.all[symbol], Name::Made { kind: LabelKind::Block, .. })
    }

    /// The name that the symbol was asked for by. Labels that the library made have none.
    pub fn written_name(&self, symbol: Symbol) -> Option<&str> {
        match self.all[symbol] {
            Name::Written { index, .. } => Some(self.names.get(index)),
            Name::Made { .. } => None,
        }
    }

    /// The symbol's name, unquoted.
    pub fn name(&self, symbol: Symbol) -> impl Display {
        fmt::from_fn(move |f| {
            let Name::Made { kind, function, number } = self.all[symbol] else {
                return f.write_str(self.written_name(symbol).unwrap_or_default());
            };
            f.write_str(self.prefix(kind))?;
            match kind {
                LabelKind::Block => write!(f, "BB{function}_{number}"),
                LabelKind::Constant => write!(f, "CPI{function}_{number}"),
                LabelKind::JumpTable => write!(f, "JTI{function}_{number}"),
                LabelKind::Anchor => write!(f, "PC{function}_{number}"),
                LabelKind::FunctionBegin => write!(f, "func_begin{function}"),
                LabelKind::FunctionEnd => write!(f, "func_end{function}"),
                LabelKind::Atom => write!(f, "atom{number}"),
                LabelKind::Temporary => write!(f, "tmp{number}"),
            }?;
            if self.made_names_clash { f.write_str("_made") } else { Ok(()) }
        })
    }

    /// The symbols that have written names, in order of first mention.
    pub fn written(&self) -> impl Iterator<Item = (&str, Symbol)> {
        (0..).zip(&self.written).map(|(index, &symbol)| (self.names.get(index), symbol))
    }

    /// How many symbols there are.
    pub fn count(&self) -> usize {
        self.all.len()
    }
}

/// A run of labels that were made together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Labels {
    first: u32,
    count: u32,
}

impl Labels {
    /// The label of this number.
    #[inline]
    pub fn get(self, number: u32) -> Option<Symbol> {
        (number < self.count).then(|| Symbol(self.first + number))
    }
}
