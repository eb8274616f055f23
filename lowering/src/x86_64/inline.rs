//! The operands of x86-64's inline assembly, in AT&T syntax.

use alloc::format;
use alloc::string::{String, ToString};

use mclower_emit::Reg;
use mclower_emit::x86_64::isa::{GR64, ISA, VR128, high_byte, resized};

use super::Pass;
use crate::printer::inline::{InlinePass, Value};

/// The modifiers that choose a part of a general register. Any other operand passes over them.
const WIDTHS: &str = "bhwkq";

impl InlinePass for Pass {
    const SHOWS_FLAGS: bool = true;
    const SYMBOL_BASE: &'static str = "(%rip)";

    fn operand(value: &Value, modifier: Option<char>) -> Option<String> {
        let constant = match value {
            Value::Register(register) => return register_as(*register, modifier),
            Value::Number(number) => number.to_string(),
            Value::Address(address) => address.clone(),
        };
        match modifier {
            Some('P' | 'p') => Some(constant),
            Some(letter) if !WIDTHS.contains(letter) && !"Vxtg".contains(letter) => None,
            _ => Some(format!("${constant}")),
        }
    }

    fn memory(parts: &[Value], modifier: Option<char>) -> Option<String> {
        use Value::{Address, Number, Register};
        let (mut base, scale, mut index, displacement, segment) = match *parts {
            [Register(base)] => (base, 1, Reg::NONE, &Number(0), Reg::NONE),
            [Register(base), Number(scale), Register(index), ref displacement, Register(segment)] => {
                (base, scale, index, displacement, segment)
            }
            _ => return None,
        };
        let later_half = match modifier {
            Some('H') => "+8",
            // A symbol alone, for text that adds its own base.
            Some('P') if matches!(displacement, Address(_)) => {
                (base, index) = (Reg::NONE, Reg::NONE);
                ""
            }
            Some(letter) if !WIDTHS.contains(letter) && !"aP".contains(letter) => return None,
            _ => "",
        };
        let or_nothing = |register| if register == Reg::NONE { Some(String::new()) } else { name(register) };
        let registers = match (index, scale) {
            (Reg::NONE, _) if base == Reg::NONE => String::new(),
            (Reg::NONE, _) => format!("({})", name(base)?),
            (_, 1) => format!("({},{})", or_nothing(base)?, name(index)?),
            _ => format!("({},{},{scale})", or_nothing(base)?, name(index)?),
        };
        let displacement = match displacement {
            Number(0) if !registers.is_empty() => String::new(),
            Number(number) => number.to_string(),
            Address(address) => address.clone(),
            Register(_) => return None,
        };
        let colon = if segment == Reg::NONE { "" } else { ":" };
        Some(format!("{}{colon}{displacement}{later_half}{registers}", or_nothing(segment)?))
    }
}

fn register_as(register: Reg, modifier: Option<char>) -> Option<String> {
    let is_general = resized(register, 8).and_then(GR64::from_reg).is_some();
    let is_vector = resized(register, 16).and_then(VR128::from_reg).is_some();
    let part = match modifier {
        None | Some('P') => register,
        Some('A') => return Some(format!("*{}", name(register)?)),
        Some('V') if is_general => return ISA.register_name(resized(register, 8)?).map(String::from),
        Some('h') if is_general => high_byte(register)?,
        Some('b') if is_general => resized(register, 1)?,
        Some('w') if is_general => resized(register, 2)?,
        Some('k') if is_general => resized(register, 4)?,
        Some('q') if is_general => resized(register, 8)?,
        Some('x') if is_vector => resized(register, 16)?,
        Some('t') if is_vector => resized(register, 32)?,
        _ => return None,
    };
    name(part)
}

fn name(register: Reg) -> Option<String> {
    ISA.register_syntax(register).filter(|_| register != Reg::NONE).map(String::from)
}
