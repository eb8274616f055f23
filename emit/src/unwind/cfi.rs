//! The steps of DWARF call frame information.

use alloc::boxed::Box;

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
