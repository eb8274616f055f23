//! A streamer that only finds out where things would lie. It encodes every instruction, so sizes are never guessed.

use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::{Align, Context, Directive, Inst, Output, Result, Section, Streamer, Symbol};

use super::{Body, ModulePrinter, Records, TargetPass, WHOLE_GLOBAL};
use crate::ir::{Global, MachineFunction};
use crate::pseudo::Generic;

/// The most bytes that a LEB128 number takes.
const MAX_LEB128_SIZE: u64 = 10;

/// The offsets of the instructions and labels of one function's code.
#[derive(Default)]
pub(super) struct Measure {
    /// The function's section. Without one nothing is counted, and instructions are only checked.
    home: Option<Section>,
    current: Option<Section>,
    /// The alignment that offset 0 is known to have. Padding to more than that counts as the most it can be.
    known_align: Align,
    offset: u64,
    /// Where the code of each MachineInstr starts, by its index.
    starts: Vec<u64>,
    labels: HashMap<Symbol, u64>,
    scratch: Vec<u8>,
}

impl Measure {
    pub(super) fn new(home: Section, known_align: Align) -> Self {
        Self { home: Some(home), current: Some(home), known_align, ..Self::default() }
    }

    /// The distance from the start of a MachineInstr's code to a label.
    pub(super) fn distance(&self, instr_index: u32, to: Symbol) -> Option<i128> {
        Some(i128::from(*self.labels.get(&to)?) - i128::from(*self.starts.get(instr_index as usize)?))
    }

    /// How many bytes have been counted.
    pub(super) fn size(&self) -> u64 {
        self.offset
    }

    pub(super) fn is_counting(&self) -> bool {
        self.home.is_some() && self.current == self.home
    }

    fn advance(&mut self, size: u64) {
        if self.is_counting() {
            self.offset = self.offset.saturating_add(size);
        }
    }
}

impl ModulePrinter<'_> {
    /// The bytes of a function's own instructions, without padding or inline assembly. It stops counting at `most`.
    pub(crate) fn instruction_bytes<T: TargetPass>(
        &mut self,
        global: Global,
        function: &MachineFunction,
        most: u64,
    ) -> u64 {
        let Some(section) = self.out.context.section else { return 0 };
        let (mut measure, mut records, mut pass) =
            (Measure::new(section, Align::BYTE), Records::default(), T::default());
        let mut instrs = function.instrs().filter(|instr| Generic::of(instr.opcode()).is_none()).peekable();
        while instrs.peek().is_some() && measure.size() < most {
            let out = Output { context: self.out.context, streamer: &mut measure };
            let mut body = Body::new(self.scope, out, &mut records, global, function);
            for instr in instrs.by_ref().take(256) {
                // Its fault has been reported when the function was printed.
                let _ = match instr.opcode().is_pseudo() {
                    true => pass.pseudo(&mut body, instr),
                    false => body.instruction::<T>(instr.opcode(), instr.operands()),
                };
            }
        }
        measure.size()
    }
}

impl Streamer for Measure {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        if self.is_counting() && (self.starts.len()..WHOLE_GLOBAL as usize).contains(&(context.origin.index as usize)) {
            self.starts.resize(context.origin.index as usize + 1, self.offset);
        }
        self.scratch.clear();
        context.architecture.isa.encode(inst, &context.features, &mut self.scratch, &mut |_| {})?;
        self.advance(self.scratch.len() as u64);
        Ok(())
    }

    fn label(&mut self, _: &mut Context, symbol: Symbol) -> Result<()> {
        if self.is_counting() {
            self.labels.insert(symbol, self.offset);
        }
        Ok(())
    }

    fn directive(&mut self, _: &mut Context, directive: Directive<'_>) -> Result<()> {
        let size = match directive {
            Directive::Section(section) => {
                self.current = Some(section);
                0
            }
            Directive::Align(padding) if padding.align <= self.known_align => padding.size_at(self.offset),
            Directive::Align(padding) => {
                let most = self.known_align.padding(self.offset) + padding.align.bytes() - self.known_align.bytes();
                padding.max_skip.map_or(most, |limit| most.min(limit.into()))
            }
            Directive::Bytes(bytes) | Directive::Target { code: bytes, .. } => bytes.len() as u64,
            Directive::Value(size, _) => size.into(),
            // A size that waits for layout counts as nothing. If a branch then falls short, layout reports it.
            Directive::Fill(count, _) => count.as_constant().and_then(|count| count.try_into().ok()).unwrap_or(0),
            Directive::Uleb128(_) | Directive::Sleb128(_) => MAX_LEB128_SIZE,
            _ => 0,
        };
        self.advance(size);
        Ok(())
    }
}
