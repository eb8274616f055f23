//! Expressions, with GNU's operators and precedence.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use super::Statement;
use super::cursor::{escape, is_name_byte};
use crate::architecture::ModifierStyle;
use crate::expr::{MAX_DEPTH, Operator, Term};
use crate::{Expr, Modifier, Result, error};

/// The operator at the start of `text`, its length, and how tightly it binds. `a ! b` is `a | ~b`.
#[inline]
fn operator(text: &[u8]) -> Option<(Operator, usize, u8)> {
    Some(match text {
        [b'|', b'|', ..] => (Operator::LogicalOr, 2, 1),
        [b'&', b'&', ..] => (Operator::LogicalAnd, 2, 2),
        [b'<', b'<', ..] => (Operator::ShiftLeft, 2, 6),
        [b'>', b'>', ..] => (Operator::ShiftRight, 2, 6),
        [b'=', b'=', ..] => (Operator::Equal, 2, 3),
        [b'!', b'=', ..] | [b'<', b'>', ..] => (Operator::NotEqual, 2, 3),
        [b'<', b'=', ..] => (Operator::LessOrEqual, 2, 3),
        [b'>', b'=', ..] => (Operator::GreaterOrEqual, 2, 3),
        [b'<', ..] => (Operator::Less, 1, 3),
        [b'>', ..] => (Operator::Greater, 1, 3),
        [b'+', ..] => (Operator::Add, 1, 4),
        [b'-', ..] => (Operator::Subtract, 1, 4),
        [b'|', ..] | [b'!', _, ..] => (Operator::Or, 1, 5),
        [b'^', ..] => (Operator::Xor, 1, 5),
        [b'&', ..] => (Operator::And, 1, 5),
        [b'*', ..] => (Operator::Multiply, 1, 6),
        [b'/', ..] => (Operator::Divide, 1, 6),
        [b'%', ..] => (Operator::Remainder, 1, 6),
        _ => return None,
    })
}

/// The value of a decimal, hexadecimal, binary or octal number. It may have one of C's suffixes.
pub(crate) fn integer(word: &str) -> Result<u128> {
    let plain = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (radix, digits) = match plain.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &plain[2..]),
        [b'0', b'b' | b'B', ..] => (2, &plain[2..]),
        [b'0', ..] => (8, plain),
        _ => (10, plain),
    };
    u128::from_str_radix(digits, radix).map_err(|fault| match fault.kind() {
        core::num::IntErrorKind::PosOverflow => error::syntax("this number is too large"),
        _ => error::syntax(format_args!("`{}` is not a whole number", word.escape_debug())),
    })
}

impl<'a> Statement<'a> {
    /// Reads an expression.
    #[inline]
    pub(crate) fn expression(&mut self) -> Result<Expr> {
        let start = self.text.position();
        let expr = self.operators(0, 0)?;
        self.text.mark = start;
        Ok(expr)
    }

    /// Reads an expression, and makes a number of it if the distances in it are already known.
    #[inline]
    pub(crate) fn folded_expression(&mut self) -> Result<Expr> {
        let expr = self.expression()?;
        let known = match expr.term() {
            Term::Zero => None,
            Term::Symbol(symbol) if !self.is_variable(symbol) => None,
            _ => self.out.streamer.known_value(self.out.context, expr),
        };
        Ok(known.map_or(expr, Expr::constant))
    }

    /// The value of `text` if it is just the name of a label, as nearly every symbolic operand is.
    #[inline]
    pub(super) fn lone_label(&mut self, text: &str) -> Option<Expr> {
        let is_name =
            matches!(text.as_bytes(), [first, _, ..] if !first.is_ascii_digit()) && text.bytes().all(is_name_byte);
        let value = is_name.then(|| self.value_of(text))?;
        matches!(value.term(), Term::Symbol(symbol) if !self.is_variable(symbol)).then_some(value)
    }

