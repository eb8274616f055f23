//! x86-64's pseudo-instructions and their views.

use mclower_emit::x86_64::isa::{GR64, op};
use mclower_emit::{Opcode, Reg};

use crate::ir::{Address, Block, Operand};
use crate::pseudo::{FIRST_OF_TARGET, pseudos};
use crate::view::{fields, views};

pseudos! {
    /// The pseudo-instructions that reach LLVM's AsmPrinter, and the builder's own.
    Pseudo from FIRST_OF_TARGET;
    TAILJMPd, TAILJMPd64, TAILJMPd64_CC, TAILJMPr64, TAILJMPr64_REX, TAILJMPm64, TAILJMPm64_REX,
    TLS_addr64, TLS_base_addr64, TLS_desc64,
    SEH_PushReg, SEH_SaveReg, SEH_SaveXMM, SEH_SetFrame, SEH_StackAlloc, SEH_PushFrame,
    SEH_UnwindVersion, SEH_UnwindV2Start, SEH_EndPrologue, SEH_BeginEpilogue, SEH_EndEpilogue,
    MULX32Hrr, MULX32Hrm, MULX64Hrr, MULX64Hrm, LEA32r, EH_RETURN64, EH_SjLj_Setup, XABORT_DEF,
    KCFI_CHECK, UBSAN_UD1, ASAN_CHECK_MEMACCESS, FENTRY_CALL, PATCHABLE_OP, PATCHABLE_RET,
    /// Not LLVM's: a `BSF16rr` whose flags nothing reads, so that a newer processor may take it for `tzcnt`.
    REP_BSF16rr, REP_BSF16rm, REP_BSF32rr, REP_BSF32rm, REP_BSF64rr, REP_BSF64rm,
    /// The builder's own, whose code depends on the linkage of their symbol.
    LOAD_ADDRESS, LOAD_TLS_ADDRESS, WINDOWS_CALL, WINDOWS_TAIL_CALL,
}

impl Pseudo {
    /// Whether it calls another function, or goes to one.
    pub(super) fn is_call(self) -> bool {
        use Pseudo::*;
        self.tail_jump().is_some()
            || matches!(
                self,
                TLS_addr64 | TLS_base_addr64 | TLS_desc64 | LOAD_TLS_ADDRESS | WINDOWS_CALL | WINDOWS_TAIL_CALL
            )
    }

    pub(super) fn is_seh(self) -> bool {
        (Self::SEH_PushReg as u16..=Self::SEH_EndEpilogue as u16).contains(&(self as u16))
    }

    /// The jump that a tail call is. It has the same operands.
    #[inline(always)]
    pub(super) fn tail_jump(self) -> Option<Opcode> {
        Some(match self {
            Self::TAILJMPd | Self::TAILJMPd64 => op::JMP_1.opcode(),
            Self::TAILJMPd64_CC => op::JCC_1.opcode(),
            Self::TAILJMPr64 => op::JMP64r.opcode(),
            Self::TAILJMPr64_REX => op::JMP64r_REX.opcode(),
            Self::TAILJMPm64 => op::JMP64m.opcode(),
            Self::TAILJMPm64_REX => op::JMP64m_REX.opcode(),
            _ => return None,
        })
    }

    /// The `mulx` of which only the high half is wanted.
    pub(super) fn high_product(self) -> Option<Opcode> {
        Some(match self {
            Self::MULX32Hrr => op::MULX32rr.opcode(),
            Self::MULX32Hrm => op::MULX32rm.opcode(),
            Self::MULX64Hrr => op::MULX64rr.opcode(),
            Self::MULX64Hrm => op::MULX64rm.opcode(),
            _ => return None,
        })
    }

    /// The opcode for 64-bit mode, which gets a prefix if its address has 32-bit registers.
    pub(super) fn in_long_mode(self) -> Option<Opcode> {
        (self == Self::LEA32r).then_some(op::LEA64_32r.opcode())
    }

    /// The `bsf` whose flags nothing reads.
    pub(super) fn bit_scan(self) -> Option<Opcode> {
        Some(match self {
            Self::REP_BSF16rr => op::BSF16rr.opcode(),
            Self::REP_BSF16rm => op::BSF16rm.opcode(),
            Self::REP_BSF32rr => op::BSF32rr.opcode(),
            Self::REP_BSF32rm => op::BSF32rm.opcode(),
            Self::REP_BSF64rr => op::BSF64rr.opcode(),
            Self::REP_BSF64rm => op::BSF64rm.opcode(),
            _ => return None,
        })
    }
}

/// A 32-bit pattern, which MIR may write with a sign.
#[derive(Clone, Copy)]
pub(super) struct Hash(pub(super) u32);

fields! {
    GR64, "a 64-bit general register": Operand::Reg(register) => GR64::from_reg(register);
    Hash, "a 32-bit number": Operand::Imm(value @ -0x8000_0000..=0xffff_ffff) => Some(Hash(value as u32));
}

views! {
    /// `TLS_addr64` and its like. Of their memory operand only the variable matters.
    ThreadLocal { base: Reg, scale: i64, index: Reg, variable: Address, segment: Reg }
    /// `EH_RETURN64`, which follows the move of the stack pointer to that register.
    HandlerReturn { stack: GR64 }
    /// `EH_SjLj_Setup`.
    ResumePoint { block: Block }
    /// `KCFI_CHECK`.
    KcfiCheck { callee: GR64, hash: Hash }
    /// `UBSAN_UD1`.
    Trap { kind: i32 }
    /// `ASAN_CHECK_MEMACCESS`.
    AccessCheck { address: GR64, access: u32 }
    /// `PATCHABLE_OP`: the next instruction must have this many bytes, for a jump to be written over it.
    LeastSize { bytes: u16 }
}
