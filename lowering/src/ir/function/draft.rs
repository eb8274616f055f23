//! The bytes of those instructions that need no lowering, made before the AsmPrinter comes to them.
//!
//! A builder encodes an instruction as it is added, with its opcode's own encoder. A spare thread does the same for a
//! function that was read. A draft only saves time: the AsmPrinter may pass over any part of it.

use alloc::vec::Vec;

use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::isa::{Encoder, Packable, PendingFixup};
use mclower_emit::{Expr, FixupKind, Opcode, Symbol};

use super::MachineFunction;
use super::room::release;
use super::walk::prefetch;
use crate::ir::{Address, Operand, Referent};

/// Two registers and an address of five. The few instructions with more are drafted the slower way.
const MOST_PLAIN_OPERANDS: usize = 7;

/// A target's way to [encode](NextDraft::encode) an instruction that its short cut takes as it is.
pub(crate) type Drafter = fn(NextDraft<'_>, Opcode, &[Operand]);

/// Some of a function's instructions, encoded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    bytes: Vec<u8>,
    runs: Vec<Run>,
    /// The index of the instruction that would lengthen the last run, or 0 if none may.
    next: u32,
}

/// Instructions that follow each other in one block. Their bytes end where those of the next run start.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// The indices of its first instruction, and of the one after its last.
    pub(crate) start: u32,
    pub(crate) end: u32,
    first_byte: usize,
    /// Only its last instruction may name a symbol.
    pub(crate) blank: Option<Blank>,
}

/// The field of an instruction that waits for an address.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blank {
    /// Its offset includes what the field adds.
    pub(crate) address: Address,
    pub(crate) instruction_size: u8,
    offset_in_instruction: u8,
    operand: u8,
    kind: FixupKind,
}

impl Blank {
    /// Its fixup, once the address is known to be `expr`.
    #[inline(always)]
    pub(crate) fn fixup(self, expr: Expr) -> PendingFixup {
        let Self { offset_in_instruction, kind, operand, .. } = self;
        PendingFixup { offset_in_instruction, kind, expr, operand }
    }
}

/// The place in a draft for the instruction at an index.
pub(crate) struct NextDraft<'a> {
    draft: &'a mut Draft,
    index: u32,
}

impl NextDraft<'_> {
    /// Takes an instruction, if it is valid and has no address other than one of a block or a global.
    #[inline(always)]
    pub(crate) fn encode<E: Encoder>(self, opcode: Opcode, operands: &[Operand]) {
        let address = |operand: &Operand| match *operand {
            Operand::Address(address) if matches!(address.referent(), Referent::Block(_) | Referent::Global(_)) => {
                Some(address)
            }
            _ => None,
        };
        // No encoding depends on which symbol it is.
        let stand_in = |operand: &Operand| Some(Expr::from(Symbol::from_u32(0)).plus(address(operand)?.offset()));
        let Self { draft, index } = self;
        let first_byte = draft.bytes.len();
        let Some(fixup) = E::append(opcode, operands, &mut draft.bytes, &stand_in) else { return };
        draft.extend_run(index, first_byte);
        if let Some(PendingFixup { offset_in_instruction, kind, expr, operand }) = fixup
            && let (Some(run), Some(address)) = (draft.runs.last_mut(), address(&operands[usize::from(operand)]))
        {
            let (address, instruction_size) =
                (address.with_offset(expr.addend), (draft.bytes.len() - first_byte) as u8);
            run.blank = Some(Blank { address, instruction_size, offset_in_instruction, operand, kind });
            draft.end_run();
        }
    }

    /// The same for one without addresses, whose `encoder` is known. It may decline a few more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn encode_plain(self, encoder: OwnEncoder, operands: &[Operand]) -> Option<()> {
        let Self { draft, index } = self;
        let first_byte = draft.bytes.len();
        let mut room = [mclower_emit::Operand::Imm(0); MOST_PLAIN_OPERANDS];
        let lowered = room.get_mut(..operands.len())?;
        for (to, from) in lowered.iter_mut().zip(operands) {
            *to = from.lowered()?;
        }
        encoder(lowered, &mut draft.bytes)?;
        draft.extend_run(index, first_byte);
        Some(())
    }
}

impl Draft {
    #[inline(always)]
    pub(super) fn at(&mut self, index: u32) -> NextDraft<'_> {
        NextDraft { draft: self, index }
    }

    #[inline(always)]
    fn extend_run(&mut self, index: u32, first_byte: usize) {
        match self.runs.last_mut() {
            Some(run) if self.next == index => run.end = index + 1,
            _ => self.start_run(index, first_byte),
        }
        self.next = index + 1;
    }

    #[inline(never)]
    fn start_run(&mut self, index: u32, first_byte: usize) {
        self.runs.push(Run { start: index, end: index + 1, first_byte, blank: None });
    }

    #[inline]
    pub(super) fn end_run(&mut self) {
        self.next = 0;
    }

    /// Forgets the last instruction of the function, which had this index.
    pub(super) fn take_back(&mut self, index: u32) {
        if let Some(run) = self.runs.pop_if(|run| run.end > index) {
            self.bytes.truncate(run.first_byte);
            self.end_run();
        }
    }

    pub(super) fn reserve(&mut self, instructions: usize, runs: usize) {
        self.bytes.reserve(instructions * 5);
        self.runs.reserve(runs);
    }

    pub(super) fn release_room(&mut self) {
        release(&mut self.bytes);
        release(&mut self.runs);
    }

    pub(super) fn prefetch(&self) {
        prefetch(&self.runs);
        prefetch(&self.bytes);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(crate) fn runs(&self) -> Runs<'_> {
        Runs { bytes: &self.bytes, left: &self.runs }
    }
}

/// The part of a draft that is still to be used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Runs<'a> {
    bytes: &'a [u8],
    left: &'a [Run],
}

impl<'a> Runs<'a> {
    /// The index at which the next run starts, or one that no instruction has.
    #[inline(always)]
    pub(crate) fn start(&self) -> u32 {
        self.left.first().map_or(u32::MAX, |run| run.start)
    }

    /// The next run with its bytes, unless it starts after `index`.
    #[inline(always)]
    pub(crate) fn next_up_to(&mut self, index: u32) -> Option<(&'a Run, &'a [u8])> {
        let (run, later) = self.left.split_first().filter(|(run, _)| run.start <= index)?;
        self.left = later;
        let end = later.first().map_or(self.bytes.len(), |next| next.first_byte);
        Some((run, self.bytes.get(run.first_byte..end)?))
    }
}

impl MachineFunction {
    /// What its builder has encoded.
    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    #[inline(never)]
    pub(crate) fn draft_last(&mut self) {
        if let (Some(drafter), Some((last, before))) = (self.backend.drafter, self.instrs.split_last())
            && let Some(operands) = self.operands.get(before.last().map_or(0, |instr| instr.end as usize)..)
        {
            drafter(self.draft.at(before.len() as u32), last.opcode, operands);
        }
    }

    /// A draft of all of it.
    pub(crate) fn new_draft(&self, drafter: Drafter) -> Draft {
        let mut draft = Draft::default();
        draft.reserve(self.instrs.len(), self.instrs.len() / 2);
        for (_, _, instrs) in self.blocks() {
            instrs.for_each(|instr| drafter(draft.at(instr.index), instr.opcode, instr.operands));
            draft.end_run();
        }
        draft
    }
}
