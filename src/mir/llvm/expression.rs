//! Constant expressions: integers of up to 64 bits, addresses, and the distances between them.

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::{Global, Pointee};

use super::types::{Shape, address_space, deeper};
use crate::mir::cursor::Cursor;
use crate::mir::keywords::gpu::SEGMENT_SPACES;
use crate::mir::scope::Scope;

/// `target - base + offset`. A plain number is held with its sign extended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub(super) target: Option<Pointee>,
    pub(super) base: Option<Pointee>,
    pub(super) offset: i64,
}

impl Value {
    fn address(target: Pointee) -> Self {
        Self { target: Some(target), ..Self::default() }
    }

    pub(super) fn as_number(self) -> Option<i64> {
        (self.target.is_none() && self.base.is_none()).then_some(self.offset)
    }

    /// Applies `change` to a plain number. An address is cut to size only by its relocation, which checks that it fits.
    fn map_number(self, change: impl FnOnce(i64) -> i64) -> Self {
        Self { offset: self.as_number().map_or(self.offset, change), ..self }
    }

    fn negated(self) -> Self {
        Self { target: self.base, base: self.target, offset: self.offset.wrapping_neg() }
    }

    fn plus(self, other: Self) -> Result<Self> {
        if self.target.and(other.target).or(self.base.and(other.base)).is_some() {
            return Err(error::unsupported("a constant that is more than the distance between two addresses"));
        }
        let offset = self.offset.wrapping_add(other.offset);
        Ok(Self { target: self.target.or(other.target), base: self.base.or(other.base), offset })
    }
}

/// The low `bits` of `value`, where `bits` is from 1 to 64.
pub(super) fn zero_extend(value: i64, bits: u32) -> u64 {
    value as u64 & u64::MAX >> (64 - bits)
}

fn sign_extend(value: i64, bits: u32) -> i64 {
    value << (64 - bits) >> (64 - bits)
}

