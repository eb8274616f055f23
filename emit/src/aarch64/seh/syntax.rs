//! The directives of the unwind codes.

use alloc::string::String;
use core::fmt::{self, Write};

use super::codes::{Code, FP, LR, Operation};
use crate::asm::Statement;
use crate::unwind::seh::Step;
use crate::{Result, error};

pub(super) fn print(out: &mut String, step: Step) -> fmt::Result {
    let form = Code::from(step).0.form();
    out.push_str(form.name);
    match (form.registers, form.offset) {
        (Some(registers), _) => write!(out, "\t{}{}, {}", registers.bank, step.register, step.offset),
        (None, Some(_)) => write!(out, "\t{}", step.offset),
        (None, None) => Ok(()),
    }
}

pub(super) fn parse(name: &str, statement: &mut Statement<'_>) -> Result<Option<Step>> {
    if matches!(name, "allocz" | "save_zreg" | "save_preg") {
        return Err(error::unsupported("frames that hold SVE registers"));
    }
    let mut candidates = Operation::ALL.iter().copied().filter(|operation| operation.form().name == name);
    let Some(mut operation) = candidates.clone().next() else { return Ok(None) };
    let mut register = 0;
    if operation.form().registers.is_some() {
        let mut ahead = statement.text;
        let found = bank_and_number(&ahead.word().to_ascii_lowercase()).and_then(|(bank, number)| {
            let takes_bank = |each: &Operation| each.form().registers.is_some_and(|registers| registers.bank == bank);
            Some((candidates.find(takes_bank)?, number))
        });
        (operation, register) = found.ok_or_else(|| statement.text.expected("a register that this code can save"))?;
        statement.text.word();
        operation.check_register(register)?;
        statement.text.expect(b',')?;
    }
    let mut offset = 0;
    if operation.form().offset.is_some() {
        statement.text.eat(b'#');
        offset = statement.number()?;
    }
    operation.step(register, offset).map(Some)
}

fn bank_and_number(register: &str) -> Option<(char, i64)> {
    match register {
        "fp" => Some(('x', FP.into())),
        "lr" => Some(('x', LR.into())),
        _ => Some((register.chars().next()?, register.get(1..)?.parse().ok()?)),
    }
}
