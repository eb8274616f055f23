//! Reads the words, numbers and punctuation of one instruction.
//!
//! The parser tries many templates against the same text, so the scanner remembers its last word and expression.

use super::Isa;
use super::tables::Span;
use crate::{Error, Expr, FixupKind, Reg, Result, error};

/// What the instruction parser needs from the assembler around it.
pub trait Expressions {
    /// Reads the expression at the start of `text`, with its modifier, and says how many bytes it has. It may be asked
    /// about the same text more than once. An error without a span is given that of the operand.
    fn parse(&mut self, text: &str) -> Result<(Expr, usize)>;

    /// Checks that `expr` may stand in a field of this kind, and gives the number that its modifier implies for the
    /// rest of the operand. That is zero, except where the target's fixup kinds say otherwise.
    fn admit(&mut self, expr: Expr, kind: FixupKind) -> Result<u64>;
}

/// The [`Expressions`] of text that has only plain numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoSymbols;

impl Expressions for NoSymbols {
    fn parse(&mut self, _: &str) -> Result<(Expr, usize)> {
        Err(error::syntax("expected a number"))
    }

    fn admit(&mut self, _: Expr, _: FixupKind) -> Result<u64> {
        Err(error::syntax("expected a number"))
    }
}

/// What was found from `start` to `end`.
#[derive(Clone, Copy)]
struct Found<T> {
    start: usize,
    end: usize,
    item: Option<T>,
}

impl<T> Found<T> {
    const NOTHING: Self = Self { start: usize::MAX, end: 0, item: None };
}

pub(crate) struct Scanner<'a> {
    isa: &'a Isa,
    pub(crate) text: &'a str,
    pub(crate) position: usize,
    pub(crate) expressions: &'a mut dyn Expressions,
    /// The last complaint of `expressions`, and the position of the text that it is about.
    pub(crate) complaint: Option<(usize, Error)>,
    /// How far a codec had read when it knew that the text is of its kind.
    pub(super) committed: usize,
    word: Found<u16>,
    expression: Found<Expr>,
}