impl Scope<'_> {
    /// Reads the type of an integer or pointer, and gives its width.
    fn scalar_type(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<u32> {
        let start = cursor.position();
        match self.types.read(cursor, depth)?.shape {
            Shape::Integer(bits @ ..=64) | Shape::Pointer(bits @ ..=64) => Ok(bits),
            _ => {
                Err(error::unsupported("a constant expression on anything but pointers and integers of up to 64 bits")
                    .at_span(cursor.since(start)))
            }
        }
    }

    /// Reads a type and a value of it.
    pub(super) fn typed_value(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Value> {
        let bits = self.scalar_type(cursor, depth)?;
        self.value(cursor, bits, depth)
    }

    /// Reads `ptr @name`, or `ptr null`.
    pub(super) fn optional_global(&self, cursor: &mut Cursor<'_>) -> Result<Option<Global>> {
        let start = cursor.position();
        match self.typed_value(cursor, 0)? {
            Value { target: None, base: None, offset: 0 } => Ok(None),
            Value { target: Some(Pointee::Global(global)), base: None, offset: 0 } => Ok(Some(global)),
            _ => Err(error::unsupported("an address here that is not a global's own").at_span(cursor.since(start))),
        }
    }

    /// Reads a value of `bits` bits, from 1 to 64.
    pub(super) fn value(&self, cursor: &mut Cursor<'_>, bits: u32, depth: u32) -> Result<Value> {
        let start = cursor.position();
        let value = match cursor.peek() {
            b'@' => self.global(cursor).map(|global| Value::address(global.into())),
            b'-' | b'0'..=b'9' => literal(cursor, bits),
            _ => self.expression(cursor, deeper(depth, cursor)?),
        };
        let value = value.map_err(|error| error.at_span(cursor.since(start)))?;
        Ok(value.map_number(|number| sign_extend(number, bits)))
    }

    fn expression(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Value> {
        let before = *cursor;
        match cursor.word() {
            "null" | "false" | "zeroinitializer" | "undef" | "poison" => Ok(Value::default()),
            "true" => Ok(Value { offset: 1, ..Value::default() }),
            "blockaddress" => Ok(Value::address(self.block_address(cursor, "%")?.into())),
            "dso_local_equivalent" => Ok(Value::address(Pointee::LocalEntry(self.global(cursor)?))),
            "no_cfi" => Ok(Value::address(self.global(cursor)?.into())),
            "getelementptr" => self.element_address(cursor, depth),
            "ptrtoint" | "ptrtoaddr" | "inttoptr" | "trunc" | "bitcast" | "addrspacecast" => {
                open_arguments(cursor)?;
                let bits = self.scalar_type(cursor, depth)?;
                let value = self.value(cursor, bits, depth)?;
                cursor.expect_word("to")?;
                let mut to = *cursor;
                self.scalar_type(cursor, depth)?;
                cursor.expect(b')')?;
                let casts_null = self.module.target().has_kernels()
                    && before.peek_word() == "addrspacecast"
                    && value.as_number() == Some(0);
                if casts_null && to.eat_word("ptr") && SEGMENT_SPACES.contains(&address_space(&mut to)?) {
                    return Ok(Value { offset: -1, ..value });
                }
                Ok(value.map_number(|number| zero_extend(number, bits) as i64))
            }
            operator @ ("add" | "sub") => {
                open_arguments(cursor)?;
                let left = self.typed_value(cursor, depth)?;
                cursor.expect(b',')?;
                let right = self.typed_value(cursor, depth)?;
                cursor.expect(b')')?;
                left.plus(if operator == "sub" { right.negated() } else { right })
            }
            word if !word.is_empty() && cursor.peek() == b'(' => {
                Err(error::unsupported(format_args!("the constant expression `{word}`")))
            }
            _ => Err(before.expected("a constant")),
        }
    }

    fn element_address(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Value> {
        open_arguments(cursor)?;
        let pointee = self.types.read_sized(cursor, depth)?;
        cursor.expect(b',')?;
        let mut address = self.typed_value(cursor, depth)?;
        let mut indexed = None;
        while cursor.eat(b',') {
            let start = cursor.position();
            let index = self.typed_value(cursor, depth)?.as_number();
            let step = index.and_then(|index| match indexed {
                None => Some((index.wrapping_mul(pointee.size as i64), &pointee.shape)),
                Some(&(Shape::Array(_, ref element) | Shape::Vector(_, ref element))) => {
                    Some((index.wrapping_mul(element.size as i64), &element.shape))
                }
                Some(Shape::Struct(fields)) => {
                    fields.get(usize::try_from(index).ok()?).map(|(offset, field)| (*offset as i64, &field.shape))
                }
                Some(_) => None,
            });
            let (offset, shape) =
                step.ok_or_else(|| error::invalid("this index selects no element").at_span(cursor.since(start)))?;
            (address.offset, indexed) = (address.offset.wrapping_add(offset), Some(shape));
        }
        cursor.expect(b')').map(|()| address)
    }
}

fn literal(cursor: &mut Cursor<'_>, bits: u32) -> Result<Value> {
    let (number, allowed) = (cursor.integer()?, -(1 << (bits - 1))..1 << bits);
    if !allowed.contains(&number) {
        let allowed = format_args!("from {} to {}", allowed.start, allowed.end - 1);
        return Err(error::out_of_range(format_args!("an i{bits}"), number, allowed));
    }
    Ok(Value { offset: number as i64, ..Value::default() })
}

/// Skips an operator's promises to the optimiser, and takes the `(` after them.
fn open_arguments(cursor: &mut Cursor<'_>) -> Result<()> {
    while let promise @ ("inbounds" | "nuw" | "nsw" | "nusw" | "inrange") = cursor.peek_word() {
        cursor.word();
        if promise == "inrange" {
            cursor.skip()?;
        }
    }
    cursor.expect(b'(')
}
