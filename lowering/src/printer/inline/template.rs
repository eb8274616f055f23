//! Puts the operands of an `INLINEASM` into its text, which has LLVM's syntax: `$0`, `${0:w}`, `${:uid}`, `$$`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::{Result, error};

use super::{Session, Value};
use crate::ir::{Address, MachineInstr, Operand, Referent};
use crate::printer::{Body, TargetPass};
use crate::view::Operands;

/// The bit of the second operand that asks for Intel's syntax.
const INTEL_SYNTAX: i64 = 4;

/// What a group of operands is, in the low three bits of the number that heads it. Its length follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GroupKind {
    Register = 1,
    Immediate = 5,
    Memory = 6,
}

impl GroupKind {
    /// The head of a group of this many operands.
    pub(crate) fn head(self, length: i64) -> i64 {
        const PLAIN_MEMORY: i64 = 4 << 16;
        self as i64 | length << 3 | if matches!(self, Self::Memory) { PLAIN_MEMORY } else { 0 }
    }
}

/// What one `$n` stands for.
struct Group {
    is_memory: bool,
    /// Whether it is a place in the code, which is written bare.
    is_label: bool,
    parts: Vec<Value>,
}

pub(super) fn fill<T: TargetPass>(
    body: &mut Body<'_>,
    session: &mut Session,
    instr: MachineInstr<'_>,
) -> Result<String> {
    let mut operands = Operands::of(instr);
    let Referent::External(template) = operands.read::<Address>("text")?.referent() else {
        return Err(operands.refuse("text", "a string"));
    };
    if operands.read::<i64>("flags")? & INTEL_SYNTAX != 0 && !body.function.text(template)?.trim().is_empty() {
        return Err(error::unsupported("inline assembly in Intel's syntax"));
    }
    let groups = groups::<T>(body, session, operands)?;
    let (mut text, mut rest, mut own_number) = (String::new(), body.function.text(template)?, None);
    // `$(a$|b$)` offers a text for each syntax, and the first is ours.
    let mut choice = None;
    while let Some((before, after)) = rest.split_once('$') {
        let (start, is_ours) = (text.len(), choice.unwrap_or(0) == 0);
        text.push_str(before);
        let reference;
        (reference, rest) = split_reference(after)?;
        match (reference, choice) {
            ("$", _) => text.push('$'),
            ("(", None) => choice = Some(0),
            ("|", Some(_)) => choice = Some(1),
            (")", Some(_)) => choice = None,
            ("|", None) => text.push('|'),
            (")", None) => text.push('}'),
            (":uid", _) => text.push_str(&own_number.get_or_insert(session.numbered).to_string()),
            (":comment", _) => text.push_str(session.parser.comment()),
            (":private", _) => text.push_str(body.out.context.symbols.private_prefix()),
            _ if is_ours => text.push_str(&operand::<T>(&groups, reference)?),
            _ => {}
        }
        if !is_ours {
            text.truncate(start);
        }
    }
    session.numbered += u64::from(own_number.is_some());
    if choice.is_some() { Err(error::syntax("`$(` has no `$)`")) } else { Ok(text + rest) }
}

/// Parts what follows a `$` into the reference, without its braces, and the rest.
fn split_reference(text: &str) -> Result<(&str, &str)> {
    let length = match text.as_bytes() {
        [b'{', ..] => return text[1..].split_once('}').ok_or_else(|| error::syntax("`${` has no `}`")),
        [b'$' | b'(' | b'|' | b')', ..] => 1,
        [b'0'..=b'9', ..] => text.bytes().take_while(u8::is_ascii_digit).count(),
        _ => return Err(error::syntax("`$` must be followed by the number of an operand; write `$$` for the sign")),
    };
    Ok(text.split_at(length))
}

fn groups<T: TargetPass>(body: &mut Body<'_>, session: &mut Session, mut operands: Operands<'_>) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    while let Some(Operand::Imm(_)) = operands.peek() {
        let head = operands.read::<i64>("group")? as u16;
        let is_label = matches!(operands.peek(), Some(Operand::Address(address))
            if matches!(address.referent(), Referent::Block(_) | Referent::BlockAddress(_)));
        let part = |_| match operands.read("operand")? {
            Operand::Reg(register) => Ok(Value::Register(register)),
            Operand::Imm(number) => Ok(Value::Number(number)),
            Operand::Address(address) => {
                let address = if T::SHOWS_FLAGS { T::address(body, address)? } else { body.plain_address(address)? };
                Ok(Value::Address(session.parser.spell(body.out.context, address)))
            }
            _ => Err(operands.refuse("operand", "a register, an integer or an address")),
        };
        let parts = (0..head >> 3).map(part).collect::<Result<_>>()?;
        groups.push(Group { is_memory: head & 7 == GroupKind::Memory as u16, is_label, parts });
    }
    Ok(groups)
}

/// The text for a reference such as `0` or `0:w`.
fn operand<T: TargetPass>(groups: &[Group], reference: &str) -> Result<String> {
    let (number, modifier) = reference.split_once(':').map_or((reference, None), |(number, rest)| (number, Some(rest)));
    let shown = reference.escape_debug();
    let (Ok(number), Ok(modifier)) = (number.parse::<usize>(), modifier.map(str::parse::<char>).transpose()) else {
        return Err(error::syntax(format_args!("`${{{shown}}}` is neither `${{N}}` nor `${{N:letter}}`")));
    };
    let Some(Group { is_memory, is_label, parts }) = groups.get(number) else {
        return Err(error::invalid(format_args!("`${number}` names no operand: there are {}", groups.len())));
    };
    let text = match (&parts[..], modifier) {
        _ if *is_memory => T::memory(parts, modifier),
        ([Value::Register(_)], Some('a')) => T::memory(parts, None),
        ([Value::Number(number)], Some('a' | 'c')) => Some(number.to_string()),
        ([Value::Number(number)], Some('n')) => Some(number.wrapping_neg().to_string()),
        ([Value::Address(address)], _) if *is_label => Some(address.clone()),
        ([Value::Address(address)], Some('a')) => Some([address, T::SYMBOL_BASE].concat()),
        ([Value::Address(address)], Some('c' | 'l')) => Some(address.clone()),
        _ => T::group(parts, modifier),
    };
    text.ok_or_else(|| error::invalid(format_args!("operand {number} cannot be written as `${{{shown}}}`")))
}
