//! The pattern of `ds_swizzle_b32`: which lane each lane reads.

use alloc::string::String;
use core::ops::RangeInclusive;

use super::{Codec, Fit, Misfit, Printer, Reader, Site};
use crate::Operand;

/// `offset:swizzle(MODE,...)`, or the same 16 bits as a number.
pub(crate) struct Swizzle;

const QUAD: u32 = 0x8000;
const ROTATE: u32 = 0xc000;
const FFT: u32 = 0xe000;
const ALL_LANES: u32 = 31;

/// Within each 32 lanes, a lane reads lane `(lane & and | or) ^ xor`.
#[derive(Clone, Copy)]
struct Masks {
    and: u32,
    or: u32,
    xor: u32,
}

impl Masks {
    fn from_field(field: u32) -> Self {
        Self { and: field & ALL_LANES, or: field >> 5 & ALL_LANES, xor: field >> 10 & ALL_LANES }
    }

    fn field(self) -> u32 {
        self.and | self.or << 5 | self.xor << 10
    }

    fn exchanging(xor: u32) -> Self {
        Self { and: ALL_LANES, or: 0, xor }
    }

    /// Reads one letter for each bit of the lane, highest first: forced to `0` or `1`, preserved or inverted.
    fn from_letters(letters: &str) -> Option<Self> {
        let field = letters.bytes().try_fold(0, |field: u32, letter| {
            let (and, or, xor) = match letter.to_ascii_lowercase() {
                b'0' => (0, 0, 0),
                b'1' => (0, 1, 0),
                b'p' => (1, 0, 0),
                b'i' => (1, 0, 1),
                _ => return None,
            };
            Some(field << 1 | Self { and, or, xor }.field())
        });
        field.filter(|_| letters.len() == 5).map(Self::from_field)
    }

    fn print(self, out: &mut Printer) {
        let Self { and, or, xor } = self;
        let (exchanges, group) = (and == ALL_LANES && or == 0 && xor != 0, 32 - and);
        if exchanges && xor.is_power_of_two() {
            put!(out, "SWAP,{xor}");
        } else if exchanges && (xor + 1).is_power_of_two() {
            put!(out, "REVERSE,{}", xor + 1);
        } else if group > 1 && group.is_power_of_two() && or < group && xor == 0 {
            put!(out, "BROADCAST,{group},{or}");
        } else {
            let (from_zeros, from_ones) = (or ^ xor, (and | or) ^ xor);
            let letter = |bit: u32| match (from_zeros >> bit & 1, from_ones >> bit & 1) {
                (0, 0) => '0',
                (0, _) => 'p',
                (_, 0) => 'i',
                _ => '1',
            };
            out.push_str("BITMASK_PERM,\"");
            out.extend((0..5).rev().map(letter));
            out.push('"');
        }
    }
}

/// Reads a comma and a number up to `most`.
fn argument(text: &mut Reader, most: u32, must: &'static str) -> Fit<u32> {
    text.expect(b',')?;
    text.number_in(0..=most.into()).map_err(|_| Misfit::Must(must))
}

fn group_size(text: &mut Reader, sizes: RangeInclusive<u32>, must: &'static str) -> Fit<u32> {
    let size = argument(text, *sizes.end(), must)?;
    if size.is_power_of_two() && sizes.contains(&size) { Ok(size) } else { Err(Misfit::Must(must)) }
}

fn parse_mode(text: &mut Reader) -> Fit<u32> {
    const GROUP: &str = "a swizzle with a group size of 2, 4, 8, 16 or 32";
    if text.word("QUAD_PERM") {
        (0..4).try_fold(QUAD, |field, lane| {
            Ok(field | argument(text, 3, "a swizzle with lanes from 0 to 3")? << (2 * lane))
        })
    } else if text.word("BITMASK_PERM") {
        text.expect(b',')?;
        let masks = Masks::from_letters(text.string()?);
        masks.map(Masks::field).ok_or(Misfit::Must("a swizzle with a mask of five letters from 0, 1, p and i"))
    } else if text.word("SWAP") {
        Ok(Masks::exchanging(group_size(text, 1..=16, "a swizzle with a group size of 1, 2, 4, 8 or 16")?).field())
    } else if text.word("REVERSE") {
        Ok(Masks::exchanging(group_size(text, 2..=32, GROUP)? - 1).field())
    } else if text.word("BROADCAST") {
        let group = group_size(text, 2..=32, GROUP)?;
        Ok(Masks { and: 32 - group, or: argument(text, group - 1, "a swizzle with a lane inside its group")?, xor: 0 }
            .field())
    } else if text.word("FFT") {
        Ok(FFT | argument(text, ALL_LANES, "a swizzle with an FFT mask from 0 to 31")?)
    } else if text.word("ROTATE") {
        let direction = argument(text, 1, "a swizzle with the direction 0 (left) or 1 (right)")?;
        Ok(ROTATE | direction << 10 | argument(text, ALL_LANES, "a swizzle that rotates by 0 to 31 lanes")? << 5)
    } else {
        Err(Misfit::Must("a swizzle of the mode QUAD_PERM, BITMASK_PERM, SWAP, REVERSE, BROADCAST, FFT or ROTATE"))
    }
}

impl Codec for Swizzle {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        match operand {
            Operand::Imm(pattern @ -0x8000..=0xffff) => Ok(pattern as u32 & 0xffff),
            _ => Err(Misfit::Invalid),
        }
    }

    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        if (QUAD + 0x100..ROTATE).contains(&field) {
            return put!(out, "offset:{field}");
        }
        out.push_str("offset:swizzle(");
        match field {
            FFT.. => put!(out, "FFT,{}", field & ALL_LANES),
            ROTATE.. => put!(out, "ROTATE,{},{}", field >> 10 & 1, field >> 5 & ALL_LANES),
            QUAD.. => put!(out, "QUAD_PERM,{},{},{},{}", field & 3, field >> 2 & 3, field >> 4 & 3, field >> 6 & 3),
            _ => Masks::from_field(field).print(out),
        }
        out.push(')');
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        if !text.key("offset") {
            return Err(Misfit::Absent);
        }
        if !text.call("swizzle") {
            return text.number_in(0..=0xffff).map_err(|_| Misfit::Invalid);
        }
        let field = parse_mode(text)?;
        text.expect(b')').map(|()| field)
    }

    fn expected(&self, _: &Site) -> String {
        "a number from 0 to 65535, or a pattern such as swizzle(SWAP,4)".into()
    }
}
