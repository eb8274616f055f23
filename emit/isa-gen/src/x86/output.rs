//! Writes a description as the tables that `emit/src/x86_64/isa/tables/` describes.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::encoding::Mode;
use super::operands::{Form, Place};
use super::packer::Packer;
use super::shorter::Rule;
use super::template::{Condition, Piece, Template, Value};
use super::types::{Type, Types};
use super::{Description, Row};
use crate::Hash;
use crate::model::Model;
use crate::output::constants::{self, byte_string};
use crate::output::pool::{Dictionary, Pool, Text, array, dictionary, lists_of_halfwords};
use crate::output::{feature_fields, register_fields, word_registers};
use crate::source::Error;

/// The opcodes of four maps, without and with VEX.
const CODES: usize = 2 * 4 * 256;

#[derive(Default)]
struct Writer {
    text: Text,
    slots: Pool,
    pieces: Pool,
    conditions: Pool,
    templates: Pool,
    rules: Pool,
    mnemonics: Dictionary,
}

pub(crate) fn write(description: &Description, model: &Model, hash: Hash) -> Result<String, Error> {
    let (mut writer, mut packer) = (Writer::default(), Packer::default());
    let Description { types, forms, rows, .. } = description;
    let shapes: Vec<usize> = forms.iter().map(|form| packer.shape(form)).collect();
    let encodings = rows.iter().map(|row| encoding(row, &forms[row.form], shapes[row.form]));
    let (spellings, readings) = writer.syntax(description);
    let classes = types.classes.iter().map(|class| {
        let (first, count, allowed) = (class.members[0], class.members.len(), writer.text.span(&class.description));
        format!("Members {{ first: {first}, count: {count}, reads: &{:?}, allowed: {allowed} }}", class.reads)
    });
    let numbers = types.numbers.iter().map(|number| {
        format!("Number::new({}, {}, {}, Field::{})", number.bytes, number.bits, number.is_unsigned, number.field)
    });
    let tables = [
        ("ROWS", "&[Row]", array(encodings.map(|bytes| format!("Row::new({bytes})")))),
        ("DETAILS", "&[[u8; 4]]", format!("{}.as_chunks().0", byte_string(rows.iter().flat_map(details)))),
        ("CLASSES", "&[Members]", array(classes)),
        ("NUMBERS", "&[Number]", array(numbers)),
        ("REGISTERS", "&[u32]", array(register_entries(types, model))),
        ("FORMS", "&[Form]", array(forms.iter().map(|form| writer.form(form)))),
        ("SPELLINGS", "Lists<3>", lists_of_halfwords(&spellings)),
        ("READINGS", "Lists<3>", lists_of_halfwords(&readings)),
        ("SHORTER", "Lists<2>", lists_of_halfwords(&writer.shorter(description)?)),
        ("BY_CODE", "Lists<1>", lists_of_halfwords(&by_code(description)?)),
        ("SLOTS", "&[Slot]", array(&writer.slots.items)),
        ("PIECES", "&[Piece]", array(&writer.pieces.items)),
        ("CONDITIONS", "&[Condition]", array(&writer.conditions.items)),
        ("TEMPLATES", "&[Template]", array(&writer.templates.items)),
        ("RULES", "&[Rule]", array(&writer.rules.items)),
    ];
    // An encoder that is inlined into another crate can read constants as it is compiled, and cannot read statics.
    let item = |name| if matches!(name, "ROWS" | "DETAILS" | "NUMBERS" | "FORMS") { "const" } else { "static" };
    let tables =
        tables.map(|(name, ty, value)| format!("pub(super) {} {name}: {ty} = {value};\n", item(name))).concat();
    let class_constants = types.classes.iter().enumerate().map(|(index, class)| {
        format!("#[allow(dead_code)] pub(super) const {}: Class = Class({index});\n", class.name.to_uppercase())
    });
    Ok([
        "mod generated {\nuse super::{Field, parts::*, tables::*};\nuse crate::{Reg, isa::Packable};\n".into(),
        format!("{tables}{}}}\n", packer.finish()),
        format!("mod class {{\nuse super::tables::Class;\n{}}}\n", class_constants.collect::<String>()),
        writer.isa(description, model, hash),
        constants::opcodes(opcode_constants(description)),
        constants::registers_and_features(model),
    ]
    .concat())
}

