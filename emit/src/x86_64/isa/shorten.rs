//! Finds the form of an instruction that says the same in fewer bytes.

use super::Prefixes;
use super::generated::{RULES, SHORTER};
use super::tables::{Entry, Form, Place, Rule, Type};
use crate::isa::InstBuf;
use crate::{Inst, Opcode, Operand};

/// The shorter form that LLVM's AsmPrinter gives `inst`, if it has one: with a byte for its immediate, with the
/// accumulator or a count of 1 implied, or with its registers where a VEX prefix of two bytes reaches them.
#[inline]
pub fn shorten(inst: Inst) -> Option<InstBuf> {
    shorten_by(inst, |_| true)
}

/// The same for an assembler, which has chosen among the others by their text.
#[inline]
pub(super) fn shorten_vex(inst: Inst, prefixes: Prefixes) -> Option<InstBuf> {
    shorten_by(inst, |rule| matches!(rule, Rule::Commuted | Rule::Reversed) && !prefixes.has(Prefixes::VEX3))
}

#[inline]
fn shorten_by(inst: Inst, is_wanted: impl Fn(&Rule) -> bool) -> Option<InstBuf> {
    SHORTER.get(inst.opcode.0.into()).find_map(|[opcode, rule]| {
        let rule = Some(&RULES[usize::from(rule)]).filter(|rule| is_wanted(rule))?;
        apply(rule, inst, Opcode(opcode))
    })
}

fn apply(rule: &Rule, inst: Inst, opcode: Opcode) -> Option<InstBuf> {
    let form = Form::of(inst.opcode)?;
    let in_place = |place| form.slot_in(place).map(|slot| usize::from(slot.at));
    let is_extended = |place| match inst.operands.get(in_place(place)?)? {
        &Operand::Reg(register) => Some(Entry::of(register).number() >= 8),
        _ => None,
    };
    let immediate = form.slots().iter().find(|slot| matches!(slot.ty, Type::Immediate(_)));
    let immediate = immediate.and_then(|slot| inst.operands.get(usize::from(slot.at)));
    let holds = match rule {
        Rule::Byte => matches!(immediate, Some(Operand::Imm(-128..=127))),
        Rule::When(condition) => condition.holds(inst.operands),
        Rule::Reversed => is_extended(Place::Rm)? && !is_extended(Place::Reg)?,
        // Of the comparisons, those for equality and order are symmetric.
        Rule::Commuted => {
            let is_symmetric =
                |predicate: &Operand| matches!(predicate, Operand::Imm(code) if matches!(code & 3, 0 | 3));
            is_extended(Place::Rm)? && !is_extended(Place::Vvvv)? && immediate.is_none_or(is_symmetric)
        }
    };
    // The operands that a shorter form drops must be valid too.
    if !holds || super::encode::check(inst).is_err() {
        return None;
    }
    let mut shorter = InstBuf::blank();
    shorter.restart(opcode);
    for slot in Form::of(opcode)?.slots() {
        let own = match (rule, slot.place) {
            (Rule::Commuted, Place::Rm) => in_place(Place::Vvvv)?,
            (Rule::Commuted, Place::Vvvv) => in_place(Place::Rm)?,
            _ => form.slots().iter().find(|own| own.name == slot.name)?.at.into(),
        };
        inst.operands.get(own..own + slot.ty.width())?.iter().for_each(|&operand| shorter.push(operand));
    }
    inst.operands.iter().skip(form.count.into()).for_each(|&prefixes| shorter.push(prefixes));
    Some(shorter)
}
