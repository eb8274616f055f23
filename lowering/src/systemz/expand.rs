//! Expands SystemZ's pseudo-instructions.

use mclower_emit::systemz::isa::reg::{R0D, R3D, R7D, R14D};
use mclower_emit::systemz::isa::{GR32, GR64, GRH32, feature, op};
use mclower_emit::systemz::modifier;
use mclower_emit::{Expr, Modifier, Opcode, Operand, Reg, Result, error};

use super::pseudo::*;
use super::{Pass, builder, flags, runtime};
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::pseudo::{Bare, foreign};

const NO_REGISTER: Operand = Operand::Reg(Reg::NONE);
/// An XPLINK function returns past the two bytes that describe the call.
const XPLINK_RETURN: [Operand; 3] = [Operand::Reg(R7D.reg()), Operand::Imm(2), NO_REGISTER];

pub(super) fn pseudo(pass: &mut Pass, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    let pseudo = Pseudo::of(instr.opcode()).ok_or_else(foreign)?;
    let mut expand = Expansion { body, instr };
    match pseudo {
        Return => Bare::view(instr).and_then(|_| body.out.instruction(op::BR, &[R14D.into()])),
        Return_XPLINK => Bare::view(instr).and_then(|_| body.out.instruction(op::B, &XPLINK_RETURN)),
        CondReturn => {
            let Condition { valid, mask } = Condition::view(instr)?;
            body.out.instruction(op::BCR, &[valid.into(), mask.into(), R14D.into()])
        }
        CondReturn_XPLINK => {
            let (Condition { valid, mask }, [base, displacement, index]) = (Condition::view(instr)?, XPLINK_RETURN);
            body.out.instruction(op::BC, &[valid.into(), mask.into(), base, displacement, index])
        }
        CRBReturn => expand.compare_and_return(op::CRB),
        CGRBReturn => expand.compare_and_return(op::CGRB),
        CIBReturn => expand.compare_and_return(op::CIB),
        CGIBReturn => expand.compare_and_return(op::CGIB),
        CLRBReturn => expand.compare_and_return(op::CLRB),
        CLGRBReturn => expand.compare_and_return(op::CLGRB),
        CLIBReturn => expand.compare_and_return(op::CLIB),
        CLGIBReturn => expand.compare_and_return(op::CLGIB),

        CallBRASL => expand.direct_call(R14D),
        CallBASR => expand.indirect_call(R14D),
        CallBRASL_XPLINK64 => expand.direct_call(R7D).and_then(|()| expand.xplink_call_type(3)),
        CallBASR_XPLINK64 => expand.indirect_call(R7D).and_then(|()| expand.xplink_call_type(0)),
        CallBASR_STACKEXT => expand.indirect_call(R3D).and_then(|()| expand.xplink_call_type(7)),
        TLS_GDCALL => expand.thread_local_call(modifier::TLS_GDCALL),
        TLS_LDCALL => expand.thread_local_call(modifier::TLS_LDCALL),
        CallJG => {
            let callee = flags::callee(body, DirectCall::view(instr)?.callee)?;
            body.out.instruction(op::JG, &[callee.into()])
        }
        CallBRCL => {
            let ConditionalCall { valid, mask, callee } = ConditionalCall::view(instr)?;
            let callee = flags::callee(body, callee)?;
            body.out.instruction(op::BRCL, &[valid.into(), mask.into(), callee.into()])
        }
        CallBR => body.out.instruction(op::BR, &[IndirectCall::view(instr)?.callee.0.into()]),
        CallBCR => {
            let ConditionalIndirectCall { valid, mask, callee } = ConditionalIndirectCall::view(instr)?;
            body.out.instruction(op::BCR, &[valid.into(), mask.into(), callee.0.into()])
        }
        CRBCall => expand.compare_and_call(op::CRB),
        CGRBCall => expand.compare_and_call(op::CGRB),
        CIBCall => expand.compare_and_call(op::CIB),
        CGIBCall => expand.compare_and_call(op::CGIB),
        CLRBCall => expand.compare_and_call(op::CLRB),
        CLGRBCall => expand.compare_and_call(op::CLGRB),
        CLIBCall => expand.compare_and_call(op::CLIB),
        CLGIBCall => expand.compare_and_call(op::CLGIB),

        IILL64 => expand.update(op::IILL, low),
        IILH64 => expand.update(op::IILH, low),
        IIHL64 => expand.update(op::IIHL, high),
        IIHH64 => expand.update(op::IIHH, high),
        IILF64 => expand.replace(op::IILF, low),
        IIHF64 => expand.replace(op::IIHF, high),
        NILL64 => expand.update(op::NILL, low),
        NILH64 => expand.update(op::NILH, low),
        NILF64 => expand.update(op::NILF, low),
        NIHL64 => expand.update(op::NIHL, high),
        NIHH64 => expand.update(op::NIHH, high),
        NIHF64 => expand.update(op::NIHF, high),
        OILL64 => expand.update(op::OILL, low),
        OILH64 => expand.update(op::OILH, low),
        OILF64 => expand.update(op::OILF, low),
        OIHL64 => expand.update(op::OIHL, high),
        OIHH64 => expand.update(op::OIHH, high),
        OIHF64 => expand.update(op::OIHF, high),
        XILF64 => expand.update(op::XILF, low),
        XIHF64 => expand.update(op::XIHF, high),
        TMLL64 => expand.test(op::TMLL, low),
        TMLH64 => expand.test(op::TMLH, low),
        TMHL64 => expand.test(op::TMHL, high),
        TMHH64 => expand.test(op::TMHH, high),
        RISBLL | RISBLH => expand.rotate_and_insert(op::RISBLG),
        RISBHL | RISBHH => expand.rotate_and_insert(op::RISBHG),

        VL16 => expand.load_scalar(op::VLREPH),
        VL32 => expand.load_scalar(op::VLREPF),
        VL64 => expand.load_scalar(op::VLREPG),
        VST16 => expand.store_scalar(op::VSTEH),
        VST32 => expand.store_scalar(op::VSTEF),
        VST64 => expand.store_scalar(op::VSTEG),
        LEFR_16 => expand.insert_scalar(op::VLVGH),
        LEFR => expand.insert_scalar(op::VLVGF),
        LFER_16 => expand.extract_scalar(op::VLGVH),
        LFER => expand.extract_scalar(op::VLGVF),
        VLR16 | VLR32 | VLR64 => {
            let ScalarMove { dest, source } = ScalarMove::view(instr)?;
            body.out.instruction(op::VLR, &[dest.0.into(), source.0.into()])
        }
        VLVGP32 => {
            let JoinWords { dest, left, right } = JoinWords::view(instr)?;
            body.out.instruction(op::VLVGP, &[dest.into(), left.0.into(), right.0.into()])
        }

        Trap => {
            let target = Bare::view(instr).and_then(|_| expand.own_middle())?;
            body.out.instruction(op::J, &[target.into()])
        }
        CondTrap => {
            let (Condition { valid, mask }, target) = (Condition::view(instr)?, expand.own_middle()?);
            body.out.instruction(op::BRC, &[valid.into(), mask.into(), target.into()])
        }
        Serialize => {
            Bare::view(instr)?;
            let mask = if body.out.context.features.contains(feature::FAST_SERIALIZATION) { 14 } else { 15 };
            body.out.instruction(op::BCRAsm, &[mask.into(), R0D.into()])
        }
        GOT => {
            let table = body.external("_GLOBAL_OFFSET_TABLE_");
            body.out.instruction(op::LARL, &[TableAddress::view(instr)?.dest.into(), table.into()])
        }
        EXRL_Pseudo => pass.executed.execute(body, Execute::view(instr)?),
        EH_SjLj_Setup => ResumePoint::view(instr).map(drop),
        ADA_ENTRY | ADA_ENTRY_VALUE => Err(error::unsupported("the associated data area of z/OS objects")),
        FENTRY_CALL => Bare::view(instr).and_then(|_| runtime::fentry(body)),
        LOAD_ADDRESS => builder::load_address(body, instr),
        LOAD_TLS_OFFSET => builder::load_tls_offset(body, instr),
        PATCHABLE_RET => runtime::traced_return(body, instr),
    }
}

