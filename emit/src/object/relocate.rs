//! Fills in each fixup, or hands it to the linker. Which of the two is the object format's decision.

use super::contents::Fixup;
use super::evaluate::Reduced;
use super::symbols::Value;
use super::{Assembly, Location, Place, Relocation, RelocationTarget};
use crate::architecture::{Destination, FieldRule, FieldValue, Route};
use crate::error::Locate;
use crate::expr::Term;
use crate::{Binding, Context, FixupKind, Modifier, Result, Section, Symbol, SymbolKind, error};

/// A fixup after layout, with its expression reduced.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    /// Where the datum or instruction lies.
    pub(super) at: Location,
    pub(super) kind: FixupKind,
    pub(super) rule: FieldRule,
    pub(super) value: Reduced,
}

impl Reference {
    /// Its rule and its addend, once a subtracted symbol is folded into them.
    #[inline]
    pub(super) fn without_base(&self, assembly: &Assembly, context: &Context) -> Result<(FieldRule, i64)> {
        let Some(base) = self.value.minus else { return Ok((self.rule, self.value.constant)) };
        // `target - base` is a distance from the field itself, plus the distance from the base to the field.
        match assembly.locate(context, base)? {
            Some(base) if base.section == self.at.section && self.rule == FieldRule::Absolute => {
                let to_field = self.at.offset.wrapping_sub(base.offset);
                Ok((FieldRule::Relative, self.value.constant.wrapping_add_unsigned(to_field)))
            }
            _ => {
                let name = context.symbols.name(base);
                Err(error::invalid(format_args!("`{name}` is subtracted, so it must lie in this section")))
            }
        }
    }
}

/// What becomes of a [`Reference`].
pub(super) enum Resolution {
    /// The field gets this value.
    Resolved(i64),
    /// The linker fills the field.
    Relocated(Relocation),
    /// The linker adds to the field, which holds this addend.
    InPlace(Relocation, i64),
}

impl Assembly {
    /// Where a symbol lies, if neither the linker nor the loader can make it mean anything else.
    #[inline(always)]
    pub(super) fn fixed_location(&self, context: &Context, symbol: Symbol) -> Result<Option<Location>> {
        let fixed =
            self.symbols.binding(symbol) == Binding::Local && self.symbols.kind(symbol) != SymbolKind::IndirectFunction;
        if fixed { self.locate(context, symbol) } else { Ok(None) }
    }

    /// The distance from the field `at` a place to `symbol`, which lies at `to`, if that needs no linker.
    #[inline]
    pub(super) fn distance_within(
        &self,
        context: &Context,
        at: Location,
        kind: FixupKind,
        rule: FieldRule,
        symbol: Symbol,
        to: Location,
    ) -> Option<i64> {
        let from = match rule {
            FieldRule::Relative if at.section == to.section => at.offset,
            FieldRule::RelativeToWord if at.section == to.section => at.offset & !3,
            _ => return None,
        };
        if let (Some(mode), FixupKind::Field(field)) = (&context.architecture.second_mode, kind)
            && (mode.needs_linker)(field, self.symbols.destination(symbol))
        {
            return None;
        }
        Some(to.offset.wrapping_sub(from).cast_signed())
    }

    /// Fills the recent branches between blocks while they are still in the cache, and puts the other fixups aside.
    pub(super) fn settle_recent(&mut self, context: &Context) {
        let Self { sections, symbols, current, recent, .. } = self;
        let (contents, architecture) = (&mut sections[*current], context.architecture);
        for fixup in &*recent {
            if let (FixupKind::Field(field), Term::Symbol(target)) = (fixup.kind, fixup.value.term())
                && context.symbols.is_block(target)
                && let Value::Label(to) = symbols.value(target)
                && (to.section, to.gaps, fixup.value.modifier) == (*current, fixup.gaps, Modifier::NONE)
                && (architecture.field_rule)(field) == FieldRule::Relative
                && architecture.second_mode.is_none_or(|mode| !(mode.needs_linker)(field, Destination::Label))
                && let Some(code) = contents.bytes.get_mut(fixup.offset as usize..)
                && let distance = fixup.value.addend.wrapping_add_unsigned(to.offset.wrapping_sub(fixup.offset))
                // A fault is met again, and reported, when the rest are resolved.
                && (architecture.apply_field)(code, field, Modifier::NONE, FieldValue::Resolved(distance)).is_ok()
            {
                continue;
            }
            if let Term::Symbol(symbol) = fixup.value.term() {
                symbols.rank(symbol);
            }
            contents.fixups.push(*fixup);
        }
        recent.clear();
    }

