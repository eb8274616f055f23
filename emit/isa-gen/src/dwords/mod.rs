//! Descriptions that begin with `encoding dwords`: AMDGPU's. An opcode has a row for each generation, and the rows that
//! differ only in their number and their names share a *form*.

mod form;
mod layout;
mod output;
mod text;

use std::collections::HashMap;

use self::form::{Form, Lines};
pub(crate) use self::output::write;
use crate::features::{FeatureSet, Needs};
use crate::output::pool::Dictionary;
use crate::scope::Scope;
use crate::source::{Error, Place, Unplaced, first_word};

/// The lines that rows inherit, beside those of every description.
pub(crate) const ATTRIBUTES: [&str; 10] =
    ["number", "fixed", "ignored", "also", "suffix", "literals", "bus", "check", "require", "unlisted"];

struct Row {
    opcode: usize,
    form: usize,
    /// The first two dwords, with every operand zero.
    bits: u64,
    /// The first is printed.
    mnemonics: Vec<usize>,
    needs: usize,
    is_parsed: bool,
    is_decoded: bool,
}

/// The Rust expression of each type, by its name.
#[derive(Default)]
struct Types(HashMap<String, String>);

impl Types {
    fn get(&self, name: &str) -> Unplaced<&str> {
        self.0.get(name).map(String::as_str).ok_or_else(|| format!("unknown type `{name}`"))
    }
}

#[derive(Default)]
pub(crate) struct Description {
    types: Types,
    rows: Vec<Row>,
    forms: Vec<Form>,
    form_numbers: HashMap<String, usize>,
    opcodes: Dictionary,
    /// Whether each opcode has a constant.
    listed: Vec<bool>,
    mnemonics: Dictionary,
    needs: Vec<Needs>,
    needs_numbers: HashMap<String, usize>,
}

impl Description {
    pub(crate) fn declare_type(&mut self, text: &str) -> Unplaced<()> {
        let (name, definition) = text.split_once(" = ").ok_or("expected `type name = definition`")?;
        let (name, definition) = (name.trim(), definition.trim());
        match self.types.0.insert(name.into(), definition.into()) {
            Some(first) if first != definition => Err(format!("the type `{name}` is already `{first}`")),
            _ => Ok(()),
        }
    }

    pub(crate) fn add_row(&mut self, features: &FeatureSet, scope: &Scope, place: &Place) -> Result<(), Error> {
        self.row(features, scope).map_err(|fault| place.error(fault))
    }

    fn row(&mut self, features: &FeatureSet, scope: &Scope) -> Unplaced<()> {
        let Some(number) = scope.sum(&scope.expanded(".number")?.ok_or("the row has no `number`")?)? else {
            return Ok(());
        };
        let asm = scope.expanded(".asm")?.ok_or("the row has no `asm`")?;
        let (mnemonic, text) = first_word(&asm);
        let form = self.form(scope, text)?;
        let name = scope.expanded(".opcode")?.map_or_else(|| scope.expand("$OP"), Ok)?;
        let opcode = self.opcodes.number(&name);
        if opcode == self.listed.len() {
            self.listed.push(scope.get(".unlisted").is_none());
        }
        let others = scope.joined(".also", ' ')?;
        let mut mnemonics = Vec::new();
        for name in [mnemonic].into_iter().chain(others.split_whitespace()) {
            let number = self.mnemonics.number(&name.to_ascii_lowercase());
            if !mnemonics.contains(&number) {
                mnemonics.push(number);
            }
        }
        let (is_parsed, is_decoded) = match scope.expanded("role")?.as_deref() {
            None | Some("") => (true, true),
            Some("synonym") => (true, false),
            Some("twin") => (false, false),
            Some(other) => return Err(format!("unknown role `{other}`")),
        };
        let (bits, needs) = (self.forms[form].with_number(number)?, self.needs(features, scope)?);
        self.rows.push(Row { opcode, form, bits, mnemonics, needs, is_parsed, is_decoded });
        Ok(())
    }

    fn form(&mut self, scope: &Scope, text: &str) -> Unplaced<usize> {
        let lines = Lines::gather(scope, text)?;
        if let Some(&number) = self.form_numbers.get(lines.key()) {
            return Ok(number);
        }
        self.forms.push(Form::parse(&lines, &self.types)?);
        self.form_numbers.insert(lines.key().into(), self.forms.len() - 1);
        Ok(self.forms.len() - 1)
    }

    fn needs(&mut self, features: &FeatureSet, scope: &Scope) -> Unplaced<usize> {
        let names = scope.joined("needs", ' ')?;
        if let Some(&number) = self.needs_numbers.get(&names) {
            return Ok(number);
        }
        self.needs.push(features.needs(names.split([' ', ',']).filter(|name| !name.is_empty()))?);
        self.needs_numbers.insert(names, self.needs.len() - 1);
        Ok(self.needs.len() - 1)
    }
}
