//! One line of a body: `results = flags OPCODE operands, notes :: memory operands`.

use alloc::borrow::Cow;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Opcode, Result};
use mclower_lowering::ir::{Address, InstrFlags, Operand, Referent, SourceLocation};

use super::FunctionReader;
use super::opcode_numbers::llvm_opcode_name;
use super::operand::symbol_name;
use super::word::{Syntax, Word};
use crate::mir::cursor::{Cursor, Span, slice};
use crate::mir::llvm::{DebugNodes, skip_metadata};

/// The labels around an instruction, each with its place, and its location in the source.
#[derive(Default)]
struct Notes<'t> {
    before: Option<(Cow<'t, str>, Span)>,
    after: Option<(Cow<'t, str>, Span)>,
    location: Option<SourceLocation>,
}

impl<'t> FunctionReader<'_, 't> {
    pub(super) fn instruction(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        let start = cursor.position();
        self.operands.clear();
        if let Some(search) = &mut self.search {
            search.operand_spans.clear();
        }
        let bundled = self.bundle_flag();
        let (mut flags, mut has_results) = (bundled, false);
        let (mut opcode, syntax, name) = loop {
            let (word, length) = self.peek_word(cursor, true)?;
            let position = cursor.position();
            match word {
                Word::Register(_) | Word::RegisterFlag { .. } if !has_results => {
                    self.results(cursor)?;
                    has_results = true;
                    continue;
                }
                Word::InstructionFlag(flag) => flags = flags | flag,
                Word::Opcode(opcode, syntax) => break (opcode, syntax, position..position + length),
                Word::DebugOpcode => {
                    cursor.advance(length);
                    self.debug_instruction(*cursor);
                    return Ok(());
                }
                _ if cursor.peek() == b'%' && !has_results && self.target.has_virtual_registers() => {
                    self.virtual_operand(cursor)?;
                    cursor.expect(b'=')?;
                    has_results = true;
                    continue;
                }
                _ if cursor.peek() == b'%' && !self.target.has_virtual_registers() => {
                    return Err(self.not_a_register(cursor));
                }
                _ => return Err(cursor.expected("an instruction")),
            }
            cursor.advance(length);
        };
        let results = u8::try_from(self.operands.len())
            .map_err(|_| error::limit("the number of results", u8::MAX.into()).at_span(cursor.since(start)))?;
        cursor.advance(name.len());
        let mut notes = None;
        self.inputs(cursor, syntax, &mut notes)
            .map_err(|error| error.in_instruction(slice(self.scope.text, name.clone())))?;
        let span = cursor.since(start);
        match syntax {
            Syntax::Hinted => opcode = self.hint_alignment(opcode, *cursor)?,
            Syntax::Island => opcode = self.island(opcode, &span)?,
            Syntax::Scan if slice(self.scope.text, span.clone()).contains("dead $eflags") => {
                opcode = self.target.opcode(&["REP_", slice(self.scope.text, name)].concat())?;
            }
            Syntax::Far if self.target.has_kernels() => {
                let label = notes.as_ref().and_then(|notes| notes.after.as_ref());
                opcode = self.far_branch(opcode, label.is_some_and(|(name, _)| name.is_empty()), &span)?;
            }
            _ => {}
        }
        self.end_of_line(cursor)?;

        if !self.has_block {
            self.place(0, Align::BYTE)?;
        }
        if syntax == Syntax::Push && flags.contains(InstrFlags::FRAME_SETUP) {
            self.mark_undefined(span.clone(), flags)?;
        }
        if !self.scope.debug.is_empty() {
            self.locate(opcode, results, flags, notes.as_ref().and_then(|notes| notes.location));
        }
        let Some(notes) = notes else { return self.push(opcode, results, flags, span) };
        self.label(notes.before, bundled)?;
        self.push(opcode, results, flags, span)?;
        // A symbol with no name there is one that LLVM made for tables of its own.
        self.label(notes.after.filter(|(name, _)| !name.is_empty()), self.bundle_flag())
    }

    /// The IR has no flags on operands, so an `IMPLICIT_DEF` says it of each `undef` register in `line`.
    fn mark_undefined(&mut self, line: Span, flags: InstrFlags) -> Result<()> {
        for (offset, flag) in slice(self.scope.text, line.clone()).match_indices(", undef ") {
            let register =
                self.register(&mut Cursor::new(self.scope.text, line.start + offset + flag.len()..line.end))?;
            self.note_place(&line, false);
            let pushed = self.function.push(self.target.opcode("IMPLICIT_DEF")?, 1, &[register.into()], flags);
            pushed.map_err(|error| error.at_span(line.clone()))?;
        }
        Ok(())
    }

    fn bundle_flag(&self) -> InstrFlags {
        if self.open_bundle.is_some() { InstrFlags::BUNDLED } else { InstrFlags::NONE }
    }

    #[inline(always)]
    fn push(&mut self, opcode: Opcode, results: u8, flags: InstrFlags, span: Span) -> Result<()> {
        self.note_place(&span, true);
        self.function.push(opcode, results, &self.operands, flags).map_err(|error| error.at_span(span))
    }

    #[inline(always)]
    fn results(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        loop {
            let first = self.peek_word(cursor, false)?;
            self.register_operand(cursor, first, false)?;
            if !cursor.eat(b',') {
                return cursor.expect(b'=');
            }
        }
    }

    #[inline]
    fn inputs(&mut self, cursor: &mut Cursor<'t>, syntax: Syntax, notes: &mut Option<Notes<'t>>) -> Result<()> {
        if cursor.at_end() || matches!(cursor.peek(), b':' | b'{') {
            return Ok(());
        }
        let first = self.operands.len();
        // Inline assembly has its text and its flags, and then groups that each start by saying how long they are.
        let mut next_group = first + 2;
        loop {
            let (start, index) = (cursor.position(), self.operands.len());
            let is_operand = match syntax {
                Syntax::Cfi if index == first => {
                    let step = self.cfi(cursor)?;
                    let operand = Operand::Cfi(self.function.add_cfi(step));
                    self.keep(operand, cursor.since(start))
                }
                Syntax::Wrapper(position) if index == first + usize::from(position) => {
                    let opcode = self.wrapped_opcode(cursor)?;
                    self.keep(Operand::Imm(opcode.0.into()), cursor.since(start))
                }
                Syntax::Virtual => self.virtual_operand(cursor)?,
                // A clobbered register is implicit, and still counts toward the length of its group.
                _ => self.operand(cursor, syntax == Syntax::InlineAsm && index < next_group)?,
            };
            if syntax == Syntax::InlineAsm
                && index == next_group
                && let Some(&Operand::Imm(group)) = self.operands.get(index)
            {
                next_group += 1 + usize::from(group as u16 >> 3);
            }
            if !is_operand {
                read_note(&self.scope.debug, cursor, notes.get_or_insert_default())?;
            }
            if !cursor.eat(b',') {
                return Ok(());
            }
        }
    }

    fn wrapped_opcode(&mut self, cursor: &mut Cursor<'t>) -> Result<Opcode> {
        let span = cursor.next_span();
        let name = if cursor.peek().is_ascii_digit() {
            let number = cursor.number("an opcode")?;
            llvm_opcode_name(self.target, number).ok_or_else(|| {
                error::unsupported(format_args!("LLVM 22's opcode number {number} here; write the opcode's name"))
            })
        } else {
            Ok(cursor.word())
        };
        name.and_then(|name| self.target.opcode(name)).map_err(|error| error.at_span(span))
    }

    /// Takes what follows the operands: the memory operands, and the `{` that starts a bundle.
    #[inline]
    fn end_of_line(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        if let [b':', b':', memory @ ..] = cursor.rest() {
            if memory.ends_with(b")") || !memory.contains(&b'{') {
                return Ok(());
            }
            while !cursor.at_end() && cursor.peek() != b'{' {
                cursor.skip()?;
            }
        }
        if cursor.peek() == b'{' && self.open_bundle.is_none() {
            self.open_bundle = Some(cursor.next_span());
            cursor.advance(1);
        }
        if cursor.at_end() { Ok(()) } else { Err(cursor.expected("`,` or the end of the line")) }
    }

    fn label(&mut self, label: Option<(Cow<'t, str>, Span)>, flags: InstrFlags) -> Result<()> {
        let Some((name, span)) = label else { return Ok(()) };
        let operand = Address::new(Referent::Label(self.text(name))).into();
        self.note_place(&span, false);
        let opcode = self.target.opcode("ANNOTATION_LABEL");
        opcode.and_then(|opcode| self.function.push(opcode, 0, &[operand], flags)).map_err(|error| error.at_span(span))
    }

    /// Adds an operand to the instruction being read.
    #[inline(always)]
    pub(super) fn keep(&mut self, operand: Operand, span: Span) -> bool {
        self.operands.push(operand);
        if let Some(search) = &mut self.search {
            search.operand_spans.push(span);
        }
        true
    }

    /// Ends the search if it is for the instruction that is about to be added.
    #[inline]
    fn note_place(&mut self, span: &Span, owns_operands: bool) {
        if let Some(search) = &mut self.search
            && search.instruction as usize == self.function.instrs().len()
        {
            let operand = search.operand.filter(|_| owns_operands).and_then(|index| search.operand_spans.get(index));
            search.found = Some(operand.unwrap_or(span).clone());
        }
    }
}

/// Reads what LLVM keeps with an instruction beside its operands.
fn read_note<'t>(debug: &DebugNodes, cursor: &mut Cursor<'t>, notes: &mut Notes<'t>) -> Result<()> {
    let before = *cursor;
    let label = |cursor: &mut Cursor<'t>| Ok(Some((symbol_name(cursor)?, cursor.since(before.position()))));
    match cursor.word() {
        "pre-instr-symbol" => notes.before = label(cursor)?,
        "post-instr-symbol" => notes.after = label(cursor)?,
        "debug-location" => notes.location = debug.location(cursor)?,
        "heap-alloc-marker" | "mmra" => skip_metadata(cursor)?,
        "debug-instr-number" | "cfi-type" => drop(cursor.integer()?),
        word @ ("pcsections" | "deactivation-symbol" | "target-index" | "intrinsic" | "half" | "bfloat" | "fp128") => {
            return Err(error::unsupported(format_args!("`{word}` in an instruction")).at_span(before.next_span()));
        }
        _ => return Err(before.expected("an operand")),
    }
    Ok(())
}
