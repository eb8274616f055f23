//! Writes the document of a machine function.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::unwind::Cfi;
use mclower_emit::{Align, Opcode, Reg, Result};
use mclower_lowering::ir::{
    Address, Block, FrameInfo, Global, InstrFlags, JumpTableKind, MachineFunction, MachineInstr, Operand, Referent,
    RegisterSet, SourceLocation, TargetFlags,
};

use super::quote::{is_plain, name, scalar, string};
use super::{Printer, put, unprintable};
use crate::mir::keywords::JUMP_TABLE_KINDS;
use crate::mir::machine::{is_bare_text, wrapped_opcode_position};

impl Printer<'_> {
    pub(super) fn function(&mut self, global: Global, function: &MachineFunction) -> Result<()> {
        put!(self, "---\nname: {}\n", scalar(self.module.name(global)?));
        put!(self, "alignment: {}\n", self.module.attributes(global)?.align.bytes());
        let FrameInfo { size, align, .. } = function.attributes().frame;
        if size > 0 || align != Align::BYTE {
            put!(self, "frameInfo:\n  stackSize: {size}\n  maxAlignment: {}\n", align.bytes());
        }
        self.tables(function)?;
        if let Some(kernel) = function.attributes().kernel.as_ref().filter(|_| self.module.target().has_kernels()) {
            self.kernel_info(kernel)?;
        }
        put!(self, "body: |\n");
        let mut placed = alloc::vec![false; function.block_count()];
        let mut locations = function.locations();
        for (block, align, instrs) in function.blocks() {
            self.label(global, block, align);
            self.instructions(global, function, instrs, &mut locations)?;
            placed.get_mut(block.as_u32() as usize).into_iter().for_each(|placed| *placed = true);
        }
        // The reader takes block numbers only up to the size of the text, which these lines make sure of.
        let last = placed.iter().rposition(|&placed| placed).unwrap_or(0);
        for (number, _) in placed.iter().enumerate().take(last).filter(|(_, placed)| !**placed) {
            put!(self, "  ; no bb.{number}\n");
        }
        put!(self, "...\n");
        Ok(())
    }

    fn tables(&mut self, function: &MachineFunction) -> Result<()> {
        if function.constants().len() > 0 {
            put!(self, "constants:\n");
        }
        for (id, constant) in function.constants() {
            let (value, align) = (self.data(&constant.data, true)?, constant.align.bytes());
            put!(self, "  - id: {}\n    value: {}\n    alignment: {align}\n", id.as_u32(), scalar(&value));
        }
        let kind = function.attributes().jump_table_kind;
        if function.jump_tables().len() > 0 || kind != JumpTableKind::default() {
            put!(self, "jumpTable:\n  kind: {}\n  entries:\n", JUMP_TABLE_KINDS.spelling(kind)?);
        }
        for (id, blocks) in function.jump_tables() {
            let blocks: Vec<_> = blocks.iter().map(|block| format!("'{block}'")).collect();
            put!(self, "    - id: {}\n      blocks: [ {} ]\n", id.as_u32(), blocks.join(", "));
        }
        Ok(())
    }

    fn label(&mut self, global: Global, block: Block, align: Align) {
        let number = block.as_u32();
        put!(self, "  bb.{number}");
        let taken = self.address_taken.remove(&(global, block));
        let taken = taken.then(|| format!("ir-block-address-taken %ir-block.bb{number}"));
        let align = (align != Align::BYTE).then(|| format!("align {}", align.bytes()));
        let attributes: Vec<String> = taken.into_iter().chain(align).collect();
        if !attributes.is_empty() {
            put!(self, " ({})", attributes.join(", "));
        }
        put!(self, ":\n");
    }

    fn instructions<'f>(
        &mut self,
        global: Global,
        function: &MachineFunction,
        instrs: impl Iterator<Item = MachineInstr<'f>>,
        locations: &mut impl Iterator<Item = Option<SourceLocation>>,
    ) -> Result<()> {
        let is_bundled = |instr: &MachineInstr<'_>| instr.flags().contains(InstrFlags::BUNDLED);
        let (mut instrs, mut in_bundle) = (instrs.peekable(), false);
        while let Some(instr) = instrs.next() {
            let origin = Origin { item: global.as_u32(), index: instr.index() };
            if is_bundled(&instr) && !in_bundle {
                return Err(error::invalid("a block starts in the middle of a bundle").at_origin(origin));
            }
            put!(self, "{}", if in_bundle { "      " } else { "    " });
            self.instruction(function, instr).map_err(|error| error.at_origin(origin))?;
            if let Some(location) = locations.next().flatten() {
                self.location(global, location, if instr.operands().len() > instr.result_count() { ", " } else { " " });
            }
            let bundle_goes_on = instrs.peek().is_some_and(is_bundled);
            match (core::mem::replace(&mut in_bundle, bundle_goes_on), bundle_goes_on) {
                (false, true) => put!(self, " {{\n"),
                (true, false) => put!(self, "\n    }}\n"),
                _ => put!(self, "\n"),
            }
        }
        Ok(())
    }

    fn instruction(&mut self, function: &MachineFunction, instr: MachineInstr<'_>) -> Result<()> {
        let opcode = self.opcode_name(instr.opcode())?;
        let too_few = || error::invalid("it has more results than operands").in_instruction(opcode);
        let (results, inputs) = instr.operands().split_at_checked(instr.result_count()).ok_or_else(too_few)?;
        for (index, result) in results.iter().enumerate() {
            if !matches!(result, Operand::Reg(_) | Operand::Virtual(_)) {
                return Err(error::invalid("a result must be a register").in_instruction(opcode).at_operand(index));
            }
            self.operand(function, *result)?;
            put!(self, "{}", if index + 1 < results.len() { ", " } else { " = " });
        }
        for (flag, word) in [(InstrFlags::FRAME_SETUP, "frame-setup"), (InstrFlags::FRAME_DESTROY, "frame-destroy")] {
            if instr.flags().contains(flag) {
                put!(self, "{word} ");
            }
        }
        put!(self, "{opcode}");
        let wrapped = wrapped_opcode_position(opcode).map(usize::from);
        for (index, &input) in inputs.iter().enumerate() {
            put!(self, "{}", if index == 0 { " " } else { ", " });
            let printed = match input {
                // Its number changes between releases, and its name does not.
                Operand::Imm(number) if wrapped == Some(index) => {
                    let name = self.opcode_name(Opcode(number.try_into().unwrap_or(u16::MAX)));
                    name.map(|name| put!(self, "{name}"))
                }
                _ => self.operand(function, input),
            };
            printed.map_err(|error| error.in_instruction(opcode).at_operand(results.len() + index))?;
        }
        Ok(())
    }

    fn opcode_name(&self, opcode: Opcode) -> Result<&'static str> {
        self.module.target().opcode_name(opcode).ok_or_else(|| error::unknown("opcode", opcode.0, None))
    }

    fn operand(&mut self, function: &MachineFunction, operand: Operand) -> Result<()> {
        match operand {
            Operand::Reg(register) => self.register(register)?,
            Operand::Implicit(register) => {
                put!(self, "implicit ");
                self.register(register)?;
            }
            Operand::Virtual(register) => put!(self, "{register}"),
            Operand::Text(text) => match function.text(text)? {
                bare if is_bare_text(bare) => put!(self, "{bare}"),
                text => put!(self, "{}", string(text)),
            },
            Operand::Imm(value) => put!(self, "{value}"),
            Operand::Float(value) => put!(self, "double 0x{:016X}", value.to_bits()),
            Operand::Address(address) => self.address(function, address)?,
            Operand::RegMask(set) => match function.register_set(set)? {
                RegisterSet::Named(mask) if mask.starts_with("csr_") && is_plain(mask) => put!(self, "{mask}"),
                set => self.register_set("CustomRegMask", set)?,
            },
            Operand::LiveOut(set) => self.register_set("liveout", function.register_set(set)?)?,
            Operand::Cfi(step) => self.cfi(function.cfi(step)?)?,
            _ => return Err(unprintable(operand)),
        }
        Ok(())
    }

    fn register(&mut self, register: Reg) -> Result<()> {
        let name = if register == Reg::NONE { Some("noreg") } else { self.module.target().register_name(register) };
        put!(self, "${}", name.ok_or_else(|| error::unknown("register", register.0, None))?);
        Ok(())
    }

    fn register_set(&mut self, keyword: &str, set: &RegisterSet) -> Result<()> {
        put!(self, "{keyword}(");
        match set {
            RegisterSet::Named(name) => put!(self, "{}", string(name)),
            RegisterSet::Listed(registers) => {
                for (index, &register) in registers.iter().enumerate() {
                    put!(self, "{}", if index == 0 { "" } else { ", " });
                    self.register(register)?;
                }
            }
            _ => return Err(unprintable(set)),
        }
        put!(self, ")");
        Ok(())
    }

    fn address(&mut self, function: &MachineFunction, address: Address) -> Result<()> {
        if address.flags() != TargetFlags::NONE {
            let names: Vec<_> = self.module.target().flag_names(address.flags()).collect();
            put!(self, "target-flags({}) ", names.join(", "));
        }
        match address.referent() {
            Referent::Block(block) => put!(self, "{block}"),
            Referent::Constant(constant) => put!(self, "{constant}"),
            Referent::JumpTable(table) => put!(self, "{table}"),
            Referent::Global(global) => put!(self, "@{}", name(self.module.name(global)?)),
            Referent::External(text) => put!(self, "&{}", name(function.text(text)?)),
            Referent::Label(text) => put!(self, "<mcsymbol {}>", name(function.text(text)?)),
            Referent::BlockAddress(address) => put!(self, "{}", self.block_address(address, "%ir-block.")?),
            other => return Err(unprintable(other)),
        }
        match address.offset() {
            0 => {}
            offset => put!(self, " {} {}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs()),
        }
        Ok(())
    }

    fn cfi(&mut self, step: &Cfi) -> Result<()> {
        let target = self.module.target();
        let register = |number: u16| match target.dwarf_register(number).and_then(|known| target.register_name(known)) {
            Some(name) => format!("${name}"),
            None => format!("%dwarfreg.{number}"),
        };
        match *step {
            Cfi::DefCfa(base, offset) => put!(self, "def_cfa {}, {offset}", register(base)),
            Cfi::DefCfaRegister(base) => put!(self, "def_cfa_register {}", register(base)),
            Cfi::DefCfaOffset(offset) => put!(self, "def_cfa_offset {offset}"),
            Cfi::AdjustCfaOffset(offset) => put!(self, "adjust_cfa_offset {offset}"),
            Cfi::Offset(saved, offset) => put!(self, "offset {}, {offset}", register(saved)),
            Cfi::RelOffset(saved, offset) => put!(self, "rel_offset {}, {offset}", register(saved)),
            Cfi::ValOffset(saved, offset) => put!(self, "val_offset {}, {offset}", register(saved)),
            Cfi::Register(saved, holder) => put!(self, "register {}, {}", register(saved), register(holder)),
            Cfi::Restore(saved) => put!(self, "restore {}", register(saved)),
            Cfi::SameValue(saved) => put!(self, "same_value {}", register(saved)),
            Cfi::Undefined(saved) => put!(self, "undefined {}", register(saved)),
            Cfi::RememberState => put!(self, "remember_state"),
            Cfi::RestoreState => put!(self, "restore_state"),
            Cfi::WindowSave => put!(self, "window_save"),
            Cfi::NegateRaState => put!(self, "negate_ra_sign_state"),
            Cfi::NegateRaStateWithPc => put!(self, "negate_ra_sign_state_with_pc"),
            Cfi::Escape(ref bytes) => {
                let bytes: Vec<_> = bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
                put!(self, "escape {}", bytes.join(", "));
            }
            _ => return Err(unprintable(step)),
        }
        Ok(())
    }
}
