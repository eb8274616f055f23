//! The SystemZ pass of the AsmPrinter, and SystemZ's conveniences in the builder.

mod branches;
mod builder;
mod executed;
mod expand;
mod flags;
mod inline;
mod pseudo;
mod runtime;

use mclower_emit::systemz::isa::reg::{R0D, R14D};
use mclower_emit::systemz::isa::{Tables, op};
use mclower_emit::systemz::{attributes, modifier};
use mclower_emit::{Align, Expr, Modifier, ObjectFormat, Opcode, Operand, Output, Reg, Result, Triple};

pub use self::builder::{Cond, Frame, Memory, SystemZ, Transfer};
use self::pseudo::{DirectCall, Pseudo};
use crate::ir::{Address, MachineInstr, TargetFlags, VectorAbi};
use crate::printer::{Body, ModulePrinter, ShortBranch, ShortCut, TablePointers, TargetPass};
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["s390x", "systemz"],
    refusal,
    data_layout: |_| "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
    last_pass: "stack-frame-layout",
    exception_pointers: |is_pic| if is_pic { TablePointers::Distance(4) } else { TablePointers::Address },
    alignment_hint,
    flags: flags::NAMES,
    drafter: Some(|next, opcode, operands| next.encode::<Tables>(opcode, operands)),
    ..Backend::plain(&mclower_emit::systemz::ARCHITECTURE, Pseudo::SET, crate::printer::print_with::<Pass>)
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    match () {
        () if triple.has("zos") || triple.has("goff") => Some("z/OS and its GOFF objects"),
        () if triple.format() != ObjectFormat::Elf => Some("SystemZ in any format but ELF"),
        () => None,
    }
}

/// The hint is the logarithm of the alignment, for 8 and 16 bytes.
fn alignment_hint(opcode: Opcode, align: Align) -> Option<(Opcode, i64)> {
    const FORMS: [(Opcode, Opcode); 4] = [
        (op::VL.opcode(), op::VLAlign.opcode()),
        (op::VST.opcode(), op::VSTAlign.opcode()),
        (op::VLM.opcode(), op::VLMAlign.opcode()),
        (op::VSTM.opcode(), op::VSTMAlign.opcode()),
    ];
    let &(_, hinted) = FORMS.iter().find(|&&(plain, _)| plain == opcode)?;
    (align.bytes() >= 8).then_some((hinted, if align.bytes() == 8 { 3 } else { 4 }))
}

#[derive(Default)]
struct Pass {
    executed: executed::Pool,
}

impl TargetPass for Pass {
    const MAX_INSTRUCTION_SIZE: u64 = 6;
    const MAX_PSEUDO_SIZE: u64 = 28;
    const LEAST_REACH: u64 = branches::REACH;
    const HAS_SHORT_CUT: bool = true;

    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()> {
        self.executed.write(&mut printer.out)?;
        let Some(abi) = printer.scope.module.module_attributes().vector_abi else { return Ok(()) };
        let value = if abi == VectorAbi::Hardware { 2 } else { 1 };
        attributes::write(&mut printer.out, &[(attributes::VECTOR_ABI, value)])
    }

    #[inline(always)]
    fn short_cut(way: &mut ShortCut<'_>, instr: MachineInstr<'_>) -> Option<()> {
        let (call, link);
        let (instr, modifier) = if instr.opcode() == Pseudo::CallBRASL.into() {
            call = [R14D.reg().into(), DirectCall::view(instr).ok()?.callee.into()];
            (MachineInstr { opcode: op::BRASL.opcode(), operands: &call, ..instr }, modifier::PLT)
        } else if instr.opcode() == Pseudo::Return.into() && instr.operands().is_empty() {
            link = [R14D.reg().into()];
            (MachineInstr { opcode: op::BR.opcode(), operands: &link, ..instr }, Modifier::NONE)
        } else {
            (instr, Modifier::NONE)
        };
        way.instruction::<Tables>(instr, move |_, flags| (flags == TargetFlags::NONE).then_some(modifier))
    }

    #[inline]
    fn instruction(out: &mut Output<'_>, opcode: Opcode, operands: &mut [Operand]) -> Result<()> {
        // LLVM gives no register where the assist reads none, and the field is then 0.
        if let [_, unread @ Operand::Reg(Reg::NONE), _] = operands
            && opcode == op::PPA.opcode()
        {
            *unread = R0D.into();
        }
        out.instruction(opcode, operands)
    }

    #[inline]
    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr> {
        flags::lower(body, address)
    }

    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        expand::pseudo(self, body, instr)
    }

    fn is_call(instr: MachineInstr<'_>) -> bool {
        runtime::is_call(instr.opcode())
    }

    fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
        branches::short_branch(instr)
    }

    fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        branches::widen(body, instr)
    }
}
