//! The directives of the unwind codes.

use alloc::string::String;
use core::fmt::{self, Write};

use super::Operation;
use crate::asm::Statement;
use crate::unwind::seh::Step;
use crate::x86_64::isa::{GR64, ISA, VR128};
use crate::{Result, error};

const GENERAL: [&str; 8] = ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"];

impl Operation {
    fn name(self) -> &'static str {
        match self {
            Self::PushReg => "pushreg",
            Self::SetFrame => "setframe",
            Self::StackAlloc => "stackalloc",
            Self::SaveReg => "savereg",
            Self::SaveXmm => "savexmm",
            Self::PushFrame => "pushframe",
            Self::UnwindVersion => "unwindversion",
            Self::UnwindV2Start => "unwindv2start",
        }
    }

    fn has_number(self) -> bool {
        !matches!(self, Self::PushReg | Self::PushFrame | Self::UnwindV2Start)
    }
}

/// A step as its directive has it after `.seh_`.
pub fn describe(step: Step) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    _ = print(&mut text, step);
    text
}

pub(super) fn print(out: &mut String, step @ Step { register, offset, .. }: Step) -> fmt::Result {
    let operation = Operation::of(step);
    out.push_str(operation.name());
    match (operation, GENERAL.get(usize::from(register))) {
        (Operation::PushFrame, _) if offset != 0 => out.write_str(" @code"),
        _ if !operation.has_register() => Ok(()),
        (Operation::SaveXmm, _) => write!(out, " %xmm{register}"),
        (_, Some(name)) => write!(out, " %{name}"),
        (_, None) => write!(out, " %r{register}"),
    }?;
    let comma = if operation.has_register() { "," } else { "" };
    if operation.has_number() { write!(out, "{comma} {offset}") } else { Ok(()) }
}

pub(super) fn parse(name: &str, statement: &mut Statement<'_>) -> Result<Option<Step>> {
    let Some(operation) = Operation::ALL.into_iter().find(|operation| operation.name() == name) else {
        return Ok(None);
    };
    let register = if operation.has_register() { register(statement, operation == Operation::SaveXmm)? } else { 0 };
    if operation.has_register() && operation.has_number() {
        statement.text.expect(b',')?;
    }
    let offset = match operation {
        Operation::PushFrame if statement.text.eat(b'@') => {
            statement.text.eat_word("code").then_some(1).ok_or_else(|| statement.text.expected("`code`"))?
        }
        _ if operation.has_number() => statement.number()?,
        _ => 0,
    };
    operation.step(register, offset).map(Some)
}

/// Reads a register's name or its hardware number.
fn register(statement: &mut Statement<'_>, is_vector: bool) -> Result<i64> {
    if !statement.text.eat(b'%') {
        return statement.number();
    }
    let number = ISA.register_from_syntax(statement.text.word()).and_then(|register| match is_vector {
        true => VR128::from_reg(register).map(VR128::number),
        false => GR64::from_reg(register).map(GR64::number),
    });
    let wanted = if is_vector { "an xmm register" } else { "a 64-bit general register" };
    number.map(i64::from).ok_or_else(|| error::syntax(format_args!("expected {wanted}")))
}
