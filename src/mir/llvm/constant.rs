//! Turns a constant of any type into the data that stores it.

use alloc::vec;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Result};
use mclower_lowering::ir::{Data, Pointer};

use super::expression::{Value, zero_extend};
use super::number::wide_integer;
use super::types::{Shape, Type, deeper};
use crate::mir::cursor::Cursor;
use crate::mir::scope::Scope;

/// The size in bytes of the largest vector that is not `zeroinitializer`. A `splat` fills one from a few bytes of text.
const MAX_VECTOR_SIZE: u64 = 1 << 16;

/// Reads a type and a constant of it. Gives the data, and the alignment that the type prefers.
pub(in crate::mir) fn typed_data(scope: &Scope<'_>, cursor: &mut Cursor<'_>) -> Result<(Data, Align)> {
    let of = scope.types.read_sized(cursor, 0)?;
    Ok((data(scope, cursor, &of)?, of.align.preferred))
}

/// Reads a constant of the type `of`.
pub(super) fn data(scope: &Scope<'_>, cursor: &mut Cursor<'_>, of: &Type) -> Result<Data> {
    let mut writer = Writer { scope, data: Data::new() };
    writer.constant(cursor, of, 0)?;
    Ok(writer.data)
}

/// Reads constants, each after its type, and stores one right after another.
pub(super) fn concatenated(scope: &Scope<'_>, constants: &[Cursor<'_>]) -> Result<Data> {
    let mut writer = Writer { scope, data: Data::new() };
    for mut cursor in constants.iter().copied() {
        let of = scope.types.read_sized(&mut cursor, 0)?;
        writer.constant(&mut cursor, &of, 0)?;
    }
    Ok(writer.data)
}

struct Writer<'s, 't> {
    scope: &'s Scope<'t>,
    data: Data,
}

impl Writer<'_, '_> {
    /// Appends exactly `of.size` bytes.
    fn constant(&mut self, cursor: &mut Cursor<'_>, of: &Type, depth: u32) -> Result<()> {
        let (start, end) = (cursor.position(), self.data.size().saturating_add(of.size));
        if !["zeroinitializer", "undef", "poison"].iter().any(|zero| cursor.eat_word(zero)) {
            let depth = deeper(depth, cursor)?;
            self.contents(cursor, of, depth).map_err(|error| error.at_span(cursor.since(start)))?;
        }
        self.pad_to(end);
        Ok(())
    }

    fn pad_to(&mut self, end: u64) {
        self.data.push_zeros(end.saturating_sub(self.data.size()));
    }

    fn contents(&mut self, cursor: &mut Cursor<'_>, of: &Type, depth: u32) -> Result<()> {
        match &of.shape {
            &(Shape::Integer(bits @ ..=64) | Shape::Pointer(bits @ ..=64)) => {
                let value = self.scope.value(cursor, bits, depth)?;
                self.push_value(value, bits)?;
            }
            &Shape::Integer(bits) => self.push_number(&mut wide_integer(cursor, bits)?),
            Shape::Pointer(_) => cursor.expect_word("null")?,
            Shape::Float(float) => {
                let number = float.read(cursor, self.scope.types.layout.big_endian)?;
                self.push_low_bits(number, float.bits());
            }
            Shape::Array(count, element) if matches!(element.shape, Shape::Integer(8)) && cursor.eat_word("c") => {
                let bytes = cursor.bytes()?;
                check_count(bytes.len() as u64, *count)?;
                self.data.push_bytes(&bytes);
            }
            Shape::Array(count, element) => {
                cursor.expect(b'[')?;
                elements(cursor, b']', *count, |cursor, _| self.element(cursor, element, depth))?;
            }
            Shape::Vector(..) if of.size > MAX_VECTOR_SIZE => {
                return Err(error::limit("the size of a vector constant", MAX_VECTOR_SIZE).at_span(cursor.next_span()));
            }
            Shape::Vector(count, element) => self.vector(cursor, *count, element, depth)?,
            Shape::Struct(fields) => self.structure(cursor, fields, depth)?,
            Shape::Function | Shape::Opaque => return Err(error::invalid("this constant has no size")),
        }
        Ok(())
    }

    fn element(&mut self, cursor: &mut Cursor<'_>, expected: &Type, depth: u32) -> Result<()> {
        let of = self.element_type(cursor, expected, depth)?;
        self.constant(cursor, &of, depth)
    }

