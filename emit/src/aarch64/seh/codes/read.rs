//! Reads unwind codes back.

use alloc::string::String;

use super::{Form, Operation};
use crate::unwind::seh::Step;
use crate::{Result, error};

/// A step as its directive has it after `.seh_`, with single spaces.
pub fn describe(step: Step) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = crate::aarch64::seh::syntax::print(&mut text, step);
    text.replace('\t', " ")
}

impl Operation {
    /// The step that `codes` start with, and how many bytes it takes.
    pub fn read(codes: &[u8]) -> Result<(Step, usize)> {
        let (operation, register, offset, size) = match *codes {
            [small @ 0..0x20, ..] => (Self::Allocate, 0, u32::from(small) * 16, 1),
            [high @ 0xc0..0xc8, low, ..] => (Self::Allocate, 0, u32::from(u16::from_be_bytes([high & 7, low])) * 16, 2),
            [0xdf, _, ..] | [0xe7, _, 0xc0..=0xff, ..] => return Err(error::unsupported("the unwind codes of SVE")),
            _ => {
                let matching = |&operation: &Self| operation.form().fields(codes).map(|fields| (operation, fields));
                let (operation, (register, offset, size)) = Self::ALL.iter().find_map(matching).ok_or_else(|| {
                    error::invalid(format_args!("no unwind code starts with {:02x?}", codes.get(..3).unwrap_or(codes)))
                })?;
                (operation, register, offset, size)
            }
        };
        Ok((operation.step(register.into(), offset.into())?, size))
    }
}

impl Form {
    /// The register, the offset and the size of the code that `codes` start with, if it has this form.
    fn fields(&self, codes: &[u8]) -> Option<(u32, u32, usize)> {
        let size = self.bits.ilog2() as usize / 8 + 1;
        let mut code = codes.get(..size)?.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        let mut take = |shift: u32, width: u32| {
            let field = code >> shift & ((1 << width) - 1);
            code ^= field << shift;
            field
        };
        let offset = self.offset.map_or(0, |field| (take(0, field.width) + field.bias) * field.unit);
        let register = self.registers.zip(self.offset).map_or(0, |(registers, offset)| {
            let (first, last, stride) =
                (u32::from(registers.first), u32::from(registers.last), u32::from(registers.stride));
            // A code of three bytes has its register in the middle one.
            first + stride * take(if size == 3 { 8 } else { offset.width }, ((last - first) / stride).ilog2() + 1)
        });
        (code == self.bits).then_some((register, offset, size))
    }
}
