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

    /// The number of the arm that packs `operands`. `number` gives that of a slot in the tables.
    pub(super) fn shape(&mut self, operands: &[Slot], mut number: impl FnMut(&Slot) -> usize) -> usize {
        let types = &self.model.types.all;
        let (mut checks, mut bits, mut agreements) = (String::new(), vec![], String::new());
        for (index, operand) in operands.iter().enumerate() {
            if let Some(first) = operands[..index].iter().position(|earlier| earlier.name == operand.name) {
                checks += &format!("tied(o{first}, o{index})?; ");
                continue;
            }
            let ty = &types[operand.ty];
            if ty.is_loose {
                continue;
            }
            let mut others = operands.iter().filter(|other| other.name != operand.name && !types[other.ty].is_loose);
            if others.any(|other| other.positions.mask() & operand.positions.mask() != 0) {
                agreements += &format!("ISA.reads_back({}, word, &o{index}.lowered()?)?;  ", number(operand));
            }
            let mut function = || format!("field{}", self.fields.index(field(ty)));
            let field = match (&ty.style, &ty.fixup) {
                (Style::Codec(codec), _) if ty.is_list => format!("list(o{index}, &codecs::{codec})?"),
                (_, Some(_)) => {
                    format!(
                        "or_symbol({}, o{index}, {:#x}, {}, symbolic)?",
                        function(),
                        operand.mask(ty),
                        ty.symbolic_field
                    )
                }
                (_, None) => format!("{}(o{index})?", function()),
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
        let name = |(index, operand): (usize, &Slot)| match &types[operand.ty] {
            ty if ty.is_loose => "_,".into(),
            ty if ty.is_list => format!("o{index} @ ..,"),
            _ => format!("o{index},"),
        };
        let names: String = operands.iter().enumerate().map(name).collect();
        let bits = if bits.is_empty() { "0".into() } else { bits.join(" | ") };
        let bits = if agreements.is_empty() { bits } else { format!("let word = {bits}; {agreements}word") };
        self.shapes.index(format!("let [{names}] = operands else {{ return None }}; {checks}{bits}"))
    }

    /// The function, in a type that is called `Tables`.
    pub(super) fn finish(&self) -> String {
        let field = |(number, body)| {
            format!("#[inline] fn field{number}(operand: &impl Packable) -> Option<u64> {{ {body} }}\n")
        };
        let fields: String = self.fields.items.iter().enumerate().map(field).collect();
        let arm = |(number, body)| format!("{number} => {{ {body} }}\n");
        let arms: String = self.shapes.items.iter().enumerate().map(arm).collect();
        format!(
            "mod packer {{\n#[allow(unused_imports)] use super::{{ISA, codecs}};\nuse crate::isa::packing::*;\n{fields}\
             /// The packer of this instruction set.\n\
             pub struct Tables;\n\
             impl Packer for Tables {{\nconst ISA: &crate::isa::Isa = &ISA;\n\
             #[cfg_attr(not(debug_assertions), inline(always))]\n\
             fn pack<O: Packable>(shape: u16, operands: &[O], symbolic: &mut u64) -> Option<u64> {{\n\
             Some(match shape {{\n{arms}_ => return None }})\n}}\n}}\n}}\npub use packer::Tables;\n"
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
