//! From operands to text: the first template of the opcode that suits its bits.

use alloc::string::String;
use core::fmt::Write;
use core::ops::{Deref, DerefMut};

use super::encode::Packed;
use super::notation::Markup;
use super::tables::{Piece, Slot, Style, Template};
use super::{Features, Isa, Notation};
use crate::{Expr, Inst, Operand, Result, error};

/// The text that a codec appends to.
pub(crate) struct Printer<'a> {
    text: &'a mut String,
    /// Those of the processor that the text is for.
    features: &'a Features,
    hexadecimal: bool,
}

impl<'a> Printer<'a> {
    pub(super) fn new(text: &'a mut String, features: &'a Features) -> Self {
        Self { text, features, hexadecimal: false }
    }

    /// Writes a number in the radix that the user prefers.
    pub(crate) fn number(&mut self, value: i64) {
        Notation::new().hexadecimal(self.hexadecimal).write_number(self.text, value);
    }
}

impl Deref for Printer<'_> {
    type Target = String;

    fn deref(&self) -> &String {
        self.text
    }
}

impl DerefMut for Printer<'_> {
    fn deref_mut(&mut self) -> &mut String {
        self.text
    }
}

impl Isa {
    /// Appends the mnemonic, a tab and the operands, with the aliases that LLVM prints for a processor with
    /// `features`. `expr` writes symbolic operands. An instruction that cannot be encoded is an error.
    pub fn print(
        &self,
        inst: Inst,
        features: &Features,
        out: &mut String,
        expr: &mut dyn FnMut(&mut String, Expr),
    ) -> Result<()> {
        self.print_in(Notation::default(), inst, features, out, expr)
    }

    /// As [`print`](Self::print), in another notation.
    pub(crate) fn print_in(
        &self,
        notation: Notation,
        inst: Inst,
        features: &Features,
        out: &mut String,
        expr: &mut dyn FnMut(&mut String, Expr),
    ) -> Result<()> {
        if let Some(engine) = self.engine {
            return engine.print(notation, inst, features, out, expr);
        }
        let packed = self.packed(inst)?;
        let spellings = packed.row.spellings.of(self.spellings).iter();
        let mut choices =
            spellings.map(|spelling| (spelling.mnemonic, &self.templates[usize::from(spelling.template)]));
        let Some((mnemonic, template)) = choices.find(|(_, template)| self.suits(template, packed, features)) else {
            let error = error::invalid("these operands have no assembly syntax with the features of this processor");
            return Err(self.blame(inst, error));
        };
        self.print_mnemonic(self.str(self.mnemonics.names[usize::from(mnemonic)]), template, packed, features, out);
        let pieces = template.pieces.of(self.pieces);
        if !matches!(pieces, [only] if only.literal.len() == 0) {
            out.push('\t');
        }
        let mut markup = notation.markup.then(|| Markup::new(self));
        for piece in pieces {
            let literal = self.str(piece.literal);
            let Some(slot) = self.slot_of(piece) else {
                write_literal(&mut markup, literal, out);
                break;
            };
            let ty = self.type_of(slot);
            let unmarked = self.marker.and_then(|marker| literal.strip_suffix(char::from(marker)));
            if slot.mask & packed.symbolic != 0 {
                write_literal(&mut markup, unmarked.filter(|_| ty.style != Style::Symbol).unwrap_or(literal), out);
                for (own, operand) in self.operand_slots(packed.row).zip(inst.operands) {
                    if let (&Operand::Expr(value), true) = (operand, own.mask & slot.mask != 0) {
                        expr(out, value);
                    }
                }
                continue;
            }
            // A number without a marker is a lane or the like, and one after a word is the amount of a shift.
            let is_immediate = |before: &str| before.is_empty() || before.ends_with(", ");
            let is_immediate = || unmarked.map_or(ty.relative || matches!(ty.style, Style::Codec(_)), is_immediate);
            let hexadecimal = notation.hexadecimal && is_immediate() && !ty.stays_decimal;
            let print = |text: &mut String| {
                self.print_field(slot, self.extract(slot, packed.word), &mut Printer { text, features, hexadecimal });
            };
            let Some(markup) = &mut markup else {
                out.push_str(literal);
                print(out);
                continue;
            };
            let (before, marker) = literal.split_at(unmarked.map_or(literal.len(), str::len));
            let mut text = String::from(marker);
            print(&mut text);
            markup.literal(before, out);
            markup.operand(ty, &text, out);
        }
        Ok(())
    }

    /// The suffixes go before the first dot.
    #[inline]
    fn print_mnemonic(
        &self,
        mut mnemonic: &str,
        template: &Template,
        packed: Packed,
        features: &Features,
        out: &mut String,
    ) {
        if template.suffixes.len() != 0 {
            let (stem, tail) = mnemonic.split_at(mnemonic.find('.').unwrap_or(mnemonic.len()));
            out.push_str(stem);
            for slot in self.suffixes(template) {
                self.print_field(slot, self.extract(slot, packed.word), &mut Printer::new(out, features));
            }
            mnemonic = tail;
        }
        out.push_str(mnemonic);
    }

    #[inline]
    pub(super) fn slot_of(&self, piece: &Piece) -> Option<&'static Slot> {
        self.slots.get(usize::from(piece.slot))
    }

    #[inline]
    pub(super) fn suffixes(&self, template: &Template) -> impl Iterator<Item = &'static Slot> + use<> {
        let slots = self.slots;
        template.suffixes.of(self.numbers).iter().map(move |&slot| &slots[usize::from(slot)])
    }

    fn suits(&self, template: &Template, Packed { word, symbolic, .. }: Packed, features: &Features) -> bool {
        let field = |slot: u16| self.extract(&self.slots[usize::from(slot)], word);
        let has_text = |slot: &Slot| match self.type_of(slot) {
            ty if slot.mask & symbolic != 0 => ty.fixup.is_some(),
            ty => ty.style != Style::Symbol && self.value_of(ty, self.extract(slot, word), features).is_some(),
        };
        (word ^ template.value | symbolic) & template.mask == 0
            && self.has(features, template.needs)
            && template.copy.is_none_or(|[copy, original]| field(copy) == field(original))
            && template.pieces.of(self.pieces).iter().filter_map(|piece| self.slot_of(piece)).all(has_text)
            && self.suffixes(template).all(has_text)
    }

    pub(super) fn print_field(&self, slot: &Slot, field: u64, out: &mut Printer) {
        let (ty, features) = (self.type_of(slot), out.features);
        let value = || self.value_of(ty, field, features).unwrap_or_default();
        match ty.style {
            Style::Names(set) => {
                // The features that a register needs restrict only what is read.
                let features = if ty.is_register { &Features::ALL } else { features };
                out.extend(self.name_of(set, field, features).map(|name| self.str(name.text)));
            }
            Style::Decimal(scale) => out.number(value() * i64::from(scale)),
            Style::Hex if field == 0 => out.push('0'),
            Style::Hex => _ = write!(out, "{:#x}", value()),
            Style::Codec(codec) => self.codecs[usize::from(codec)].print(field, out),
            Style::Symbol => {}
        }
    }
}

#[inline]
fn write_literal(markup: &mut Option<Markup>, literal: &str, out: &mut String) {
    match markup {
        Some(markup) => markup.literal(literal, out),
        None => out.push_str(literal),
    }
}
