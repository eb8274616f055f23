//! The `asm`, `alias` and `accept` lines. Each is a way to write an instruction's bits as text.
//!
//! Optional groups and operands inside the mnemonic are multiplied out here, so the runtime sees only flat templates.

use crate::bits::Positions;
use crate::features::Needs;
use crate::instruction::{Instruction, Slot};
use crate::model::Model;
use crate::scope::Scope;
use crate::source::{Unplaced, number};
use crate::types::{self, Style};

/// The most pieces that the runtime's parser has room for.
const MAX_PIECES: usize = 13;

/// Literal text and the operand after it. The last piece of a template, and only that, has no operand.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub literal: String,
    pub slot: Option<Slot>,
}

#[derive(Clone, Default)]
pub(crate) struct Template {
    pub mnemonic: String,
    /// The operands that are written before the first point of the mnemonic, or at its end.
    pub suffixes: Vec<Slot>,
    pub pieces: Vec<Piece>,
    /// The bits of fields that the template fixes, and their value.
    pub mask: u64,
    pub value: u64,
    /// An operand that is not written, and the one that it must equal.
    pub copy: Option<[Slot; 2]>,
    pub needs: Needs,
    /// Whether the printer may choose it.
    pub printed: bool,
    /// Whether it is read before the printed ones, and only when the mnemonic asks for no length.
    pub preferred: bool,
}

#[derive(Clone)]
enum Part {
    Literal(char),
    /// With the field that it has when its group is left out.
    Operand(Slot, u64),
    Optional(Vec<Part>),
}

pub(crate) fn parse(
    model: &mut Model,
    scope: &Scope,
    instruction: &Instruction,
    text: &str,
    printed: bool,
) -> Unplaced<Vec<Template>> {
    let text = scope.expand(text)?;
    let (text, needs) = text.split_once(" needs ").unwrap_or((&text, ""));
    let (text, conditions) = text.split_once(" when ").unwrap_or((text, ""));
    let needs = model.features.needs(needs.split_whitespace())?;
    let mut start = Template { needs, printed, ..Template::default() };
    for condition in conditions.split_whitespace() {
        start.require(instruction, condition)?;
    }
    let parts = Reader { model, scope, instruction, rest: text.trim_end() }.parts(false)?;
    let mut templates = Vec::new();
    multiply(model, start, &parts, &mut templates)?;
    templates.iter().try_for_each(|template| template.check(instruction))?;
    Ok(templates)
}

/// The text of a template without its types and defaults.
pub(crate) fn outline(text: &str) -> String {
    let mut parts = text.split(" when ").next().unwrap_or_default().split('<');
    let mut out = parts.next().unwrap_or_default().to_lowercase();
    for (inside, after) in parts.filter_map(|part| part.split_once('>')) {
        match inside.split([':', '=', '[', ' ']).next().unwrap_or_default() {
            "" => out += "0",
            number if constant(number).is_some() => out += number,
            name => out += &format!("<{name}>"),
        }
        out += after;
    }
    out.replace('\\', "")
}

struct Reader<'a> {
    model: &'a mut Model,
    scope: &'a Scope,
    instruction: &'a Instruction,
    rest: &'a str,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn parts(&mut self, in_group: bool) -> Unplaced<Vec<Part>> {
        let mut parts = Vec::new();
        loop {
            parts.push(match self.next() {
                None if !in_group => return Ok(parts),
                Some('}') if in_group => return Ok(parts),
                None | Some('}') => return Err("the braces do not match".into()),
                Some('{') => Part::Optional(self.parts(true)?),
                Some('\\') => Part::Literal(self.next().ok_or("a backslash ends the line")?),
                Some('<') => {
                    let (inside, rest) = self.rest.split_once('>').ok_or("`<` lacks its `>`")?;
                    self.rest = rest;
                    self.operand(inside)?
                }
                Some(literal) => Part::Literal(literal),
            });
        }
    }

    /// Reads `bits:type=default`, in which the type and the default may be left out, or a constant.
    fn operand(&mut self, text: &str) -> Unplaced<Part> {
        let (text, default) = text.split_once('=').filter(|_| !text.contains(' ')).unwrap_or((text, "0"));
        let (product, options) = text.split_once(' ').unwrap_or((text, ""));
        let slot = if let Some(value) = constant(product) {
            let ty = types::define(self.model, &format!("values {value} decimal {options}"), 0)?;
            Slot { name: "imm".into(), positions: Positions::default(), ty, tied: false }
        } else if let Some((bits, ty)) = text.rsplit_once(':').filter(|(_, ty)| !ty.ends_with(']')) {
            let positions = self.instruction.layout.select(bits)?;
            let name = bits.split(['[', '+']).next().filter(|name| !name.is_empty()).unwrap_or("imm").into();
            Slot { name, ty: types::resolve(self.model, self.scope, ty, positions.0.len())?, positions, tied: false }
        } else {
            operand(self.instruction, text)?
        };
        if matches!(self.model.types.all[slot.ty].style, Style::Unwritten) {
            return Err(format!("the tuple `{}` must be written member by member", slot.name));
        }
        Ok(Part::Operand(slot, number(default)?))
    }
}

