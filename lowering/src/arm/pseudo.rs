//! ARM's pseudo-instructions and their views.

use mclower_emit::Reg;
use mclower_emit::arm::isa::{DPR, GPR};

use crate::ir::{Address, Constant, JumpTable, Operand, Referent};
use crate::pseudo::{FIRST_OF_TARGET, pseudos};
use crate::view::{fields, views};

pseudos! {
    /// The pseudo-instructions that reach LLVM's AsmPrinter, two that stand for its pool values, and the builder's.
    Pseudo from FIRST_OF_TARGET;
    TAILJMPd, TAILJMPr, TAILJMPr4, tTAILJMPd, tTAILJMPdND, tTAILJMPr,
    BLX_noip, BLX_pred_noip, tBLXr_noip, BX_CALL, tBX_CALL, BMOVPCRX_CALL, BMOVPCB_CALL,
    B, tBfar, MOVPCRX, tBRIND, LDMIA_RET, t2LDMIA_RET, tPOP_RET, tBX_RET, tBX_RET_vararg,
    tLDMIA_UPD, MULv5, MLAv5, SMULLv5, UMULLv5, SMLALv5, UMLALv5, VMOVD0, VMOVQ0,
    LEApcrel, tLEApcrel, t2LEApcrel, LEApcrelJT, tLEApcrelJT, t2LEApcrelJT,
    MOVi16_ga_pcrel, MOVTi16_ga_pcrel, t2MOVi16_ga_pcrel, t2MOVTi16_ga_pcrel,
    tPICADD, PICADD, PICLDR, PICLDRB, PICLDRH, PICLDRSB, PICLDRSH, PICSTR, PICSTRB, PICSTRH,
    BR_JTr, BR_JTadd, BR_JTm_i12, BR_JTm_rs, tBR_JTr, t2BR_JT, t2TBB_JT, t2TBH_JT, tTBB_JT, tTBH_JT,
    SpeculationBarrierISBDSBEndBB, SpeculationBarrierSBEndBB, t2SpeculationBarrierISBDSBEndBB, t2SpeculationBarrierSBEndBB,
    Int_eh_sjlj_setjmp, Int_eh_sjlj_setjmp_nofp, tInt_eh_sjlj_setjmp, t2Int_eh_sjlj_setjmp, t2Int_eh_sjlj_setjmp_nofp,
    Int_eh_sjlj_longjmp, tInt_eh_sjlj_longjmp,
    /// The builder's own: a conditional branch, `cbz` and `cbnz` that reach as far as an unconditional branch.
    FAR_Bcc, FAR_CBZ, FAR_CBNZ,
    /// The builder's own: the code that turns a `POOLED_ADDRESS` into an address, and `movw` with `movt`.
    ADDRESS_ANCHOR, ADDRESS_HALVES,
    CONSTPOOL_ENTRY,
    /// The builder's own: the words of its pools, whose labels are blocks.
    POOLED_NUMBER, POOLED_ADDRESS,
    /// Not LLVM's: a word in the code that holds an address.
    CONSTPOOL_ADDRESS,
    /// Not LLVM's: a word in the code that holds the distance to an address from the `pc` that an anchor reads.
    CONSTPOOL_DISTANCE,
    JUMPTABLE_ADDRS, JUMPTABLE_INSTS, JUMPTABLE_TBB, JUMPTABLE_TBH, SPACE,
}

impl Pseudo {
    /// Whether it calls another function, or goes to one.
    pub(super) fn is_call(self) -> bool {
        self as u16 <= Self::BMOVPCB_CALL as u16
    }
}

/// One of r0 to r7.
#[derive(Clone, Copy)]
pub(super) struct Low(pub(super) GPR);

fields! {
    GPR, "a core register": Operand::Reg(register) => GPR::from_reg(register);
    DPR, "a register from d0 to d31": Operand::Reg(register) => DPR::from_reg(register);
    Low, "a low register, r0 to r7": Operand::Reg(register) => GPR::from_reg(register).filter(|it| it.number() < 8).map(Low);
    Constant, "a constant": Operand::Address(address) => match address.referent() {
        Referent::Constant(constant) if address == constant.into() => Some(constant),
        _ => None,
    };
}

views! {
    /// `B`, `TAILJMPd` and `BMOVPCB_CALL`.
    Jump { target: Address } .. skip_arguments
    /// `tBfar`, `tTAILJMPd` and `tTAILJMPdND`.
    ConditionalJump { target: Address, cond: i64, flags: Reg } .. skip_arguments
    /// `TAILJMPr`, `BX_CALL` and their like.
    IndirectJump { target: GPR } .. skip_arguments
    /// `tBRIND`.
    ConditionalIndirectJump { target: GPR, cond: i64, flags: Reg }
    /// `tBX_RET`.
    Return { cond: i64, flags: Reg }
    /// `VMOVD0` and `VMOVQ0`.
    Clear { dest: Reg }
    /// `LEApcrel` and its like.
    NearAddress { dest: GPR, address: Address, cond: i64, flags: Reg }
    /// `MOVi16_ga_pcrel`. An anchor is the instruction that adds `pc` to a distance, by its number.
    LowerDistance { dest: GPR, address: Address, anchor: u32 }
    /// `MOVTi16_ga_pcrel`.
    UpperDistance { dest: GPR, lower: GPR, address: Address, anchor: u32 }
    /// `tPICADD`.
    ThumbAnchor { dest: GPR, distance: GPR, anchor: u32 }
    /// `PICADD`, `PICLDR`, `PICSTR` and their like.
    Anchor { register: GPR, distance: GPR, anchor: u32, cond: i64, flags: Reg }
    /// `BR_JTr` and `tBR_JTr`.
    TableJump { target: GPR, table: JumpTable }
    /// `BR_JTadd` and `t2BR_JT`.
    IndexedTableJump { base: GPR, index: GPR, table: JumpTable }
    /// `BR_JTm_i12`.
    TableLoad { base: GPR, offset: i64, table: JumpTable }
    /// `BR_JTm_rs`.
    IndexedTableLoad { base: GPR, index: GPR, shift: i64, table: JumpTable }
    /// `t2TBB_JT` and its like. It gets the `label` that the table's entries count from.
    TableBranch { base: GPR, index: GPR, table: JumpTable, label: u32 }
    /// `JUMPTABLE_TBB` and its like.
    InlineTable { label: u32, table: JumpTable, size: u32 }
    /// `CONSTPOOL_ENTRY`. Instructions name its `label` as `%const.label`, so a constant can have several copies.
    IslandConstant { label: u32, constant: Constant, size: u32 }
    /// `CONSTPOOL_ADDRESS`.
    IslandAddress { label: u32, address: Address }
    /// `CONSTPOOL_DISTANCE`. `pc` reads as `ahead` bytes after the anchor.
    IslandDistance { label: u32, address: Address, anchor: u32, ahead: u16 }
    /// `SPACE`.
    Space { dest: Reg, size: u32, source: Reg }
    /// The halves of `__builtin_setjmp` and `__builtin_longjmp`.
    JumpBuffer { buffer: GPR, scratch: GPR }
}
