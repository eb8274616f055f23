//! The operands of SystemZ's inline assembly.

use alloc::format;
use alloc::string::{String, ToString};

use mclower_emit::Reg;
use mclower_emit::systemz::isa::{GR64, GR128, ISA};

use super::Pass;
use crate::printer::inline::{InlinePass, Value};

impl InlinePass for Pass {
    fn operand(value: &Value, modifier: Option<char>) -> Option<String> {
        match (value, modifier) {
            (Value::Register(register), None) => name(*register),
            // The second register of a pair.
            (Value::Register(pair), Some('N')) => name(GR64::new(GR128::from_reg(*pair)?.number() + 1)?.reg()),
            (Value::Number(number), None) => Some(number.to_string()),
            (Value::Address(address), None) => Some(address.clone()),
            _ => None,
        }
    }

    fn memory(parts: &[Value], modifier: Option<char>) -> Option<String> {
        let (base, displacement, index) = match *parts {
            [Value::Register(base)] => (base, 0, Reg::NONE),
            [Value::Register(base), Value::Number(displacement), Value::Register(index)] => (base, displacement, index),
            _ => return None,
        };
        // In an address, register 0 would be read as no register.
        if [base, index].into_iter().filter_map(GR64::from_reg).any(|register| register.number() == 0) {
            return None;
        }
        match (modifier.filter(|&letter| letter != 'a'), base, index) {
            // The hint of alignment, of which nothing is known here.
            (Some('A'), ..) => Some(String::new()),
            (Some('O'), ..) | (None, Reg::NONE, Reg::NONE) => Some(displacement.to_string()),
            (Some('R'), ..) => name(base),
            (Some(_), ..) => None,
            (None, only, Reg::NONE) | (None, Reg::NONE, only) => Some(format!("{displacement}({})", name(only)?)),
            (None, ..) => Some(format!("{displacement}({},{})", name(index)?, name(base)?)),
        }
    }
}

fn name(register: Reg) -> Option<String> {
    if register == Reg::NONE { Some("0".into()) } else { ISA.register_syntax(register).map(String::from) }
}