fn opcode_constants(description: &Description) -> impl Iterator<Item = (&str, &str, Vec<(&str, &str)>)> {
    description.opcodes.names.iter().zip(&description.rows).map(|(name, row)| {
        let operands = description.forms[row.form].untied().map(|slot| (&*slot.name, &*slot.kind));
        (&**name, &*row.syntax, operands.collect())
    })
}

/// The fields of the runtime's `Row`, in their order.
fn encoding(row: &Row, form: &Form, shape: usize) -> String {
    let (own, class) = (&row.encoding, |place| form.class_at(place).unwrap_or(0));
    let size = if own.is_16_bit { 0x66 } else { 0 };
    let mandatory = if own.is_vex { 0 } else { [0, 0x66, 0xf3, 0xf2][usize::from(own.pp)] };
    let vex = if own.is_vex { 0x80 | u8::from(own.l == Some(true)) << 2 | own.pp } else { 0 };
    let (modrm_length, rex) = (u8::from(own.mode != Mode::NoByte), u8::from(own.w == Some(true)) << 3);
    let bytes = [size, mandatory, own.fixed_prefixes, rex, vex];
    let bytes = bytes.into_iter().chain([own.map, own.opcode, own.modrm, modrm_length]).map(usize::from);
    let classes = [class(Place::Reg), class(Place::Rm) + class(Place::Low), class(Place::Vvvv)];
    let hints = row.shorter.iter().fold(0, |hints, shorter| hints | shorter.hint());
    byte_string(bytes.chain(classes).chain([form.numbers().next().unwrap_or(0), shape, hints]))
}

/// The runtime's `Details`.
fn details(row: &Row) -> [usize; 4] {
    let own = &row.encoding;
    let demands = [
        own.mode == Mode::Memory,
        own.refuses_prefixes,
        own.w == Some(false),
        own.l.is_none(),
        own.is_prefix,
        own.needs_wide_address,
    ];
    let demands = demands.iter().rev().fold(0, |bits, &demand| bits << 1 | usize::from(demand));
    [row.form & 0xff, row.form >> 8, own.modrm_mask.into(), demands]
}

/// For each register, a bit for each of its classes, and its number above those.
fn register_entries(types: &Types, model: &Model) -> Vec<usize> {
    // An index that is left out has the number 4.
    let numbers = [4].into_iter().chain(model.registers.all.iter().map(|register| register.number & 15));
    let mut entries: Vec<usize> = numbers.map(|number| number << 28).collect();
    for (bit, class) in types.classes.iter().enumerate() {
        class.members.iter().for_each(|&member| entries[member] |= 1 << bit);
    }
    entries
}

/// For each opcode byte of each map, the rows that the decoder tries.
fn by_code(description: &Description) -> Result<Vec<Vec<[usize; 1]>>, Error> {
    let (mut lists, mut seen) = (vec![Vec::new(); CODES], HashMap::new());
    for (number, row) in description.rows.iter().enumerate().filter(|(_, row)| row.is_decoded) {
        let own = &row.encoding;
        if let Some(first) = seen.insert(own.identity(), number) {
            let [first, second] = [first, number].map(|number| &description.opcodes.names[number]);
            return Err(row.place.error(format!("{second} has the bytes of {first}, so one of them needs a `role`")));
        }
        let first = usize::from(own.is_vex) << 10 | usize::from(own.map) << 8 | usize::from(own.opcode);
        lists[first..first + usize::from(own.opcodes)].iter_mut().for_each(|list| list.push([number]));
    }
    lists.iter_mut().for_each(|list| list.sort_by_key(|&[number]| Reverse(description.rows[number].encoding.rank())));
    Ok(lists)
}

fn type_value(ty: Type) -> String {
    match ty {
        Type::Register(class) => format!("Type::Register(Class({class}))"),
        Type::Memory(class) => format!("Type::Memory(Class({class}))"),
        other => format!("Type::{other:?}"),
    }
}

fn condition(Condition { at, value, is_equal }: &Condition) -> String {
    let value = match value {
        Value::Register(number) => format!("Register(Reg({number}))"),
        other => format!("{other:?}"),
    };
    format!("Condition {{ at: {at}, value: Value::{value}, is_equal: {is_equal} }}")
}

/// Lists of a mnemonic or an opcode, a template, and the value that the mnemonic names.
type Syntax = Vec<Vec<[usize; 3]>>;

