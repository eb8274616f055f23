//! Writes a description as the tables that `emit/src/amdgpu/isa/tables.rs` describes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::form::{Form, Slot};
use super::layout::View;
use super::text::Piece;
use super::{Description, Row};
use crate::Hash;
use crate::features::{FeatureSet, WITHOUT};
use crate::output::constants::{self, byte_string};
use crate::output::pool::{ABSENT, Pool, Text, array, dictionary, halfwords, starts};
use crate::output::{feature_fields, isa};

#[derive(Default)]
struct Writer {
    text: Text,
    numbers: Pool,
    runs: Pool,
    views: Pool,
    codecs: Pool,
    slots: Pool,
    slot_numbers: HashMap<Slot, usize>,
    pieces: Pool,
    templates: Pool,
    rules: Pool,
    checks: Pool,
    check_lists: Pool,
    forms: Pool,
}

pub(crate) fn write(description: &Description, features: &FeatureSet, hash: Hash) -> String {
    let mut writer = Writer::default();
    // Many forms differ only in their rules, so a row names the two apart.
    let forms: Vec<[usize; 2]> =
        description.forms.iter().map(|form| [writer.form(form), writer.checks(form)]).collect();

    // The rows of an opcode lie together. The other lists keep the order of the description.
    let rows = &description.rows;
    let by_opcode = lists(description.listed.len(), rows.iter().map(|row| std::slice::from_ref(&row.opcode)));
    let mut places = vec![0; rows.len()];
    by_opcode.iter().flatten().enumerate().for_each(|(place, &row)| places[row] = place);
    let readings = rows.iter().map(|row| if row.is_parsed { &row.mnemonics[..] } else { &[] });
    let by_mnemonic = lists(description.mnemonics.names.len(), readings);
    let by_key = by_key(description);
    let placed = |rows: &mut dyn Iterator<Item = &usize>| halfwords(rows.map(|&row| places[row]));
    let row_bytes = by_opcode.iter().flatten().flat_map(|&row| row_bytes(&rows[row], forms[rows[row].form]));
    let needs = description.needs.iter().map(|needs| {
        let with: Vec<_> = needs.range(..WITHOUT).collect();
        let without: Vec<_> = needs.range(WITHOUT..).map(|feature| feature - WITHOUT).collect();
        format!("Needs::of(&{with:?}, &{without:?})")
    });

    let tables = [
        ("ROWS", "[u8; 18]", format!("{}.as_chunks().0", byte_string(row_bytes.map(usize::from)))),
        ("OPCODE_STARTS", "[u8; 2]", starts(&by_opcode)),
        ("MNEMONIC_STARTS", "[u8; 2]", starts(&by_mnemonic)),
        ("BY_MNEMONIC", "[u8; 2]", placed(&mut by_mnemonic.iter().flatten())),
        ("KEYS", "Key", array(by_key.iter().map(|(&mask, members)| key(mask, members.iter().map(|&row| &rows[row]))))),
        ("KEY_STARTS", "[u8; 2]", starts(by_key.values())),
        ("BY_KEY", "[u8; 2]", placed(&mut by_key.values().flatten())),
        ("NEEDS", "Needs", array(needs)),
        ("FORMS", "Form", array(&writer.forms.items)),
        ("NUMBERS", "[u8; 2]", halfwords(writer.numbers.items.iter().filter_map(|item| item.parse().ok()))),
        ("RUNS", "Run", array(&writer.runs.items)),
        ("VIEWS", "View", array(&writer.views.items)),
        ("SLOTS", "Slot", array(&writer.slots.items)),
        ("PIECES", "Piece", array(&writer.pieces.items)),
        ("TEMPLATES", "Template", array(&writer.templates.items)),
        ("CHECK_LISTS", "Span", array(&writer.check_lists.items)),
        ("CHECKS", "Check", array(&writer.checks.items)),
        ("TYPES", "Type", array(&writer.codecs.items)),
        ("RULES", "&dyn Rule", array(&writer.rules.items)),
    ];
    let tables = tables.map(|(name, item, value)| format!("pub(super) static {name}: &[{item}] = {value};\n")).concat();

    let text = &mut writer.text;
    let mut fields = vec![
        ("opcode_names", dictionary(&description.opcodes.names, text, hash)),
        ("mnemonics", dictionary(&description.mnemonics.names, text, hash)),
        ("engine", "Some(&engine::Gcn)".into()),
    ];
    fields.extend(feature_fields(features, text, hash));
    fields.push(("text", format!("{:?}", text.all)));
    let names = description.opcodes.names.iter().enumerate().filter(|(number, _)| description.listed[*number]);
    let opcodes =
        names.map(|(number, name)| format!("#[doc = \"`{name}`.\"] pub const {name}: Opcode = Opcode({number});\n"));
    [
        format!("mod generated {{\nuse super::{{codecs::*, feature, tables::*}};\n{tables}}}\n"),
        isa(fields, "..Isa::EMPTY"),
        constants::module("op", "The instructions, by their names in MIR.", opcodes),
        constants::features(features),
    ]
    .concat()
}

/// For each of `count` keys, the indices of the members that have it.
fn lists<'a>(count: usize, members: impl Iterator<Item = &'a [usize]>) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); count];
    for (member, keys) in members.enumerate() {
        keys.iter().for_each(|&key| lists[key].push(member));
    }
    lists
}

