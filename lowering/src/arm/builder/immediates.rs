//! Puts any number into a register, and adds any number to one. All of it keeps the flags.

use mclower_emit::arm::isa::reg::SP;
use mclower_emit::arm::isa::{DPR, GPR, encode_modified_immediate, encode_thumb_immediate, feature, op};
use mclower_emit::error;

use super::pools::{FLOAT_REACH, Literal, WORD_REACH};
use super::{Builder, IP, reg};
use crate::pseudo::opcodes;

impl Builder {
    /// Puts any 32-bit number, signed or not, into `dest`, in one or two instructions. Before ARMv6T2 it may come from
    /// a literal pool.
    pub fn load_immediate(&mut self, dest: GPR, value: i64) {
        let Some(bits) = self.word("value", value).filter(|_| self.is_none_of("dest", dest, &[SP])) else { return };
        let with = |number: u32| [reg(dest), i64::from(number).into()];
        if self.is_modified_immediate(bits) {
            self.add_either((op::t2MOVi, op::MOVi), &with(bits));
        } else if self.is_modified_immediate(!bits) {
            self.add_either((op::t2MVNi, op::MVNi), &with(!bits));
        } else if self.has(feature::V6T2) {
            self.add_either((op::t2MOVi16, op::MOVi16), &with(bits & 0xffff));
            if bits >> 16 != 0 {
                self.add_either((op::t2MOVTi16, op::MOVTi16), &with(bits >> 16));
            }
        } else {
            self.load_literal(dest, Literal::Word(bits));
        }
    }

    /// Puts any number into `dest`, from a literal pool. In execute-only code it goes through `ip`.
    pub fn load_float(&mut self, dest: DPR, value: f64) {
        let bits = value.to_bits();
        if !self.has_float_register(dest.reg()) {
            return;
        }
        if !self.has(feature::EXECUTE_ONLY) {
            let label = self.literal(Literal::Double(bits), FLOAT_REACH);
            return self.add(op::VLDRD.opcode(), &[dest.reg().into(), label.into(), 0.into()], false);
        }
        for (lane, half) in [(0, bits as u32), (1, (bits >> 32) as u32)] {
            self.load_immediate(IP, half.into());
            self.add(op::VSETLNi32.opcode(), &[dest.reg().into(), reg(IP), lane.into()], false);
        }
    }

    /// Sets `dest` to `source + value`, in up to four instructions; either may be `sp`. A sum for `sp` from another
    /// register goes through `ip`.
    pub fn add_immediate(&mut self, dest: GPR, source: GPR, value: i64) {
        let Some(bits) = self.word("value", value) else { return };
        if !self.is_none_of("dest", dest, &[]) || !self.is_none_of("source", source, &[]) {
            return;
        }
        if bits == 0 {
            return self.copy(dest, source);
        }
        // A signal handler may run between the steps, so `sp` never passes its final value.
        let sum = if dest == SP && source != SP { IP } else { dest };
        let (subtracts, mut rest, mut source) = (bits.cast_signed() < 0, bits.cast_signed().unsigned_abs(), source);
        while rest != 0 {
            rest -= self.add_part(sum, source, subtracts, rest);
            source = sum;
        }
        self.copy(dest, sum);
    }

    /// Adds or subtracts as many of the low bits of `amount` as one instruction holds, and gives them.
    fn add_part(&mut self, dest: GPR, source: GPR, subtracts: bool, amount: u32) -> u32 {
        let is_thumb = self.is_thumb();
        if is_thumb && dest == SP && amount.is_multiple_of(4) && amount < 512 {
            self.ins(if subtracts { op::tSUBspi } else { op::tADDspi }, (SP, amount / 4));
            return amount;
        }
        let is_plain = is_thumb && amount & 0xfff != 0 && !self.is_modified_immediate(amount);
        let part = amount & if is_plain { 0xfff } else { 0xff << (amount.trailing_zeros() & !1) };
        let part = if self.is_modified_immediate(amount) { amount } else { part };
        let [add, subtract] = match (is_thumb, dest == SP, is_plain) {
            (false, ..) => opcodes![ADDri, SUBri],
            (true, false, false) => opcodes![t2ADDri, t2SUBri],
            (true, false, true) => opcodes![t2ADDri12, t2SUBri12],
            (true, true, false) => opcodes![t2ADDspImm, t2SUBspImm],
            (true, true, true) => opcodes![t2ADDspImm12, t2SUBspImm12],
        };
        let operands = [reg(dest), reg(source), i64::from(part).into()];
        // Thumb's forms for `sp` name it once.
        let [_, in_place @ ..] = &operands;
        let given: &[_] = if is_thumb && dest == SP { in_place } else { &operands };
        self.add(if subtracts { subtract } else { add }, given, false);
        part
    }

    pub(super) fn copy(&mut self, dest: GPR, source: GPR) {
        if dest != source {
            self.add_either((op::tMOVr, op::MOVr), &[reg(dest), reg(source)]);
        }
    }

    pub(super) fn load_literal(&mut self, dest: GPR, literal: Literal) {
        let label = self.literal(literal, WORD_REACH).into();
        match self.is_thumb() {
            true => self.add(op::t2LDRpci.opcode(), &[reg(dest), label], false),
            false => self.add(op::LDRi12.opcode(), &[reg(dest), label, 0.into()], false),
        }
    }

    /// Whether `bits` is a byte that is moved as this mode's data-processing instructions can, or in Thumb repeated.
    fn is_modified_immediate(&mut self, bits: u32) -> bool {
        let encode = if self.is_thumb() { encode_thumb_immediate } else { encode_modified_immediate };
        encode(bits).is_some()
    }

    /// The bits of a number that fits a register. If it does not, that is the function's fault.
    pub(super) fn word(&mut self, name: &'static str, value: i64) -> Option<u32> {
        let fits = (i32::MIN.into()..=u32::MAX.into()).contains(&value);
        if !fits {
            self.fail(error::operand(name, value, "a 32-bit number, signed or not"));
        }
        fits.then_some(value as u32)
    }
}
