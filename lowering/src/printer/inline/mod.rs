//! Inline and module-level assembly. It goes through the assembler into the same streamer as all other code.
//!
//! A function's pieces are filled in and sized before its first instruction is printed, since branches and shadows
//! before a piece depend on its size. A target only says how operands are written, through [`InlinePass`].

mod rehearsal;
mod template;

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::asm::Parser;
use mclower_emit::{Context, Directive, Output, Reg, Result, Section, error};

pub(super) use self::rehearsal::Extent;
use self::rehearsal::Rehearsal;
pub(crate) use self::template::GroupKind;
use super::measure::Measure;
use super::{Body, ModulePrinter, TargetPass};
use crate::ir::{Global, MachineFunction, MachineInstr};
use crate::pseudo::Generic;

/// An operand of inline assembly.
pub(crate) enum Value {
    Register(Reg),
    Number(i64),
    /// An address, as the assembler reads it.
    Address(String),
}

/// How a target writes the operands of inline assembly. Each gives `None` for what it cannot write.
pub(crate) trait InlinePass {
    /// Whether assembly shows a piece as it was written, rather than as it was understood.
    const IS_ECHOED: bool = false;
    /// Whether an address is written with the modifier that its target flags stand for.
    const SHOWS_FLAGS: bool = false;
    /// What follows a symbol that stands for the memory at it.
    const SYMBOL_BASE: &'static str = "";

    /// An operand with the target's own `modifier`, or with none.
    fn operand(value: &Value, modifier: Option<char>) -> Option<String>;

    /// The same for an operand of several parts, such as a number in two registers.
    fn group(parts: &[Value], modifier: Option<char>) -> Option<String> {
        Self::operand(parts.first()?, modifier)
    }

    /// A memory operand, from its parts.
    fn memory(parts: &[Value], modifier: Option<char>) -> Option<String>;
}

/// What lasts from one piece of a module's assembly to the next.
pub(super) struct Session {
    parser: Parser,
    rehearsal: Rehearsal,
    /// How many pieces have asked for a number of their own.
    numbered: u64,
}

impl Session {
    fn started<'a>(slot: &'a mut Option<Self>, context: &Context) -> Result<&'a mut Self> {
        Ok(match slot {
            Some(session) => session,
            None => {
                slot.insert(Self { parser: Parser::new(context)?, rehearsal: Rehearsal::new(context)?, numbered: 0 })
            }
        })
    }
}

/// The text of one `INLINEASM`.
pub(super) struct Piece {
    index: u32,
    text: Result<String>,
    extent: Extent,
    is_echoed: bool,
}

/// The inline assembly of one function.
#[derive(Default)]
pub(super) struct Inline<'a> {
    pub(super) pieces: &'a [Piece],
    /// Without it the function is being measured, and a piece only takes its room.
    pub(super) session: Option<&'a mut Session>,
}

impl Inline<'_> {
    /// The most bytes that the pieces take together.
    pub(super) fn size(pieces: &[Piece]) -> u64 {
        pieces.iter().fold(0, |size, piece| size.saturating_add(piece.extent.size))
    }

    /// The room that `instr` takes, if it is inline assembly.
    pub(super) fn extent(&self, instr: MachineInstr<'_>) -> Option<Extent> {
        find(self.pieces, instr).map(|piece| piece.extent)
    }

    pub(super) fn print(&mut self, out: &mut Output<'_>, instr: MachineInstr<'_>) -> Result<()> {
        let piece = find(self.pieces, instr).ok_or_else(|| error::invalid("inline assembly cannot stand here"))?;
        let Some(session) = &mut self.session else { return out.zeros(piece.extent.size) };
        let text = piece.text.as_ref().map_err(Clone::clone)?;
        if !(piece.is_echoed && out.streamer.writes_text()) {
            return session.parser.fragment(out, text);
        }
        session.parser.fragment(&mut Output { context: out.context, streamer: &mut Measure::default() }, text)?;
        out.directive(Directive::Target { statement: text, code: &[] })
    }
}

fn find<'a>(pieces: &'a [Piece], instr: MachineInstr<'_>) -> Option<&'a Piece> {
    pieces.get(pieces.binary_search_by_key(&instr.index(), |piece| piece.index).ok()?)
}

impl ModulePrinter<'_> {
    pub(super) fn module_assembly(&mut self, text: &str) -> Result<()> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let attributes = self.scope.module.module_attributes();
        self.out.context.select_processor(&attributes.cpu, &attributes.features);
        let session = Session::started(&mut self.assembly, self.out.context)?;
        session.parser.start(&mut self.out)?;
        if let Some(section) = self.out.context.section {
            session.rehearsal.run(self.out.context, section, text, |_| true);
        }
        session.parser.fragment(&mut self.out, text)
    }

    /// Writes what assembly has put off, such as literal pools.
    pub(super) fn end_assembly(&mut self) -> Result<()> {
        self.assembly.as_mut().map_or(Ok(()), |session| session.parser.finish(&mut self.out))
    }

    /// Fills in and sizes the inline assembly of a function.
    pub(super) fn inline_pieces<T: TargetPass>(
        &mut self,
        global: Global,
        function: &MachineFunction,
        section: Section,
    ) -> Result<Vec<Piece>> {
        let is_inline = |opcode| opcode == Generic::INLINEASM.into() || opcode == Generic::INLINEASM_BR.into();
        if !function.census().has_inline_assembly {
            return Ok(Vec::new());
        }
        let session = Session::started(&mut self.assembly, self.out.context)?;
        let out = Output { context: self.out.context, streamer: self.out.streamer };
        let mut body = Body::new(self.scope, out, &mut self.records, global, function);
        let piece = |instr: MachineInstr<'_>| {
            let text = template::fill::<T>(&mut body, session, instr);
            let covers = |opcode| {
                let inner = MachineInstr { opcode, operands: &[], ..instr };
                T::shadow_covered_by(inner).is_some() && !T::is_call(inner)
            };
            let extent = session.rehearsal.run(body.out.context, section, text.as_deref().unwrap_or_default(), covers);
            Piece { index: instr.index(), text, extent, is_echoed: T::IS_ECHOED }
        };
        Ok(function.instrs().filter(|instr| is_inline(instr.opcode())).map(piece).collect())
    }
}
