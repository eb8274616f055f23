//! The lines `shorter`, `commutes` and `reversed`: the ways to say the same in fewer bytes.

use super::encoding::{Encoding, Mode};
use super::operands::Place;
use super::template::{Condition, Context, Value};
use super::types::Type;
use super::{Description, Row};
use crate::scope::Scope;
use crate::source::Unplaced;

/// When an instruction gives way to another. The runtime has the same type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Byte,
    When(Condition),
    Commuted,
    Reversed,
}

pub(super) struct Shorter {
    /// None for the same opcode.
    pub opcode: Option<String>,
    pub rule: Rule,
}

impl Shorter {
    pub(super) fn gather(scope: &Scope, context: &Context, encoding: &Encoding) -> Unplaced<Vec<Self>> {
        let mut all = Vec::new();
        for line in scope.all(".shorter") {
            let line = scope.expand(&line.value)?;
            let (opcode, conditions) = context.conditions(&line)?;
            // The short cut looks for nothing else.
            let accumulators = &context.types.classes[context.types.class("accumulator")?].members;
            let is_seen = |value| match value {
                Value::Register(register) => accumulators.contains(&register),
                other => other == Value::Number(1),
            };
            let rule = match conditions[..] {
                [] if all.is_empty() => Rule::Byte,
                [only] if only.is_equal && is_seen(only.value) => Rule::When(only),
                _ => return Err("a shorter form is for a byte, and then for the accumulator or the number 1".into()),
            };
            all.push(Self { opcode: Some(opcode.into()), rule });
        }
        if encoding.is_vex && encoding.map == 1 && encoding.w != Some(true) && encoding.mode == Mode::Register {
            let commutes = scope.get(".commutes").is_some() || scope.expanded("commutes")?.as_deref() == Some("yes");
            if commutes && context.form.at(Place::Vvvv).is_some() && context.form.at(Place::Reg).is_some() {
                all.push(Self { opcode: None, rule: Rule::Commuted });
            }
            let reversed = scope.expanded(".reversed")?.filter(|opcode| !opcode.is_empty());
            all.extend(reversed.map(|opcode| Self { opcode: Some(opcode), rule: Rule::Reversed }));
        }
        Ok(all)
    }

    /// The bit of the runtime's `hint` that tells the encoder to look at this.
    pub(super) fn hint(&self) -> usize {
        match self.rule {
            Rule::Byte => 1,
            Rule::When(Condition { value: Value::Register(_), .. }) => 2,
            Rule::When(_) => 4,
            Rule::Commuted | Rule::Reversed => 8,
        }
    }

    /// The number of the opcode that takes the place of the row `own`.
    pub(super) fn resolve(&self, description: &Description, own: usize) -> Unplaced<usize> {
        let Some(name) = &self.opcode else { return Ok(own) };
        let number = description.opcodes.find(name).ok_or_else(|| format!("unknown opcode `{name}`"))?;
        let [long, short] = [own, number].map(|number| &description.rows[number]);
        let form = |row: &Row| &description.forms[row.form];
        for slot in &form(short).slots {
            if form(long).slot(&slot.name).map_err(|fault| format!("{fault}, as in {name}"))?.ty.width()
                != slot.ty.width()
            {
                return Err(format!("`{}` is another sort of operand in {name}", slot.name));
            }
        }
        // The short cut makes this form without looking at its row.
        let with_byte = Encoding { opcode: long.encoding.opcode | 2, ..long.encoding.clone() };
        let is_byte = |ty| matches!(ty, Type::Immediate(number) if description.types.numbers[number].bytes == 1);
        let has_byte = form(short).slots.iter().any(|slot| is_byte(slot.ty));
        if self.rule == Rule::Byte && !(has_byte && with_byte.identity() == short.encoding.identity()) {
            return Err(format!("{name} is not this instruction with a byte for its immediate"));
        }
        Ok(number)
    }
}