/// The value of `16` or `2*8`.
fn constant(text: &str) -> Option<u32> {
    text.split('*').try_fold(1u32, |product, factor| product.checked_mul(factor.parse().ok()?))
}

fn operand(instruction: &Instruction, name: &str) -> Unplaced<Slot> {
    let found = instruction.operands.iter().find(|operand| operand.name == name);
    found.cloned().ok_or_else(|| format!("no operand is named `{name}`"))
}

/// Adds `parts` to `template` in every possible way, the shortest first.
fn multiply(model: &Model, mut template: Template, parts: &[Part], out: &mut Vec<Template>) -> Unplaced<()> {
    for (index, part) in parts.iter().enumerate() {
        let rest = &parts[index + 1..];
        match (part, template.pieces.last_mut()) {
            (Part::Optional(group), _) => {
                let mut without = template.clone();
                without.leave_out(group)?;
                multiply(model, without, rest, out)?;
                return multiply(model, template, &[group, rest].concat(), out);
            }
            (Part::Literal(' '), None) => template.start_piece(),
            (Part::Literal(letter), None) => template.mnemonic.push(letter.to_ascii_lowercase()),
            (Part::Literal(literal), Some(piece)) => piece.literal.push(*literal),
            (Part::Operand(slot, _), Some(piece)) => {
                piece.slot = Some(slot.clone());
                template.start_piece();
            }
            (Part::Operand(slot, _), None) if model.types.all[slot.ty].is_suffix => {
                let is_in_place = |next: &Part| !matches!(next, Part::Literal(letter) if !matches!(letter, '.' | ' '));
                if template.mnemonic.contains('.') || !rest.first().is_none_or(is_in_place) {
                    return Err(format!("the suffix `{}` must end the part before any point", slot.name));
                }
                template.suffixes.push(slot.clone());
            }
            (Part::Operand(slot, _), None) => {
                let Style::Names(names) = &model.types.all[slot.ty].style else {
                    return Err(format!("`{}` is in the mnemonic, so its values need names", slot.name));
                };
                for name in names {
                    for (choice, spelling) in name.spellings.iter().enumerate() {
                        let mut named = template.clone();
                        named.fix(&slot.positions, name.field)?;
                        named.mnemonic += spelling;
                        named.needs.extend(&name.needs);
                        named.printed &= choice == 0;
                        multiply(model, named, rest, out)?;
                    }
                }
                return Ok(());
            }
        }
    }
    if template.pieces.is_empty() {
        template.start_piece();
    }
    out.push(template);
    Ok(())
}

impl Template {
    fn start_piece(&mut self) {
        self.pieces.push(Piece { literal: String::new(), slot: None });
    }

    fn fix(&mut self, positions: &Positions, field: u64) -> Unplaced<()> {
        self.mask |= positions.mask();
        self.value |= positions.place(field)?;
        Ok(())
    }

    /// Applies `bits=number` or `operand=operand`.
    fn require(&mut self, instruction: &Instruction, condition: &str) -> Unplaced<()> {
        let (left, right) = condition.split_once('=').ok_or_else(|| format!("`{condition}` is not a condition"))?;
        if let Ok(field) = number(right) {
            return self.fix(&instruction.layout.select(left)?, field);
        }
        match self.copy.replace([operand(instruction, left)?, operand(instruction, right)?]) {
            Some(_) => Err("only one condition may compare two operands".into()),
            None => Ok(()),
        }
    }

    fn leave_out(&mut self, group: &[Part]) -> Unplaced<()> {
        group.iter().try_for_each(|part| match part {
            Part::Literal(_) => Ok(()),
            Part::Operand(slot, default) => self.fix(&slot.positions, *default),
            Part::Optional(inner) => self.leave_out(inner),
        })
    }

    /// Text must settle every bit, or it could not be read back.
    fn check(&self, instruction: &Instruction) -> Unplaced<()> {
        let slots = self.pieces.iter().flat_map(|piece| &piece.slot).chain(self.copy.iter().map(|[copy, _]| copy));
        let settled = slots.chain(&self.suffixes).fold(self.mask, |mask, slot| mask | slot.positions.mask());
        match instruction.layout.fields.iter().find(|(_, positions)| positions.mask() & !settled != 0) {
            Some((name, _)) => Err(format!("the text neither shows nor fixes all of `{name}`")),
            None if self.pieces.len() > MAX_PIECES => Err(format!("the text has more than {MAX_PIECES} pieces")),
            None => Ok(()),
        }
    }
}