    /// Reads an expression whose value is known by now.
    pub(crate) fn number(&mut self) -> Result<i64> {
        let number = self.folded_expression()?.as_constant();
        number.ok_or_else(|| error::invalid("this must be a number whose value is known at this point"))
    }

    /// Reads a number from `least` to `most`.
    pub(crate) fn number_in<T: TryFrom<i64> + Into<i128> + Copy>(
        &mut self,
        what: &str,
        least: T,
        most: T,
    ) -> Result<T> {
        let (number, range) = (self.number()?, least.into()..=most.into());
        let fitting = T::try_from(number).ok().filter(|_| range.contains(&number.into()));
        fitting.ok_or_else(|| error::out_of_range(what, number, format_args!("{} to {}", range.start(), range.end())))
    }

    /// Reads a byte, which may be written as signed or as unsigned.
    pub(crate) fn byte(&mut self) -> Result<u8> {
        self.number_in("a byte", -128i16, 255).map(|byte| byte as u8)
    }

    /// Reads operands, and the operators between them that bind more tightly than `floor`.
    fn operators(&mut self, floor: u8, depth: u32) -> Result<Expr> {
        let start = self.text.position();
        let mut left = self.operand(depth)?;
        while let Some((operator, length, binding)) = operator(self.text.rest().as_bytes())
            && binding > floor
        {
            let inverts = self.text.advance(length) == "!";
            let right = self.operators(binding, depth + 1)?;
            let right = if inverts { self.complement(right)? } else { right };
            self.text.mark = start;
            left = self.out.context.exprs.binary(operator, left, right)?;
        }
        Ok(left)
    }

    fn complement(&mut self, value: Expr) -> Result<Expr> {
        self.out.context.exprs.difference(-1, value)
    }

    fn operand(&mut self, depth: u32) -> Result<Expr> {
        if depth > MAX_DEPTH {
            return Err(error::limit("the nesting of an expression", MAX_DEPTH.into()));
        }
        let value = match self.text.peek() {
            Some(b'0'..=b'9') => self.number_or_label()?,
            Some(b'\'') => self.character()?,
            Some(sign @ (b'+' | b'-' | b'~' | b'!')) => return self.unary(sign, depth),
            Some(b'(') => {
                self.text.advance(1);
                let inner = self.operators(0, depth + 1)?;
                self.text.expect(b')').map(|()| inner)?
            }
            Some(b':') => {
                let modifier = self.modifier(&[ModifierStyle::Colons, ModifierStyle::ColonsAround])?;
                self.text.expect(b':')?;
                let value = self.operators(0, depth + 1)?;
                self.pair(modifier, value.modifier)
                    .map_or_else(|| modified(value, modifier), |pair| Ok(value.with(pair)))?
            }
            Some(byte) if byte == b'"' || self.text.is_in_names(byte) => match &*self.name_before_modifier()? {
                "." if byte == b'.' => self.out.here()?.into(),
                "" => return Err(error::syntax("expected the name of a symbol")),
                name if self.text.peek() == Some(b'(') && !self.state.functions.is_empty() => self.call(name, depth)?,
                name => self.value_of(name),
            },
            _ => return Err(self.text.expected("an expression")),
        };
        let has = |style| self.out.context.architecture.modifiers.iter().any(|info| info.style == style);
        match self.text.peek() {
            Some(b'@') => modified(value, self.modifier(&[ModifierStyle::At])?),
            Some(b'(') if has(ModifierStyle::Parentheses) => {
                let modifier = self.modifier(&[ModifierStyle::Parentheses])?;
                self.text.expect(b')').and_then(|()| modified(value, modifier))
            }
            _ => Ok(value),
        }
    }

