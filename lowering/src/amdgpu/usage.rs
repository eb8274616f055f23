//! Counts the registers and the scratch memory that one function's own code needs.

use alloc::vec::Vec;

use mclower_emit::amdgpu::isa::{File, ISA, Register};
use mclower_emit::{Opcode, Reg};

use super::expand::return_address;
use super::pseudo::{Call, Callee, Pseudo, TailCall};
use super::{Pass, processor};
use crate::ir::{Definition, Global, KernelInput, MachineFunction, MachineInstr, MachineModule, Operand, RegisterSet};
use crate::printer::runtime::RuntimePass;
use crate::pseudo::Generic;

/// How many registers of each file are in use, counted from the first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Registers {
    pub(super) scalars: u32,
    pub(super) vectors: u32,
    pub(super) accumulators: u32,
}

impl Registers {
    pub(super) fn max(self, other: Self) -> Self {
        Self {
            scalars: self.scalars.max(other.scalars),
            vectors: self.vectors.max(other.vectors),
            accumulators: self.accumulators.max(other.accumulators),
        }
    }
}

/// What a function needs: alone at first, and then with all that it calls.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) registers: Registers,
    /// The bytes of its frame.
    pub(super) frame: u64,
    /// The bytes of the deepest chain of frames below that.
    pub(super) callee_frames: u64,
    pub(super) uses_vcc: bool,
    pub(super) uses_flat_scratch: bool,
    has_flat_instructions: bool,
    pub(super) has_dynamic_stack: bool,
    pub(super) has_recursion: bool,
    /// Whether it calls code that the module does not show.
    pub(super) calls_unknown: bool,
    /// Whether one of its own instructions does.
    pub(super) names_unknown: bool,
}

/// Whether a use of the register must be seen to count what a function needs.
pub(super) fn is_counted(reg: Reg) -> bool {
    Register::from_reg(reg).is_some_and(|register| {
        matches!(register.file(), File::Scalar | File::Vector | File::Accumulator)
            || is_vcc(register)
            || is_flat_scratch(register)
    })
}

fn is_vcc(register: Register) -> bool {
    [Register::VCC, Register::VCC_LO, Register::VCC_HI].contains(&register)
}

fn is_flat_scratch(register: Register) -> bool {
    [Register::FLAT_SCRATCH, Register::FLAT_SCRATCH_LO, Register::FLAT_SCRATCH_HI].contains(&register)
}

/// Counts the functions of one module.
pub(super) struct Counter<'a> {
    module: &'a MachineModule,
    /// Whether the runtime cannot grow a stack, so that room must be guessed for what is not known.
    guesses_stack: bool,
    /// Whether each opcode that has been met uses `vcc` without an operand for it.
    implies_vcc: Vec<Option<bool>>,
}

impl<'a> Counter<'a> {
    pub(super) fn new(module: &'a MachineModule) -> Self {
        Self { module, guesses_stack: !processor::grows_stacks(module), implies_vcc: Vec::new() }
    }

    /// What `function` needs by itself, and the functions of the module that it calls. A malformed call counts for
    /// nothing; printing it reports the fault.
    pub(super) fn count(&mut self, function: &MachineFunction) -> (Usage, Vec<Global>) {
        const GUESSED_OBJECTS: u64 = 4096;
        let (mut usage, mut callees) = (Usage::default(), Vec::new());
        // LLVM leaves out the vector registers that only calls and markers name, if the function has calls.
        let (mut passed_vectors, mut has_calls) = (0, false);
        for instr in function.instrs() {
            let vectors = usage.registers.vectors;
            usage.add_operands(instr);
            if !instr.opcode().is_pseudo() {
                usage.uses_vcc = usage.uses_vcc || self.implies_vcc(instr.opcode());
                continue;
            }
            let call = match Pseudo::of(instr.opcode()) {
                Some(Pseudo::SI_CALL) => Call::view(instr).ok().map(|call| (call.callee, false)),
                Some(Pseudo::SI_TCRETURN | Pseudo::SI_TCRETURN_GFX) => {
                    TailCall::view(instr).ok().map(|call| (call.callee, true))
                }
                Some(Pseudo::SI_RETURN) => {
                    usage.add(return_address());
                    None
                }
                _ => None,
            };
            if call.is_some() || matches!(Generic::of(instr.opcode()), Some(Generic::KILL | Generic::IMPLICIT_DEF)) {
                passed_vectors = passed_vectors.max(core::mem::replace(&mut usage.registers.vectors, vectors));
            }
            if let Some((callee, is_tail_call)) = call {
                has_calls = true;
                usage.uses_vcc |= clobbers_vcc(function, instr);
                callees.extend(self.add_call(&mut usage, callee, is_tail_call));
            }
        }
        // A kernel that is given the means sets up `flat_scratch` for any instruction or callee that may need it.
        let can_set_up = function.attributes().kernel.as_ref().is_some_and(|it| it.has(KernelInput::FlatScratch));
        usage.uses_flat_scratch |= can_set_up && (has_calls || usage.has_flat_instructions);
        if !has_calls {
            usage.registers.vectors = usage.registers.vectors.max(passed_vectors);
        }
        let (attributes, frame) = (function.attributes(), function.attributes().frame);
        let realignment =
            if attributes.kernel.is_none() && frame.align > Pass::STACK_ALIGN { frame.align.bytes() } else { 0 };
        let objects = if frame.dynamic && self.guesses_stack { GUESSED_OBJECTS } else { 0 };
        usage.frame = frame.size.saturating_add(realignment + objects);
        usage.has_dynamic_stack |= frame.dynamic;
        callees.sort_unstable();
        callees.dedup();
        (usage, callees)
    }

