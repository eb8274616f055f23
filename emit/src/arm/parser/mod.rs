//! ARM's part of the assembler.

mod literal;
mod processor;
mod unwind;

use alloc::boxed::Box;

use super::directive::choose_mode;
use super::isa::{Block, Field, ISA, feature, is_it, is_thumb, thumb_size};
use super::modifier::TLSDESCSEQ;
use super::{ArmDirective, RawSize, emit, raw_instruction, set_mode};
use crate::architecture::wrong_modifier;
use crate::asm::{Cursor, Dialect, Directives, RegisterAliases, Statement, TargetParser};
use crate::expr::Term;
use crate::isa::{Features, InstBuf};
use crate::{Align, Directive, Expr, FixupKind, Modifier, Result, Symbol, Triple, error};

#[derive(Default)]
struct Parser {
    aliases: RegisterAliases,
    /// Whether `.thumb_func` waits for its label.
    starts_thumb_function: bool,
    block: Block,
}

pub(super) fn new(_: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser::default())
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "syntax" => syntax(statement),
            "thumb" | "force_thumb" => switch_mode(statement, true).and_then(|()| statement.out.align(Align::of(2))),
            "arm" => switch_mode(statement, false).and_then(|()| statement.out.align(Align::of(4))),
            "code" => match statement.number() {
                Ok(bits @ (16 | 32)) => switch_mode(statement, bits == 16),
                Ok(bits) => Err(error::out_of_range("the width of `.code`", bits, "16 or 32")),
                Err(error) => Err(error),
            },
            "thumb_func" => switch_mode(statement, true).map(|()| self.starts_thumb_function = true),
            "thumb_set" => thumb_alias(statement),
            "inst" => statement.list(|item| raw(item, &mut self.block, None)),
            "inst.n" => statement.list(|item| raw(item, &mut self.block, Some(RawSize::Narrow))),
            "inst.w" => statement.list(|item| raw(item, &mut self.block, Some(RawSize::Wide))),
            "ltorg" | "pool" => statement.write_pool(),
            "even" => statement.out.align(Align::of(2)),
            "align" if statement.text.at_end() => statement.out.align(Align::of(4)),
            "unreq" => self.aliases.remove(&mut statement.text),
            "tlsdescseq" => (statement.symbol())
                .and_then(|symbol| statement.out.directive(Directive::Marker(Expr::from(symbol).with(TLSDESCSEQ)))),
            _ => {
                return processor::directive(name, statement)
                    .or_else(|| unwind::directive(name, statement, &self.aliases));
            }
        })
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: "@", separator: ";", aligns_in_bytes: false, word_size: 4, at_in_names: false }
    }

    fn resume(&mut self, out: &mut crate::Output<'_>, features: crate::isa::Features) -> Result<()> {
        let (left, is_thumb) = (core::mem::replace(&mut out.context.features, features), super::isa::is_thumb);
        if is_thumb(&left) == is_thumb(&features) { Ok(()) } else { super::set_mode(out, is_thumb(&features)) }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let start = statement.text;
        let done = match self.aliases.replaced(start.rest()) {
            Some(text) => statement.instead(&text, |statement| self.any_instruction(statement)),
            None => self.any_instruction(statement),
        };
        let done = done.or_else(|error| if pass_over_it(start, statement) { Ok(()) } else { Err(error) });
        let is_register =
            |name: &str| ISA.register_from_syntax(name).is_some() || unwind::core_register(name).is_some();
        done.or_else(|error| self.aliases.definition(start, &mut statement.text, is_register).unwrap_or(Err(error)))
    }

    fn before_label(&mut self, statement: &mut Statement<'_>, label: Symbol) -> Result<()> {
        match core::mem::take(&mut self.starts_thumb_function) {
            true => emit(&mut statement.out, ArmDirective::ThumbFunction(label)),
            false => Ok(()),
        }
    }
}

impl Parser {
    #[inline]
    fn any_instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let Some(load) = statement.literal_load() else { return self.real_instruction(statement) };
        let text = literal::expand(statement, load)?;
        statement.instead(&text, |statement| self.real_instruction(statement))
    }

    #[inline]
    fn real_instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let (text, features) = (statement.text.rest(), statement.out.context.features);
        let inst = statement.instruction_in(self.block.state(), |value, kind| admit(value, kind, text, &features));
        self.block.advance(inst.as_ref().ok().map(InstBuf::inst));
        statement.out.streamer.instruction(statement.out.context, inst?.inst())
    }
}

/// Text that serves both modes has `it`, which is no code in A32: there each instruction holds its own condition.
#[cold]
fn pass_over_it<'a>(mut text: Cursor<'a>, statement: &mut Statement<'a>) -> bool {
    let passes = !is_thumb(&statement.out.context.features) && is_it(text.word(), text.word());
    if passes {
        statement.text = text;
    }
    passes
}

