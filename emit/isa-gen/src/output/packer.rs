//! The only generated code: a function that packs operands into bits, with one arm for each list of operand slots.
//!
//! Encoding is the hot path of the product. A loop over the tables mispredicts a branch on nearly every operand; this
//! has one jump, and then straight code with its constants in place.

use super::pool::{ABSENT, Pool};
use crate::instruction::Slot;
use crate::model::Model;
use crate::types::{Style, Type, Values};

pub(super) struct Packer<'a> {
    model: &'a Model,
    /// The bodies of the functions that give the field for an operand.
    fields: Pool,
    shapes: Pool,
}

impl<'a> Packer<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        Self { model, fields: Pool::default(), shapes: Pool::default() }
    }

    /// The number of the arm that packs `operands`.
    pub(super) fn shape(&mut self, operands: &[Slot]) -> usize {
        let (mut checks, mut bits) = (String::new(), vec![]);
        for (index, operand) in operands.iter().enumerate() {
            if let Some(first) = operands[..index].iter().position(|earlier| earlier.name == operand.name) {
                checks += &format!("tied(o{first}, o{index})?; ");
                continue;
            }
            let ty = &self.model.types.all[operand.ty];
            let function = format!("field{}", self.fields.index(field(ty)));
            let field = match ty.fixup {
                Some(_) => format!("or_symbol({function}, o{index}, {:#x}, symbolic)?", operand.mask(ty)),
                None => format!("{function}(o{index})?"),
            };
            match &operand.positions.runs()[..] {
                [] => checks += &format!("{field}; "),
                [(mask, rotation)] => bits.push(format!("run({field}, {mask:#x}, {rotation})")),
                runs => {
                    checks += &format!("let f{index} = {field}; ");
                    bits.extend(runs.iter().map(|(mask, rotation)| format!("run(f{index}, {mask:#x}, {rotation})")));
                }
            }
        }
        let names: String = (0..operands.len()).map(|index| format!("o{index},")).collect();
        let bits = if bits.is_empty() { "0".into() } else { bits.join(" | ") };
        self.shapes.index(format!("let [{names}] = operands else {{ return None }}; {checks}{bits}"))
    }

    /// An expression for the function.
    pub(super) fn finish(&self) -> String {
        let field =
            |(number, body)| format!("#[inline] fn field{number}(operand: &Operand) -> Option<u64> {{ {body} }}\n");
        let fields: String = self.fields.items.iter().enumerate().map(field).collect();
        let arm = |(number, body)| format!("{number} => {{ {body} }}\n");
        let arms: String = self.shapes.items.iter().enumerate().map(arm).collect();
        format!(
            "{{\nuse crate::{{Operand, isa::packing::*}};\n{fields}\
             |shape, operands, symbolic| Some(match shape {{\n{arms}_ => return None }})\n}}"
        )
    }
}

fn field(ty: &Type) -> String {
    let value = if ty.is_register { "register(operand)?" } else { "immediate(operand)?" };
    let (min, max) = ty.values.bounds();
    match (&ty.values, &ty.style) {
        (_, Style::Codec(codec)) => format!("coded({value}, {max}, &codecs::{codec})"),
        (Values::Range(..), _) => format!("ranged({value}, {min}, {max})"),
        (Values::Table(_), _) => {
            let fields: Vec<usize> = ty.values.fields().map(|field| field.unwrap_or(ABSENT)).collect();
            format!("listed({value}, {min}, &{fields:?})")
        }
    }
}
