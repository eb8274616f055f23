//! The only generated code: a function that packs operands into bits, with one arm for each list of operand kinds.
//!
//! Encoding is the hot path of the product. A loop over the tables mispredicts a branch on nearly every operand; this
//! has one jump, and then straight code. An arm takes its ranges and places from a list of steps, so that a few dozen
//! arms serve all instructions: the jump is easier to predict, and the function is quick to compile.

use super::pool::{ABSENT, Pool};
use crate::instruction::Slot;
use crate::model::Model;
use crate::types::{Style, Type, Values};

pub(super) struct Packer<'a> {
    model: &'a Model,
    arms: Pool,
    steps: Pool,
    /// The lists of fields that the steps point into.
    fields: Pool,
}

impl<'a> Packer<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        Self { model, arms: Pool::default(), steps: Pool::default(), fields: Pool::default() }
    }

    /// The number of the arm that packs `operands`, and that of its first step. `number` gives that of a slot in
    /// the tables.
    pub(super) fn shape(&mut self, operands: &[Slot], mut number: impl FnMut(&Slot) -> usize) -> [usize; 2] {
        let types = &self.model.types.all;
        let (mut checks, mut bits, mut agreements, mut steps) = (String::new(), vec![], String::new(), vec![]);
        for (index, operand) in operands.iter().enumerate() {
            if let Some(first) = operands[..index].iter().position(|earlier| earlier.name == operand.name) {
                checks += &format!("tied(o{first}, o{index})?; ");
                continue;
            }
            let ty = &types[operand.ty];
            if ty.is_loose {
                continue;
            }
            let (own, (min, max)) = (format!("s[{}]", steps.len()), ty.values.bounds());
            checks += &format!("let f{index} = {}?; ", field(ty, operand, index, &own));
            let start =
                self.fields.start(ty.values.fields().map(|field| field.unwrap_or(ABSENT).to_string()).collect());
            let mut others = operands.iter().filter(|other| other.name != operand.name && !types[other.ty].is_loose);
            let mut slot = 0;
            if others.any(|other| other.positions.mask() & operand.positions.mask() != 0) {
                slot = number(operand);
                agreements += &format!("ISA.reads_back({own}.slot, word, &o{index}.lowered()?)?; ");
            }
            let mut runs = operand.positions.runs();
            runs.resize(runs.len().max(1), (0, 0));
            for (mask, rotation) in runs {
                bits.push(format!("s[{}].place(f{index})", steps.len()));
                steps.push(format!(
                    "Step {{ min: {min}, width: {}, mask: {mask:#x}, fields: {start}, slot: {slot}, rotation: {rotation} }}",
                    max.abs_diff(min)
                ));
            }
        }
        let name = |(index, operand): (usize, &Slot)| match &types[operand.ty] {
            ty if ty.is_loose => "_,".into(),
            ty if ty.is_list => format!("o{index} @ ..,"),
            _ => format!("o{index},"),
        };
        let names: String = operands.iter().enumerate().map(name).collect();
        let (own_steps, bits) = match steps.len() {
            0 => (String::new(), "0".into()),
            count => (format!("let s = steps.first_chunk::<{count}>()?; "), bits.join(" | ")),
        };
        let bits = if agreements.is_empty() { bits } else { format!("let word = {bits}; {agreements}word") };
        let arm = format!("let [{names}] = operands else {{ return None }}; {own_steps}{checks}{bits}");
        [self.arms.index(arm), self.steps.start(steps)]
    }

    /// The function, in a type that is called `Tables` and also has these `rows`.
    pub(super) fn finish(&self, rows: &str) -> String {
        let arm = |(number, body)| format!("{number} => {{ {body} }}\n");
        let arms: String = self.arms.items.iter().enumerate().map(arm).collect();
        let steps = self.steps.items.join(",\n");
        let (fields, big_endian) = (self.fields.items.join(","), self.model.encoding.big_endian);
        let has_modes = self.model.encoding.modes.is_some();
        format!(
            "mod packer {{\n#[allow(unused_imports)] use super::{{ISA, codecs}};\nuse crate::isa::packing::*;\n\
             use crate::isa::tables::{{OpcodeRow, Span}};\nconst STEPS: &[Step] = &[{steps}];\nconst FIELDS: &[u16] = &[{fields}];\n\
             /// The packer of this instruction set.\n\
             pub struct Tables;\n\
             impl Packer for Tables {{\nconst ISA: &crate::isa::Isa = &ISA;\n\
             const ROWS: &[OpcodeRow] = {rows};\nconst BIG_ENDIAN: bool = {big_endian};\nconst HAS_MODES: bool = {has_modes};\n\
             #[cfg_attr(not(debug_assertions), inline(always))]\n\
             fn pack<O: Packable>([arm, first]: [u16; 2], operands: &[O], symbolic: &mut u64) -> Option<u64> {{\n\
             let steps = STEPS.get(usize::from(first)..)?;\n\
             Some(match arm {{\n{arms}_ => return None }})\n}}\n}}\n}}\npub use packer::Tables;\n"
        )
    }
}

/// The expression for the field of the operand at `index`, whose first step is `step`.
fn field(ty: &Type, operand: &Slot, index: usize, step: &str) -> String {
    let value = format!("{}(o{index})?", if ty.is_register { "register" } else { "immediate" });
    let field = match (&ty.values, &ty.style) {
        (_, Style::Codec(codec)) if ty.is_list => return format!("list(o{index}, &codecs::{codec})"),
        (_, Style::Codec(codec)) => format!("{step}.coded({value}, &codecs::{codec})"),
        (Values::Range(..), _) => format!("{step}.ranged({value})"),
        (Values::Table(_), _) => format!("{step}.listed({value}, FIELDS)"),
    };
    if ty.fixup.is_none() {
        return field;
    }
    let (mask, blank) = (operand.mask(ty), ty.symbolic_field);
    format!("if o{index}.is_symbolic() {{ *symbolic |= {mask:#x}; Some({blank}) }} else {{ {field} }}")
}
