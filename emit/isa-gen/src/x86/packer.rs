//! The only generated code: a function that hands each operand to its step, with one arm for each list of places.

use super::operands::{Form, Place, Slot};
use super::types::Type;
use crate::output::pool::Pool;

#[derive(Default)]
pub(super) struct Packer(Pool);

impl Packer {
    /// The number of the arm for `form`.
    pub(super) fn shape(&mut self, form: &Form) -> usize {
        let (mut names, mut steps) = (String::new(), String::new());
        let has_two_numbers = form.numbers().count() == 2;
        for slot in &form.slots {
            let (at, next) = (slot.at, slot.at + 1);
            names += &match slot.ty {
                Type::Memory(_) => "_, _, _, _, _, ".into(),
                Type::Source | Type::Offset(_) => format!("o{at}, o{next}, "),
                _ => format!("o{at}, "),
            };
            steps += &match (slot.place, slot.ty) {
                (Place::Tied(first), _) => format!("Parts::tied(o{first}, o{at}, {at})?; "),
                (_, Type::Memory(_)) => format!("parts.memory_at = Some({at}); "),
                (_, Type::Source) => format!("parts.source(o{at}, o{next}, {at})?; "),
                (_, Type::Destination) => format!("parts.destination(o{at}, {at})?; "),
                (_, Type::Offset(_)) => format!("parts.offset(o{at}, o{next}, {at})?; "),
                (_, Type::Condition) => format!("parts.condition(o{at}, {at})?; "),
                (_, Type::Immediate(number)) if has_two_numbers => {
                    format!("parts.one_of_two(o{at}, {at}, {number})?; ")
                }
                (_, Type::Immediate(_) | Type::Distance(_)) => format!("parts.immediate(o{at}, {at})?; "),
                (place, Type::Register(_)) => format!("parts.{}(o{at}, {at})?; ", format!("{place:?}").to_lowercase()),
            };
        }
        let pattern = format!("let [{names}rest @ ..] = operands else {{ return Err(Fault::COUNT) }};");
        let end = if is_simple(form) { "return then(parts, rest)" } else { "rest" };
        self.0.index(if names.is_empty() { "operands".into() } else { format!("{{ {pattern} {steps}{end} }}") })
    }

    /// The function. It ends in `then`, with the operands that are left over.
    pub(super) fn finish(&self) -> String {
        let arms: String =
            self.0.items.iter().enumerate().map(|(shape, body)| format!("{shape} => {body},\n")).collect();
        format!(
            "#[cfg_attr(not(debug_assertions), inline(always))]\n\
             pub(super) fn pack<'a, O: Packable, T>(parts: &mut Parts, operands: &'a [O], \
             mut then: impl FnMut(&mut Parts, &'a [O]) -> Step<T>) -> Step<T> {{\n\
             let rest = match parts.row.shape {{\n{arms}_ => return Err(Fault::COUNT) }};\nthen(parts, rest)\n}}\n"
        )
    }
}

/// Most instructions have these forms. Each gets its own copy of `then`, of which the compiler leaves little.
fn is_simple(form: &Form) -> bool {
    let is_simple = |slot: &Slot| match slot.ty {
        Type::Register(_) => matches!(slot.place, Place::Reg | Place::Rm | Place::Low | Place::Tied(_)),
        other => matches!(other, Type::Immediate(_) | Type::Distance(_) | Type::Condition),
    };
    form.slots.len() <= 3 && form.defs <= 1 && form.numbers().count() <= 1 && form.slots.iter().all(is_simple)
}
