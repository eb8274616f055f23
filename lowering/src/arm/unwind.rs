//! EHABI's unwind entries, whose steps are read off the instructions of the prologue.

use mclower_emit::arm::ehabi::{RA_AUTH_CODE, Unwind};
use mclower_emit::arm::isa::reg::{R7, R11, R12, SP};
use mclower_emit::arm::isa::{DPR, GPR, op};
use mclower_emit::arm::{emit, modifier};
use mclower_emit::{Opcode, Output, Reg, Result, error};

use crate::ir::{Address, MachineFunction, MachineInstr, Piece, Referent};
use crate::printer::{Body, OwnEntries};
use crate::pseudo::{Generic, opcodes};
use crate::view::Operands;

use super::pseudo::{IslandConstant, Pseudo};

pub(super) static ENTRIES: OwnEntries = OwnEntries {
    open: |out| emit(out, Unwind::Start),
    open_table: |out, routine| emit(out, Unwind::Personality(routine)).and_then(|()| emit(out, Unwind::HandlerData)),
    close: |out, unwinds| {
        if !unwinds {
            emit(out, Unwind::CannotUnwind)?;
        }
        emit(out, Unwind::End)
    },
    type_modifier: modifier::TARGET2,
};

/// What an instruction of a prologue does.
#[derive(Clone, Copy)]
enum Action {
    /// Pushes the list that follows the predicate, after this many other operands.
    Push(u32),
    PushVectors,
    /// Stores this many registers at the new top of the stack.
    Store(u32),
    Copy,
    /// Adds its immediate times this.
    Add(i64),
    AddRegister,
    /// Builds a number in a register, for a frame too large for an immediate.
    Number(NumberStep),
    Sign,
    /// Writes a register that the unwinder has no need of.
    Clobber,
}

#[derive(Clone, Copy)]
enum NumberStep {
    Load,
    Lower,
    Upper,
    FirstByte,
    Shift,
    NextByte,
}

const ACTIONS: &[(&[Opcode], Action)] = &[
    (&opcodes![tPUSH], Action::Push(0)),
    (&opcodes![STMDB_UPD, t2STMDB_UPD], Action::Push(2)),
    (&opcodes![tSUBspi], Action::Add(-4)),
    (&opcodes![tADDspi, tADDrSPi], Action::Add(4)),
    (&opcodes![SUBri, t2SUBri, t2SUBri12], Action::Add(-1)),
    (&opcodes![t2SUBspImm, t2SUBspImm12], Action::Add(-1)),
    (&opcodes![ADDri, t2ADDri, t2ADDri12], Action::Add(1)),
    (&opcodes![t2ADDspImm, t2ADDspImm12], Action::Add(1)),
    (&opcodes![VSTMDDB_UPD], Action::PushVectors),
    (&opcodes![STR_PRE_IMM, t2STR_PRE], Action::Store(1)),
    (&opcodes![t2STRD_PRE], Action::Store(2)),
    (&opcodes![MOVr, tMOVr], Action::Copy),
    (&opcodes![tADDhirr, tADDspr], Action::AddRegister),
    (&opcodes![tLDRpci], Action::Number(NumberStep::Load)),
    (&opcodes![t2MOVi16], Action::Number(NumberStep::Lower)),
    (&opcodes![t2MOVTi16], Action::Number(NumberStep::Upper)),
    (&opcodes![tMOVi8], Action::Number(NumberStep::FirstByte)),
    (&opcodes![tLSLri], Action::Number(NumberStep::Shift)),
    (&opcodes![tADDi8], Action::Number(NumberStep::NextByte)),
    (&opcodes![t2PAC, t2PACBTI], Action::Sign),
    (&opcodes![tLDRspi, VMRS, VMRS_FPEXC], Action::Clobber),
];

/// What the prologue so far has left in a core register.
#[derive(Clone, Copy, Default)]
enum Content {
    #[default]
    Own,
    /// The caller's value of another register, by its bit in a list.
    Other(u32),
    Number(i32),
}

/// Follows one function's prologue.
#[derive(Default)]
pub(super) struct Prologue {
    contents: [Content; 16],
    /// The registers that the next push holds only to make room: core ones, and `d` registers.
    undefined: (u32, u32),
}

