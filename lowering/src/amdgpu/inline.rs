//! The operands of AMDGPU's inline assembly.

use alloc::format;
use alloc::string::{String, ToString};

use mclower_emit::amdgpu::isa::Register;

use super::Pass;
use crate::printer::inline::{InlinePass, Value};

impl InlinePass for Pass {
    const IS_ECHOED: bool = true;

    fn operand(value: &Value, modifier: Option<char>) -> Option<String> {
        match (value, modifier.filter(|&letter| letter != 'r')) {
            (Value::Register(register), None) => Register::from_reg(*register).map(|register| register.to_string()),
            (Value::Number(inline @ -16..=64), None) => Some(inline.to_string()),
            (Value::Number(literal), None) => Some(format!("{literal:#x}")),
            (Value::Address(address), None) => Some(address.clone()),
            _ => None,
        }
    }

    fn memory(_: &[Value], _: Option<char>) -> Option<String> {
        None
    }
}
