//! AArch64's pseudo-instructions and their views.

use mclower_emit::aarch64::isa::{Cond, D, H, S, X, condition};

use crate::ir::{Address, Block, JumpTable, Operand};
use crate::pseudo::{FIRST_OF_TARGET, pseudos};
use crate::view::{fields, views};

pseudos! {
    /// The pseudo-instructions that reach LLVM's AsmPrinter, and the builder's own.
    Pseudo from FIRST_OF_TARGET;
    TCRETURNdi, TCRETURNri, TCRETURNriALL, TCRETURNrix16x17, TCRETURNrix17, TCRETURNrinotx16, BLRNoIP,
    JumpTableDest8, JumpTableDest16, JumpTableDest32,
    TLSDESC_CALLSEQ, TLSDESCCALL,
    FMOVH0, FMOVS0, FMOVD0,
    SpeculationBarrierISBDSBEndBB, SpeculationBarrierSBEndBB,
    MOPSMemoryCopyPseudo, MOPSMemoryMovePseudo, MOPSMemorySetPseudo, MOPSMemorySetTaggingPseudo,
    MRS_FPCR, MRS_FPSR, MSR_FPCR, MSR_FPSR, MSR_FPMR,
    MOVMCSym, EMITBKEY, EMITMTETAGGED,
    PAC, AUTxMxN, AUTx16x17, AUTPAC, BLRA, BRA, AUTH_TCRETURN, AUTH_TCRETURN_BTI, MOVaddrPAC, LOADgotPAC,
    BR_JumpTable,
    KCFI_CHECK,
    SEH_StackAlloc, SEH_SaveFPLR, SEH_SaveFPLR_X, SEH_SaveReg, SEH_SaveReg_X, SEH_SaveRegP, SEH_SaveRegP_X,
    SEH_SaveFReg, SEH_SaveFReg_X, SEH_SaveFRegP, SEH_SaveFRegP_X,
    SEH_SaveAnyRegI, SEH_SaveAnyRegIP, SEH_SaveAnyRegQP, SEH_SaveAnyRegQPX,
    SEH_SetFP, SEH_AddFP, SEH_Nop, SEH_PACSignLR, SEH_PrologEnd, SEH_EpilogStart, SEH_EpilogEnd,
    SEH_AllocZ, SEH_SaveZReg, SEH_SavePReg,
    HWASAN_CHECK_MEMACCESS, HWASAN_CHECK_MEMACCESS_SHORTGRANULES,
    HWASAN_CHECK_MEMACCESS_FIXEDSHADOW, HWASAN_CHECK_MEMACCESS_SHORTGRANULES_FIXEDSHADOW,
    /// Not LLVM's: any address in one step, by a sequence that is chosen once the symbol's linkage is known.
    LOAD_ADDRESS,
    /// Not LLVM's: a call on Windows, which goes through a pointer if the callee turns out to be imported or weak.
    WINDOWS_CALL,
    /// Not LLVM's: the address of a thread-local variable on Windows.
    WINDOWS_TLS_ADDRESS,
}

impl Pseudo {
    pub(super) fn is_seh(self) -> bool {
        (Self::SEH_StackAlloc as u16..=Self::SEH_SavePReg as u16).contains(&(self as u16))
    }

    /// Whether it calls another function, or goes to one.
    pub(super) fn is_call(self) -> bool {
        use Pseudo::*;
        matches!(self, TCRETURNdi | TCRETURNri | TCRETURNriALL | TCRETURNrix16x17 | TCRETURNrix17 | TCRETURNrinotx16)
            || matches!(self, WINDOWS_CALL | BLRA | AUTH_TCRETURN | AUTH_TCRETURN_BTI)
            || matches!(self, BLRNoIP | TLSDESC_CALLSEQ | HWASAN_CHECK_MEMACCESS | HWASAN_CHECK_MEMACCESS_SHORTGRANULES)
            || matches!(self, HWASAN_CHECK_MEMACCESS_FIXEDSHADOW | HWASAN_CHECK_MEMACCESS_SHORTGRANULES_FIXEDSHADOW)
    }
}

fields! {
    X, "a 64-bit general register": Operand::Reg(register) => X::from_reg(register);
    H, "a 16-bit floating-point register": Operand::Reg(register) => H::from_reg(register);
    S, "a 32-bit floating-point register": Operand::Reg(register) => S::from_reg(register);
    D, "a 64-bit floating-point register": Operand::Reg(register) => D::from_reg(register);
    Cond, "a condition code, 0 to 15": Operand::Imm(code) => condition(code);
}

views! {
    /// `TCRETURNdi`. The epilogue before it has already moved the stack pointer.
    DirectTailCall { callee: Address, stack_change: i64 }
    /// `TCRETURNri` and its forms with fewer registers.
    IndirectTailCall { callee: X, stack_change: i64 }
    /// `JumpTableDest8`, `16` and `32`: the address of the block at `index` in a table that lies at `base`.
    JumpTableDest { dest: X, scratch: X, base: X, index: X, table: JumpTable }
    /// `TLSDESC_CALLSEQ`, `TLSDESCCALL` and `WINDOWS_TLS_ADDRESS`.
    TlsDescriptor { variable: Address }
    /// `FMOVH0`.
    ZeroHalf { dest: H }
    /// `FMOVS0`.
    ZeroSingle { dest: S }
    /// `FMOVD0`.
    ZeroDouble { dest: D }
    /// `MOPSMemoryCopyPseudo` and `MOPSMemoryMovePseudo`.
    MemoryCopy { to_after: X, from_after: X, size_after: X, to: X, from: X, size: X }
    /// `MOPSMemorySetPseudo` and `MOPSMemorySetTaggingPseudo`.
    MemorySet { to_after: X, size_after: X, to: X, size: X, value: X }
    /// `BLRNoIP`, and the moves to and from the floating-point system registers.
    OneRegister { register: X }
    /// `LOAD_ADDRESS` and `MOVMCSym`.
    LoadAddress { dest: X, address: Address }
    /// `WINDOWS_CALL`.
    DirectCall { callee: Address }
    /// `KCFI_CHECK`.
    KcfiCheck { callee: X, hash: i64 }
    /// The HWASan checks that find shadow memory through a register.
    TagCheck { pointer: X, access: u32 }
    /// The HWASan checks that know where shadow memory is.
    FixedShadowTagCheck { pointer: X, access: u32, shadow: i64 }
    /// `PATCHABLE_EVENT_CALL`.
    CustomEvent { data: X, size: X }
    /// `PATCHABLE_TYPED_EVENT_CALL`.
    TypedEvent { kind: X, data: X, size: X }
    /// `Bcc` and `BCcc`.
    ConditionBranch { condition: Cond, target: Block }
    /// `CBZ` and `CBNZ`.
    CompareBranch { register: mclower_emit::Reg, target: Block }
    /// `TBZ` and `TBNZ`.
    TestBranch { register: mclower_emit::Reg, bit: i64, target: Block }
    /// `LDR` and `LDRSW` of what lies at a block.
    LiteralLoad { dest: mclower_emit::Reg, source: Block }
    /// `ADR` of a block.
    NearAddress { dest: X, target: Block }
}
