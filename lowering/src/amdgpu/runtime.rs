//! What little of a managed runtime's needs a GPU can meet: nops, and stack maps without calls.

use mclower_emit::amdgpu::isa::op;
use mclower_emit::{Align, Output, Result, error};

use super::Pass;
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::printer::runtime::views::Callee;
use crate::printer::runtime::{RuntimePass, SledKind};

impl RuntimePass for Pass {
    const NOP_SIZE: u32 = 4;
    const STACK_ALIGN: Align = Align::of(16);

    fn nops(out: &mut Output<'_>, bytes: u32) -> Result<()> {
        (0..bytes / Self::NOP_SIZE).try_for_each(|_| out.instruction(op::S_NOP, &[0.into()]))
    }

    fn shadow_covered_by(_: MachineInstr<'_>) -> Option<u32> {
        None
    }

    fn call(_: &mut Body<'_>, _: Callee) -> Result<u32> {
        Err(error::unsupported("the call of a patchpoint or statepoint on AMDGPU"))
    }

    fn sled(_: &mut Body<'_>, _: SledKind, _: MachineInstr<'_>) -> Result<()> {
        Err(error::unsupported("XRay on AMDGPU"))
    }
}