    fn element_type(&self, cursor: &mut Cursor<'_>, expected: &Type, depth: u32) -> Result<Type> {
        let start = cursor.position();
        let of = self.scope.types.read(cursor, depth)?;
        if !of.fits(expected) {
            return Err(error::invalid("this is not the type of the element").at_span(cursor.since(start)));
        }
        Ok(of)
    }

    fn structure(&mut self, cursor: &mut Cursor<'_>, fields: &[(u64, Type)], depth: u32) -> Result<()> {
        let (start, packed) = (self.data.size(), cursor.eat(b'<'));
        cursor.expect(b'{')?;
        elements(cursor, b'}', fields.len() as u64, |cursor, index| {
            let (offset, field) = fields.get(index as usize).ok_or_else(|| cursor.expected("`}`"))?;
            self.pad_to(start.saturating_add(*offset));
            self.element(cursor, field, depth)
        })?;
        if packed { cursor.expect(b'>') } else { Ok(()) }
    }

    fn vector(&mut self, cursor: &mut Cursor<'_>, count: u64, element: &Type, depth: u32) -> Result<()> {
        let bits = match element.shape {
            _ if element.scalar_bits().map(u64::from) == Some(element.size * 8) => {
                return lanes(cursor, count, |cursor, _| self.element(cursor, element, depth));
            }
            Shape::Integer(bits @ ..=64) => bits,
            _ => return Err(error::unsupported("a vector whose wide elements do not fill their bytes")),
        };
        // Such elements are packed into one integer, which has the first at the end that is stored first.
        let mut packed = vec![0u8; (count * u64::from(bits)).div_ceil(8) as usize];
        lanes(cursor, count, |cursor, index| {
            self.element_type(cursor, element, depth)?;
            let number = self.scope.value(cursor, bits, depth)?.as_number();
            let number = number.ok_or_else(|| error::unsupported("an address in a vector of packed bits"))?;
            let lane = if self.scope.types.layout.big_endian { count - 1 - index } else { index };
            for (bit, position) in (0..bits).zip(lane * u64::from(bits)..) {
                if let Some(byte) = packed.get_mut((position / 8) as usize) {
                    *byte |= ((number >> bit & 1) as u8) << (position % 8);
                }
            }
            Ok(())
        })?;
        self.push_number(&mut packed);
        Ok(())
    }

    fn push_value(&mut self, value: Value, bits: u32) -> Result<()> {
        match (value.target, value.base, bits) {
            (None, None, _) => self.push_low_bits(zero_extend(value.offset, bits).into(), bits),
            (None, Some(_), _) => return Err(error::unsupported("a negated address")),
            (Some(target), base, 8 | 16 | 32 | 64) => {
                let mut pointer = Pointer::new(target, (bits / 8) as u8);
                (pointer.base, pointer.offset) = (base, value.offset);
                self.data.push_pointer(pointer);
            }
            _ => return Err(error::unsupported(format_args!("an address of {bits} bits"))),
        }
        Ok(())
    }

    fn push_low_bits(&mut self, number: u128, bits: u32) {
        self.push_number(number.to_le_bytes().get_mut(..bits.div_ceil(8) as usize).unwrap_or_default());
    }

    /// Appends a number that is given with its lowest byte first.
    fn push_number(&mut self, bytes: &mut [u8]) {
        if self.scope.types.layout.big_endian {
            bytes.reverse();
        }
        self.data.push_bytes(bytes);
    }
}

fn check_count(found: u64, expected: u64) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    Err(error::invalid(format_args!("this constant has {found} elements, but its type has {expected}")))
}

/// Reads exactly `count` elements and the bracket after them.
fn elements<'t>(
    cursor: &mut Cursor<'t>,
    close: u8,
    count: u64,
    mut element: impl FnMut(&mut Cursor<'t>, u64) -> Result<()>,
) -> Result<()> {
    let mut found = 0;
    cursor.list(close, |cursor| {
        if found == count {
            return Err(cursor.expected(format_args!("no more than {count} elements")));
        }
        found += 1;
        element(cursor, found - 1)
    })?;
    check_count(found, count)
}

/// Reads the elements of a vector. The one in a `splat` is read for each lane.
fn lanes<'t>(
    cursor: &mut Cursor<'t>,
    count: u64,
    mut lane: impl FnMut(&mut Cursor<'t>, u64) -> Result<()>,
) -> Result<()> {
    if cursor.eat(b'<') {
        return elements(cursor, b'>', count, lane);
    }
    cursor.expect_word("splat")?;
    cursor.expect(b'(')?;
    let element = *cursor;
    for index in 0..count {
        *cursor = element;
        lane(cursor, index)?;
    }
    cursor.expect(b')')
}