    /// Reads a name. Where it may hold `@`, a last part that is a modifier is left.
    #[inline]
    fn name_before_modifier(&mut self) -> Result<Cow<'a, str>> {
        let modifiers = self.out.context.architecture.modifiers;
        if self.text.at_in_names
            && let Some((name, suffix)) = { self.text }.word().rsplit_once('@')
            && modifiers.iter().any(|info| info.style == ModifierStyle::At && info.name.eq_ignore_ascii_case(suffix))
        {
            return Ok(self.text.advance(name.len()).into());
        }
        self.text.name()
    }

    /// Reads the arguments of one of the target's functions.
    #[cold]
    fn call(&mut self, name: &str, depth: u32) -> Result<Expr> {
        let (start, functions) = (self.text.mark, self.state.functions);
        let (_, apply) = functions.iter().find(|(known, _)| *known == name).ok_or_else(|| {
            let names: Vec<&str> = functions.iter().map(|(known, _)| *known).collect();
            error::unknown("function", name, Some(format!("there are {}", names.join(", "))))
        })?;
        let mut arguments = Vec::new();
        while self.text.eat(if arguments.is_empty() { b'(' } else { b',' }) {
            arguments.push(self.operators(0, depth + 1)?);
        }
        self.text.expect(b')')?;
        self.text.mark = start;
        apply(self.out.context, &arguments)
    }

    fn unary(&mut self, sign: u8, depth: u32) -> Result<Expr> {
        self.text.advance(1);
        let value = self.operand(depth + 1)?;
        let exprs = &mut self.out.context.exprs;
        match sign {
            b'-' => exprs.difference(0, value),
            b'!' => exprs.binary(Operator::Equal, value, 0.into()).and_then(|truth| exprs.difference(0, truth)),
            b'~' => self.complement(value),
            _ => Ok(value),
        }
    }

    fn number_or_label(&mut self) -> Result<Expr> {
        let word = self.text.word();
        if let (false, Ok(decimal)) = (word.starts_with('0'), word.parse::<i64>()) {
            return Ok(decimal.into());
        }
        if let Some(Ok(number)) = word.strip_suffix(['b', 'f']).map(str::parse) {
            return self.numeric_label(number, word.ends_with('f')).map(Expr::from);
        }
        let value = u64::try_from(integer(word)?).map_err(|_| error::syntax("this number does not fit 64 bits"))?;
        Ok(value.cast_signed().into())
    }

    fn character(&mut self) -> Result<Expr> {
        let all = self.text.rest().as_bytes();
        let mut rest = all.get(2..).unwrap_or_default();
        let byte = if all.get(1) == Some(&b'\\') { Some(escape(&mut rest)?) } else { all.get(1).copied() };
        let (Some(byte), [b'\'', after @ ..]) = (byte, rest) else {
            self.text.advance(1);
            return Err(error::syntax("expected one character in single quotes"));
        };
        self.text.advance(all.len() - after.len());
        Ok(i64::from(byte).into())
    }

    /// The modifier that stands for one around another, if the target has it.
    fn pair(&self, outer: Modifier, inner: Modifier) -> Option<Modifier> {
        let architecture = self.out.context.architecture;
        let names = (architecture.modifier(outer).name, architecture.modifier(inner).name);
        let mut pairs = (0..).zip(architecture.modifiers).filter(|(_, info)| info.style == ModifierStyle::Pair);
        pairs.find(|(_, info)| info.name.split_once(' ') == Some(names)).map(|(number, _)| Modifier(number))
    }

    /// Reads the sign that opens a modifier, and its name.
    fn modifier(&mut self, styles: &[ModifierStyle]) -> Result<Modifier> {
        self.text.advance(1);
        let name = self.text.take_while(|byte| is_name_byte(byte) || byte == b'@');
        let all = (0..).zip(self.out.context.architecture.modifiers).filter(|(_, info)| styles.contains(&info.style));
        let found = all.clone().find(|(_, info)| info.name.eq_ignore_ascii_case(name));
        found.map(|(number, _)| Modifier(number)).ok_or_else(|| {
            let near = crate::isa::nearest(all.map(|(_, info)| info.name), name);
            error::unknown("relocation modifier", name, near.map(|known| format!("did you mean `{known}`?")))
        })
    }
}

fn modified(value: Expr, modifier: Modifier) -> Result<Expr> {
    value.modifier.either(modifier).map(|modifier| value.with(modifier))
}