fn low(register: GR64) -> Reg {
    GR32::new(register.number()).map_or(Reg::NONE, GR32::reg)
}

fn high(register: GR64) -> Reg {
    GRH32::new(register.number()).map_or(Reg::NONE, GRH32::reg)
}

/// One pseudo-instruction of a family. Each method takes the real opcode that stands for it.
struct Expansion<'a, 'b> {
    body: &'a mut Body<'b>,
    instr: MachineInstr<'a>,
}

impl Expansion<'_, '_> {
    fn compare_and_return(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let CompareReturn { left, right, mask } = CompareReturn::view(self.instr)?;
        self.body.out.instruction(opcode, &[left.into(), right.0, mask.into(), R14D.into(), 0.into()])
    }

    fn compare_and_call(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let CompareCall { left, right, mask, callee } = CompareCall::view(self.instr)?;
        self.body.out.instruction(opcode, &[left.into(), right.0, mask.into(), callee.0.into(), 0.into()])
    }

    fn direct_call(&mut self, link: GR64) -> Result<()> {
        let callee = flags::callee(self.body, DirectCall::view(self.instr)?.callee)?;
        runtime::call_and_link(&mut self.body.out, link, callee)
    }

    fn indirect_call(&mut self, link: GR64) -> Result<()> {
        self.body.out.instruction(op::BASR, &[link.into(), IndirectCall::view(self.instr)?.callee.0.into()])
    }

