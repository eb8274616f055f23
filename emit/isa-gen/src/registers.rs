//! The registers, and the tuples that register classes make of them.

use std::collections::HashMap;

use crate::features::Needs;
use crate::source::{Unplaced, Words, number};

pub(crate) struct Register {
    /// Its name in MIR.
    pub name: String,
    /// Its names in assembly. The first is printed.
    pub spellings: Vec<String>,
    pub size: u16,
    pub dwarf: Option<u16>,
    /// Its place in its line, counted from the `number` of that.
    pub number: usize,
    /// The index of the first register with the same storage.
    pub storage: usize,
    /// Its Rust type, if it has a constant in the builder.
    pub kind: Option<String>,
    /// The features without which text may not name it.
    pub needs: Needs,
}

/// A Rust type for a run of registers.
pub(crate) struct Kind {
    pub name: String,
    pub first: usize,
    /// The number of each.
    pub numbers: Vec<usize>,
    /// How many of them are known by their number.
    pub numbered: usize,
}

#[derive(Default)]
pub(crate) struct Registers {
    pub all: Vec<Register>,
    pub kinds: Vec<Kind>,
    by_name: HashMap<String, usize>,
    banks: HashMap<(String, usize), usize>,
}

impl Registers {
    pub(crate) fn declare(&mut self, mut words: Words) -> Unplaced<()> {
        let size = words.take_number("size")?.ok_or("registers need a `size`")?;
        let dwarf: Vec<u16> =
            words.take("dwarf").unwrap_or_default().split_terminator(',').map(number).collect::<Unplaced<_>>()?;
        let (bank, kind, prefix) = (words.take("bank"), words.take("kind"), words.take("prefix"));
        let (sigil, first) = (words.take("sigil").unwrap_or_default(), words.take_number::<usize>("number")?);
        let names: Vec<_> = words.finish()?.into_iter().enumerate().filter(|(_, name)| name != "-").collect();
        if let Some(kind) = &kind {
            let numbers = names.iter().map(|&(position, _)| first.unwrap_or(0) + position);
            self.extend_kind(kind, numbers.collect(), first.is_some())?;
        }
        for (position, name) in names {
            let index = self.all.len();
            let storage = bank.clone().map_or(index, |bank| *self.banks.entry((bank, position)).or_insert(index));
            let after_list = || dwarf.last().map(|last| last + (position + 1 - dwarf.len()) as u16);
            let dwarf = dwarf.get(position).copied().or_else(after_list);
            let spelling = match &prefix {
                Some(prefix) => format!("{prefix}{}", name.trim_matches(|c: char| !c.is_ascii_digit())),
                None => format!("{sigil}{name}"),
            };
            let (spellings, needs, number) = (vec![spelling], Needs::new(), first.unwrap_or(0) + position);
            self.add(Register { spellings, name, size, dwarf, number, storage, kind: kind.clone(), needs })?;
        }
        Ok(())
    }

    /// Gives the first of `names` the others as its names in assembly.
    pub(crate) fn spell(&mut self, names: &[String]) -> Unplaced<()> {
        let [name, spellings @ ..] = names else { return Err("`spelling` needs a register".into()) };
        let index = self.find(name)?;
        self.all[index].spellings = spellings.to_vec();
        if spellings.is_empty() { Err("`spelling` needs a name for the register".into()) } else { Ok(()) }
    }

    pub(crate) fn require(&mut self, needs: &Needs, names: &[String]) -> Unplaced<()> {
        names.iter().try_for_each(|name| self.find(name).map(|index| self.all[index].needs.extend(needs)))
    }

    /// Declares the runs of `length` registers that lie `gap` apart, one from every `step`th.
    pub(crate) fn declare_tuples(&mut self, mut words: Words) -> Unplaced<()> {
        let length: usize = words.take_number("length")?.ok_or("tuples need a `length`")?;
        let kind = words.take("kind").ok_or("tuples need a `kind`")?;
        let (gap, step) = (words.take_number("gap")?.unwrap_or(1), words.take_number("step")?.unwrap_or(1));
        let members = words.finish()?.iter().map(|name| self.find(name)).collect::<Unplaced<Vec<_>>>()?;
        let tuple = |start| (0..length).map(|index| members.get(start + index * gap).copied()).collect();
        let tuples: Vec<Vec<usize>> = (0..members.len()).step_by(step).filter_map(tuple).collect();
        for index in self.tuples(&tuples, &kind, step)? {
            self.all[index].kind = Some(kind.clone());
        }
        Ok(())
    }

    /// The registers that stand for each of `tuples`, which are declared at their first use.
    pub(crate) fn tuples(&mut self, tuples: &[Vec<usize>], kind: &str, step: usize) -> Unplaced<Vec<usize>> {
        if !self.kinds.iter().any(|known| known.name == kind) {
            self.extend_kind(kind, (0..).step_by(step).take(tuples.len()).collect(), false)?;
        }
        let mut indices = Vec::new();
        for tuple in tuples {
            let members = || tuple.iter().map(|&member| &self.all[member]);
            let name = members().map(|member| member.name.as_str()).collect::<Vec<_>>().join("_");
            if !self.by_name.contains_key(&name) {
                let (size, storage) = (members().map(|member| member.size).sum(), self.all.len());
                let (name, spellings, needs) = (name.clone(), vec![name.clone()], Needs::new());
                self.add(Register { name, spellings, size, dwarf: None, number: 0, storage, kind: None, needs })?;
            }
            indices.push(self.find(&name)?);
        }
        Ok(indices)
    }

    pub(crate) fn find(&self, name: &str) -> Unplaced<usize> {
        self.by_name.get(name).copied().ok_or_else(|| format!("unknown register `{name}`"))
    }

    fn add(&mut self, register: Register) -> Unplaced<()> {
        if self.by_name.insert(register.name.clone(), self.all.len()).is_some() {
            return Err(format!("the register `{}` is declared twice", register.name));
        }
        self.all.push(register);
        Ok(())
    }

    /// Starts a kind, or adds registers to it. Those that are added later share the number after the last, unless they
    /// keep their own.
    fn extend_kind(&mut self, name: &str, numbers: Vec<usize>, keeps_numbers: bool) -> Unplaced<()> {
        let next = self.all.len();
        match self.kinds.iter_mut().find(|kind| kind.name == name) {
            Some(kind) if kind.first + kind.numbers.len() == next => {
                kind.numbers.extend(if keeps_numbers { numbers } else { vec![kind.numbered; numbers.len()] });
            }
            Some(_) => return Err(format!("the registers of kind `{name}` must be declared together")),
            None => self.kinds.push(Kind { name: name.into(), first: next, numbered: numbers.len(), numbers }),
        }
        Ok(())
    }
}

/// The number of the register at `index`. Zero means no register.
pub(crate) fn register_number(index: usize) -> usize {
    index + 1
}
