//! The steps of DWARF call frame information, and their encoding.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::{Architecture, Context, Result, error, leb128};

/// One change to the rules that recover the caller's frame. Each is named after its `.cfi_` directive.
///
/// Registers are DWARF numbers. The CFA is the caller's stack pointer at the call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cfi {
    /// The CFA is the register plus the offset.
    DefCfa(u16, i64),
    /// The CFA is this register plus the same offset as before.
    DefCfaRegister(u16),
    /// The CFA is the same register as before plus this offset.
    DefCfaOffset(i64),
    /// The CFA's offset grows by this much.
    AdjustCfaOffset(i64),
    /// The register is saved at the CFA plus the offset.
    Offset(u16, i64),
    /// The register is saved at the CFA's register plus the offset.
    RelOffset(u16, i64),
    /// The register's value is the CFA plus the offset.
    ValOffset(u16, i64),
    /// The first register is saved in the second.
    Register(u16, u16),
    /// The register has the rule that it had on entry.
    Restore(u16),
    /// The register holds the caller's value.
    SameValue(u16),
    /// The caller's value of the register is lost.
    Undefined(u16),
    /// Pushes all the rules.
    RememberState,
    /// Pops all the rules.
    RestoreState,
    /// The register window has moved.
    WindowSave,
    /// The return address has been signed, or authenticated.
    NegateRaState,
    /// The return address has been signed, or authenticated, with the program counter as a second modifier.
    NegateRaStateWithPc,
    /// Raw DWARF instructions.
    Escape(Box<[u8]>),
}

const DW_CFA_ADVANCE_LOC: u8 = 0x40;
const DW_CFA_OFFSET: u8 = 0x80;
const DW_CFA_RESTORE: u8 = 0xc0;
const DW_CFA_ADVANCE_LOC1: u8 = 0x02;
const DW_CFA_ADVANCE_LOC2: u8 = 0x03;
const DW_CFA_ADVANCE_LOC4: u8 = 0x04;
const DW_CFA_OFFSET_EXTENDED: u8 = 0x05;
const DW_CFA_RESTORE_EXTENDED: u8 = 0x06;
const DW_CFA_UNDEFINED: u8 = 0x07;
const DW_CFA_SAME_VALUE: u8 = 0x08;
const DW_CFA_REGISTER: u8 = 0x09;
const DW_CFA_REMEMBER_STATE: u8 = 0x0a;
const DW_CFA_RESTORE_STATE: u8 = 0x0b;
const DW_CFA_DEF_CFA: u8 = 0x0c;
const DW_CFA_DEF_CFA_REGISTER: u8 = 0x0d;
const DW_CFA_DEF_CFA_OFFSET: u8 = 0x0e;
const DW_CFA_OFFSET_EXTENDED_SF: u8 = 0x11;
const DW_CFA_DEF_CFA_SF: u8 = 0x12;
const DW_CFA_DEF_CFA_OFFSET_SF: u8 = 0x13;
const DW_CFA_VAL_OFFSET: u8 = 0x14;
const DW_CFA_VAL_OFFSET_SF: u8 = 0x15;
const DW_CFA_AARCH64_NEGATE_RA_STATE_WITH_PC: u8 = 0x2c;
/// Also `DW_CFA_AARCH64_negate_ra_state`.
const DW_CFA_GNU_WINDOW_SAVE: u8 = 0x2d;
/// Registers and distances below this fit in the low bits of an instruction's first byte.
const INLINE_LIMIT: u16 = 64;

/// Turns steps into DWARF instructions. It follows the CFA's offset, which two kinds of step are relative to.
pub(crate) struct CfiEncoder {
    pub(super) architecture: &'static Architecture,
    data_unit: i8,
    cfa_offset: i64,
    remembered: Vec<i64>,
}

impl CfiEncoder {
    /// Writes the rules that hold on entry to a function, and goes on from them.
    pub(crate) fn on_entry(context: &Context, simple: bool, out: &mut Vec<u8>) -> Result<Self> {
        let (architecture, data_unit) = (context.architecture, context.frame_data_unit());
        let mut encoder = Self { architecture, data_unit, cfa_offset: 0, remembered: Vec::new() };
        let rules = if simple { &[] } else { architecture.frame.on_entry };
        rules.iter().try_for_each(|rule| encoder.step(rule, out)).map(|()| encoder)
    }

    /// Most steps are of two kinds. A processor predicts the tests for those, and seldom a jump among all.
    #[inline(always)]
    pub(crate) fn step(&mut self, step: &Cfi, out: &mut Vec<u8>) -> Result<()> {
        match *step {
            Cfi::Offset(register, offset) => self.saved_at(register, offset, out),
            Cfi::DefCfaOffset(offset) => self.define_cfa(None, offset, out),
            _ => self.any_step(step, out),
        }
    }

