//! From text to operands: the first template of the mnemonic that the text matches.
//!
//! A mnemonic such as `ldr` has a hundred templates. They are sorted so that neighbours start alike, and the match of
//! their common pieces is done once. Nothing is recorded about failures; when all fail, a second, slow pass finds the
//! template that came furthest and explains it.

mod explain;
mod suffix;

use super::scanner::is_word_byte;
use super::tables::{Candidate, Piece, Slot, Style, Template};
use super::{Expressions, Features, InstBuf, Isa, Scanner};
use crate::{Expr, FixupKind, Opcode, Operand, Result};

/// The most pieces that a template has.
const MAX_PIECES: usize = 13;
/// The most operands of one instruction that are symbolic.
const MAX_SYMBOLS: usize = 3;

/// What the pieces so far have read.
#[derive(Clone, Copy, Default)]
struct Progress {
    position: usize,
    word: u64,
    /// The bits of `word` that the text has settled.
    known: u64,
    /// The features that a name needs, and that the processor lacks.
    lacks: u16,
    /// How many of the parser's `symbols` it has read.
    symbolic: u8,
}

/// Why a piece does not match at the scanner's position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mismatch {
    /// Other punctuation or another keyword.
    Literal,
    /// Another sort of operand.
    Kind,
    /// The right sort of operand, with a value that does not fit.
    Value,
    /// An operand that contradicts an earlier one, which calls for this field.
    Sequence(u64),
}

struct Parser<'a> {
    isa: &'a Isa,
    features: &'a Features,
    scanner: Scanner<'a>,
    /// The letters of the mnemonic that are taken as suffixes.
    suffix: &'a [u8],
    /// The length that the mnemonic asks for.
    size: Option<u8>,
    block: u16,
    /// The symbolic operands, and their bits.
    symbols: [(Expr, u64); MAX_SYMBOLS],
}

impl Isa {
    /// Reads one instruction, without label or comment. The spans of errors count from the start of `text`.
    pub fn parse(&self, text: &str, features: &Features, expressions: &mut dyn Expressions) -> Result<InstBuf> {
        self.parse_in(0, text, features, expressions)
    }

    /// The same after instructions that have left the state `block`.
    pub(crate) fn parse_in(
        &self,
        block: u16,
        text: &str,
        features: &Features,
        expressions: &mut dyn Expressions,
    ) -> Result<InstBuf> {
        let mut inst = InstBuf::blank();
        self.parse_into(block, text, features, expressions, &mut inst).map(|()| inst)
    }

    /// The same without copies of the result.
    pub(crate) fn parse_into(
        &self,
        block: u16,
        text: &str,
        features: &Features,
        expressions: &mut dyn Expressions,
        inst: &mut InstBuf,
    ) -> Result<()> {
        if let Some(engine) = self.engine {
            return engine.parse_into(text, features, expressions, inst);
        }
        let mut scanner = Scanner::new(self, text, expressions);
        scanner.skip_spaces();
        let start = scanner.position;
        let mnemonic = scanner.take_while(|byte| is_word_byte(byte) || byte == b'.');
        let span = start..scanner.position;
        let (mnemonic, size) = self.without_mark(mnemonic);
        let symbols = [(Expr::constant(0), 0); MAX_SYMBOLS];
        let mut parser = Parser { isa: self, features, scanner, suffix: &[], size, block, symbols };
        for (candidates, suffix) in self.readings(mnemonic) {
            parser.suffix = suffix;
            if parser.first_match(candidates, span.end, inst) {
                return Ok(());
            }
        }
        Err(self.left_out(text).unwrap_or_else(|| parser.explain(span)))
    }
}

