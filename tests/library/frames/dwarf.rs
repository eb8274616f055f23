//! Unwinds by the rows that gimli reads from `.eh_frame`.

use gimli::{
    AArch64, BaseAddresses, CfaRule, CieOrFde, EhFrame, LittleEndian, RegisterRule, UnwindContext, UnwindSection,
    Vendor,
};

use super::machine::{LR, Machine, Registers, SIGNATURE, SP};

/// The caller's registers. The section describes one function.
pub(super) fn unwind(eh_frame: &[u8], machine: &Machine) -> Registers {
    let mut table = EhFrame::new(eh_frame, LittleEndian);
    table.set_address_size(8);
    table.set_vendor(Vendor::AArch64);
    let (bases, mut context) = (BaseAddresses::default().set_eh_frame(1 << 32), UnwindContext::new());
    let mut entries = table.entries(&bases);
    let function = loop {
        if let CieOrFde::Fde(function) = entries.next().unwrap().unwrap() {
            break function.parse(EhFrame::cie_from_offset).unwrap();
        }
    };
    let address = function.initial_address() + 4 * machine.next as u64;
    let row = function.unwind_info_for_address(&table, &bases, &mut context, address).unwrap();

    let CfaRule::RegisterAndOffset { register, offset } = *row.cfa() else { panic!("{row:?}") };
    let cfa = machine.registers[usize::from(register.0)].wrapping_add_signed(offset);
    let (mut caller, mut signature) = (machine.registers, 0);
    caller[SP] = cfa;
    for (register, rule) in row.registers() {
        match (*register, rule) {
            (AArch64::RA_SIGN_STATE, RegisterRule::Constant(state)) => signature = state * SIGNATURE,
            (_, RegisterRule::Offset(offset)) => {
                caller[usize::from(register.0)] = machine.read(cfa.wrapping_add_signed(*offset));
            }
            _ => panic!("{row:?}"),
        }
    }
    caller[LR] ^= signature;
    caller
}
