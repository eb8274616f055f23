//! Lowers `FAULTING_OP`: a load or store whose fault the runtime turns into a branch.

use mclower_emit::Result;
use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::maps::collect::Fault;
use smallvec::SmallVec;

use super::views::FaultingOp;
use crate::ir::{MachineInstr, Operand};
use crate::printer::{Body, TargetPass};

impl Body<'_> {
    pub(super) fn faulting_op<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let access = FaultingOp::view(instr)?;
        let (function, handler) = (self.symbol()?, self.block(access.handler)?);
        self.records.faults.push(Fault { function, kind: access.kind, label: self.out.here()?, handler });
        let operands: SmallVec<[Operand; MAX_OPERANDS]> =
            access.result.map(Operand::Reg).into_iter().chain(access.operands.iter().copied()).collect();
        self.instruction::<T>(access.opcode, &operands)
    }
}
