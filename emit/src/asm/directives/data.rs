//! Numbers, strings, fill and alignment.

use crate::asm::Statement;
use crate::asm::expression::integer;
use crate::expr::Operator;
use crate::{Align, Directive, Endian, Expr, Padding, Result, error};

pub(super) fn directive(name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
    Some(match name {
        "byte" | "dc.b" => statement.values(1),
        "short" | "hword" | "2byte" | "value" | "dc" | "dc.w" => statement.values(2),
        "long" | "int" | "4byte" | "dc.l" => statement.values(4),
        "quad" | "8byte" => statement.values(8),
        "word" => statement.values(statement.state.dialect.word_size),
        "dc.a" => statement.values(statement.out.context.architecture.pointer_size),
        "octa" => statement.list(octa),
        "float" | "single" | "dc.s" => floats(statement, 4, |text| text.parse().ok().map(|x: f32| x.to_bits().into())),
        "double" | "dc.d" => floats(statement, 8, |text| text.parse().ok().map(f64::to_bits)),
        "uleb128" => statement.list(|item| item.expression().and_then(|x| item.out.directive(Directive::Uleb128(x)))),
        "sleb128" => statement.list(|item| item.expression().and_then(|x| item.out.directive(Directive::Sleb128(x)))),
        "ascii" => statement.list(|item| string(item, false)),
        "asciz" | "string" => statement.list(|item| string(item, true)),
        "zero" | "space" | "skip" => with_fill_byte(statement, Directive::Fill),
        "org" => with_fill_byte(statement, Directive::Org),
        "fill" => fill(statement),
        "incbin" => binary_file(statement),
        "align" => align(statement, statement.state.dialect.aligns_in_bytes, 1),
        "balign" => align(statement, true, 1),
        "balignw" => align(statement, true, 2),
        "balignl" => align(statement, true, 4),
        "p2align" => align(statement, false, 1),
        "p2alignw" => align(statement, false, 2),
        "p2alignl" => align(statement, false, 4),
        _ => return None,
    })
}

impl Statement<'_> {
    /// Reads a list of numbers or addresses of `size` bytes, and emits them.
    pub(crate) fn values(&mut self, size: u8) -> Result<()> {
        self.list(|item| item.expression().and_then(|value| item.out.value(size, value)))
    }

    /// Reads an alignment, in bytes or as a power of two.
    pub(crate) fn alignment(&mut self, in_bytes: bool) -> Result<Align> {
        if in_bytes {
            Align::new(self.number_in("an alignment", 0, 1u64 << 32)?.max(1))
        } else {
            Align::new(1 << self.number_in("the power of two of an alignment", 0u8, 32)?)
        }
    }
}

fn octa(statement: &mut Statement<'_>) -> Result<()> {
    let is_negative = statement.text.eat(b'-');
    let value = integer(statement.text.word())?;
    let value = if is_negative { value.wrapping_neg() } else { value };
    let is_big = statement.out.context.architecture.endian == Endian::Big;
    statement.out.directive(Directive::Bytes(&if is_big { value.to_be_bytes() } else { value.to_le_bytes() }))
}

fn floats(statement: &mut Statement<'_>, size: u8, bits: fn(&str) -> Option<u64>) -> Result<()> {
    statement.list(|item| {
        let text = item.text.operand();
        let plain = ["0f", "0d", "0F", "0D"].iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
        let bits = bits(plain).ok_or_else(|| error::syntax("expected a decimal floating-point number"))?;
        item.out.value(size, bits.cast_signed())
    })
}

/// Reads strings that stand side by side.
fn string(statement: &mut Statement<'_>, ends_in_zero: bool) -> Result<()> {
    let bytes = &mut statement.state.bytes;
    bytes.clear();
    statement.text.string(bytes)?;
    while statement.text.peek() == Some(b'"') {
        statement.text.string(bytes)?;
    }
    bytes.extend(ends_in_zero.then_some(0));
    if bytes.is_empty() { Ok(()) } else { statement.out.directive(Directive::Bytes(bytes)) }
}

fn with_fill_byte(statement: &mut Statement<'_>, directive: fn(Expr, u8) -> Directive<'static>) -> Result<()> {
    let amount = statement.folded_expression()?;
    let byte = statement.optional(Statement::byte)?;
    statement.out.directive(directive(amount, byte.unwrap_or(0)))
}

/// The byte that the low `size` bytes of `value` all are.
fn repeated_byte(value: i64, size: u8) -> Option<u8> {
    value.to_le_bytes().iter().take(size.into()).all(|&byte| byte == value as u8).then_some(value as u8)
}

fn fill(statement: &mut Statement<'_>) -> Result<()> {
    let count = statement.folded_expression()?;
    let size = statement.optional(|size| size.number_in("the size of an item", 0u8, 8))?.unwrap_or(1);
    // Only four bytes of the pattern count, however large the item.
    let value = statement.optional(Statement::number)?.unwrap_or(0) & 0xffff_ffff;
    if let Some(byte) = repeated_byte(value, size) {
        let bytes = match count.as_constant() {
            Some(count) => count.saturating_mul(size.into()).into(),
            None => statement.out.context.exprs.binary(Operator::Multiply, count, i64::from(size).into())?,
        };
        return statement.out.directive(Directive::Fill(bytes, byte));
    }
    let count = count.as_constant().ok_or_else(|| error::unsupported("a pattern whose count is not yet known"))?;
    let count = u64::try_from(count).map_err(|_| error::out_of_range("the count of a fill", count, "0 or more"))?;
    statement.state.expand_by(count.saturating_mul(size.into()))?;
    let item = &mut [0; 8][..size.into()];
    statement.out.context.architecture.endian.write(&mut item[..size.min(4).into()], value.cast_unsigned());
    statement.out.directive(Directive::Bytes(&item.repeat(count as usize)))
}

fn binary_file(statement: &mut Statement<'_>) -> Result<()> {
    let bytes = statement.included_file()?;
    let length = bytes.len() as u64;
    let skip = statement.optional(|skip| skip.number_in("the bytes to skip", 0, length))?.unwrap_or(0);
    let count = statement.optional(|count| count.number_in("the bytes to take", 0, i64::MAX.cast_unsigned()))?;
    let end = count.map_or(length, |count| length.min(skip + count));
    statement.out.directive(Directive::Bytes(&bytes[skip as usize..end as usize]))
}

fn align(statement: &mut Statement<'_>, in_bytes: bool, fill_size: u8) -> Result<()> {
    let align = statement.alignment(in_bytes)?;
    let fill = statement.optional(|fill| match fill_size {
        1 => fill.byte().map(|byte| u32::from(byte) * 0x0101_0101),
        2 => fill.number().map(|half| u32::from(half as u16) * 0x1_0001),
        _ => fill.number().map(|word| word as u32),
    })?;
    let max_skip = statement.optional(|most| most.number_in("the most padding", 0, u32::MAX))?;
    statement.out.directive(Directive::Align(Padding { align, fill, max_skip: max_skip.filter(|&most| most > 0) }))
}
