//! SystemZ's pseudo-instructions and their views.

use mclower_emit::Reg;
use mclower_emit::systemz::isa::{FP16, FP32, FP64, GR32, GR64, GRH32, VR128};

use crate::ir::{Address, Block, Operand};
use crate::pseudo::{FIRST_OF_TARGET, pseudos};
use crate::view::{Field, fields, views};

pseudos! {
    /// The pseudo-instructions that reach LLVM's AsmPrinter, and the builder's own.
    Pseudo from FIRST_OF_TARGET;
    Return, CondReturn, Return_XPLINK, CondReturn_XPLINK,
    CRBReturn, CGRBReturn, CIBReturn, CGIBReturn, CLRBReturn, CLGRBReturn, CLIBReturn, CLGIBReturn,
    CallJG, CallBRCL, CallBR, CallBCR,
    CRBCall, CGRBCall, CIBCall, CGIBCall, CLRBCall, CLGRBCall, CLIBCall, CLGIBCall,
    CallBRASL, CallBASR, CallBRASL_XPLINK64, CallBASR_XPLINK64, CallBASR_STACKEXT, TLS_GDCALL, TLS_LDCALL,
    IILL64, IILH64, IILF64, IIHL64, IIHH64, IIHF64, NILL64, NILH64, NILF64, NIHL64, NIHH64, NIHF64,
    OILL64, OILH64, OILF64, OIHL64, OIHH64, OIHF64, XILF64, XIHF64, TMLL64, TMLH64, TMHL64, TMHH64,
    RISBLL, RISBLH, RISBHL, RISBHH,
    VL16, VL32, VL64, VST16, VST32, VST64, VLR16, VLR32, VLR64, VLVGP32, LEFR, LEFR_16, LFER, LFER_16,
    Trap, CondTrap, Serialize, GOT, EXRL_Pseudo, EH_SjLj_Setup, ADA_ENTRY, ADA_ENTRY_VALUE,
    FENTRY_CALL, PATCHABLE_RET,
    /// Not LLVM's: any address in one step, by an instruction that is chosen once the symbol's linkage is known.
    LOAD_ADDRESS,
    /// Not LLVM's: the offset of a thread-local variable from the thread pointer, in whichever model it turns out to have.
    LOAD_TLS_OFFSET,
}

impl Pseudo {
    /// Whether it calls another function, or goes to one.
    pub(super) fn is_call(self) -> bool {
        (Self::CallJG as u16..=Self::TLS_LDCALL as u16).contains(&(self as u16))
            || matches!(self, Self::LOAD_TLS_OFFSET)
    }

    /// Whether it is a return or a sibling call.
    pub(super) fn leaves(self) -> bool {
        self as u16 <= Self::CLGIBCall as u16
    }

    /// The bytes of its code. None for those that a tracer rewrites, and those whose size varies.
    pub(super) fn fixed_size(self) -> Option<u32> {
        use Pseudo::*;
        Some(match self {
            EH_SjLj_Setup => 0,
            Return | CondReturn | CallBASR | CallBR | CallBCR | Serialize => 2,
            Return_XPLINK | CondReturn_XPLINK | CallBASR_XPLINK64 | CallBASR_STACKEXT | Trap | CondTrap => 4,
            IILL64 | IILH64 | IIHL64 | IIHH64 | NILL64 | NILH64 | NIHL64 | NIHH64 => 4,
            OILL64 | OILH64 | OIHL64 | OIHH64 | TMLL64 | TMLH64 | TMHL64 | TMHH64 => 4,
            CallBRASL_XPLINK64 => 8,
            FENTRY_CALL | PATCHABLE_RET | LOAD_TLS_OFFSET => return None,
            _ => 6,
        })
    }
}

/// A general register or either half of it, as the whole register.
pub(super) struct General(pub(super) GR64);

/// A floating-point register of any width, as the vector register that it is the left end of.
pub(super) struct Scalar(pub(super) VR128);

/// A register that a branch can go to. As a target, register 0 means no branch.
pub(super) struct BranchRegister(pub(super) GR64);

/// A short displacement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Displacement(pub(super) i64);

/// The base of an address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BaseNumber(pub(super) u8);

impl BranchRegister {
    pub(super) fn of(register: Reg) -> Option<Self> {
        GR64::from_reg(register).filter(|register| register.number() != 0).map(Self)
    }
}

