//! Descriptions that begin with `encoding x86`. A row names the parts of its encoding, rather than placing bits.

mod encoding;
mod operands;
mod output;
mod packer;
mod shorter;
mod template;
mod types;

use std::collections::HashMap;

use self::encoding::Encoding;
use self::operands::Form;
pub(crate) use self::output::write;
use self::shorter::Shorter;
use self::template::{Context, Template};
use self::types::Types;
use crate::names::NameList;
use crate::output::pool::Dictionary;
use crate::registers::Registers;
use crate::scope::Scope;
use crate::source::{Place, Unplaced};

/// The lines that rows inherit, beside those of every description.
pub(crate) const ATTRIBUTES: [&str; 4] = ["also", "shorter", "commutes", "reversed"];

struct Row {
    place: Place,
    form: usize,
    encoding: Encoding,
    /// Its `asm` line, for its documentation.
    syntax: String,
    /// In the order in which the printer tries them.
    templates: Vec<Template>,
    shorter: Vec<Shorter>,
    is_decoded: bool,
}

#[derive(Default)]
pub(crate) struct Description {
    types: Types,
    forms: Vec<Form>,
    form_numbers: HashMap<String, usize>,
    opcodes: Dictionary,
    rows: Vec<Row>,
}

impl Description {
    pub(crate) fn declare_type(&mut self, text: &str, registers: &Registers) -> Unplaced<()> {
        self.types.declare(text, registers)
    }

    pub(crate) fn add_row(
        &mut self,
        registers: &Registers,
        lists: &[NameList],
        scope: &Scope,
        place: &Place,
    ) -> Unplaced<()> {
        let name = scope.expanded(".opcode")?.map_or_else(|| scope.expand("$OP"), Ok)?;
        if let Some(first) = self.rows.get(self.opcodes.number(&name)) {
            return Err(format!("{name} is already described at {}", first.place));
        }
        let row = self.row(registers, lists, scope, place).map_err(|fault| format!("{name}: {fault}"))?;
        self.rows.push(row);
        Ok(())
    }

    fn row(&mut self, registers: &Registers, lists: &[NameList], scope: &Scope, place: &Place) -> Unplaced<Row> {
        let form = self.form(scope.expanded(".operands")?.unwrap_or_default())?;
        let context = Context { form: &self.forms[form], types: &self.types, registers, lists };
        let encoding = Encoding::parse(scope, context.form)?;
        let (reads_asm, reads_others, is_decoded) = match scope.expanded("role")?.as_deref() {
            None | Some("") => (true, true, true),
            Some("synonym") => (true, true, false),
            Some("decoded") => (false, true, true),
            Some("twin") => (false, false, false),
            Some(other) => return Err(format!("unknown role `{other}`")),
        };
        let syntax = scope.expanded(".asm")?.ok_or("the row has no `asm`")?;
        let mut templates = Vec::new();
        let mut add = |text: &str, is_printed, is_read| {
            Template::parse(text, &context, is_printed, is_read).map(|template| templates.push(template))
        };
        for alias in scope.all(".alias").iter().rev() {
            add(&scope.expand(&alias.value)?, true, reads_asm)?;
        }
        add(&syntax, true, reads_asm)?;
        if reads_asm {
            let operands = crate::source::first_word(&syntax).1;
            scope.gather(".also")?.iter().try_for_each(|other| add(&format!("{other} {operands}"), false, true))?;
        }
        if reads_others {
            scope.all(".accept").iter().try_for_each(|accept| add(&scope.expand(&accept.value)?, false, true))?;
        }
        let shorter = Shorter::gather(scope, &context, &encoding)?;
        Ok(Row { place: place.clone(), form, encoding, syntax, templates, shorter, is_decoded })
    }

    fn form(&mut self, operands: String) -> Unplaced<usize> {
        if let Some(&number) = self.form_numbers.get(&operands) {
            return Ok(number);
        }
        self.forms.push(Form::parse(&operands, &self.types)?);
        self.form_numbers.insert(operands, self.forms.len() - 1);
        Ok(self.forms.len() - 1)
    }
}