    pub(super) fn resolve_fixups(
        &mut self,
        context: &Context,
        mut resolve: impl FnMut(&Self, &Context, Reference) -> Result<Resolution>,
    ) -> Result<()> {
        self.settle_recent(context);
        let mut faults = alloc::vec::Vec::new();
        for section in self.sections.keys() {
            let fixups = core::mem::take(&mut self.sections[section].fixups);
            self.sections[section].relocations.reserve(fixups.len());
            for fixup in &fixups {
                let offset = self.offset_of(Place { section, gaps: fixup.gaps, offset: fixup.offset });
                if let Err(error) = self.resolve_fixup(context, Location { section, offset }, fixup, &mut resolve) {
                    let (error, is_field) = (error.at_origin(fixup.origin), matches!(fixup.kind, FixupKind::Field(_)));
                    faults.push(if is_field { error.at_operand(fixup.operand.into()) } else { error });
                }
            }
        }
        error::first_of(faults)
    }

    #[inline]
    fn resolve_fixup(
        &mut self,
        context: &Context,
        at: Location,
        fixup: &Fixup,
        mut resolve: impl FnMut(&Self, &Context, Reference) -> Result<Resolution>,
    ) -> Result<()> {
        let (architecture, value) = (context.architecture, self.reduce(context, fixup.value)?);
        for symbol in value.plus.into_iter().chain(value.minus) {
            if matches!(self.symbols.value(symbol), Value::Undefined) && context.symbols.is_private(symbol) {
                return Err(error::undefined("label", context.symbols.name(symbol)));
            }
        }
        let rule = match fixup.kind {
            FixupKind::Data(_) if fixup.relative => FieldRule::Relative,
            FixupKind::Data(_) => FieldRule::Absolute,
            FixupKind::Field(field) => (architecture.field_rule)(field),
        };
        let field_value = match resolve(self, context, Reference { at, kind: fixup.kind, rule, value })? {
            Resolution::Resolved(number) => FieldValue::Resolved(number),
            Resolution::Relocated(relocation) => {
                self.add_relocation(context, at.section, relocation, value.modifier);
                FieldValue::Relocated(relocation.addend)
            }
            Resolution::InPlace(relocation, addend) => {
                self.add_relocation(context, at.section, relocation, value.modifier);
                FieldValue::Addend(addend)
            }
        };
        let bytes = self.sections[at.section].bytes.get_mut(at.offset as usize..).unwrap_or_default();
        match (fixup.kind, field_value) {
            (FixupKind::Field(field), _) => (architecture.apply_field)(bytes, field, value.modifier, field_value),
            (FixupKind::Data(size), FieldValue::Resolved(number) | FieldValue::Addend(number)) => {
                write_datum(context, bytes.get_mut(..size.into()).unwrap_or_default(), number)
            }
            (FixupKind::Data(_), FieldValue::Relocated(_)) => Ok(()),
        }
    }

    #[inline]
    fn add_relocation(&mut self, context: &Context, section: Section, relocation: Relocation, modifier: Modifier) {
        if let RelocationTarget::Symbol(symbol) = relocation.target {
            let attributes = &mut self.symbols.attributes[symbol];
            (attributes.mentioned, attributes.relocated) = (true, true);
            if context.architecture.modifier(modifier).route == Route::ThreadLocal {
                attributes.kind = SymbolKind::ThreadLocal;
            }
        }
        self.sections[section].relocations.push(relocation);
    }
}

/// Stores a number that fits `field` as a signed or as an unsigned value.
pub(super) fn write_datum(context: &Context, field: &mut [u8], value: i64) -> Result<()> {
    let end = 1i128 << (8 * field.len());
    if !(-end / 2..end).contains(&value.into()) {
        let (what, allowed) =
            (format_args!("a {}-byte value", field.len()), format_args!("{} to {}", -end / 2, end - 1));
        return Err(error::out_of_range(what, value, allowed));
    }
    context.architecture.endian.write(field, value.cast_unsigned());
    Ok(())
}

pub(super) fn no_relocation(context: &Context, kind: FixupKind, modifier: Modifier, relative: bool) -> crate::Error {
    let field = core::fmt::from_fn(|f| match kind {
        FixupKind::Data(size) if relative => write!(f, "a {size}-byte distance"),
        FixupKind::Data(size) => write!(f, "a {size}-byte value"),
        FixupKind::Field(_) => f.write_str("this operand"),
    });
    let format = context.triple.format();
    match context.architecture.modifier(modifier).name {
        "" => error::invalid(format_args!("{format} has no relocation for a plain address in {field}")),
        name => error::invalid(format_args!("{format} has no relocation for the modifier `{name}` in {field}")),
    }
}
