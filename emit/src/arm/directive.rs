//! ARM's own directives, and the part of the object streamer that carries them out.

use alloc::boxed::Box;
use core::any::Any;
use core::fmt;

use super::attributes::{Attribute, Table};
use super::ehabi::{Functions, Unwind};
use super::isa::feature;
use crate::text::{expression, symbol_name};
use crate::{
    Context, Directive, Expr, Output, Result, Symbol, SymbolAttribute, SymbolKind, TargetDirective, TargetStreamer,
    error,
};

/// A directive that only ARM has.
#[derive(Clone, Debug)]
pub enum ArmDirective {
    /// `.thumb_func`. The label of this symbol must come next, in Thumb mode.
    ThumbFunction(Symbol),
    /// `.thumb_set`: defines a symbol as a Thumb function at this place.
    ThumbAlias(Symbol, Expr),
    /// A build attribute.
    Attribute(Attribute),
    /// A step of a function's EHABI unwind information.
    Unwind(Unwind),
}

/// Emits a directive: an [`ArmDirective`], an [`Attribute`] or an [`Unwind`].
pub fn emit(out: &mut Output<'_>, directive: impl Into<ArmDirective>) -> Result<()> {
    out.directive(Directive::Own(&directive.into()))
}

/// Makes what follows Thumb or A32 code, with `.code 16` or `.code 32`.
pub fn set_mode(out: &mut Output<'_>, is_thumb: bool) -> Result<()> {
    choose_mode(out.context, is_thumb);
    out.directive(Directive::Target { statement: if is_thumb { ".code\t16" } else { ".code\t32" }, code: &[] })
}

pub(super) fn choose_mode(context: &mut Context, is_thumb: bool) {
    context.architecture.isa.set_feature(&mut context.features, feature::THUMB_MODE, is_thumb);
}

/// Emits an instruction by its bits, with `.inst`. In Thumb mode the first halfword is the high one, if there are two.
pub fn raw_instruction(out: &mut Output<'_>, bits: u32, size: RawSize) -> Result<()> {
    let (suffix, in_order, length) = match size {
        RawSize::A32 => ("", bits, 4),
        RawSize::Narrow => (".n", bits, 2),
        RawSize::Wide => (".w", bits.rotate_left(16), 4),
    };
    out.directive(Directive::Target {
        statement: &alloc::format!(".inst{suffix}\t{bits:#x}"),
        code: &in_order.to_le_bytes()[..length],
    })
}

/// The kinds of [`raw_instruction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawSize {
    /// An A32 instruction.
    A32,
    /// A 16-bit Thumb instruction.
    Narrow,
    /// A 32-bit Thumb instruction.
    Wide,
}

impl From<Attribute> for ArmDirective {
    fn from(attribute: Attribute) -> Self {
        Self::Attribute(attribute)
    }
}

impl From<Unwind> for ArmDirective {
    fn from(step: Unwind) -> Self {
        Self::Unwind(step)
    }
}

impl TargetDirective for ArmDirective {
    fn write(&self, out: &mut dyn fmt::Write, context: &Context) -> fmt::Result {
        match self {
            Self::ThumbFunction(_) => out.write_str(".thumb_func"),
            Self::ThumbAlias(symbol, value) => {
                write!(out, ".thumb_set\t{}, {}", symbol_name(context, *symbol), expression(context, *value))
            }
            Self::Attribute(attribute) => write!(out, "{attribute}"),
            Self::Unwind(step) => step.write(out, context),
        }
    }
}

#[derive(Default)]
struct Streamer {
    attributes: Table,
    functions: Functions,
}

pub(super) fn new_streamer() -> Box<dyn TargetStreamer> {
    Box::new(Streamer::default())
}

impl TargetStreamer for Streamer {
    fn directive(&mut self, out: &mut Output<'_>, directive: &dyn TargetDirective) -> Result<()> {
        let function = SymbolAttribute::Kind(SymbolKind::Function);
        match (directive as &dyn Any).downcast_ref().ok_or_else(|| error::invalid("this directive is not ARM's"))? {
            &ArmDirective::ThumbFunction(symbol) => out.attribute(symbol, function),
            &ArmDirective::ThumbAlias(symbol, value) => {
                out.directive(Directive::Assign(symbol, value))?;
                // A function has the mode in which it gets its type.
                let features = out.context.features;
                choose_mode(out.context, true);
                let done = out.attribute(symbol, function);
                out.context.features = features;
                done
            }
            ArmDirective::Attribute(attribute) => self.attributes.record(attribute),
            ArmDirective::Unwind(step) => self.functions.record(out, step),
        }
    }

    fn finish(&mut self, out: &mut Output<'_>) -> Result<()> {
        self.functions.finish()?;
        self.attributes.write(out)
    }
}