static WORD_BYTES: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    WORD_BYTES[usize::from(byte)]
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(isa: &'a Isa, text: &'a str, expressions: &'a mut dyn Expressions) -> Self {
        let (word, expression) = (Found::NOTHING, Found::NOTHING);
        Self { isa, text, position: 0, expressions, complaint: None, committed: 0, word, expression }
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.position..).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let taken = &rest[..rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len())];
        self.position += taken.len();
        taken
    }

    #[inline]
    pub(crate) fn skip_spaces(&mut self) {
        while self.peek().is_some_and(|byte| byte <= b' ' && byte.is_ascii_whitespace()) {
            self.position += 1;
        }
    }

    /// Reads `literal` in either letter case, with any spacing around its words, and with or without markers.
    /// It stops before what comes next, or at the word or sign that differs.
    pub(crate) fn literal(&mut self, literal: &[u8]) -> bool {
        let mut rest = literal;
        while let [first, after @ ..] = rest {
            if *first == b' ' {
                rest = after;
                continue;
            }
            self.skip_spaces();
            if is_word_byte(*first) {
                let (word, after) = rest.split_at(rest.iter().take_while(|&&byte| is_word_byte(byte)).count());
                let start = self.position;
                if !self.take_while(is_word_byte).eq_ignore_ascii_case(word) {
                    self.position = start;
                    return false;
                }
                rest = after;
                continue;
            }
            if self.peek() == Some(*first) {
                self.position += 1;
            } else if self.isa.marker != Some(*first) {
                return false;
            }
            rest = after;
        }
        self.skip_spaces();
        true
    }

    /// Reads the literal of a piece.
    #[inline]
    pub(super) fn piece_literal(&mut self, literal: Span) -> bool {
        let literal = &self.isa.text.as_bytes()[literal.range()];
        // Most are a few signs, written just as they are printed.
        let is_verbatim =
            |written: &[u8]| literal.iter().zip(written).all(|(&sign, &byte)| sign == byte && !is_word_byte(sign));
        if !self.rest().get(..literal.len()).is_some_and(is_verbatim) {
            return self.literal(literal);
        }
        self.position += literal.len();
        self.skip_spaces();
        true
    }

    /// Whether the sign that starts the name of a register comes next.
    #[inline]
    pub(super) fn is_at_sigil(&self) -> bool {
        self.isa.sigil.is_some() && self.peek() == self.isa.sigil
    }

    /// Reads a word, and gives its number if any operand can have that name.
    #[inline]
    pub(super) fn word(&mut self) -> Option<u16> {
        if self.word.start != self.position {
            let start = self.position;
            self.position += usize::from(self.is_at_sigil());
            self.take_while(is_word_byte);
            let word = self.text.as_bytes().get(start..self.position).unwrap_or_default();
            let item = self.isa.words.find(self.isa.text, word, same_word);
            self.word = Found { start, end: self.position, item };
        }
        self.position = self.word.end;
        self.word.item
    }

    /// Reads any name of a register that some operand can be.
    pub(crate) fn register(&mut self) -> Option<Reg> {
        self.skip_spaces();
        let word = self.word()?;
        Some(Reg(self.isa.word_registers[usize::from(word)])).filter(|&reg| reg != Reg::NONE)
    }

    /// Says that the text so far is of the codec's kind, so that an error is about this operand and no other.
    pub(crate) fn commit(&mut self) {
        self.committed = self.position;
    }

    /// Reads letters, digits and underscores.
    pub(crate) fn name(&mut self) -> &'a str {
        core::str::from_utf8(self.take_while(is_word_byte)).unwrap_or_default()
    }

    /// Reads letters, digits, points and signs: a name or a floating-point number.
    pub(crate) fn token(&mut self) -> &'a str {
        let token = self.take_while(|byte| is_word_byte(byte) || matches!(byte, b'.' | b'+' | b'-'));
        core::str::from_utf8(token).unwrap_or_default()
    }

    /// Reads an expression whose value is known.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<i64> {
        self.expression(false)?.as_constant()
    }

    /// Reads a number of `width` bits, which may be written as signed or as unsigned.
    #[cfg(any(feature = "aarch64", feature = "arm"))]
    pub(crate) fn bits(&mut self, width: u32) -> Option<u64> {
        let number = self.number()?;
        matches!(number.unbounded_shr(width), 0 | -1)
            .then_some(number.cast_unsigned() & super::immediates::low_bits(width))
    }

    /// Reads an expression. Without a marker, the name of a register or the like starts one only if `any_name`.
    pub(crate) fn expression(&mut self, any_name: bool) -> Option<Expr> {
        let start = self.position;
        if self.expression.start != start {
            let mut item = self.plain_number().map(Expr::constant);
            if item.is_none() {
                self.position = start;
                if !self.starts_expression(any_name) {
                    return None;
                }
                item = self.ask_for_expression();
            }
            self.expression = Found { start, end: self.position, item };
        }
        self.position = self.expression.end;
        self.expression.item
    }

    fn starts_expression(&mut self, any_name: bool) -> bool {
        let start = self.position;
        if matches!(self.peek(), None | Some(b'[' | b'{' | b',' | b']')) {
            return false;
        }
        if self.isa.sigil.is_some() {
            return !self.is_at_sigil();
        }
        let before = self.text.as_bytes().get(..start).unwrap_or_default().trim_ascii_end();
        let is_operand = !any_name && before.last().copied() != self.isa.marker && self.word().is_some();
        self.position = start;
        !is_operand
    }

    fn ask_for_expression(&mut self) -> Option<Expr> {
        let rest = self.text.get(self.position..)?;
        match self.expressions.parse(rest) {
            Ok((expr, length)) => {
                self.position += rest.get(..length)?.trim_end().len();
                Some(expr)
            }
            Err(error) => {
                self.complaint = Some((self.position, error));
                None
            }
        }
    }

    /// Reads a decimal or hexadecimal number that is a whole operand. Nearly all expressions are no more than that.
    #[inline]
    fn plain_number(&mut self) -> Option<i64> {
        let negative = self.peek() == Some(b'-');
        self.position += usize::from(negative);
        let (radix, digits) = match self.take_while(is_word_byte) {
            [b'0', b'x' | b'X', digits @ ..] if !digits.is_empty() => (16, digits),
            digits @ ([b'0'] | [b'1'..=b'9', ..]) => (10, digits),
            _ => return None,
        };
        let append = |value: u64, &digit: &u8| {
            value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
        };
        let value = digits.iter().try_fold(0, append)?.cast_signed();
        let next = self.rest().trim_ascii_start().first();
        matches!(next, None | Some(b',' | b']' | b'}' | b'(' | b')')).then_some(if negative {
            value.wrapping_neg()
        } else {
            value
        })
    }
}

/// Whether `written` is `known`, which is in lower case.
#[inline]
pub(crate) fn same_word(known: &[u8], written: &[u8]) -> bool {
    known.len() == written.len()
        && known.iter().zip(written).all(|(known, written)| known == written || *known == written.to_ascii_lowercase())
}
