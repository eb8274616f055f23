//! AArch64's part of the assembler.

mod apple;
mod attributes;
mod processor;

use alloc::boxed::Box;
use alloc::format;

use self::attributes::Attributes;
use super::isa::{Field, ISA};
use super::modifier::{TLSDESC_CALL, move_wide_shift};
use crate::architecture::FieldRule;
use crate::asm::{Cursor, Dialect, Directives, RegisterAliases, Statement, TargetParser};
use crate::expr::Term;
use crate::{Directive, Expr, FixupKind, Modifier, ObjectFormat, Operand, Result, SymbolAttribute, Triple, error};

struct Parser {
    dialect: Dialect,
    aliases: RegisterAliases,
    attributes: Attributes,
}

pub(super) fn new(triple: &Triple) -> Box<dyn TargetParser> {
    let (comment, separator) = if triple.format() == ObjectFormat::MachO { (";", "%%") } else { ("//", ";") };
    let dialect = Dialect { comment, separator, aligns_in_bytes: false, word_size: 4, at_in_names: false };
    Box::new(Parser { dialect, aliases: RegisterAliases::default(), attributes: Attributes::default() })
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "xword" | "dword" => statement.values(8),
            "inst" => statement.list(raw_instruction),
            "ltorg" | "pool" => statement.write_pool(),
            "tlsdesccall" => (statement.symbol())
                .and_then(|symbol| statement.out.directive(Directive::Marker(Expr::from(symbol).with(TLSDESC_CALL)))),
            "loh" => apple::hint(statement),
            "variant_pcs" => statement.attribute_list(SymbolAttribute::VariantCallingConvention),
            "unreq" => self.aliases.remove(&mut statement.text),
            "arch" | "arch_extension" | "cpu" => processor::directive(name, statement),
            "aeabi_subsection" => self.attributes.subsection(statement),
            "aeabi_attribute" => self.attributes.attribute(statement),
            _ => return None,
        })
    }

    fn finish(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        self.attributes.write(statement)
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        self.dialect
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let replaced = self.aliases.replaced(statement.text.rest());
        if replaced.is_none()
            && let Some(done) = statement.emit_repeated()
        {
            return done;
        }
        let start = statement.text;
        let done = match replaced {
            Some(text) => statement.instead(&text, instruction),
            None => instruction(statement),
        };
        done.or_else(|error| self.aliases.definition(start, &mut statement.text, is_register).unwrap_or(Err(error)))
    }
}

fn is_register(name: &str) -> bool {
    let as_scalar = name.strip_prefix('v').map(|number| format!("q{number}"));
    ISA.register_from_syntax(as_scalar.as_deref().unwrap_or(name)).is_some()
}

#[inline]
fn instruction(statement: &mut Statement<'_>) -> Result<()> {
    if let Some(load) = statement.literal_load() {
        return load_literal(statement, load);
    }
    if let Some(short) = apple::ShortForm::of(statement.text.rest()) {
        return short.try_each(|standard| statement.instead(standard, standard_instruction));
    }
    standard_instruction(statement)
}

#[inline]
fn standard_instruction(statement: &mut Statement<'_>) -> Result<()> {
    let text = statement.text.rest();
    statement.emit_new(|value, kind| admit(value, kind, text))
}

fn admit(value: Expr, kind: FixupKind, text: &str) -> Result<u64> {
    let FixupKind::Field(field) = kind else { return Ok(0) };
    // Where a number belongs, a bare name is far more often a misspelt register than a constant that is set later.
    let is_bare = value.modifier == Modifier::NONE && matches!(value.term(), Term::Symbol(_));
    if is_bare && super::fields::rule(field) == FieldRule::Absolute && !text.contains('#') {
        return Err(error::invalid("a symbol needs a modifier here, such as `:lo12:`, or `#` if it is a number"));
    }
    let shift = move_wide_shift(value.modifier).filter(|_| field == Field::MoveWide as u8);
    Ok(shift.map_or(0, |shift| (shift / 16).into()))
}

/// `ldr x0, =value`, of which `load` is the part before the sign.
fn load_literal(statement: &mut Statement<'_>, load: &str) -> Result<()> {
    let mut words = Cursor::new(load);
    let (is_plain, register) = (words.word().len() == "ldr".len(), words.word().to_ascii_lowercase());
    let size = if is_plain && (register.starts_with(['x', 'd']) || matches!(&*register, "fp" | "lr")) { 8 } else { 4 };
    let value = statement.literal_value(load, size)?;
    if let Some(number) = value.as_constant() {
        let shift = number.trailing_zeros() % 64 / 16 * 16;
        let halfword = number.cast_unsigned() >> shift;
        if is_plain && halfword <= 0xffff && !register.starts_with(['s', 'd', 'q']) {
            return statement.instead(&format!("movz {register}, #{halfword}, lsl #{shift}"), instruction);
        }
    }
    if register.starts_with('q') {
        return Err(error::unsupported("a literal of 128 bits"));
    }
    let mut inst = statement.instead(&format!("{load} #0"), |load| load.instruction(|_, _| Ok(0)))?;
    if let Some((index, _)) = ISA.distance(inst.inst()) {
        inst.replace(index, Operand::Expr(statement.literal(value, size).into()));
    }
    statement.out.streamer.instruction(statement.out.context, inst.inst())
}

fn raw_instruction(statement: &mut Statement<'_>) -> Result<()> {
    let word = statement.number_in("an instruction", i32::MIN.into(), i64::from(u32::MAX))? as u32;
    statement.out.directive(Directive::Target { statement: &format!(".inst\t{word:#x}"), code: &word.to_le_bytes() })
}
