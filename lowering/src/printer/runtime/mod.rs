//! What a module tells a runtime about its code: stack maps, fault maps, and the places that tools may patch.
//!
//! The formats are the same on every target. A target supplies only the instructions, through [`RuntimePass`].

mod faults;
mod instrumentation;
mod shadows;
mod stack_maps;
pub(crate) mod views;

use alloc::vec::Vec;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;
use mclower_emit::maps::collect::{Fault, StackMapTable};
use mclower_emit::{Align, Directive, Reg, Result, Section, Symbol, maps};

pub(crate) use self::instrumentation::SledKind;
use self::views::Callee;
use super::format::MapSection;
use super::{Body, ModulePrinter, TargetPass};
use crate::StackMapFormat;
use crate::ir::MachineInstr;
use crate::pseudo::Generic;

/// A target's instructions for stack maps and instrumentation.
pub(crate) trait RuntimePass {
    /// The size of the nop that patchable entries count in. Every patchable stretch is a multiple of it.
    const NOP_SIZE: u32;
    /// A frame with more alignment than this is realigned at run time, so its size is not fixed.
    const STACK_ALIGN: Align;
    /// Whether the nops of a stack map's shadow come as late as they can, and not right after the map. The target then
    /// reports its instructions to [`Body::cover_shadow`].
    const PADS_SHADOW_LAST: bool = false;

    /// Prints this many bytes of nops.
    fn nops(out: &mut mclower_emit::Output<'_>, bytes: u32) -> Result<()>;

    /// Prints one of the nops that patchable entries count in.
    fn nop(out: &mut mclower_emit::Output<'_>) -> Result<()> {
        Self::nops(out, Self::NOP_SIZE)
    }

    /// Prints as much as this many of those, where they are run.
    fn entry_nops(out: &mut mclower_emit::Output<'_>, count: u32) -> Result<()> {
        (0..count).try_for_each(|_| Self::nop(out))
    }

    /// How many bytes of a stack map's shadow an instruction that follows it covers. None if the shadow ends there.
    /// It always ends after a call.
    fn shadow_covered_by(instr: MachineInstr<'_>) -> Option<u32>;

    /// Prints a call, and gives its size.
    fn call(body: &mut Body<'_>, callee: Callee) -> Result<u32>;

    /// The same for a patchpoint, whose callee a runtime may change.
    fn patchable_call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        Self::call(body, callee)
    }

    /// Prints what must follow the return address of a call.
    fn after_call(_: &mut Body<'_>, _: MachineInstr<'_>) -> Result<()> {
        Ok(())
    }

    /// Prints an XRay sled, whose place it marks with [`Body::start_sled`].
    fn sled(body: &mut Body<'_>, kind: SledKind, instr: MachineInstr<'_>) -> Result<()>;

    /// What the function's symbol has added to its address to name its instruction set.
    fn mode_bit(_: &Body<'_>) -> u8 {
        0
    }

    /// The bit at which `register` starts within the register that has its DWARF number.
    fn bit_offset(_register: Reg) -> i32 {
        0
    }
}

/// What has been gathered for the runtime so far.
#[derive(Default)]
pub(crate) struct Records {
    pub(super) stubs: super::format::Stubs,
    pub(super) words: Vec<(Symbol, mclower_emit::Expr)>,
    stack_maps: StackMapTable,
    /// The section of each function that has stack maps.
    homes: Vec<Section>,
    faults: Vec<Fault>,
    /// For some sections of code, the function by which other sections are linked to them.
    anchors: hashbrown::HashMap<Section, Symbol>,
    /// The current function's XRay sleds.
    sleds: Vec<(Symbol, SledKind)>,
    /// Where the current function's patchable nops start.
    patchable_start: Option<Symbol>,
}

impl Records {
    /// Notes where the function that has just been printed lies.
    pub(super) fn end_function(&mut self, section: Section) {
        self.homes.resize(self.stack_maps.functions().len(), section);
    }
}

impl Body<'_> {
    /// The first function that has asked in the section `code`. It stands for the section.
    pub(crate) fn first_function_in(&mut self, code: Section) -> Result<Symbol> {
        self.symbol().map(|own| *self.records.anchors.entry(code).or_insert(own))
    }

    pub(super) fn runtime_pseudo<T: TargetPass>(&mut self, pseudo: Generic, instr: MachineInstr<'_>) -> Result<()> {
        match pseudo {
            Generic::STACKMAP => self.stack_map::<T>(instr),
            Generic::PATCHPOINT => self.patchpoint::<T>(instr),
            Generic::STATEPOINT => self.statepoint::<T>(instr),
            Generic::FAULTING_OP => self.faulting_op::<T>(instr),
            Generic::PATCHABLE_FUNCTION_ENTER => self.function_entry::<T>(instr),
            Generic::PATCHABLE_TAIL_CALL => T::sled(self, SledKind::TailCall, instr),
            Generic::PATCHABLE_EVENT_CALL => T::sled(self, SledKind::CustomEvent, instr),
            Generic::PATCHABLE_TYPED_EVENT_CALL => T::sled(self, SledKind::TypedEvent, instr),
            _ => T::sled(self, SledKind::Exit, instr),
        }
    }
}

impl ModulePrinter<'_> {
    pub(super) fn maps(&mut self) -> Result<()> {
        if self.scope.options.stack_maps == StackMapFormat::Compact {
            self.compact_stack_maps()?;
        } else if !self.records.stack_maps.functions().is_empty() {
            self.start_map(MapSection::Stack, "__LLVM_StackMaps")?;
            maps::write_v3(&mut self.out, &self.records.stack_maps)?;
        }
        if !self.records.faults.is_empty() {
            self.start_map(MapSection::Fault, "__LLVM_FaultMaps")?;
            maps::write_faults(&mut self.out, &self.records.faults)?;
        }
        Ok(())
    }

    /// One table for each set of functions that the linker keeps or drops together.
    fn compact_stack_maps(&mut self) -> Result<()> {
        let mut tables = IndexMap::<Section, (Vec<_>, Vec<Section>), DefaultHashBuilder>::default();
        for (function, &home) in self.records.stack_maps.functions().iter().zip(&self.records.homes) {
            let section = self.conventions.map_section(self.scope, self.out.context, MapSection::CompactStack(home))?;
            tables.entry(section).or_default().extend([(function, home)]);
        }
        tables.into_iter().try_for_each(|(section, (functions, homes))| {
            self.out.directive(Directive::Section(section))?;
            let ordered = !self.conventions.has_atoms() && homes.iter().all(|home| Some(home) == homes.first());
            maps::write_compact(&mut self.out, &self.records.stack_maps, &functions, ordered)
        })
    }

    fn start_map(&mut self, map: MapSection, label: &str) -> Result<()> {
        let section = self.conventions.map_section(self.scope, self.out.context, map)?;
        self.out.directive(Directive::Section(section))?;
        let label = self.out.context.symbols.named(label);
        self.out.label(label)
    }
}