impl Writer {
    fn isa(&mut self, description: &Description, model: &Model, hash: Hash) -> String {
        let text = &mut self.text;
        let words: Vec<String> = model.registers.all.iter().flat_map(|register| register.spellings.clone()).collect();
        let mut fields = vec![
            ("opcode_names", dictionary(&description.opcodes.names, text, hash)),
            ("mnemonics", dictionary(&self.mnemonics.names, text, hash)),
            ("words", dictionary(&words, text, hash)),
            ("word_registers", array(word_registers(model, &words))),
            ("sigil", "Some(b'%')".into()),
            ("engine", "Some(&engine::X86)".into()),
        ];
        fields.extend(feature_fields(&model.features, text, hash));
        fields.extend(register_fields(model, text, hash, &vec![0; model.registers.all.len()]));
        fields.push(("text", format!("{:?}", text.all)));
        crate::output::isa(fields, "..Isa::EMPTY")
    }

    fn form(&mut self, form: &Form) -> String {
        let slots = form.slots.iter().map(|slot| {
            let (name, ty) = (self.text.span(&slot.name), type_value(slot.ty));
            format!("Slot {{ name: {name}, place: Place::{:?}, ty: {ty}, at: {} }}", slot.place, slot.at)
        });
        let (slots, untied) = (self.slots.span(slots), form.untied_indices());
        format!("Form {{ slots: {slots}, defs: {}, count: {}, untied: {:?} }}", form.defs, form.count, padded(untied))
    }

    /// The spellings of each opcode, and the readings of each mnemonic in the order in which the parser tries them.
    fn syntax(&mut self, description: &Description) -> (Syntax, Syntax) {
        let (mut spellings, mut readings) = (vec![Vec::new(); description.rows.len()], Vec::new());
        for (opcode, row) in description.rows.iter().enumerate() {
            let numbers = description.forms[row.form].numbers();
            let bytes: usize = numbers.map(|number| description.types.numbers[number].bytes).sum();
            for template in &row.templates {
                let (number, rank) = (self.template(template), (bytes, row.encoding.mode != Mode::NoByte));
                for mnemonic in &template.mnemonics {
                    let name = self.mnemonics.number(&mnemonic.text);
                    readings.resize_with(self.mnemonics.names.len(), Vec::new);
                    if template.is_printed && mnemonic.is_usual {
                        spellings[opcode].push([name, number, mnemonic.value]);
                    }
                    if template.is_read {
                        readings[name].push((rank, !template.is_printed, [opcode, number, mnemonic.value]));
                    }
                }
            }
        }
        readings.iter_mut().for_each(|list| list.sort_by_key(|&(rank, is_accepted, _)| (rank, is_accepted)));
        (spellings, readings.iter().map(|list| list.iter().map(|&(.., reading)| reading).collect()).collect())
    }

    fn template(&mut self, template: &Template) -> usize {
        let pieces = template.pieces.iter().map(|piece| match *piece {
            Piece::Operand { at, written, own, is_starred } => {
                let (written, own) = (type_value(written), type_value(own));
                format!("Piece::Operand {{ at: {at}, written: {written}, own: {own}, is_starred: {is_starred} }}")
            }
            Piece::Register(number) => format!("Piece::Register(Reg({number}))"),
            Piece::Number(number) => format!("Piece::Number({number})"),
            Piece::Text(ref text) => format!("Piece::Text({})", self.text.span(text)),
        });
        let (pieces, named) = (self.pieces.span(pieces), template.named);
        let conditions = self.conditions.span(template.conditions.iter().map(condition));
        self.templates.index(format!("Template {{ pieces: {pieces}, conditions: {conditions}, named: {named:?} }}"))
    }

    /// For each opcode, those that may take its place, each with its rule.
    fn shorter(&mut self, description: &Description) -> Result<Vec<Vec<[usize; 2]>>, Error> {
        let mut lists = vec![Vec::new(); description.rows.len()];
        for (own, row) in description.rows.iter().enumerate() {
            for shorter in &row.shorter {
                let opcode = shorter.resolve(description, own).map_err(|fault| row.place.error(fault))?;
                let rule = match &shorter.rule {
                    Rule::Byte => "Rule::Byte".into(),
                    Rule::When(only) => format!("Rule::When({})", condition(only)),
                    Rule::Commuted => "Rule::Commuted".into(),
                    Rule::Reversed => "Rule::Reversed".into(),
                };
                lists[own].push([opcode, self.rules.index(rule)]);
            }
        }
        Ok(lists)
    }
}

fn padded(mut indices: Vec<usize>) -> Vec<usize> {
    indices.resize(super::operands::MAX_OPERANDS, 0);
    indices
}
