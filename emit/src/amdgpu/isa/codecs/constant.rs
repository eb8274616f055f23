//! Constants in sources: the inline ones, which have codes of their own, and the literal after the instruction.

use alloc::string::String;

use self::Format::*;
use super::{Codec, Fit, Literal, Misfit, Printer, Reader, Site};
use crate::amdgpu::Field;
use crate::{Expr, Operand};

/// How an instruction reads a source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    I16,
    F16,
    BF16,
    I32,
    F32,
    I64,
    F64,
    V2I16,
    V2F16,
    /// Two halves, of which an inline floating-point constant fills both.
    TwinF16,
    V2BF16,
    V2I32,
    V2F32,
}

pub(super) const LITERAL_CODE: u32 = 255;
const ZERO_CODE: u32 = 128;
const FIRST_FLOAT_CODE: u32 = 240;

/// The inline floating-point constants. The last is the reciprocal of two pi.
const FLOATS: [&str; 9] = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
const RECIPROCAL_DOUBLE: &str = "0.15915494309189532";

/// The bits of [`FLOATS`] in a format with this many bits of exponent and of fraction.
const fn floats(exponent: u32, fraction: u32, reciprocal: u64) -> [u64; 9] {
    let (mut bits, mut index) = ([reciprocal; 9], 0);
    while index < 8 {
        let biased = (1 << (exponent - 1)) - 2 + index as u64 / 2;
        bits[index] = ((index as u64 % 2) << exponent | biased) << fraction;
        index += 1;
    }
    bits
}

const fn twice(mut halves: [u64; 9]) -> [u64; 9] {
    let mut index = 0;
    while index < halves.len() {
        halves[index] *= 0x1_0001;
        index += 1;
    }
    halves
}

impl Format {
    pub(super) const fn words(self) -> u8 {
        if matches!(self, I64 | F64 | V2I32 | V2F32) { 2 } else { 1 }
    }

