//! AMDGPU's pseudo-instructions and their views. The opcodes that only lack a generation are real ones here.

use mclower_emit::amdgpu::isa::ISA;
use mclower_emit::{Opcode, Reg};

use crate::ir::{Block, Global, Operand, Referent};
use crate::pseudo::{FIRST_OF_TARGET, PseudoSet, pseudos};
use crate::view::{Field, views};

pseudos! {
    /// The pseudo-instructions that reach LLVM's AsmPrinter.
    Pseudo from FIRST_OF_TARGET;
    SI_CALL, SI_TCRETURN, SI_TCRETURN_GFX, SI_RETURN,
    WAVE_BARRIER, SCHED_BARRIER, SCHED_GROUP_BARRIER, IGLP_OPT, SI_MASKED_UNREACHABLE,
    /// Not LLVM's: the start of a far branch, which counts from the address that this gives.
    FAR_S_GETPC_B64,
    /// Not LLVM's: adds the low half of the distance from there to a block.
    FAR_S_ADD_U32,
    /// Not LLVM's: adds the high half.
    FAR_S_ADDC_U32,
    /// Not LLVM's: the address of a symbol, from the GOT if its linkage needs that.
    LOAD_ADDRESS,
    V_FMA_MIX_F16_t16,
    DS_READ_I8_t16, DS_READ_U8_t16, DS_READ_U16_t16, DS_WRITE_B8_t16, DS_WRITE_B16_t16,
    FLAT_LOAD_SBYTE_D16_t16, FLAT_LOAD_UBYTE_D16_t16, FLAT_LOAD_SHORT_D16_t16, FLAT_STORE_BYTE_t16, FLAT_STORE_SHORT_t16,
    GLOBAL_LOAD_SBYTE_D16_t16, GLOBAL_LOAD_UBYTE_D16_t16, GLOBAL_LOAD_SHORT_D16_t16,
    GLOBAL_LOAD_SBYTE_D16_SADDR_t16, GLOBAL_LOAD_UBYTE_D16_SADDR_t16, GLOBAL_LOAD_SHORT_D16_SADDR_t16,
    GLOBAL_STORE_BYTE_t16, GLOBAL_STORE_SHORT_t16, GLOBAL_STORE_BYTE_SADDR_t16, GLOBAL_STORE_SHORT_SADDR_t16,
    SCRATCH_LOAD_SBYTE_D16_t16, SCRATCH_LOAD_UBYTE_D16_t16, SCRATCH_LOAD_SHORT_D16_t16,
    SCRATCH_LOAD_SBYTE_D16_SADDR_t16, SCRATCH_LOAD_UBYTE_D16_SADDR_t16, SCRATCH_LOAD_SHORT_D16_SADDR_t16,
    SCRATCH_LOAD_SBYTE_D16_SVS_t16, SCRATCH_LOAD_UBYTE_D16_SVS_t16, SCRATCH_LOAD_SHORT_D16_SVS_t16,
    SCRATCH_LOAD_SBYTE_D16_ST_t16, SCRATCH_LOAD_UBYTE_D16_ST_t16, SCRATCH_LOAD_SHORT_D16_ST_t16,
    SCRATCH_STORE_BYTE_t16, SCRATCH_STORE_SHORT_t16, SCRATCH_STORE_BYTE_SADDR_t16, SCRATCH_STORE_SHORT_SADDR_t16,
    SCRATCH_STORE_BYTE_SVS_t16, SCRATCH_STORE_SHORT_SVS_t16, SCRATCH_STORE_BYTE_ST_t16, SCRATCH_STORE_SHORT_ST_t16,
}

pub(super) const SET: PseudoSet =
    PseudoSet { find: |name| (Pseudo::SET.find)(name).or_else(|| twin(name)), ..Pseudo::SET };

/// The real instruction that `name` differs from only in what LLVM's passes may do with it.
fn twin(name: &str) -> Option<Opcode> {
    const ENDINGS: [&str; 8] = ["_const", "_ec", "_exact", "_mode", "_return", "_sideeffects", "_soft", "_term"];
    ISA.opcode(ENDINGS.iter().find_map(|ending| name.strip_suffix(ending))?)
}

/// The function that a call goes to. It only serves to count what the caller needs; the address is in registers.
pub(super) struct Callee(pub(super) Option<Global>);

impl Field for Callee {
    const EXPECTED: &'static str = "a function, or 0 for any";

    fn from_operand(operand: Operand) -> Option<Self> {
        match operand {
            Operand::Address(address) if let Referent::Global(global) = address.referent() => Some(Self(Some(global))),
            Operand::Address(_) | Operand::Imm(0) => Some(Self(None)),
            _ => None,
        }
    }
}

views! {
    /// `SI_CALL`.
    Call { link: Reg, target: Reg, callee: Callee }
    /// `SI_TCRETURN` and `SI_TCRETURN_GFX`.
    TailCall { target: Reg, callee: Callee, stack_change: i64 }
    /// `FAR_S_GETPC_B64`.
    FarOrigin { dest: Reg }
    /// `FAR_S_ADD_U32` and `FAR_S_ADDC_U32`.
    FarStep { dest: Reg, source: Reg, target: Block }
}
