//! EHABI's directives.

use alloc::vec::Vec;

use crate::arm::ehabi::{RA_AUTH_CODE, Unwind};
use crate::arm::emit;
use crate::asm::{RegisterAliases, Statement};
use crate::{Result, error};

pub(super) fn directive(name: &str, statement: &mut Statement<'_>, aliases: &RegisterAliases) -> Option<Result<()>> {
    let mut operands = Operands { statement, aliases };
    let step = match name {
        "fnstart" => Ok(Unwind::Start),
        "fnend" => Ok(Unwind::End),
        "cantunwind" => Ok(Unwind::CannotUnwind),
        "handlerdata" => Ok(Unwind::HandlerData),
        "personality" => statement.symbol().map(Unwind::Personality),
        "personalityindex" => statement.number_in("the index of a personality", 0, 2).map(Unwind::PersonalityIndex),
        "save" => operands.set("a core register", saved_registers).map(Unwind::Save),
        "vsave" => operands.set("a `d` or `q` register", vector_registers).map(Unwind::SaveVector),
        "pad" => operands.offset().map(Unwind::Pad),
        "setfp" => operands.frame(),
        "movsp" => operands.core().and_then(|register| Ok(Unwind::MoveStack(register, operands.optional_offset()?))),
        "unwind_raw" => raw(statement),
        _ => return None,
    };
    Some(step.and_then(|step| emit(&mut statement.out, step)))
}

/// The number of a core register, by any of its names.
pub(super) fn core_register(name: &str) -> Option<u8> {
    let name = name.to_ascii_lowercase();
    let special = (9..).zip(["sb", "sl", "fp", "ip", "sp", "lr", "pc"]).find(|&(_, known)| known == name);
    let argument = || numbered(&name, 'a', 4)?.checked_sub(1);
    let variable = || numbered(&name, 'v', 8).filter(|&number| number > 0).map(|number| number + 3);
    special.map(|(number, _)| number).or_else(|| numbered(&name, 'r', 15)).or_else(argument).or_else(variable)
}

fn numbered(name: &str, prefix: char, last: u8) -> Option<u8> {
    name.strip_prefix(prefix)?.parse().ok().filter(|&number| number <= last)
}

fn saved_registers(name: &str) -> Option<u32> {
    if name == "ra_auth_code" { Some(RA_AUTH_CODE) } else { core_register(name).map(|number| 1 << number) }
}

fn vector_registers(name: &str) -> Option<u32> {
    numbered(name, 'd', 31)
        .map(|number| 1 << number)
        .or_else(|| numbered(name, 'q', 15).map(|number| 3 << (2 * number)))
}

struct Operands<'a, 'b> {
    statement: &'a mut Statement<'b>,
    aliases: &'a RegisterAliases,
}

impl Operands<'_, '_> {
    fn register<T>(&mut self, what: &str, find: fn(&str) -> Option<T>) -> Result<T> {
        let start = self.statement.text;
        find(&self.aliases.resolve(self.statement.text.word())).ok_or_else(|| {
            self.statement.text = start;
            self.statement.text.expected(what)
        })
    }

    fn core(&mut self) -> Result<u8> {
        self.register("a core register", core_register)
    }

    /// Reads a list such as `{r4-r7, lr}`.
    fn set(&mut self, what: &str, find: fn(&str) -> Option<u32>) -> Result<u32> {
        self.statement.text.expect(b'{')?;
        let mut set = 0;
        while set == 0 || self.statement.text.eat(b',') {
            let first = self.register(what, find)?;
            let last = if self.statement.text.eat(b'-') { self.register(what, find)? } else { first };
            if last < first {
                return Err(error::invalid("a range of registers must go upward"));
            }
            set |= u32::MAX << first.trailing_zeros() & u32::MAX >> last.leading_zeros();
        }
        self.statement.text.expect(b'}').map(|()| set)
    }

    fn offset(&mut self) -> Result<i64> {
        self.statement.text.take_while(|byte| matches!(byte, b'#' | b'$'));
        self.statement.number()
    }

    fn optional_offset(&mut self) -> Result<i64> {
        if self.statement.text.eat(b',') { self.offset() } else { Ok(0) }
    }

    fn frame(&mut self) -> Result<Unwind> {
        let frame = self.core()?;
        self.statement.text.expect(b',')?;
        Ok(Unwind::SetFrame { frame, base: self.core()?, offset: self.optional_offset()? })
    }
}

fn raw(statement: &mut Statement<'_>) -> Result<Unwind> {
    let (size, mut bytes) = (statement.number()?, Vec::new());
    while bytes.is_empty() || !statement.text.at_end() {
        statement.text.expect(b',')?;
        bytes.push(statement.number_in("an unwinding instruction", 0, u8::MAX)?);
    }
    Ok(Unwind::Raw(size, bytes))
}