/// Keeps a symbolic value out of the fields that are not meant for it.
fn admit(value: Expr, kind: FixupKind, text: &str, features: &Features) -> Result<u64> {
    use super::modifier::*;
    let FixupKind::Field(field) = kind else { return Ok(0) };
    let is_half = matches!(value.modifier, LOWER16 | UPPER16 | LOWER16_SBREL | UPPER16_SBREL);
    let is_byte = matches!(value.modifier, LOWER0_7 | LOWER8_15 | UPPER0_7 | UPPER8_15);
    // Where a number belongs, a bare name is far more often a misspelt register than a constant that is set later.
    let is_bare = value.modifier == Modifier::NONE && matches!(value.term(), Term::Symbol(_)) && !text.contains('#');
    let is_computed = value.addend != 0 || !matches!(value.term(), Term::Symbol(_));
    match Field::from_u8(field) {
        Some(Field::MoveHalf | Field::WideMoveHalf) if is_half => Ok(0),
        Some(Field::MoveHalf | Field::WideMoveHalf) => {
            Err(error::invalid("a symbol needs `:lower16:` or `:upper16:` here"))
        }
        // A distance of zero would make it another instruction.
        Some(Field::FuturePoint) => Ok(1),
        Some(Field::ThumbByte) if is_byte => Ok(0),
        Some(Field::ThumbByte) => Err(error::invalid("a symbol needs a modifier here, such as `:lower0_7:`")),
        _ if is_half || is_byte => Err(wrong_modifier()),
        // LLVM starts narrow only with a plain label.
        _ if is_computed
            && super::relax::long_form(&[0; 2], field, crate::Modifier::NONE, features).is_some()
            && !is_narrow(text) =>
        {
            Err(error::invalid("a computed target needs the wide form"))
        }
        _ if is_bare && super::fill::rule(field) == crate::architecture::FieldRule::Absolute => {
            Err(error::invalid("a symbol that stands for a number needs `#` here"))
        }
        _ => Ok(0),
    }
}

fn is_narrow(instruction: &str) -> bool {
    matches!(Cursor::new(instruction).word().as_bytes(), [.., b'.', b'n' | b'N'])
}

fn syntax(statement: &mut Statement<'_>) -> Result<()> {
    match () {
        () if statement.text.eat_word("unified") => Ok(()),
        () if statement.text.eat_word("divided") => {
            Err(error::unsupported("the divided syntax; use `.syntax unified`"))
        }
        () => Err(statement.text.expected("`unified`")),
    }
}

fn has_mode(statement: &Statement<'_>, is_thumb: bool) -> bool {
    let features = &statement.out.context.features;
    if is_thumb { features.contains(feature::V4T) } else { !features.contains(feature::NOARM) }
}

fn switch_mode(statement: &mut Statement<'_>, is_thumb: bool) -> Result<()> {
    if !has_mode(statement, is_thumb) {
        return Err(error::invalid(format_args!(
            "this processor has no {} mode",
            if is_thumb { "Thumb" } else { "A32" }
        )));
    }
    set_mode(&mut statement.out, is_thumb)
}

/// Puts another processor in force. The mode stays, if that has it.
fn switch_processor(statement: &mut Statement<'_>, features: Features) -> Result<()> {
    let was_thumb = is_thumb(&core::mem::replace(&mut statement.out.context.features, features));
    choose_mode(statement.out.context, was_thumb);
    if has_mode(statement, was_thumb) { Ok(()) } else { set_mode(&mut statement.out, !was_thumb) }
}

fn thumb_alias(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, value) = (statement.symbol_and_comma()?, statement.expression()?);
    statement.note_definition(symbol)?;
    match value.term() {
        // It takes its mode from that symbol, once there is one.
        Term::Symbol(target) if value.addend == 0 && !statement.is_defined(target) => {
            statement.out.directive(Directive::Assign(symbol, value))
        }
        _ => emit(&mut statement.out, ArmDirective::ThumbAlias(symbol, value)),
    }
}

fn raw(statement: &mut Statement<'_>, block: &mut Block, suffix: Option<RawSize>) -> Result<()> {
    let (least, most) =
        if suffix == Some(RawSize::Narrow) { (0, 0xffff) } else { (i32::MIN.into(), i64::from(u32::MAX)) };
    let bits = statement.number_in("an instruction", least, most)? as u32;
    let size = match (is_thumb(&statement.out.context.features), suffix) {
        (false, None) => RawSize::A32,
        (false, Some(_)) => return Err(error::invalid("only Thumb instructions have a width suffix")),
        (true, Some(size)) => size,
        (true, None) if u16::try_from(bits).is_ok_and(|bits| thumb_size(bits) == 2) => RawSize::Narrow,
        (true, None) if thumb_size((bits >> 16) as u16) == 4 => RawSize::Wide,
        (true, None) => return Err(error::invalid("these bits do not tell their width; use `.inst.n` or `.inst.w`")),
    };
    block.advance(None);
    raw_instruction(&mut statement.out, bits, size)
}
