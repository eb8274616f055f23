//! Puts any number into a register, and adds any number to one.

use mclower_emit::aarch64::isa::reg::{SP, X16, XZR};
use mclower_emit::aarch64::isa::{D, Extend, X, encode_float_immediate, encode_logical_immediate, op};

use super::AArch64;
use crate::builder::FunctionBuilder;

/// One instruction of a sequence that builds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// `movz`: this halfword at this shift, and zeros.
    Zeros(u16, u32),
    /// `movn`: the complement of the same.
    Ones(u16, u32),
    /// `orr` with the zero register.
    Mask(u64),
    /// `movk`.
    Keep(u16, u32),
}

const SHIFTS: [u32; 4] = [0, 16, 32, 48];

fn halfword(value: u64, shift: u32) -> u16 {
    (value >> shift) as u16
}

/// A start that agrees with `value` in as many halfwords as it can, and then a `movk` for each of the others.
fn steps(value: u64) -> impl Iterator<Item = Step> {
    let differing = move |start: u64| SHIFTS.into_iter().filter(move |&shift| halfword(start ^ value, shift) != 0);
    let only = |shift: u32| value & 0xffff << shift;
    let (low_set, low_clear) = (differing(0).next().unwrap_or(0), differing(!0).next().unwrap_or(0));
    let mut best = (Step::Zeros(halfword(value, low_set), low_set), only(low_set));
    let ones = (Step::Ones(!halfword(value, low_clear), low_clear), only(low_clear) | !(0xffff << low_clear));
    // The masks worth trying are the value itself, and each half or halfword of it repeated.
    let halves = [value as u32, (value >> 32) as u32].map(|half| u64::from(half) * 0x1_0000_0001);
    let halfwords = SHIFTS.map(|shift| u64::from(halfword(value, shift)) * 0x1_0001_0001_0001);
    let masks = [value].into_iter().chain(halves).chain(halfwords);
    let masks = masks.filter(|&mask| encode_logical_immediate(mask, 64).is_some()).map(|mask| (Step::Mask(mask), mask));
    for candidate in [ones].into_iter().chain(masks) {
        match differing(best.1).count() {
            0 => break,
            count if differing(candidate.1).count() < count => best = candidate,
            _ => {}
        }
    }
    [best.0].into_iter().chain(differing(best.1).map(move |shift| Step::Keep(halfword(value, shift), shift)))
}

impl FunctionBuilder<AArch64> {
    /// Puts any 64-bit number into `dest`, in one to four instructions.
    pub fn load_immediate(&mut self, dest: X, value: i64) {
        for step in steps(value.cast_unsigned()) {
            match step {
                Step::Zeros(bits, shift) => self.ins(op::MOVZXi, (dest, bits, shift)),
                Step::Ones(bits, shift) => self.ins(op::MOVNXi, (dest, bits, shift)),
                Step::Mask(mask) => self.ins(op::ORRXri, (dest, XZR, mask)),
                Step::Keep(bits, shift) => self.ins(op::MOVKXi, (dest, bits, shift)),
            }
        }
    }

    /// Puts any number into `dest`. One that no instruction holds goes through `x16`.
    pub fn load_float(&mut self, dest: D, value: f64) {
        if value.to_bits() == 0 {
            self.ins(op::FMOVXDr, (dest, XZR));
        } else if encode_float_immediate(value).is_some() {
            self.ins(op::FMOVDi, (dest, value));
        } else {
            self.load_immediate(X16, value.to_bits().cast_signed());
            self.ins(op::FMOVXDr, (dest, X16));
        }
    }

    /// Sets `dest` to `source + value`; either may be `sp`. A number past 24 bits goes through `x16`.
    pub fn add_immediate(&mut self, dest: X, mut source: X, value: i64) {
        let size = value.unsigned_abs();
        if size >> 24 != 0 {
            if self.is_spared("source", source) {
                self.load_immediate(X16, value);
                self.ins(op::ADDXrx64, (dest, source, X16, Extend::uxtx(0)));
            }
            return;
        }
        let step = if value < 0 { op::SUBXri } else { op::ADDXri };
        if size >> 12 != 0 {
            // A signal handler may run between the two steps, so `sp` must not pass its final value on the way.
            let middle = if dest == SP && source != SP && size & 0xfff != 0 { X16 } else { dest };
            self.ins(step, (middle, source, size >> 12, 12));
            source = middle;
        }
        if size & 0xfff != 0 || source != dest {
            self.ins(step, (dest, source, size & 0xfff, 0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(value: u64) -> (u64, usize) {
        let result = steps(value).fold(0, |held, step| match step {
            Step::Zeros(bits, shift) => u64::from(bits) << shift,
            Step::Ones(bits, shift) => !(u64::from(bits) << shift),
            Step::Mask(mask) => mask,
            Step::Keep(bits, shift) => held & !(0xffff << shift) | u64::from(bits) << shift,
        });
        (result, steps(value).count())
    }

    #[test]
    fn every_mix_of_halfwords_is_rebuilt() {
        let choices = [0, 0xffff, 1, 0x8000, 0x00ff, 0x1234, 0x5555];
        for index in 0..choices.len().pow(4) {
            let value =
                (0..4).fold(0, |value, place| value << 16 | choices[index / choices.len().pow(place) % choices.len()]);
            assert_eq!(run(value).0, value);
        }
    }

    #[test]
    fn regular_numbers_take_few_instructions() {
        for (value, count) in
            [(0, 1), (!0, 1), (!0x1234_0000, 1), (0x5555_5555_5555_5555, 1), (0x5555_1234_5555_5555, 2)]
        {
            assert_eq!(run(value), (value, count));
        }
    }
}
