//! Lowers `STACKMAP`, `PATCHPOINT` and `STATEPOINT`.

use alloc::vec::Vec;

use mclower_emit::maps::collect::{LiveOut, Value};
use mclower_emit::{Reg, Result, error};

use super::views::{Live, PatchPoint, StackMap, StatePoint};
use crate::ir::{MachineInstr, Operand, RegisterSet, RegisterSetId};
use crate::printer::{Body, TargetPass};
use crate::view::describe;

/// The most bytes of nops that one instruction or attribute may ask for.
const MAX_PATCH_BYTES: u32 = 1 << 20;

/// Checks a size that is to be filled with nops, and of which a call takes `least`.
pub(super) fn check_patch_size<T: TargetPass>(name: &'static str, bytes: u64, least: u32) -> Result<u32> {
    match u32::try_from(bytes) {
        Ok(bytes) if (least..=MAX_PATCH_BYTES).contains(&bytes) && bytes.is_multiple_of(T::NOP_SIZE) => Ok(bytes),
        _ => Err(error::operand(
            name,
            bytes,
            format_args!("a multiple of {} from {least} to {MAX_PATCH_BYTES}", T::NOP_SIZE),
        )),
    }
}

impl Body<'_> {
    pub(super) fn stack_map<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let map = StackMap::view(instr)?;
        let shadow = check_patch_size::<T>("shadow_bytes", map.shadow_bytes.into(), 0)?;
        self.end_shadow::<T>()?;
        self.record::<T>(map.id, map.values, &[])?;
        self.start_shadow::<T>(instr, shadow)
    }

    pub(super) fn patchpoint<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let call = PatchPoint::view(instr)?;
        let live_outs = call.live_out.map_or(Ok(Vec::new()), |registers| self.live_outs(registers))?;
        self.end_shadow::<T>()?;
        self.record::<T>(call.id, call.values, &live_outs)?;
        let used = call.callee.map_or(Ok(0), |callee| T::patchable_call(self, callee))?;
        let bytes = check_patch_size::<T>("bytes", call.bytes.into(), used)?;
        T::nops(&mut self.out, bytes - used)
    }

    /// A statepoint's record lies at the return address.
    pub(super) fn statepoint<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let call = StatePoint::view(instr)?;
        self.end_shadow::<T>()?;
        match (check_patch_size::<T>("patch_bytes", call.patch_bytes.into(), 0)?, call.callee) {
            (0, Some(callee)) => T::call(self, callee).map(drop)?,
            (0, None) => return Err(error::operand("callee", 0, "a function, unless there are patch bytes")),
            (bytes, _) => T::nops(&mut self.out, bytes)?,
        }
        let header = [call.convention, call.flags, call.deopt.len() as i64].map(Live::Constant);
        let values = header.into_iter().chain(call.deopt).chain(call.pairs.into_iter().flatten()).chain(call.allocas);
        self.record::<T>(call.id, values, &[])?;
        if call.patch_bytes == 0 { T::after_call(self, instr) } else { Ok(()) }
    }

    /// Adds a record for the current place.
    fn record<T: TargetPass>(
        &mut self,
        id: i64,
        values: impl IntoIterator<Item = Live>,
        live_outs: &[LiveOut],
    ) -> Result<()> {
        let values = values.into_iter().map(|value| self.value::<T>(value)).collect::<Result<Vec<_>>>()?;
        let frame = self.function.attributes().frame;
        let frame_size = (!frame.dynamic && frame.align <= T::STACK_ALIGN).then_some(frame.size);
        let site = (id.cast_unsigned(), self.out.here()?);
        self.records.stack_maps.add((self.symbol()?, frame_size, T::mode_bit(self)), site, &values, live_outs)
    }

    fn value<T: TargetPass>(&self, live: Live) -> Result<Value> {
        let architecture = self.out.context.architecture;
        let number = |register: Reg| {
            architecture.isa.dwarf_number(register).ok_or_else(|| {
                let found = describe(architecture.isa, Some(Operand::Reg(register)));
                error::operand("value", found, "a register that has a DWARF number")
            })
        };
        Ok(match live {
            Live::Register(register) => {
                let (size, offset) = (architecture.isa.register_size(register), T::bit_offset(register));
                Value::Register { register: number(register)?, size, offset }
            }
            Live::Address { base, offset } => {
                Value::Direct { register: number(base)?, size: architecture.pointer_size.into(), offset }
            }
            Live::Slot { size, base, offset } => Value::Indirect { register: number(base)?, size, offset },
            Live::Constant(number) => Value::Constant(number),
        })
    }

    /// One entry for each DWARF number, with the size of its largest live part. Registers with no number are left out.
    fn live_outs(&self, registers: RegisterSetId) -> Result<Vec<LiveOut>> {
        let RegisterSet::Listed(registers) = self.function.register_set(registers)? else {
            return Err(error::operand("live_out", "a calling convention's mask", "a list of registers"));
        };
        let isa = self.out.context.architecture.isa;
        let entry = |&register: &Reg| {
            Some(LiveOut { register: isa.dwarf_number(register)?, size: isa.register_size(register).try_into().ok()? })
        };
        let mut entries: Vec<LiveOut> = registers.iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| (entry.register, core::cmp::Reverse(entry.size)));
        entries.dedup_by_key(|entry| entry.register);
        Ok(entries)
    }
}