    /// The nop after an XPLINK call has the kind of that call as its register.
    fn xplink_call_type(&mut self, kind: u8) -> Result<()> {
        self.body.out.instruction(op::BCRAsm, &[0.into(), GR64::new(kind).unwrap_or(R0D).into()])
    }

    fn thread_local_call(&mut self, marker: Modifier) -> Result<()> {
        let variable = self.body.plain_address(DirectCall::view(self.instr)?.callee)?;
        runtime::thread_local_call(self.body, variable.with(marker))
    }

    fn update(&mut self, opcode: impl Into<Opcode>, half: fn(GR64) -> Reg) -> Result<()> {
        let PartUpdate { dest, source, value } = PartUpdate::view(self.instr)?;
        self.body.out.instruction(opcode, &[half(dest).into(), half(source).into(), value.into()])
    }

    /// The real instruction writes the whole half, so it has no input.
    fn replace(&mut self, opcode: impl Into<Opcode>, half: fn(GR64) -> Reg) -> Result<()> {
        let PartUpdate { dest, value, .. } = PartUpdate::view(self.instr)?;
        self.body.out.instruction(opcode, &[half(dest).into(), value.into()])
    }

    fn test(&mut self, opcode: impl Into<Opcode>, half: fn(GR64) -> Reg) -> Result<()> {
        let PartTest { source, mask } = PartTest::view(self.instr)?;
        self.body.out.instruction(opcode, &[half(source).into(), mask.into()])
    }

    fn rotate_and_insert(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let RotateInsert { dest, kept, source, start, end, rotation } = RotateInsert::view(self.instr)?;
        let operands = [dest.into(), kept.into(), source.0.into(), start.into(), end.into(), rotation.into()];
        self.body.out.instruction(opcode, &operands)
    }

    /// Filling every element does not wait for the register's old value, as loading one would.
    fn load_scalar(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let ScalarAccess { register, base, displacement, index } = ScalarAccess::view(self.instr)?;
        self.body.out.instruction(opcode, &[register.0.into(), base.into(), displacement.into(), index.into()])
    }

    fn store_scalar(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let ScalarAccess { register, base, displacement, index } = ScalarAccess::view(self.instr)?;
        let operands = [register.0.into(), base.into(), displacement.into(), index.into(), 0.into()];
        self.body.out.instruction(opcode, &operands)
    }

    fn insert_scalar(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let ToScalar { dest: Scalar(dest), source } = ToScalar::view(self.instr)?;
        self.body.out.instruction(opcode, &[dest.into(), dest.into(), source.into(), NO_REGISTER, 0.into()])
    }

    fn extract_scalar(&mut self, opcode: impl Into<Opcode>) -> Result<()> {
        let FromScalar { dest, source } = FromScalar::view(self.instr)?;
        self.body.out.instruction(opcode, &[dest.0.into(), source.0.into(), NO_REGISTER, 0.into()])
    }

    /// A branch to its own second halfword meets `0x0001`, which is no instruction.
    fn own_middle(&mut self) -> Result<Expr> {
        self.body.out.here().map(|start| Expr::from(start).plus(2))
    }
}