    /// Gives the callee, if its code is in the module.
    fn add_call(&self, usage: &mut Usage, Callee(callee): Callee, is_tail_call: bool) -> Option<Global> {
        const GUESSED_FRAMES: u64 = 16384;
        let callee = callee.map(|callee| self.behind_aliases(callee));
        let may_recurse = callee.is_none_or(|callee| self.module.attributes(callee).is_ok_and(|it| it.may_recurse));
        let known = callee.filter(|&callee| matches!(self.module.definition(callee), Some(Definition::Function(_))));
        usage.has_recursion |= may_recurse;
        if self.guesses_stack && (known.is_none() || may_recurse && !is_tail_call) {
            usage.callee_frames = GUESSED_FRAMES;
        }
        if known.is_none() {
            (usage.uses_vcc, usage.uses_flat_scratch) = (true, true);
            (usage.has_dynamic_stack, usage.calls_unknown, usage.names_unknown) = (true, true, true);
        }
        known
    }

    /// A chain that is longer than any that a compiler makes, or a cycle, counts as an unknown function.
    fn behind_aliases(&self, global: Global) -> Global {
        const MAX_CHAIN: usize = 64;
        let next = |&global: &Global| match self.module.definition(global) {
            Some(Definition::Alias(alias)) if alias.offset == 0 => alias.target,
            _ => None,
        };
        core::iter::successors(Some(global), next).take(MAX_CHAIN).last().unwrap_or(global)
    }

    /// LLVM's MIR lists this use among the operands, but a frontend need not.
    fn implies_vcc(&mut self, opcode: Opcode) -> bool {
        let index = usize::from(opcode.0);
        self.implies_vcc.resize(self.implies_vcc.len().max(index + 1), None);
        *self.implies_vcc[index].get_or_insert_with(|| {
            let name = ISA.opcode_name(opcode).unwrap_or_default();
            let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
            let compares = has(&["V_CMP"]) && !has(&["_nosdst", "_sdwa"]);
            let is_short_form = !has(&["_e64"]);
            has(&["_VCC", "DIV_FMAS"]) || is_short_form && (compares || has(&["CNDMASK", "_CO_", "V_ADDC", "V_SUBB"]))
        })
    }
}

impl Usage {
    #[inline]
    fn add_operands(&mut self, instr: MachineInstr<'_>) {
        for operand in instr.operands() {
            match *operand {
                // Every FLAT instruction names `flat_scratch`, whether or not it reaches scratch memory.
                Operand::Implicit(reg) if reg == Register::FLAT_SCRATCH.reg() && is_flat(instr.opcode()) => {
                    self.has_flat_instructions = true
                }
                Operand::Reg(reg) | Operand::Implicit(reg) => self.add(reg),
                _ => {}
            }
        }
    }

    #[inline]
    fn add(&mut self, reg: Reg) {
        let Some(register) = Register::from_reg(reg) else { return };
        let count = match register.file() {
            File::Scalar => &mut self.registers.scalars,
            File::Vector => &mut self.registers.vectors,
            File::Accumulator => &mut self.registers.accumulators,
            _ => {
                self.uses_vcc |= is_vcc(register);
                self.uses_flat_scratch |= is_flat_scratch(register);
                return;
            }
        };
        *count = (*count).max(u32::from(register.index()) + u32::from(register.words()));
    }

    /// The bytes of scratch memory that each work-item needs, as far as they are known.
    pub(super) fn stack(&self) -> u64 {
        self.frame.saturating_add(self.callee_frames)
    }
}

/// No other of the target's own instructions can name `flat_scratch` implicitly.
fn is_flat(opcode: Opcode) -> bool {
    Generic::of(opcode).is_none()
}

fn clobbers_vcc(function: &MachineFunction, call: MachineInstr<'_>) -> bool {
    call.operands().iter().any(|operand| match operand {
        Operand::RegMask(mask) => !matches!(function.register_set(*mask), Ok(RegisterSet::Listed(kept))
            if kept.contains(&Register::VCC_LO.reg()) && kept.contains(&Register::VCC_HI.reg())),
        _ => false,
    })
}