impl From<BaseNumber> for mclower_emit::Operand {
    fn from(BaseNumber(number): BaseNumber) -> Self {
        GR64::new(number).filter(|_| number != 0).map_or(Reg::NONE, GR64::reg).into()
    }
}

fields! {
    GR64, "a 64-bit general register": Operand::Reg(register) => GR64::from_reg(register);
    GR32, "the low half of a general register": Operand::Reg(register) => GR32::from_reg(register);
    BranchRegister, "a 64-bit general register from 1 to 15": Operand::Reg(register) => BranchRegister::of(register);
    General, "a general register": Operand::Reg(register) => {
        let low = GR32::from_reg(register).map(GR32::number);
        let half = low.or_else(|| GRH32::from_reg(register).map(GRH32::number));
        half.and_then(GR64::new).or_else(|| GR64::from_reg(register)).map(General)
    };
    Scalar, "a floating-point register": Operand::Reg(register) => {
        let number = FP64::from_reg(register).map(FP64::number);
        let number = number.or_else(|| FP32::from_reg(register).map(FP32::number));
        number.or_else(|| FP16::from_reg(register).map(FP16::number)).and_then(VR128::new).map(Scalar)
    };
    VR128, "a vector register": Operand::Reg(register) => VR128::from_reg(register);
    Displacement, "0 to 4095": Operand::Imm(value @ 0..=4095) => Some(Displacement(value));
    BaseNumber, "a 64-bit general register from 1 to 15, or none": Operand::Reg(register) => match register {
        Reg::NONE => Some(BaseNumber(0)),
        _ => BranchRegister::of(register).map(|base| BaseNumber(base.0.number())),
    };
}

/// The right side of a comparison.
pub(super) struct Comparand(pub(super) mclower_emit::Operand);

impl Field for Comparand {
    const EXPECTED: &'static str = "a register or a number";

    fn from_operand(operand: Operand) -> Option<Self> {
        match operand {
            Operand::Reg(register) => Some(Self(register.into())),
            Operand::Imm(value) => Some(Self(value.into())),
            _ => None,
        }
    }
}

views! {
    /// `CondReturn` and `CondTrap`. `valid` has the condition codes that can occur, and `mask` those that branch.
    Condition { valid: i64, mask: i64 }
    /// `CRBReturn` and its like.
    CompareReturn { left: Reg, right: Comparand, mask: i64 }
    /// `CRBCall` and its like.
    CompareCall { left: Reg, right: Comparand, mask: i64, callee: BranchRegister } .. skip_arguments
    /// `CallBRASL`, `CallJG` and the calls of `__tls_get_offset`, which name their variable.
    DirectCall { callee: Address } .. skip_arguments
    /// `CallBASR` and `CallBR`.
    IndirectCall { callee: BranchRegister } .. skip_arguments
    /// `CallBRCL`.
    ConditionalCall { valid: i64, mask: i64, callee: Address } .. skip_arguments
    /// `CallBCR`.
    ConditionalIndirectCall { valid: i64, mask: i64, callee: BranchRegister } .. skip_arguments
    /// `NILL64` and its like, which change a part of a register.
    PartUpdate { dest: GR64, source: GR64, value: i64 }
    /// `TMLL64` and its like.
    PartTest { source: GR64, mask: i64 }
    /// `RISBLL` and its like.
    RotateInsert { dest: Reg, kept: Reg, source: General, start: i64, end: i64, rotation: i64 }
    /// `VL32`, `VST32` and their like.
    ScalarAccess { register: Scalar, base: Reg, displacement: i64, index: Reg }
    /// `VLR16`, `VLR32` and `VLR64`.
    ScalarMove { dest: Scalar, source: Scalar }
    /// `VLVGP32`.
    JoinWords { dest: VR128, left: General, right: General }
    /// `LEFR` and `LEFR_16`.
    ToScalar { dest: Scalar, source: GR32 }
    /// `LFER` and `LFER_16`.
    FromScalar { dest: General, source: Scalar }
    /// `GOT`.
    TableAddress { dest: GR64 }
    /// `EXRL_Pseudo`: an instruction on two stretches of memory, whose length less one is in a register.
    Execute { opcode: u16, length: GR64, to: BaseNumber, to_offset: Displacement, from: BaseNumber, from_offset: Displacement }
    /// `EH_SjLj_Setup`.
    ResumePoint { block: Block }
}
