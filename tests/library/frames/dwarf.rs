//! Unwinds by the rows that gimli reads from `.eh_frame`.

use gimli::{
    AArch64, BaseAddresses, CfaRule, CieOrFde, EhFrame, RegisterRule, RunTimeEndian, UnwindContext, UnwindSection,
    UnwindTableRow, Vendor,
};

use super::machine::{LR, Machine, Registers, SIGNATURE, SP};

pub(super) struct Row(UnwindTableRow<usize>);

impl Row {
    /// The row at an offset into the one function that the section describes.
    pub(super) fn at(eh_frame: &[u8], endian: RunTimeEndian, vendor: Vendor, offset: u64) -> Self {
        let mut table = EhFrame::new(eh_frame, endian);
        table.set_address_size(8);
        table.set_vendor(vendor);
        let (bases, mut context) = (BaseAddresses::default().set_eh_frame(1 << 32), UnwindContext::new());
        let mut entries = table.entries(&bases);
        let function = loop {
            if let CieOrFde::Fde(function) = entries.next().unwrap().unwrap() {
                break function.parse(EhFrame::cie_from_offset).unwrap();
            }
        };
        let address = function.initial_address() + offset;
        Self(function.unwind_info_for_address(&table, &bases, &mut context, address).unwrap().clone())
    }

    /// The CFA, and the registers once those that are saved have been read back.
    pub(super) fn apply(&self, registers: &Registers, read: impl Fn(u64) -> u64) -> (u64, Registers) {
        let CfaRule::RegisterAndOffset { register, offset } = *self.0.cfa() else { panic!("{:?}", self.0) };
        let (cfa, mut caller) = (registers[usize::from(register.0)].wrapping_add_signed(offset), *registers);
        for (register, rule) in self.0.registers() {
            match (*register, rule) {
                (AArch64::RA_SIGN_STATE, RegisterRule::Constant(state)) => caller[usize::from(register.0)] = *state,
                (_, RegisterRule::Offset(offset)) => {
                    caller[usize::from(register.0)] = read(cfa.wrapping_add_signed(*offset));
                }
                _ => panic!("{:?}", self.0),
            }
        }
        (cfa, caller)
    }
}

/// The registers of an AArch64 function's caller.
pub(super) fn unwind(eh_frame: &[u8], machine: &Machine) -> Registers {
    let row = Row::at(eh_frame, RunTimeEndian::Little, Vendor::AArch64, 4 * machine.next as u64);
    let (cfa, mut caller) = row.apply(&machine.registers, |address| machine.read(address));
    caller[SP] = cfa;
    if caller[usize::from(AArch64::RA_SIGN_STATE.0)] == 1 {
        caller[LR] ^= SIGNATURE;
    }
    caller
}
