//! Puts any number into a register, and adds any number to one.

use mclower_emit::error;
use mclower_emit::systemz::isa::reg::{R0D, R15D};
use mclower_emit::systemz::isa::{FP64, GR32, GR64, op};

use super::SystemZ;
use super::memory::{LONG, SHORT};
use crate::builder::FunctionBuilder;

impl FunctionBuilder<SystemZ> {
    /// Puts any 64-bit number into `dest`, in one or two instructions. It keeps the condition code.
    pub fn load_immediate(&mut self, dest: GR64, value: i64) {
        let bits = value.cast_unsigned();
        let is_within = |mask: u64| bits & !mask == 0;
        match () {
            () if i16::try_from(value).is_ok() => self.ins(op::LGHI, (dest, value)),
            () if is_within(0xffff) => self.ins(op::LLILL, (dest, bits)),
            () if is_within(0xffff << 16) => self.ins(op::LLILH, (dest, bits >> 16)),
            () if is_within(0xffff << 32) => self.ins(op::LLIHL, (dest, bits >> 32)),
            () if is_within(0xffff << 48) => self.ins(op::LLIHH, (dest, bits >> 48)),
            () if i32::try_from(value).is_ok() => self.ins(op::LGFI, (dest, value)),
            () if is_within(0xffff_ffff) => self.ins(op::LLILF, (dest, bits)),
            () => {
                self.ins(op::LLIHF, (dest, bits >> 32));
                if let (1.., Some(low)) = (bits as u32, GR32::new(dest.number())) {
                    self.ins(op::IILF, (low, bits as u32));
                }
            }
        }
    }

    /// Puts any number into `dest`. All but zero go through `r0`.
    pub fn load_float(&mut self, dest: FP64, value: f64) {
        if value.to_bits() == 0 {
            return self.ins(op::LZDR, (dest,));
        }
        self.load_immediate(R0D, value.to_bits().cast_signed());
        self.ins(op::LDGR, (dest, R0D));
    }

    /// Sets `dest` to `source + value`; either may be `r15`. It may change `r0` and the condition code if the number is
    /// past 20 bits or `source` is `r0`.
    pub fn add_immediate(&mut self, dest: GR64, source: GR64, value: i64) {
        if value == 0 {
            self.copy(dest, source);
        } else if source != R0D && LONG.contains(&value) {
            let opcode = if SHORT.contains(&value) { op::LA.opcode() } else { op::LAY.opcode() };
            self.access(opcode, dest.reg(), (source, value).into());
        } else if i32::try_from(value).is_ok() {
            // A signal handler may run between the steps, so `r15` takes no value but its final one.
            let sum = if dest == R15D && source != R15D { R0D } else { dest };
            self.copy(sum, source);
            self.ins(op::AGFI, (sum, value));
            self.copy(dest, sum);
        } else if source == R0D {
            self.fail(error::operand("source", "r0d", "another register, as a number past 32 bits goes through r0"));
        } else {
            let (sum, other) = if dest == source { (dest, R0D) } else { (R0D, source) };
            self.load_immediate(R0D, value);
            self.ins(op::AGR, (sum, other));
            self.copy(dest, sum);
        }
    }

    fn copy(&mut self, dest: GR64, source: GR64) {
        if dest != source {
            self.ins(op::LGR, (dest, source));
        }
    }
}
