//! The metadata as MessagePack, with each value in its shortest form.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Node, deeper};
use crate::{Endian, Error, Result, error};

/// The first bytes of one kind of value: one that holds a small number itself, and those that a number follows.
struct Family {
    small: u8,
    small_count: u8,
    /// With the size of the number.
    long: &'static [(u8, usize)],
}

const UNSIGNED: Family = Family { small: 0, small_count: 128, long: &[(0xcc, 1), (0xcd, 2), (0xce, 4), (0xcf, 8)] };
const STRING: Family = Family { small: 0xa0, small_count: 32, long: &[(0xd9, 1), (0xda, 2), (0xdb, 4)] };
const LIST: Family = Family { small: 0x90, small_count: 16, long: &[(0xdc, 2), (0xdd, 4)] };
const MAP: Family = Family { small: 0x80, small_count: 16, long: &[(0xde, 2), (0xdf, 4)] };
const SIGNED: [(u8, usize); 4] = [(0xd0, 1), (0xd1, 2), (0xd2, 4), (0xd3, 8)];
const NIL: u8 = 0xc0;
const FALSE: u8 = 0xc2;
const TRUE: u8 = 0xc3;
const SINGLE: u8 = 0xca;
const DOUBLE: u8 = 0xcb;

impl Family {
    fn write(&self, out: &mut Vec<u8>, number: u128) -> Result<()> {
        if number < self.small_count.into() {
            out.push(self.small + number as u8);
            return Ok(());
        }
        write_first_that_fits(out, self.long, number as u64, |bits| number >> bits == 0)
    }

    fn read(&self, first: u8, bytes: &mut &[u8]) -> Result<Option<u64>> {
        match self.long.iter().find(|&&(marker, _)| marker == first) {
            Some(&(_, size)) => number(bytes, size).map(Some),
            None => Ok(first.checked_sub(self.small).filter(|&small| small < self.small_count).map(u64::from)),
        }
    }
}

fn write_first_that_fits(
    out: &mut Vec<u8>,
    forms: &[(u8, usize)],
    bits: u64,
    fits: impl Fn(usize) -> bool,
) -> Result<()> {
    let form = forms.iter().find(|&&(_, size)| fits(8 * size));
    let &(marker, size) = form.ok_or_else(|| error::invalid("a value of the metadata is too large for MessagePack"))?;
    out.push(marker);
    out.extend(bits.to_be_bytes().iter().skip(8 - size));
    Ok(())
}

fn write_string(out: &mut Vec<u8>, text: &str) -> Result<()> {
    STRING.write(out, text.len() as u128).map(|()| out.extend_from_slice(text.as_bytes()))
}

fn damaged(what: &str) -> Error {
    error::invalid(format_args!("the metadata {what}"))
}

fn take<'a>(bytes: &mut &'a [u8], count: u64) -> Result<&'a [u8]> {
    usize::try_from(count).ok().and_then(|count| bytes.split_off(..count)).ok_or_else(|| damaged("is cut short"))
}

fn number(bytes: &mut &[u8], size: usize) -> Result<u64> {
    take(bytes, size as u64).map(|field| Endian::Big.read(field))
}

fn read(bytes: &mut &[u8], depth: u32) -> Result<Node> {
    let first = number(bytes, 1)? as u8;
    if let Some(number) = UNSIGNED.read(first, bytes)? {
        return Ok(number.into());
    }
    if let Some(length) = STRING.read(first, bytes)? {
        return Ok(alloc::string::String::from_utf8_lossy(take(bytes, length)?).into_owned().into());
    }
    if let Some(count) = LIST.read(first, bytes)? {
        return (0..count).map(|_| read(bytes, deeper(depth)?)).collect::<Result<_>>().map(Node::List);
    }
    if let Some(count) = MAP.read(first, bytes)? {
        let entry = |_| match read(bytes, deeper(depth)?)? {
            Node::String(key) => Ok((key, read(bytes, deeper(depth)?)?)),
            _ => Err(damaged("has a key that is not text")),
        };
        return (0..count).map(entry).collect::<Result<BTreeMap<_, _>>>().map(Node::Map);
    }
    Ok(match first {
        NIL => Node::Nil,
        FALSE | TRUE => Node::Bool(first == TRUE),
        SINGLE => Node::Float(f32::from_bits(number(bytes, 4)? as u32).into()),
        DOUBLE => Node::Float(f64::from_bits(number(bytes, 8)?)),
        0xe0.. => Node::Integer(first.cast_signed().into()),
        _ => {
            let form = SIGNED.iter().find(|&&(marker, _)| marker == first);
            let &(_, size) = form.ok_or_else(|| damaged("has a value of an unknown kind"))?;
            let unused = 64 - 8 * size;
            Node::Integer(((number(bytes, size)? << unused).cast_signed() >> unused).into())
        }
    })
}

impl Node {
    /// Reads the contents of a note.
    pub fn from_message_pack(mut bytes: &[u8]) -> Result<Self> {
        read(&mut bytes, 0)
    }

    /// Appends it as the contents of a note.
    pub(crate) fn write_message_pack(&self, out: &mut Vec<u8>) -> Result<()> {
        match *self {
            Self::Nil => out.push(NIL),
            Self::Bool(truth) => out.push(if truth { TRUE } else { FALSE }),
            Self::Integer(number @ 0..) => UNSIGNED.write(out, number.cast_unsigned())?,
            Self::Integer(number @ -32..) => out.push(number as u8),
            Self::Integer(number) => {
                write_first_that_fits(out, &SIGNED, number as u64, |bits| number >> (bits - 1) == -1)?
            }
            // As LLVM does, which gives up the precision of any number in the range of the short form.
            Self::Float(number) if (f32::MIN_POSITIVE.into()..=f32::MAX.into()).contains(&number.abs()) => {
                out.push(SINGLE);
                out.extend((number as f32).to_be_bytes());
            }
            Self::Float(number) => {
                out.push(DOUBLE);
                out.extend(number.to_be_bytes());
            }
            Self::String(ref text) => write_string(out, text)?,
            Self::List(ref items) => {
                LIST.write(out, items.len() as u128)?;
                items.iter().try_for_each(|item| item.write_message_pack(out))?;
            }
            Self::Map(ref entries) => {
                MAP.write(out, entries.len() as u128)?;
                for (key, value) in entries {
                    write_string(out, key)?;
                    value.write_message_pack(out)?;
                }
            }
        }
        Ok(())
    }
}
