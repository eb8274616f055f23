//! The MachineInstr IR and its lowering.