    #[inline]
    fn floats(self) -> &'static [u64; 9] {
        match self {
            F16 | V2F16 => &const { floats(5, 10, 0x3118) },
            TwinF16 => &const { twice(floats(5, 10, 0x3118)) },
            BF16 | V2BF16 => &const { floats(8, 7, 0x3e22) },
            I64 | F64 => &const { floats(11, 52, 0x3fc4_5f30_6dc9_c882) },
            _ => &const { floats(8, 23, 0x3e22_f983) },
        }
    }

    /// The code of `value`, if it is an inline constant.
    #[inline]
    fn inline_code(self, value: i64) -> Option<u32> {
        let (signed, bits) = match self {
            I64 | F64 => (value, value.cast_unsigned()),
            F16 | BF16 => ((value as i16).into(), (value as u16).into()),
            _ => ((value as i32).into(), (value as u32).into()),
        };
        match signed {
            0..=64 => Some(ZERO_CODE + signed as u32),
            -16..0 => Some((192 - signed) as u32),
            _ => (FIRST_FLOAT_CODE..).zip(self.floats()).find(|&(_, &own)| own == bits).map(|(code, _)| code),
        }
    }

    /// The code of a constant operand. A constant *expression* is the bits of a literal, whatever its value.
    #[inline]
    pub(super) fn encode(self, operand: Operand, site: &mut Site) -> Fit<u32> {
        let literal = match operand {
            Operand::Imm(value) if !matches!(self, I64 | F64) && !fits(value, 32) => return Err(WIDER_THAN_32),
            Operand::Imm(value) if let Some(code) = self.inline_code(value) => return Ok(code),
            Operand::Imm(value) => Literal::Number(self.literal_of(value)?),
            Operand::Expr(expr) => literal_of_expr(expr)?,
            Operand::Reg(_) => return Err(Misfit::Invalid),
        };
        site.set_literal(literal).map(|()| LITERAL_CODE)
    }

    #[inline]
    fn literal_of(self, value: i64) -> Fit<i64> {
        match self {
            F16 | BF16 => Ok(value & 0xffff),
            F64 if value as u32 == 0 => Ok((value.cast_unsigned() >> 32).cast_signed()),
            F64 => Err(Misfit::Must("a double whose low 32 bits are zero")),
            I64 if fits(value, 32) => Ok(value),
            I64 => Err(WIDER_THAN_32),
            _ => Ok(value & 0xffff_ffff),
        }
    }

    /// The operand that has this literal, unless it would be encoded in another way.
    fn value_of(self, literal: i64) -> Option<i64> {
        let value = if self == F64 { literal << 32 } else { literal };
        (self.inline_code(value).is_none() && self.literal_of(value) == Ok(literal)).then_some(value)
    }

    pub(super) fn decode(self, code: u32, site: &mut Site) -> Option<Operand> {
        Some(match code {
            128..=192 => Operand::Imm(i64::from(code) - 128),
            193..=208 => Operand::Imm(192 - i64::from(code)),
            LITERAL_CODE => match site.use_literal()? {
                Literal::Number(bits) => self.value_of(bits).map_or(Operand::Expr(Expr::constant(bits)), Operand::Imm),
                Literal::Symbol(expr) => Operand::Expr(expr),
            },
            _ => Operand::Imm(self.floats().get(code.checked_sub(FIRST_FLOAT_CODE)? as usize)?.cast_signed()),
        })
    }

    pub(super) fn print(self, code: u32, site: &Site, out: &mut Printer) {
        match (code, site.literal) {
            (..=192, _) => put!(out, "{}", i64::from(code) - 128),
            (..=208, _) => put!(out, "{}", 192 - i64::from(code)),
            // In text `1.0` is the low half alone.
            (FIRST_FLOAT_CODE..=248, _) if self == TwinF16 => {
                put!(out, "{:#x}", self.floats()[(code - FIRST_FLOAT_CODE) as usize]);
            }
            (248, _) if matches!(self, I64 | F64) => out.push_str(RECIPROCAL_DOUBLE),
            (LITERAL_CODE, Some(Literal::Symbol(expr))) => out.expr(expr),
            (LITERAL_CODE, Some(Literal::Number(bits))) if self.value_of(bits).is_none() => put!(out, "lit({bits:#x})"),
            (LITERAL_CODE, Some(Literal::Number(bits))) => {
                put!(out, "{:#x}", if self == I16 { bits & 0xffff } else { bits })
            }
            _ => out.extend(FLOATS.get(code.wrapping_sub(FIRST_FLOAT_CODE) as usize).copied()),
        }
    }

    /// Reads a constant as its operand. Where the instruction has no bits for `neg` and `abs`, they change the number.
    pub(super) fn parse(self, text: &mut Reader) -> Fit<Operand> {
        let (operand, wrapping) = text.wrapped(|text| {
            if !text.call("lit") {
                return self.parse_value(text);
            }
            let bits = match text.float() {
                Some(float) => self.literal_of(self.bits_of(float)?)?,
                None => text.number()?,
            };
            text.expect(b')').map(|()| Operand::Expr(Expr::constant(bits)))
        })?;
        let sign: i64 = match (self, operand) {
            _ if wrapping == Default::default() => return Ok(operand),
            _ if wrapping.sext => return Err(Misfit::Invalid),
            (F16 | BF16, _) => 1 << 15,
            (F32, _) => 1 << 31,
            (F64, _) => 1 << 63,
            _ => return Err(Misfit::Invalid),
        };
        let Operand::Imm(value) = operand else { return Err(Misfit::Invalid) };
        let magnitude = value & sign.wrapping_sub(1);
        let is_negative = (value & sign != 0 && !wrapping.abs) != wrapping.neg;
        Ok(Operand::Imm(if is_negative { magnitude | sign } else { magnitude }))
    }

    fn parse_value(self, text: &mut Reader) -> Fit<Operand> {
        if let Some(float) = text.float() {
            let bits = self.bits_of(float)?;
            let is_meant = !matches!(self, I16 | I64) || self.inline_code(bits).is_some();
            return if is_meant {
                Ok(Operand::Imm(bits))
            } else {
                Err(Misfit::Must("an integer or an inline constant"))
            };
        }
        let expr = text.value(Field::Literal)?;
        match (self, expr.as_constant()) {
            (_, None) => Ok(Operand::Expr(expr)),
            (I16 | F16 | BF16, Some(value)) if !fits(value, 16) => Err(Misfit::Must("a number that fits 16 bits")),
            // Such an integer is the high half of the double.
            (F64, Some(value)) if fits(value, 32) && self.inline_code(value).is_none() => Ok(Operand::Imm(value << 32)),
            (_, Some(value)) => Ok(Operand::Imm(value)),
        }
    }

    fn bits_of(self, float: f64) -> Fit<i64> {
        let bits = match self {
            I64 | F64 => Some(float.to_bits()),
            F16 | V2F16 | TwinF16 => narrow(float, 5, 10),
            // The hardware's constant is cut off rather than rounded.
            BF16 | V2BF16 if FLOATS[8].parse() == Ok(float) => Some(self.floats()[8]),
            BF16 | V2BF16 => narrow(float, 8, 7),
            _ => narrow(float, 8, 23),
        };
        bits.map(u64::cast_signed).ok_or(Misfit::Must("a number in the range of the operand's floating-point type"))
    }
}

