//! The true16 pseudo-instructions that name half a register, where the hardware has an opcode for each half.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::amdgpu::isa::{File, Half, ISA, Register};
use mclower_emit::{Opcode, Result, error};

use super::Pass;
use super::pseudo::SET;
use crate::ir::{MachineInstr, Operand};
use crate::printer::Body;

/// The operand of a real instruction that holds the half that is not written.
const KEPT_HALF: &str = "vdst_in";

#[derive(Default)]
pub(super) struct Halves {
    /// The real opcode for a pseudo-instruction on a high half, or a low one.
    opcodes: HashMap<(Opcode, bool), Opcode>,
    operands: Vec<Operand>,
}

impl Halves {
    pub(super) fn print(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        self.operands.clear();
        self.operands.extend(instr.operands().iter().filter(|operand| !matches!(operand, Operand::Implicit(_))));
        let half = self.operands.iter_mut().find_map(|operand| {
            let Operand::Reg(reg) = operand else { return None };
            let register = Register::from_reg(*reg)?;
            let is_high = register.half()? == Half::High;
            *reg = Register::new(File::Vector, register.index(), 1)?.reg();
            Some((*operand, is_high))
        });
        let (whole, is_high) = half.ok_or_else(|| error::invalid("its data must be half a vector register"))?;
        let opcode = self.opcode(instr.opcode(), is_high)?;
        let kept = (0..=self.operands.len()).find(|&index| ISA.operand_name(opcode, index) == Some(KEPT_HALF));
        kept.into_iter().for_each(|index| self.operands.insert(index, whole));
        body.instruction::<Pass>(opcode, &self.operands)
    }

    fn opcode(&mut self, pseudo: Opcode, is_high: bool) -> Result<Opcode> {
        if let Some(&known) = self.opcodes.get(&(pseudo, is_high)) {
            return Ok(known);
        }
        let name = real_name(SET.name(pseudo).unwrap_or_default().trim_end_matches("_t16"), is_high);
        let opcode = ISA.opcode(&name).ok_or_else(|| error::unknown("opcode", name, None))?;
        Ok(*self.opcodes.entry((pseudo, is_high)).or_insert(opcode))
    }
}

fn real_name(name: &str, is_high: bool) -> String {
    let high = if is_high { "_HI" } else { "" };
    match () {
        () if name == "V_FMA_MIX_F16" => if is_high { "V_FMA_MIXHI_F16" } else { "V_FMA_MIXLO_F16" }.into(),
        () if name.starts_with("DS_READ") => format!("{name}_D16{high}"),
        () if name.starts_with("DS_WRITE") => format!("{name}{}", if is_high { "_D16_HI" } else { "_gfx9" }),
        () if !is_high => name.into(),
        () if name.contains("_D16") => name.replace("_D16", "_D16_HI"),
        () => name.replace("_BYTE", "_BYTE_D16_HI").replace("_SHORT", "_SHORT_D16_HI"),
    }
}