/// For each mask that finds rows, those rows in the order of their bits under it.
fn by_key(description: &Description) -> BTreeMap<u64, Vec<usize>> {
    let masks: Vec<u64> = description.forms.iter().map(Form::key_mask).collect();
    let mut groups = BTreeMap::<u64, Vec<usize>>::new();
    for (index, row) in description.rows.iter().enumerate().filter(|(_, row)| row.is_decoded) {
        groups.entry(masks[row.form]).or_default().push(index);
    }
    groups.iter_mut().for_each(|(mask, rows)| rows.sort_by_key(|&row| description.rows[row].bits & mask));
    groups
}

fn key<'a>(mask: u64, rows: impl Iterator<Item = &'a Row>) -> String {
    let prefix = |bits: u64| bits >> 26 & 63;
    let own: BTreeSet<u64> = rows.map(|row| prefix(row.bits & mask)).collect();
    let prefixes = (0..64).filter(|any| own.contains(&(any & prefix(mask)))).fold(0u64, |set, any| set | 1 << any);
    format!("Key {{ mask: {mask:#x}, prefixes: {prefixes:#x} }}")
}

fn row_bytes(row: &Row, [form, checks]: [usize; 2]) -> impl Iterator<Item = u8> {
    let numbers = [form, row.needs, row.mnemonics[0], row.opcode, checks];
    row.bits.to_le_bytes().into_iter().chain(numbers.into_iter().flat_map(|number| (number as u16).to_le_bytes()))
}

impl Writer {
    fn view(&mut self, View { runs, width, allowed }: &View) -> String {
        let mut runs = runs.iter().map(|run| format!("Run::new({}, {:#x}, {})", run.dword, run.mask, run.rotation));
        let first = runs.next().unwrap_or_else(|| "Run::new(0, 0, 0)".into());
        format!("View {{ run: {first}, more_runs: {}, width: {width}, allowed: {allowed:#x} }}", self.runs.span(runs))
    }

    fn slot(&mut self, slot: &Slot) -> usize {
        if let Some(&number) = self.slot_numbers.get(slot) {
            return number;
        }
        // The encoder has a shortcut past the commonest codecs.
        let ty = self.codecs.index(match slot.codec.split_once("::") {
            Some((kind @ ("Source" | "Number" | "Flag"), _)) => format!("Type::{kind}({})", slot.codec),
            _ => format!("Type::Other(&{})", slot.codec),
        });
        let (name, view, tied_to) = (self.text.span(&slot.name), self.view(&slot.view), slot.tied_to);
        let number = self.slots.index(format!("Slot::new({name}, {view}, {ty}, {tied_to:?})"));
        self.slot_numbers.insert(slot.clone(), number);
        number
    }

    fn piece_list(&mut self, pieces: &[Piece]) -> String {
        let mut numbers = Vec::new();
        for piece in pieces {
            let mut slot = |slot: &Option<Slot>| slot.as_ref().map_or(ABSENT, |slot| self.slot(slot));
            let (slot, wrappers) = (slot(&piece.slot), piece.wrappers.each_ref().map(slot));
            let literal = self.text.span(&piece.literal);
            numbers.push(
                self.pieces.index(format!("Piece {{ literal: {literal}, slot: {slot}, wrappers: {wrappers:?} }}")),
            );
        }
        self.numbers.span(numbers)
    }

    fn checks(&mut self, form: &Form) -> usize {
        let mut numbers = Vec::new();
        for rule in &form.rules {
            let views: Vec<String> = rule.views.iter().map(|view| self.view(view)).collect();
            let (number, views) = (self.rules.index(format!("&{}", rule.expression)), self.views.span(views));
            let check = format!("Check {{ rule: {number}, views: {views}, binds_decoder: {} }}", rule.binds_decoder);
            numbers.push(self.checks.index(check));
        }
        self.check_lists.index(self.numbers.span(numbers))
    }

    fn form(&mut self, form: &Form) -> usize {
        let operands: Vec<usize> = form.operands.iter().map(|slot| self.slot(slot)).collect();
        let mut templates = Vec::new();
        for template in &form.templates {
            let (pieces, modifiers) = (self.piece_list(&template.pieces), self.piece_list(&template.modifiers));
            templates.push(format!("Template {{ pieces: {pieces}, modifiers: {modifiers} }}"));
        }
        let (operands, templates) = (self.numbers.span(operands), self.templates.span(templates));
        let (has_checks, later_bits) = (!form.rules.is_empty(), &form.bits[2..]);
        let Form {
            dwords, mask, defs, required, shares_bits, suffix, prints_suffix, takes_literal, bus, implicit, ..
        } = form;
        self.forms.index(format!(
            "Form {{ later_bits: {later_bits:?}, mask: {mask:?}, operands: {operands}, templates: {templates}, \
             has_checks: {has_checks}, dwords: {dwords}, defs: {defs}, required: {required}, shares_bits: {shares_bits}, \
             suffix: {suffix}, prints_suffix: {prints_suffix}, takes_literal: {takes_literal}, bus: {bus}, \
             implicit: Implicit::{implicit} }}"
        ))
    }
}
