//! Rewrites a patchpoint or the shadow of a stack map in a running program.
//!
//! A runtime that only runs code has no target compiled in, so each architecture spells out its few instructions here.

mod aarch64;
mod arm;
mod systemz;
mod x86_64;

use core::fmt;
use core::ops::Range;

use smallvec::SmallVec;

use crate::{Result, error};

type Code = SmallVec<[u8; 32]>;

/// A transfer of control, and the bytes that it may take.
#[derive(Clone, Debug)]
struct Branch {
    is_call: bool,
    area: Range<u64>,
    target: u64,
}

impl Branch {
    /// Where a sequence of `size` bytes starts: a call ends the area, and a jump begins it.
    fn start(&self, size: u64) -> u64 {
        if self.is_call { self.area.end.wrapping_sub(size) } else { self.area.start }
    }
}

/// `distance >> shift` in `width` bits, if it fits.
fn signed_field(distance: u64, shift: u32, width: u32) -> Option<u32> {
    let (value, reach) = (distance.cast_signed() >> shift, 1i64 << (width - 1));
    (-reach..reach).contains(&value).then_some(value as u32 & (u32::MAX >> (32 - width)))
}

/// Writes calls, jumps and nops of one architecture over a patchpoint or the shadow of a stack map.
///
/// Each method takes the bytes to replace and the address at which they run, which is not their own if the code is
/// mapped twice. After an error the bytes are as they were. The caller makes the memory writable, keeps other threads
/// out of it, and flushes the instruction cache afterwards.
#[derive(Clone, Copy)]
pub struct Patcher {
    name: &'static str,
    /// What the addresses and sizes of instructions are multiples of.
    unit: u64,
    /// The bit of a code address that only names the instruction set.
    mode_bit: u64,
    check_target: fn(&Self, u64) -> Result<()>,
    /// The shortest sequence that reaches the target.
    branch: fn(&Branch) -> Code,
    write_nops: fn(&mut [u8]),
}

impl Patcher {
    /// AArch64. A target within 128 MiB takes 4 bytes. Any other goes through `x16`, and takes at most 12 bytes within
    /// 4 GiB, 16 for an address of 48 bits, and 20 for the rest.
    pub const AARCH64: Self = aarch64::PATCHER;

    /// SystemZ. A target within 4 GiB takes 6 bytes. Any other goes through `r1`, and takes 8 bytes for an address of
    /// 32 bits and 14 for the rest.
    pub const SYSTEMZ: Self = systemz::PATCHER;

    /// Thumb-2. Addresses are as in maps and function pointers: bit 0 is set for Thumb code, and a target without it is
    /// A32. A Thumb target within 16 MiB takes 4 bytes. Any other goes through `ip`, and takes 10.
    pub const THUMB: Self = arm::THUMB;

    /// A32, from ARMv6T2 on. An A32 target within 32 MiB takes 4 bytes. Any other goes through `ip`, and takes 12.
    pub const A32: Self = arm::A32;

    /// x86-64. A target within 2 GiB takes 5 bytes, and a jump within 128 bytes takes 2. Any other goes through `r11`,
    /// and takes 9 bytes for an address of 32 bits and 13 for the rest.
    pub const X86_64: Self = x86_64::PATCHER;

    /// Writes nops and then a call to `target`.
    ///
    /// The call returns to the end of `code`, however long its sequence is. That is the address of a patchable
    /// statepoint's record, and no frame is left to return into bytes that a later patch changes. The record of a
    /// patchpoint or a stack map lies `code.len()` bytes before it.
    pub fn call(&self, code: &mut [u8], address: u64, target: u64) -> Result<()> {
        self.write(code, &Branch { is_call: true, area: self.area(code, address)?, target })
    }

    /// Writes a jump to `target` and then nops.
    pub fn jump(&self, code: &mut [u8], address: u64, target: u64) -> Result<()> {
        self.write(code, &Branch { is_call: false, area: self.area(code, address)?, target })
    }

    /// Writes only nops. That empties a patchpoint; it does not bring back the code that was in a shadow.
    pub fn nops(&self, code: &mut [u8], address: u64) -> Result<()> {
        self.area(code, address).map(|_| (self.write_nops)(code))
    }

    fn write(&self, code: &mut [u8], branch: &Branch) -> Result<()> {
        (self.check_target)(self, branch.target)?;
        let sequence = (self.branch)(branch);
        let Some(spare) = code.len().checked_sub(sequence.len()) else {
            let what = format_args!("the size of a patch that reaches {:#x}", branch.target);
            return Err(error::out_of_range(what, code.len() as u64, format_args!("at least {}", sequence.len())));
        };
        let (first, second) = code.split_at_mut(if branch.is_call { spare } else { sequence.len() });
        let (padding, place) = if branch.is_call { (first, second) } else { (second, first) };
        (self.write_nops)(padding);
        place.copy_from_slice(&sequence);
        Ok(())
    }

    fn area(&self, code: &[u8], address: u64) -> Result<Range<u64>> {
        let address = address & !self.mode_bit;
        self.check_aligned("the address of a patch", address)?;
        self.check_aligned("the size of a patch", code.len() as u64)?;
        Ok(address..address.wrapping_add(code.len() as u64))
    }

    fn check_aligned_target(&self, target: u64) -> Result<()> {
        self.check_aligned("the target of a patch", target)
    }

    fn check_aligned(&self, what: &str, value: u64) -> Result<()> {
        if value.is_multiple_of(self.unit) {
            return Ok(());
        }
        Err(error::out_of_range(what, value, format_args!("a multiple of {}", self.unit)))
    }
}

impl fmt::Debug for Patcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Patcher").field(&self.name).finish()
    }
}