const WIDER_THAN_32: Misfit = Misfit::Must("a number that fits 32 bits");

/// Whether `value` has `width` bits, as a signed or as an unsigned number.
#[inline]
fn fits(value: i64, width: u32) -> bool {
    (-1 << (width - 1)..1 << width).contains(&value)
}

fn literal_of_expr(expr: Expr) -> Fit<Literal> {
    match expr.as_constant() {
        None => Ok(Literal::Symbol(expr)),
        Some(bits) if fits(bits, 32) => Ok(Literal::Number(bits & 0xffff_ffff)),
        Some(_) => Err(WIDER_THAN_32),
    }
}

/// The nearest number with this many bits of exponent and of fraction, unless it overflows or underflows.
fn narrow(value: f64, exponent_bits: u32, fraction_bits: u32) -> Option<u64> {
    let sign = u64::from(value.is_sign_negative()) << (exponent_bits + fraction_bits);
    if value == 0.0 {
        return Some(sign);
    }
    let bits = value.abs().to_bits();
    let exponent = (bits >> 52).cast_signed() - 1023 + (1 << (exponent_bits - 1)) - 1;
    let significand = bits & ((1 << 52) - 1) | 1 << 52;
    let dropped =
        u32::try_from(i64::from(52 - fraction_bits) + (1 - exponent).max(0)).ok().filter(|&count| count < 54)?;
    let (kept, rest, half) = (significand >> dropped, significand & ((1 << dropped) - 1), 1 << (dropped - 1));
    let rounded = kept + u64::from(rest > half || rest == half && kept % 2 == 1);
    let magnitude = ((exponent - 1).max(0).cast_unsigned() << fraction_bits) + rounded;
    let is_normal = (1..(1 << exponent_bits) - 1).contains(&(magnitude >> fraction_bits));
    (is_normal || exponent < 1 && rest == 0).then_some(sign | magnitude)
}

/// A literal that is always there, as in `v_fmaak_f32`. It has no field.
pub(crate) struct FixedLiteral(pub Format);

impl Codec for FixedLiteral {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        let literal = match operand {
            Operand::Imm(value) => literal_of_expr(Expr::constant(value))?,
            Operand::Expr(expr) => literal_of_expr(expr)?,
            Operand::Reg(_) => return Err(Misfit::Invalid),
        };
        site.set_literal(literal).map(|()| 0)
    }

    fn decode(&self, _: u32, site: &mut Site) -> Option<Operand> {
        site.use_literal().map(|literal| match literal {
            Literal::Number(bits) => Operand::Imm(bits),
            Literal::Symbol(expr) => Operand::Expr(expr),
        })
    }

    fn print(&self, _: u32, site: &Site, out: &mut Printer) {
        match site.literal {
            // Only `s_setreg_imm32_b32` has an integer here, and LLVM writes it as it would a source.
            Some(Literal::Number(bits))
                if self.0 == I32
                    && let Some(code) = I32.inline_code(bits) =>
            {
                I32.print(code, site, out)
            }
            Some(Literal::Number(bits)) => put!(out, "{:#x}", if self.0 == F16 { bits & 0xffff } else { bits }),
            Some(Literal::Symbol(expr)) => out.expr(expr),
            None => {}
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        self.encode(self.0.parse(text)?, site)
    }

    fn expected(&self, _: &Site) -> String {
        "a constant".into()
    }
}
