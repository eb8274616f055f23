//! The operands of ARM's inline assembly.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::Reg;
use mclower_emit::arm::isa::{DPR, GPR, GPRPair, ISA, QPR, SPR};

use super::Pass;
use crate::printer::inline::{InlinePass, Value};

impl InlinePass for Pass {
    fn operand(value: &Value, modifier: Option<char>) -> Option<String> {
        match (value, modifier) {
            (&Value::Register(register), None | Some('P' | 'q')) => {
                name(halves(register).map_or(register, |[low, _]| low))
            }
            (&Value::Register(pair), Some('H')) => name(halves(pair)?[1]),
            // A single as a lane of its double.
            (&Value::Register(single), Some('y')) => {
                SPR::from_reg(single).map(|single| format!("d{}[{}]", single.number() / 2, single.number() % 2))
            }
            (&Value::Register(quad), Some(half @ ('e' | 'f'))) => {
                name(DPR::new(2 * QPR::from_reg(quad)?.number() + u8::from(half == 'f'))?.reg())
            }
            (Value::Number(number), None | Some('P' | 'q')) => Some(format!("#{number}")),
            (Value::Number(number), Some('B')) => Some((!number).to_string()),
            (Value::Number(number), Some('L')) => Some((number & 0xffff).to_string()),
            (Value::Address(address), None | Some('P' | 'q')) => Some(address.clone()),
            _ => None,
        }
    }

    fn group(parts: &[Value], modifier: Option<char>) -> Option<String> {
        match modifier {
            // The less and the more significant word of a 64-bit number.
            Some(word @ ('Q' | 'R')) => match (&registers(parts)?[..], word) {
                (&[low, _], 'Q') => name(low),
                (&[_, high], _) => name(high),
                _ => None,
            },
            Some('M') => {
                let names: Option<Vec<_>> = registers(parts)?.into_iter().map(name).collect();
                Some(format!("{{{}}}", names?.join(", ")))
            }
            _ => Self::operand(parts.first()?, modifier),
        }
    }

    fn memory(parts: &[Value], modifier: Option<char>) -> Option<String> {
        match (parts, modifier) {
            (&[Value::Register(base)], None) => Some(format!("[{}]", name(base)?)),
            (&[Value::Register(base)], Some('m')) => name(base),
            _ => None,
        }
    }
}

fn name(register: Reg) -> Option<String> {
    ISA.register_syntax(register).map(String::from)
}

fn halves(pair: Reg) -> Option<[Reg; 2]> {
    let (first, _) = ISA.register_name(GPRPair::from_reg(pair)?.reg())?.split_once('_')?;
    let low = GPR::from_reg(ISA.register(first)?)?;
    Some([low.reg(), GPR::new(low.number() + 1)?.reg()])
}

/// The registers of an operand, with those of a pair apart.
fn registers(parts: &[Value]) -> Option<Vec<Reg>> {
    let mut all = Vec::new();
    for part in parts {
        let &Value::Register(register) = part else { return None };
        all.extend_from_slice(halves(register).as_ref().map_or(&[register][..], |both| both));
    }
    Some(all)
}
