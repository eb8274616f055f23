//! Puts any number into a register, and adds any number to one.

use mclower_emit::x86_64::isa::reg::{R10, R11};
use mclower_emit::x86_64::isa::{GR64, VR128, op};

use super::Builder;

impl Builder {
    /// Puts any 64-bit number into `dest`, with the shortest `mov`. It keeps the flags.
    #[inline]
    pub fn load_immediate(&mut self, dest: GR64, value: i64) {
        match (u32::try_from(value), i32::try_from(value)) {
            (Ok(_), _) => self.ins(op::MOV32ri, (dest.low32(), value)),
            (_, Ok(_)) => self.ins(op::MOV64ri32, (dest, value)),
            _ => self.ins(op::MOV64ri, (dest, value)),
        }
    }

    /// Puts any number into the low half of `dest`, and clears the rest. All but zero go through `r11`.
    pub fn load_float(&mut self, dest: VR128, value: f64) {
        let bits = value.to_bits().cast_signed();
        if bits != 0 {
            self.load_immediate(R11, bits);
        }
        match (bits, self.has_avx()) {
            (0, false) => self.ins(op::XORPSrr, (dest, dest)),
            (0, true) => self.ins(op::VXORPSrr, (dest, dest, dest)),
            (_, false) => self.ins(op::MOV64toPQIrr, (dest, R11)),
            (_, true) => self.ins(op::VMOV64toPQIrr, (dest, R11)),
        }
    }

    /// Sets `dest` to `source + value`; either may be `rsp`. It keeps the flags. A number past 32 bits goes through
    /// `r11`, or through `r10` if that is the source.
    #[inline]
    pub fn add_immediate(&mut self, dest: GR64, source: GR64, value: i64) {
        match i32::try_from(value) {
            Ok(0) if dest == source => {}
            Ok(0) => self.ins(op::MOV64rr, (dest, source)),
            Ok(_) => self.ins(op::LEA64r, (dest, source + value)),
            Err(_) => {
                let scratch = scratch_beside(source);
                self.load_immediate(scratch, value);
                self.ins(op::LEA64r, (dest, source + scratch));
            }
        }
    }
}

/// A scratch register other than `used`.
pub(super) fn scratch_beside(used: GR64) -> GR64 {
    if used == R11 { R10 } else { R11 }
}