impl Parser<'_> {
    fn template(&self, candidate: &Candidate) -> &'static Template {
        &self.isa.templates[usize::from(candidate.template)]
    }

    /// Whether a candidate matches. The first that does is left in `inst`.
    fn first_match(&mut self, candidates: &[Candidate], position: usize, inst: &mut InstBuf) -> bool {
        let mut before = [Progress { position, ..Progress::default() }; MAX_PIECES + 1];
        let mut matched = 0;
        let mut next = 0;
        while let Some(candidate) = candidates.get(next) {
            if usize::from(candidate.shared) > matched {
                next += usize::from(candidate.skip);
                continue;
            }
            next += 1;
            matched = candidate.shared.into();
            let pieces = self.template(candidate).pieces.of(self.isa.pieces);
            while let Some(Ok(after)) = pieces.get(matched).map(|piece| self.piece(piece, before[matched])) {
                matched += 1;
                before[matched] = after;
            }
            if matched == pieces.len()
                && self.has_size(candidate)
                && self.needs(candidate, before[matched]).iter().all(|&needs| self.isa.has(self.features, needs))
                && self.build(candidate, before[matched], self.features, inst).is_some()
                && self.isa.clashes(&self.isa.opcodes[usize::from(candidate.opcode)], inst).next().is_none()
                && self.allow(inst).is_ok()
            {
                return true;
            }
        }
        false
    }

    fn size_of(&self, candidate: &Candidate) -> u8 {
        self.isa.opcodes[usize::from(candidate.opcode)].size
    }

    fn has_size(&self, candidate: &Candidate) -> bool {
        self.size.is_none_or(|size| size == self.size_of(candidate) && !candidate.preferred)
    }

    fn allow(&self, inst: &InstBuf) -> Result<()> {
        self.isa.modes.map_or(Ok(()), |modes| (modes.allow)(self.block, inst.inst(), self.features))
    }

    fn needs(&self, candidate: &Candidate, progress: Progress) -> [u16; 4] {
        let row = &self.isa.opcodes[usize::from(candidate.opcode)];
        [self.isa.spaces[usize::from(row.space)], row.needs, self.template(candidate).needs, progress.lacks]
    }

    /// Makes `inst` the instruction of a candidate whose pieces have all matched.
    #[inline]
    fn build(&self, candidate: &Candidate, progress: Progress, features: &Features, inst: &mut InstBuf) -> Option<()> {
        let (isa, template) = (self.isa, self.template(candidate));
        let progress = self.read_suffixes(template, progress)?;
        if contradicts(template, progress) {
            return None;
        }
        let row = &isa.opcodes[usize::from(candidate.opcode)];
        let mut word = progress.word | template.value;
        if let Some([copy, original]) = template.copy.map(|slots| slots.map(|slot| &isa.slots[usize::from(slot)])) {
            word |= isa.place(copy, isa.extract(original, word));
        }
        let symbols = self.symbols.iter().take(progress.symbolic.into());
        let mut unpack = |word| isa.unpack(Opcode(candidate.opcode), word, features, inst);
        // A symbol's field may be one in which zero has no value.
        unpack(word).or_else(|| unpack(symbols.clone().fold(word, |word, (_, mask)| word | mask)))?;
        for &(expr, mask) in symbols {
            // What a modifier implies must not spill into the bits that the fixup will fill.
            let is_free = |slot: &Slot| slot.mask & mask != 0 && (slot.mask & word == 0 || isa.type_of(slot).relative);
            let index = isa.operand_slots(row).position(|slot| is_free(slot) && isa.type_of(slot).fixup.is_some())?;
            inst.replace(index, Operand::Expr(expr));
        }
        Some(())
    }

    /// Matches `piece`. On a mismatch the scanner stands at the start of what is wrong.
    #[inline]
    fn piece(&mut self, piece: &Piece, mut progress: Progress) -> Result<Progress, Mismatch> {
        self.scanner.position = progress.position;
        if !self.scanner.piece_literal(piece.literal) {
            return Err(Mismatch::Literal);
        }
        let Some(slot) = self.isa.slot_of(piece) else {
            return if self.scanner.peek().is_none() { Ok(progress) } else { Err(Mismatch::Literal) };
        };
        let start = self.scanner.position;
        let field = self.field(slot, &mut progress);
        progress.position = core::mem::replace(&mut self.scanner.position, start);
        let bits = self.isa.place(slot, field?);
        if (bits ^ progress.word) & progress.known & slot.mask != 0 {
            return Err(Mismatch::Sequence(self.isa.extract(slot, progress.word)));
        }
        Ok(Progress { word: progress.word | bits, known: progress.known | slot.mask, ..progress })
    }

    #[inline]
    fn field(&mut self, slot: &Slot, progress: &mut Progress) -> Result<u64, Mismatch> {
        let (isa, ty, start) = (self.isa, self.isa.type_of(slot), self.scanner.position);
        let scale = match ty.style {
            Style::Names(set) if isa.sigil.is_some() && ty.is_register && !self.scanner.is_at_sigil() => {
                let number = self.scanner.number().ok_or(Mismatch::Kind)?.cast_unsigned();
                return isa.name_of(set, number, self.features).map(|_| number).ok_or(Mismatch::Value);
            }
            Style::Names(set) => {
                let set = &isa.name_sets[usize::from(set)];
                let word = self.scanner.word().ok_or(Mismatch::Kind)?.wrapping_sub(set.first_word);
                let index = set.by_word.of(isa.numbers).get(usize::from(word)).ok_or(Mismatch::Kind)?;
                let name = set.names.of(isa.names).get(usize::from(*index)).ok_or(Mismatch::Kind)?;
                if !isa.has(self.features, name.needs) {
                    progress.lacks = name.needs;
                }
                return Ok(name.field.into());
            }
            Style::Codec(codec) => {
                let is_number = matches!(self.scanner.peek(), Some(b'0'..=b'9' | b'-'));
                let mismatch = if is_number { Mismatch::Value } else { Mismatch::Kind };
                let field = isa.codecs[usize::from(codec)].parse(&mut self.scanner);
                let field = field.filter(|field| field >> ty.width == 0);
                if let Some(reg) = field.and_then(|field| isa.codecs[usize::from(codec)].limit(field)) {
                    progress.lacks = progress.lacks.max(isa.register_needs(reg));
                }
                if field.is_some() || ty.fixup.is_none() {
                    return field.ok_or(mismatch);
                }
                // A codec reads only numbers, and this may be a symbol.
                self.scanner.position = start;
                None
            }
            Style::Decimal(scale) => Some(i64::from(scale)),
            Style::Hex => Some(1),
            Style::Symbol => None,
        };
        let expr = self.scanner.expression(ty.relative).ok_or(Mismatch::Kind)?;
        if let Some(number) = expr.as_constant() {
            let unscaled = if ty.style == Style::Symbol { Mismatch::Kind } else { Mismatch::Value };
            let value = match scale.ok_or(unscaled)? {
                1 => Some(number),
                scale => number.checked_div(scale).filter(|value| value * scale == number),
            };
            return value.and_then(|value| isa.field_for(ty, value)).ok_or(Mismatch::Value);
        }
        let kind = ty.fixup.map(FixupKind::Field).ok_or(Mismatch::Kind)?;
        let implied = self.scanner.expressions.admit(expr, kind).map_err(|error| {
            self.scanner.complaint = Some((start, error));
            // A name that the field refuses may as well be a misspelt register.
            let is_name = self.scanner.text.as_bytes().get(start).is_some_and(u8::is_ascii_alphabetic);
            if is_name && expr.modifier == crate::Modifier::NONE { Mismatch::Kind } else { Mismatch::Value }
        })?;
        *self.symbols.get_mut(usize::from(progress.symbolic)).ok_or(Mismatch::Kind)? = (expr, slot.mask);
        progress.symbolic += 1;
        Ok(implied)
    }
}

/// Whether the text has given a bit that `template` fixes another value.
#[inline]
fn contradicts(template: &Template, progress: Progress) -> bool {
    (progress.word ^ template.value) & progress.known & template.mask != 0
}
