//! Checked reading of the numbers in a section.

use crate::{Endian, Error, error};

/// What is wrong with a section, and where. It becomes an [`Error`], which allocates, only when it is reported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flaw {
    what: &'static str,
    position: usize,
}

impl Flaw {
    pub(crate) fn report(self) -> Error {
        let Self { what, position } = self;
        error::invalid(format_args!("corrupt map at byte {position} of its section: {what}"))
    }
}

pub(crate) type Read<T> = Result<T, Flaw>;

/// A place in a section.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    /// The section from its start to the last byte that may be read.
    bytes: &'a [u8],
    position: usize,
    endian: Endian,
}

impl core::fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        (self.position..self.bytes.len()).fmt(f)
    }
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(bytes: &'a [u8], endian: Endian) -> Self {
        Self { bytes, position: 0, endian }
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn flaw(&self, what: &'static str) -> Flaw {
        Flaw { what, position: self.position }
    }

    pub(crate) fn require(&self, holds: bool, otherwise: &'static str) -> Read<()> {
        if holds { Ok(()) } else { Err(self.flaw(otherwise)) }
    }

    /// The place `distance` bytes further on.
    #[inline]
    pub(crate) fn ahead(self, distance: u64) -> Read<Self> {
        let position = usize::try_from(distance).ok().and_then(|distance| self.position.checked_add(distance));
        let position = position.filter(|&position| position <= self.bytes.len());
        Ok(Self { position: position.ok_or(self.flaw("it is cut short"))?, ..self })
    }

    /// Steps over `count` items of `size` bytes, and gives a cursor that reads only those.
    #[inline]
    pub(crate) fn take(&mut self, count: impl Into<u64>, size: u64) -> Read<Self> {
        let start = *self;
        *self = self.ahead(count.into().saturating_mul(size))?;
        Ok(Self { bytes: self.bytes.get(..self.position).unwrap_or_default(), ..start })
    }

    pub(crate) fn align(&mut self, boundary: usize) -> Read<()> {
        self.take((self.position.wrapping_neg() % boundary) as u64, 1).map(drop)
    }

    /// Steps over a linker's padding, and gives the first byte of the next table.
    pub(crate) fn next_table(&mut self) -> Option<u8> {
        self.position += self.rest().iter().take_while(|&&byte| byte == 0).count();
        self.rest().first().copied()
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn array<const N: usize>(&mut self) -> Read<[u8; N]> {
        let bytes = *self.rest().first_chunk().ok_or(self.flaw("it is cut short"))?;
        self.position += N;
        Ok(bytes)
    }

    /// The bytes of a number, lowest first.
    #[inline]
    fn number<const N: usize>(&mut self) -> Read<[u8; N]> {
        let mut bytes = self.array()?;
        if self.endian == Endian::Big {
            bytes.reverse();
        }
        Ok(bytes)
    }

    #[inline]
    pub(crate) fn u8(&mut self) -> Read<u8> {
        self.number().map(u8::from_le_bytes)
    }

    #[inline]
    pub(crate) fn u16(&mut self) -> Read<u16> {
        self.number().map(u16::from_le_bytes)
    }

    #[inline]
    pub(crate) fn u32(&mut self) -> Read<u32> {
        self.number().map(u32::from_le_bytes)
    }

    #[inline]
    pub(crate) fn i32(&mut self) -> Read<i32> {
        self.number().map(i32::from_le_bytes)
    }

    #[inline]
    pub(crate) fn u64(&mut self) -> Read<u64> {
        self.number().map(u64::from_le_bytes)
    }

    /// An unsigned LEB128 number that fits `T`.
    #[inline]
    pub(crate) fn unsigned<T: TryFrom<i128>>(&mut self) -> Read<T> {
        let (value, _) = self.leb128()?;
        self.narrow(value)
    }

    /// A signed LEB128 number.
    #[inline]
    pub(crate) fn signed(&mut self) -> Read<i64> {
        let (value, bits) = self.leb128()?;
        self.narrow(value << (i128::BITS - bits) >> (i128::BITS - bits))
    }

    #[inline]
    pub(crate) fn narrow<T: TryFrom<i128>>(&self, value: i128) -> Read<T> {
        T::try_from(value).map_err(|_| self.flaw("a number is out of range"))
    }

    /// The bits of a LEB128 number, and how many there are.
    #[inline]
    fn leb128(&mut self) -> Read<(i128, u32)> {
        let mut value = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.u8()?;
            value |= i128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((value, shift + 7));
            }
        }
        Err(self.flaw("a number has more than ten bytes"))
    }
}