impl Prologue {
    pub(super) fn describe(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        let (mut operands, out) = (Operands::of(instr), &mut body.out);
        if instr.opcode() == Generic::IMPLICIT_DEF.into() {
            let register: Reg = operands.read("register")?;
            self.undefined.0 |= GPR::from_reg(register).map_or(0, |core| 1 << core.number());
            self.undefined.1 |= DPR::from_reg(register).map_or(0, |vector| 1 << vector.number());
            return Ok(());
        }
        let Some(&(_, action)) = ACTIONS.iter().find(|(opcodes, _)| opcodes.contains(&instr.opcode())) else {
            let writes_sp = instr.operands().iter().take(instr.result_count()).any(|&result| result == SP.reg().into());
            let unknown = || error::invalid("EHABI cannot describe how this instruction of the prologue changes sp");
            return if writes_sp { Err(unknown()) } else { Ok(()) };
        };
        match action {
            Action::Push(bases) => {
                (0..bases).try_for_each(|_| expect_sp(&mut operands))?;
                operands.skip(2, "predicate")?;
                let (mut saved, mut room) = (0, 0);
                while operands.peek().is_some() {
                    match operands.read::<GPR>("list")? {
                        register if self.undefined.0 >> register.number() & 1 != 0 => room += 4,
                        register => saved |= self.caller_value(register),
                    }
                }
                self.pushed(out, Some(Unwind::Save(saved)).filter(|_| saved != 0), room)
            }
            Action::PushVectors => {
                (0..2).try_for_each(|_| expect_sp(&mut operands))?;
                operands.skip(2, "predicate")?;
                let mut list = 0u32;
                while operands.peek().is_some() {
                    list |= 1 << operands.read::<DPR>("list")?.number();
                }
                let (saved, room) = (list & !self.undefined.1, 8 * i64::from((list & self.undefined.1).count_ones()));
                self.pushed(out, Some(Unwind::SaveVector(saved)).filter(|_| saved != 0), room)
            }
            Action::Store(count) => {
                expect_sp(&mut operands)?;
                let saved =
                    (0..count).try_fold(0, |set, _| operands.read("saved").map(|it| set | self.caller_value(it)))?;
                expect_sp(&mut operands)?;
                let above = -i64::from(operands.read::<i32>("offset")?) - 4 * i64::from(count);
                if above != 0 {
                    emit(out, Unwind::Pad(above))?;
                }
                emit(out, Unwind::Save(saved))
            }
            Action::Copy | Action::Add(_) | Action::AddRegister => self.arithmetic(out, action, operands),
            Action::Number(step) => {
                let dest: GPR = operands.read("dest")?;
                let number = self.number_after(step, dest, operands, body.function);
                self.set(dest, number.map_or(Content::Own, Content::Number));
                Ok(())
            }
            Action::Sign => {
                self.set(R12, Content::Other(RA_AUTH_CODE));
                Ok(())
            }
            Action::Clobber => operands.read("dest").map(|dest| self.set(dest, Content::Own)),
        }
    }

    fn content(&self, register: GPR) -> Content {
        self.contents.get(usize::from(register.number())).copied().unwrap_or_default()
    }

    fn set(&mut self, register: GPR, content: Content) {
        self.contents.get_mut(usize::from(register.number())).into_iter().for_each(|slot| *slot = content);
    }

    /// Thumb-1 can push a high register only by way of a low one.
    fn caller_value(&self, register: GPR) -> u32 {
        if let Content::Other(bit) = self.content(register) { bit } else { 1 << register.number() }
    }

    fn number_in(&self, register: GPR) -> Option<i32> {
        if let Content::Number(number) = self.content(register) { Some(number) } else { None }
    }

    /// The registers that make room are the lowest, so they lie below the saved ones.
    fn pushed(&mut self, out: &mut Output<'_>, save: Option<Unwind>, room: i64) -> Result<()> {
        self.undefined = (0, 0);
        save.into_iter().chain((room > 0).then_some(Unwind::Pad(room))).try_for_each(|step| emit(out, step))
    }

    fn arithmetic(&mut self, out: &mut Output<'_>, action: Action, mut operands: Operands<'_>) -> Result<()> {
        let (dest, source): (GPR, GPR) = (operands.read("dest")?, operands.read("source")?);
        if source != SP {
            if dest == SP {
                return Err(operands.refuse("source", "sp, for EHABI to describe it"));
            }
            let is_copy = matches!(action, Action::Copy);
            self.set(dest, if is_copy { Content::Other(1 << source.number()) } else { Content::Own });
            return Ok(());
        }
        let offset = match action {
            Action::Add(unit) => unit * i64::from(operands.read::<i32>("offset")?),
            Action::AddRegister => match self.number_in(operands.read("offset")?) {
                Some(number) => number.into(),
                None => return Err(operands.refuse("offset", "a register that the prologue has set to a number")),
            },
            _ => 0,
        };
        emit(
            out,
            match dest {
                SP => Unwind::Pad(-offset),
                R7 | R11 => Unwind::SetFrame { frame: dest.number(), base: SP.number(), offset },
                _ => Unwind::MoveStack(dest.number(), offset),
            },
        )
    }

    fn number_after(
        &self,
        step: NumberStep,
        dest: GPR,
        mut operands: Operands<'_>,
        function: &MachineFunction,
    ) -> Option<i32> {
        // Thumb-1 has `cpsr` after the result, and all steps that go on with a number read it from a register.
        if let NumberStep::FirstByte | NumberStep::Shift | NumberStep::NextByte = step {
            operands.skip(1, "flags").ok()?;
        }
        let before = match step {
            NumberStep::Load => return pooled_number(function, operands.read("address").ok()?),
            NumberStep::Lower | NumberStep::FirstByte => 0,
            _ => self.number_in(operands.read("source").unwrap_or(dest))?,
        };
        let value: i32 = operands.read("value").ok()?;
        Some(match step {
            NumberStep::Upper => before & 0xffff | value << 16,
            NumberStep::Shift => before.checked_shl(value.try_into().ok()?)?,
            _ => before.wrapping_add(value),
        })
    }
}

fn expect_sp(operands: &mut Operands<'_>) -> Result<()> {
    if operands.read::<GPR>("base")? == SP { Ok(()) } else { Err(operands.refuse("base", "sp, in a prologue")) }
}

/// The word in the island that `address` names.
fn pooled_number(function: &MachineFunction, address: Address) -> Option<i32> {
    let Referent::Constant(label) = address.referent() else { return None };
    let entries = function.instrs().filter(|instr| instr.opcode() == Pseudo::CONSTPOOL_ENTRY.into());
    let entry = entries.filter_map(|instr| IslandConstant::view(instr).ok()).find(|it| it.label == label.as_u32())?;
    let [Piece::Bytes(bytes)] = function.constant(entry.constant).ok()?.data.pieces() else { return None };
    bytes.first_chunk().copied().map(i32::from_le_bytes)
}
