//! `ldr r0, =value`.

use alloc::format;
use alloc::string::String;

use super::unwind::core_register;
use crate::arm::fill::{a32_immediate, thumb_immediate};
use crate::arm::isa::{feature, is_thumb};
use crate::asm::{Cursor, Statement};
use crate::{Result, error};

/// Reads the value, and gives the real instruction: a move if one will do, or else a load from the next pool.
/// `load` is the part before the sign.
pub(super) fn expand(statement: &mut Statement<'_>, load: &str) -> Result<String> {
    let mut words = Cursor::new(load);
    let (mnemonic, register) = (words.word().to_ascii_lowercase(), words.word());
    let condition = mnemonic["ldr".len()..].split('.').next().unwrap_or_default();
    if !matches!(condition.len(), 0 | 2) || matches!(condition, "sb" | "sh" | "bt" | "ht" | "ex") {
        return Err(error::invalid("only `ldr` can load `=value`"));
    }
    let value = statement.literal_value(load, 4)?;
    if let Some(number) = value.as_constant()
        && let Some(..=12 | 14) = core_register(register)
        && let Some((name, width, operand)) = as_move(statement, number as u32)
    {
        return Ok(format!("{name}{condition}{width} {register}, #{operand}"));
    }
    let label = statement.literal(value, 4);
    Ok(format!("{load} {}", statement.name_for(label)))
}

/// The mnemonic, the width suffix and the operand of a move that makes `value` and keeps the flags.
fn as_move(statement: &Statement<'_>, value: u32) -> Option<(&'static str, &'static str, u32)> {
    let features = &statement.out.context.features;
    let (fits, width, has_movw): (&dyn Fn(u32) -> bool, _, _) = match is_thumb(features) {
        true => {
            (&|value| features.contains(feature::THUMB2) && thumb_immediate(value.into()).is_some(), ".w", feature::V8M)
        }
        false => (&|value| a32_immediate(value.into()).is_some(), "", feature::V6T2),
    };
    match () {
        () if fits(value) => Some(("mov", width, value)),
        () if fits(!value) => Some(("mvn", "", !value)),
        () => (value <= 0xffff && features.contains(has_movw)).then_some(("movw", "", value)),
    }
}
