//! The operands of AArch64's inline assembly.

use alloc::format;
use alloc::string::{String, ToString};

use mclower_emit::Reg;
use mclower_emit::aarch64::ARCHITECTURE;

use super::Pass;
use crate::printer::inline::{InlinePass, Value};

impl InlinePass for Pass {
    fn operand(value: &Value, modifier: Option<char>) -> Option<String> {
        match (value, modifier) {
            (Value::Register(register), _) => register_as(*register, modifier),
            (Value::Number(0), Some(width @ ('w' | 'x'))) => Some(format!("{width}zr")),
            (_, Some(letter)) if !"wxbhsdqz".contains(letter) => None,
            (Value::Number(number), _) => Some(number.to_string()),
            (Value::Address(address), _) => Some(address.clone()),
        }
    }

    fn memory(parts: &[Value], modifier: Option<char>) -> Option<String> {
        let ([Value::Register(base)], None | Some('a')) = (parts, modifier) else { return None };
        register_as(*base, None).map(|base| format!("[{base}]"))
    }
}

/// Without a modifier a general register is written as `x`, and a floating-point one as `v`.
fn register_as(register: Reg, modifier: Option<char>) -> Option<String> {
    // A tuple goes by its first register.
    let name = match ARCHITECTURE.isa.register_name(register)?.split('_').next()? {
        "fp" => "x29",
        "lr" => "x30",
        "sp" | "wsp" => return Some(if modifier == Some('w') { "wsp" } else { "sp" }.into()),
        name => name,
    };
    let (kind, number) = name.split_at_checked(1)?;
    let letter = match (kind, modifier) {
        ("w" | "x", None | Some('t')) => 'x',
        ("w" | "x", Some(letter @ ('w' | 'x'))) => letter,
        ("b" | "h" | "s" | "d" | "q", None) => 'v',
        ("b" | "h" | "s" | "d" | "q", Some('w' | 'x')) => return Some(name.into()),
        ("b" | "h" | "s" | "d" | "q" | "z", Some(letter @ ('b' | 'h' | 's' | 'd' | 'q' | 'z'))) => letter,
        ("z" | "p", None) => return Some(name.into()),
        _ => return None,
    };
    Some(format!("{letter}{number}"))
}
