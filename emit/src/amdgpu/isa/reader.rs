//! Reads the words, numbers and registers of one instruction. Every method skips spaces first and ignores letter case.

use core::ops::RangeInclusive;

use super::codecs::{Fit, Misfit};
use super::{File, Half, Register};
use crate::amdgpu::Field;
use crate::isa::Expressions;
use crate::{Error, Expr, FixupKind};

pub(crate) struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) position: usize,
    expressions: &'a mut dyn Expressions,
    /// Whether the next `|` closes an absolute value, and so is no operator.
    in_bars: bool,
    /// The last complaint of `expressions`, and the position of the text that it is about.
    pub(super) complaint: Option<(usize, Error)>,
}

/// What is written around a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrapping {
    /// `-x`.
    pub neg: bool,
    /// `|x|`.
    pub abs: bool,
    /// `sext(x)`.
    pub sext: bool,
}

#[inline]
fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'@')
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str, expressions: &'a mut dyn Expressions) -> Self {
        Self { text, position: 0, expressions, in_bars: false, complaint: None }
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.position..).unwrap_or_default()
    }

    /// The position of what comes next.
    #[inline]
    pub(super) fn next_position(&mut self) -> usize {
        while self.rest().first().is_some_and(u8::is_ascii_whitespace) {
            self.position += 1;
        }
        self.position
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        self.next_position();
        self.rest().first().copied()
    }

    #[inline]
    pub(crate) fn is_at_end(&mut self) -> bool {
        self.peek().is_none()
    }

    #[inline]
    pub(crate) fn eat(&mut self, sign: u8) -> bool {
        let is_next = self.peek() == Some(sign);
        self.position += usize::from(is_next);
        is_next
    }

    #[inline]
    pub(crate) fn expect(&mut self, sign: u8) -> Fit<()> {
        if self.eat(sign) { Ok(()) } else { Err(Misfit::Invalid) }
    }

    /// Runs `read`, and goes back if it finds nothing.
    #[inline]
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.position;
        let found = read(self);
        if !found {
            self.position = start;
        }
        found
    }

    /// What `read` finds. If that is nothing, nothing is consumed.
    pub(crate) fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.attempt(|text| {
            found = read(text);
            found.is_some()
        });
        found
    }

    /// Reads letters, digits, underscores and points, and a symbol's modifiers.
    #[inline]
    pub(crate) fn name(&mut self) -> &'a str {
        let start = self.next_position();
        self.position += self.rest().iter().take_while(|&&byte| is_name_byte(byte)).count();
        self.text.get(start..self.position).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn word(&mut self, word: &str) -> bool {
        self.next_position();
        let is_next = self.rest().split_at_checked(word.len()).is_some_and(|(start, after)| {
            start.eq_ignore_ascii_case(word.as_bytes()) && !after.first().copied().is_some_and(is_name_byte)
        });
        self.position += if is_next { word.len() } else { 0 };
        is_next
    }

    /// Reads `word` and a colon.
    #[inline]
    pub(crate) fn key(&mut self, word: &str) -> bool {
        self.attempt(|text| text.word(word) && text.eat(b':'))
    }

    /// Reads `word` and an opening parenthesis.
    #[inline]
    pub(crate) fn call(&mut self, word: &str) -> bool {
        self.attempt(|text| text.word(word) && text.eat(b'('))
    }

    /// Reads one of `words`, and gives its index.
    pub(crate) fn one_of(&mut self, words: &[&str]) -> Option<u32> {
        (0..).zip(words).find(|(_, word)| !word.is_empty() && self.word(word)).map(|(index, _)| index)
    }

    /// Reads the text between double quotes.
    pub(crate) fn string(&mut self) -> Fit<&'a str> {
        let start = self.next_position();
        let quoted = self.text.get(start..).and_then(|rest| rest.strip_prefix('"')?.split_once('"'));
        let (inside, _) = quoted.ok_or(Misfit::Invalid)?;
        self.position += inside.len() + 2;
        Ok(inside)
    }

    /// Reads the literal text of a template. Commas may be left out.
    #[inline]
    pub(super) fn literal(&mut self, mut literal: &str) -> bool {
        if literal == ", " {
            self.eat(b',');
            return true;
        }
        while let Some(&first) = literal.as_bytes().first() {
            let length = literal.bytes().take_while(|&byte| is_name_byte(byte)).count();
            let (token, rest) = literal.split_at(length.max(1));
            let matches = match first {
                b' ' => true,
                _ if length > 0 => self.word(token),
                sign => self.eat(sign) || sign == b',',
            };
            if !matches {
                return false;
            }
            literal = rest;
        }
        true
    }

    /// Reads an expression whose value is known.
    #[inline]
    pub(crate) fn number(&mut self) -> Fit<i64> {
        let start = self.position;
        let number = self.expression().and_then(|expr| expr.as_constant().ok_or(Misfit::Invalid));
        number.inspect_err(|_| self.position = start)
    }

    #[inline]
    pub(crate) fn number_in(&mut self, range: RangeInclusive<i64>) -> Fit<u32> {
        let start = self.position;
        let number =
            self.number().and_then(|number| range.contains(&number).then_some(number as u32).ok_or(Misfit::Invalid));
        number.inspect_err(|_| self.position = start)
    }

    /// Reads an expression. One that is no number must suit a fixup of `field`.
    pub(crate) fn value(&mut self, field: Field) -> Fit<Expr> {
        let (start, expr) = (self.next_position(), self.expression()?);
        if expr.as_constant().is_none() {
            let admitted = self.expressions.admit(expr, FixupKind::Field(field as u8));
            admitted.map_err(|error| self.complain(start, error))?;
        }
        Ok(expr)
    }

    fn complain(&mut self, position: usize, error: Error) -> Misfit {
        self.complaint = Some((position, error));
        Misfit::Invalid
    }

    #[inline]
    fn expression(&mut self) -> Fit<Expr> {
        let start = self.next_position();
        if let Some(number) = self.plain_number() {
            return Ok(Expr::constant(number));
        }
        self.position = start;
        let is_other = self.is_at_other_operand();
        self.position = start;
        let rest = self.text.get(start..).filter(|_| !is_other).ok_or(Misfit::Invalid)?;
        let rest = rest.split_once('|').filter(|_| self.in_bars).map_or(rest, |(inside, _)| inside);
        let (expr, length) = self.expressions.parse(rest).map_err(|error| self.complain(start, error))?;
        self.position += rest.get(..length).map_or(0, |read| read.trim_end().len());
        Ok(expr)
    }

    /// Whether a register, a keyword or a modifier comes next, which must not be taken for a symbol.
    fn is_at_other_operand(&mut self) -> bool {
        self.eat(b'-');
        let start = self.position;
        if matches!(self.peek(), None | Some(b'[' | b',' | b']' | b')' | b'|')) || self.word("off") {
            return true;
        }
        if ["neg", "abs", "sext"].iter().any(|name| self.call(name)) || self.register() != Err(Misfit::Absent) {
            return true;
        }
        self.position = start;
        // In `v[first:last]` a colon follows an expression.
        let is_in_brackets = self.text.get(..start).is_some_and(|before| before.trim_end().ends_with('['));
        self.name().starts_with(|first: char| first.is_ascii_alphabetic())
            && self.eat(b':')
            && !self.eat(b':')
            && !is_in_brackets
    }

    /// Reads a decimal or hexadecimal number that no operator follows. Nearly all expressions are no more than that.
    #[inline]
    fn plain_number(&mut self) -> Option<i64> {
        let is_negative = self.eat(b'-');
        let value = match self.name().as_bytes() {
            [b'0', b'x' | b'X', digits @ ..] => digits_in(16, digits),
            digits @ ([b'0'] | [b'1'..=b'9', ..]) => digits_in(10, digits),
            _ => None,
        }?;
        let is_whole = match self.rest().trim_ascii_start().first() {
            Some(b'|') => self.in_bars,
            next => !next.is_some_and(|next| b"+-*/%<>&^!=@".contains(next)),
        };
        is_whole.then_some(if is_negative { value.cast_signed().wrapping_neg() } else { value.cast_signed() })
    }

    /// Reads a decimal number that has a point or an exponent.
    pub(crate) fn float(&mut self) -> Option<f64> {
        let start = self.next_position();
        self.position += usize::from(self.rest().first() == Some(&b'-'));
        let digits = self.name();
        if digits.ends_with(['e', 'E']) && (self.eat(b'-') || self.eat(b'+')) {
            self.name();
        }
        let is_float = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && digits.contains(['.', 'e', 'E']);
        let value = self.text.get(start..self.position).filter(|_| is_float).and_then(|text| text.parse().ok());
        if value.is_none() {
            self.position = start;
        }
        value
    }

    /// Reads `v1`, `v1.h`, `s[2:3]`, `[s2,s3]` or `vcc`.
    #[inline]
    pub(crate) fn register(&mut self) -> Fit<Register> {
        let start = self.position;
        let register = if self.eat(b'[') { self.register_list() } else { self.named_register() };
        register.inspect_err(|_| self.position = start)
    }

    fn named_register(&mut self) -> Fit<Register> {
        const EXISTING: Misfit = Misfit::Must("a register or a tuple that exists");
        let name = self.name();
        // A variable may be called `s0`, and LLVM prints that without quotes.
        if name.contains('@') {
            return Err(Misfit::Absent);
        }
        let (letters, rest) = name.as_bytes().split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let file = match letters {
            [] => return Err(Misfit::Absent),
            [b'v' | b'V'] => File::Vector,
            [b's' | b'S'] => File::Scalar,
            [b'a' | b'A'] | b"acc" => File::Accumulator,
            _ if letters.eq_ignore_ascii_case(b"ttmp") => File::Trap,
            _ => return Register::special_named(name).ok_or(Misfit::Absent),
        };
        let (first, last, half) = if rest.is_empty() && self.eat(b'[') {
            let first = self.number()?;
            let last = if self.eat(b':') { self.number()? } else { first };
            self.expect(b']')?;
            (first, last, if self.rest().first() == Some(&b'.') { self.name().as_bytes() } else { &[] })
        } else {
            let (digits, half) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
            let index = digits_in(10, digits).ok_or(Misfit::Absent)?.cast_signed();
            (index, index, half)
        };
        let (Ok(first), Ok(last)) = (u8::try_from(first), u8::try_from(last)) else { return Err(EXISTING) };
        let is_one_vector = file == File::Vector && first == last;
        match half {
            [] => last
                .checked_sub(first)
                .and_then(|more| Register::new(file, first.into(), more.saturating_add(1)))
                .ok_or(EXISTING),
            [b'.', b'l' | b'L'] if is_one_vector => Ok(Register::new_half(first, Half::Low)),
            [b'.', b'h' | b'H'] if is_one_vector => Ok(Register::new_half(first, Half::High)),
            _ => Err(Misfit::Absent),
        }
    }

    fn register_list(&mut self) -> Fit<Register> {
        let first = self.named_register()?;
        let mut whole = first;
        while self.eat(b',') {
            let next = Register::from_parts(first.code() + u16::from(whole.size()), 1);
            if first.size() != 1 || whole.size() == 32 || self.named_register()? != next {
                return Err(Misfit::Invalid);
            }
            whole = Register::from_parts(first.code(), whole.size() + 1);
        }
        self.expect(b']')?;
        Register::from_reg(whole.reg()).ok_or(Misfit::Invalid)
    }

    /// Runs `read` inside any of `-x`, `neg(x)`, `|x|`, `abs(x)` and `sext(x)`. The sign of a number is its own.
    #[inline]
    pub(crate) fn wrapped<T>(&mut self, read: impl FnOnce(&mut Self) -> Fit<T>) -> Fit<(T, Wrapping)> {
        if !self.peek().is_some_and(|first| matches!(first | 0x20, b'-' | b'|' | b'n' | b'a' | b's')) {
            return Ok((read(self)?, Wrapping::default()));
        }
        let minus = self.attempt(|text| {
            text.eat(b'-') && {
                let start = text.position;
                let negates =
                    text.eat(b'|') || text.call("abs") || text.call("lit") || text.register() != Err(Misfit::Absent);
                text.position = start;
                negates
            }
        });
        let (neg, abs, bars) = (!minus && self.call("neg"), self.call("abs"), !self.in_bars && self.eat(b'|'));
        let sext = self.call("sext");
        let was_in_bars = self.in_bars;
        self.in_bars |= bars;
        let inner = read(self);
        self.in_bars = was_in_bars;
        let inner = inner?;
        for (is_open, sign) in [(sext, b')'), (bars, b'|'), (abs, b')'), (neg, b')')] {
            if is_open {
                self.expect(sign)?;
            }
        }
        Ok((inner, Wrapping { neg: minus || neg, abs: abs || bars, sext }))
    }
}

#[inline]
fn digits_in(radix: u32, digits: &[u8]) -> Option<u64> {
    let append = |value: u64, &digit: &u8| {
        value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    };
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}