    #[inline(never)]
    fn any_step(&mut self, step: &Cfi, out: &mut Vec<u8>) -> Result<()> {
        match *step {
            Cfi::DefCfa(register, offset) => self.define_cfa(Some(register), offset, out)?,
            Cfi::DefCfaOffset(offset) => self.define_cfa(None, offset, out)?,
            Cfi::AdjustCfaOffset(by) => self.define_cfa(None, self.cfa_offset.wrapping_add(by), out)?,
            Cfi::DefCfaRegister(register) => with_register(out, DW_CFA_DEF_CFA_REGISTER, register),
            Cfi::Offset(register, offset) => self.saved_at(register, offset, out)?,
            Cfi::RelOffset(register, offset) => self.saved_at(register, offset.wrapping_sub(self.cfa_offset), out)?,
            Cfi::ValOffset(register, offset) => {
                with_offset(out, [DW_CFA_VAL_OFFSET, DW_CFA_VAL_OFFSET_SF], register, self.stack_units(offset)?);
            }
            Cfi::Register(register, holder) => {
                with_register(out, DW_CFA_REGISTER, register);
                leb128::write_unsigned(out, holder.into());
            }
            Cfi::Restore(register @ ..INLINE_LIMIT) => out.push(DW_CFA_RESTORE | register as u8),
            Cfi::Restore(register) => with_register(out, DW_CFA_RESTORE_EXTENDED, register),
            Cfi::SameValue(register) => with_register(out, DW_CFA_SAME_VALUE, register),
            Cfi::Undefined(register) => with_register(out, DW_CFA_UNDEFINED, register),
            Cfi::RememberState => {
                self.remembered.push(self.cfa_offset);
                out.push(DW_CFA_REMEMBER_STATE);
            }
            Cfi::RestoreState => {
                self.cfa_offset = self.remembered.pop().unwrap_or(self.cfa_offset);
                out.push(DW_CFA_RESTORE_STATE);
            }
            Cfi::WindowSave | Cfi::NegateRaState => out.push(DW_CFA_GNU_WINDOW_SAVE),
            Cfi::NegateRaStateWithPc => out.push(DW_CFA_AARCH64_NEGATE_RA_STATE_WITH_PC),
            Cfi::Escape(ref bytes) => out.extend_from_slice(bytes),
        }
        Ok(())
    }

    #[inline(always)]
    fn define_cfa(&mut self, register: Option<u16>, offset: i64, out: &mut Vec<u8>) -> Result<()> {
        match register {
            Some(register) => with_register(out, if offset < 0 { DW_CFA_DEF_CFA_SF } else { DW_CFA_DEF_CFA }, register),
            None => out.push(if offset < 0 { DW_CFA_DEF_CFA_OFFSET_SF } else { DW_CFA_DEF_CFA_OFFSET }),
        }
        match u64::try_from(offset) {
            Ok(bytes) => leb128::write_unsigned(out, bytes),
            Err(_) => leb128::write_signed(out, self.stack_units(offset)?),
        }
        self.cfa_offset = offset;
        Ok(())
    }

    #[inline(always)]
    fn saved_at(&self, register: u16, offset: i64, out: &mut Vec<u8>) -> Result<()> {
        match self.stack_units(offset)? {
            units @ 0.. if register < INLINE_LIMIT => {
                out.push(DW_CFA_OFFSET | register as u8);
                leb128::write_unsigned(out, units.cast_unsigned());
            }
            units => with_offset(out, [DW_CFA_OFFSET_EXTENDED, DW_CFA_OFFSET_EXTENDED_SF], register, units),
        }
        Ok(())
    }

    #[inline]
    fn stack_units(&self, offset: i64) -> Result<i64> {
        in_units("a frame offset", offset, self.data_unit.into())
    }
}

/// Moves on by this many bytes of code.
#[inline]
pub(super) fn advance(architecture: &Architecture, bytes: u64, out: &mut Vec<u8>) -> Result<()> {
    let units = in_units("a distance in code", bytes.cast_signed(), architecture.frame.code_unit.into())?;
    let mut with_field = |opcode, size| {
        let field = &mut [0; 4][..size];
        architecture.endian.write(field, units.cast_unsigned());
        out.push(opcode);
        out.extend_from_slice(field);
    };
    match units {
        0 => {}
        ..0x40 => out.push(DW_CFA_ADVANCE_LOC | units as u8),
        0x40..0x100 => with_field(DW_CFA_ADVANCE_LOC1, 1),
        0x100..0x1_0000 => with_field(DW_CFA_ADVANCE_LOC2, 2),
        _ => with_field(DW_CFA_ADVANCE_LOC4, 4),
    }
    Ok(())
}

#[inline]
fn in_units(what: &str, bytes: i64, unit: i64) -> Result<i64> {
    match bytes.checked_div(unit) {
        Some(units) if units * unit == bytes => Ok(units),
        _ => Err(no_multiple(what, bytes, unit)),
    }
}

#[cold]
fn no_multiple(what: &str, bytes: i64, unit: i64) -> crate::Error {
    error::out_of_range(what, bytes, format_args!("a multiple of {}", unit.abs()))
}

fn with_register(out: &mut Vec<u8>, opcode: u8, register: u16) {
    out.push(opcode);
    leb128::write_unsigned(out, register.into());
}

fn with_offset(out: &mut Vec<u8>, [unsigned, signed]: [u8; 2], register: u16, units: i64) {
    with_register(out, if units < 0 { signed } else { unsigned }, register);
    match u64::try_from(units) {
        Ok(units) => leb128::write_unsigned(out, units),
        Err(_) => leb128::write_signed(out, units),
    }
}
