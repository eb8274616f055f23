//! One line of a body: `results = flags OPCODE operands, notes :: memory operands`.

use alloc::borrow::Cow;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Opcode, Result};
use mclower_lowering::ir::{Address, InstrFlags, Operand, Referent};

use super::FunctionReader;
use super::opcode_numbers::{llvm_opcode_name, wrapped_opcode_position};
use super::operand::symbol_name;
use crate::mir::cursor::{Cursor, Span};
use crate::mir::llvm::skip_metadata;

/// How the operands of an opcode are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Plain,
    Cfi,
    InlineAsm,
    /// The input at this index is another opcode.
    Wrapper(u8),
}

#[derive(Clone, Copy)]
pub(super) struct KnownOpcode {
    opcode: Opcode,
    syntax: Syntax,
}

/// The labels around an instruction, each with its place.
#[derive(Default)]
struct Labels<'t> {
    before: Option<(Cow<'t, str>, Span)>,
    after: Option<(Cow<'t, str>, Span)>,
}

/// What may stand before a register. Gives whether it makes the register implicit.
#[inline]
pub(super) fn register_flag(word: &str) -> Option<bool> {
    match word {
        "renamable" | "killed" | "dead" | "undef" | "def" | "early-clobber" | "internal" | "debug-use" => Some(false),
        "implicit" | "implicit-def" => Some(true),
        _ => None,
    }
}

/// What may stand before an opcode.
#[inline]
fn instruction_flag(word: &str) -> Option<InstrFlags> {
    match word {
        "frame-setup" => Some(InstrFlags::FRAME_SETUP),
        "frame-destroy" => Some(InstrFlags::FRAME_DESTROY),
        "nsw" | "nuw" | "nusw" | "exact" | "disjoint" | "nneg" | "samesign" | "inbounds" | "nnan" | "ninf" | "nsz"
        | "arcp" | "contract" | "afn" | "reassoc" | "nofpexcept" | "nomerge" | "unpredictable" | "noconvergent" => {
            Some(InstrFlags::NONE)
        }
        _ => None,
    }
}

impl<'t> FunctionReader<'_, 't> {
    pub(super) fn instruction(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        let start = cursor.position();
        self.operands.clear();
        if let Some(search) = &mut self.search {
            search.operand_spans.clear();
        }
        self.results(cursor)?;
        let results = u8::try_from(self.operands.len())
            .map_err(|_| error::limit("the number of results", u8::MAX.into()).at_span(cursor.since(start)))?;
        let bundled = if self.open_bundle.is_some() { InstrFlags::BUNDLED } else { InstrFlags::NONE };
        let (mut flags, mut name) = (bundled, cursor.peek_word());
        while let Some(flag) = instruction_flag(name) {
            cursor.advance(name.len());
            (flags, name) = (flags | flag, cursor.peek_word());
        }
        if name.starts_with("DBG_") {
            return Ok(());
        }
        let KnownOpcode { opcode, syntax } = self.opcode(name, cursor)?;
        let mut labels = Labels::default();
        self.inputs(cursor, syntax, &mut labels).map_err(|error| error.in_instruction(name))?;
        let span = cursor.since(start);
        self.end_of_line(cursor)?;

        if !self.has_block {
            self.place(0, Align::BYTE)?;
        }
        self.label(labels.before, bundled)?;
        self.note_place(&span, true);
        self.function.push(opcode, results, &self.operands, flags).map_err(|error| error.at_span(span))?;
        self.label(labels.after, if self.open_bundle.is_some() { InstrFlags::BUNDLED } else { InstrFlags::NONE })
    }

    #[inline]
    fn results(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        if cursor.peek().is_ascii_uppercase()
            || !matches!(cursor.peek(), b'$' | b'%') && register_flag(cursor.peek_word()).is_none()
        {
            return Ok(());
        }
        loop {
            self.register_operand(cursor, false)?;
            if !cursor.eat(b',') {
                return cursor.expect(b'=');
            }
        }
    }

    /// Takes `name`, which comes next.
    #[inline]
    fn opcode(&mut self, name: &'t str, cursor: &mut Cursor<'t>) -> Result<KnownOpcode> {
        let known = match self.opcodes.get(name) {
            Some(&known) => known,
            None => self.look_up_opcode(name, cursor)?,
        };
        cursor.advance(name.len());
        Ok(known)
    }

    #[cold]
    fn look_up_opcode(&mut self, name: &'t str, cursor: &Cursor<'t>) -> Result<KnownOpcode> {
        let syntax = match name {
            "" => return Err(cursor.expected("an instruction")),
            "CFI_INSTRUCTION" => Syntax::Cfi,
            "INLINEASM" | "INLINEASM_BR" => Syntax::InlineAsm,
            "COPY" | "PHI" | "REG_SEQUENCE" | "INSERT_SUBREG" | "SUBREG_TO_REG" | "EXTRACT_SUBREG" => {
                return Err(self.too_early("a generic opcode", cursor.next_span()));
            }
            _ if name.starts_with("G_") || name.starts_with("ADJCALLSTACK") => {
                return Err(self.too_early("a generic opcode", cursor.next_span()));
            }
            _ => wrapped_opcode_position(name).map_or(Syntax::Plain, Syntax::Wrapper),
        };
        let opcode = self.target.opcode(name).map_err(|error| error.at_span(cursor.next_span()))?;
        self.opcodes.insert(name, KnownOpcode { opcode, syntax });
        Ok(KnownOpcode { opcode, syntax })
    }

    #[inline]
    fn inputs(&mut self, cursor: &mut Cursor<'t>, syntax: Syntax, labels: &mut Labels<'t>) -> Result<()> {
        if cursor.at_end() || matches!(cursor.peek(), b':' | b'{') {
            return Ok(());
        }
        let first = self.operands.len();
        // Inline assembly has its text and its flags, and then groups that each start by saying how long they are.
        let mut next_group = first + 2;
        loop {
            let (start, index) = (cursor.position(), self.operands.len());
            let is_operand = match syntax {
                Syntax::Plain => self.operand(cursor, false)?,
                Syntax::Cfi if index == first => {
                    let step = self.cfi(cursor)?;
                    let operand = Operand::Cfi(self.function.add_cfi(step));
                    self.keep(operand, cursor.since(start))
                }
                Syntax::Wrapper(position) if index == first + usize::from(position) => {
                    let opcode = self.wrapped_opcode(cursor)?;
                    self.keep(Operand::Imm(opcode.0.into()), cursor.since(start))
                }
                Syntax::InlineAsm => {
                    // A clobbered register is implicit, and still counts toward the length of its group.
                    let is_operand = self.operand(cursor, index < next_group)?;
                    if let (true, Some(Operand::Imm(group))) = (index == next_group, self.operands.get(index)) {
                        next_group += 1 + usize::from(*group as u16 >> 3);
                    }
                    is_operand
                }
                Syntax::Cfi | Syntax::Wrapper(_) => self.operand(cursor, false)?,
            };
            if !is_operand {
                read_note(cursor, labels)?;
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
            llvm_opcode_name(self.target.triple(), number).ok_or_else(|| {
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
            if memchr::memchr(b'{', memory).is_none() {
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

    #[inline]
    fn label(&mut self, label: Option<(Cow<'t, str>, Span)>, flags: InstrFlags) -> Result<()> {
        // A symbol with no name is one that LLVM made for tables of its own.
        let Some((name, span)) = label.filter(|(name, _)| !name.is_empty()) else { return Ok(()) };
        let operand = Address::new(Referent::Label(self.text(name))).into();
        self.note_place(&span, false);
        let opcode = self.target.opcode("ANNOTATION_LABEL");
        opcode.and_then(|opcode| self.function.push(opcode, 0, &[operand], flags)).map_err(|error| error.at_span(span))
    }

    /// Adds an operand to the instruction being read.
    #[inline]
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
fn read_note<'t>(cursor: &mut Cursor<'t>, labels: &mut Labels<'t>) -> Result<()> {
    let before = *cursor;
    let label = |cursor: &mut Cursor<'t>| Ok(Some((symbol_name(cursor)?, cursor.since(before.position()))));
    match cursor.word() {
        "pre-instr-symbol" => labels.before = label(cursor)?,
        "post-instr-symbol" => labels.after = label(cursor)?,
        "debug-location" | "heap-alloc-marker" | "mmra" => skip_metadata(cursor)?,
        "debug-instr-number" | "cfi-type" => drop(cursor.integer()?),
        word @ ("pcsections" | "deactivation-symbol" | "target-index" | "intrinsic" | "half" | "bfloat" | "fp128") => {
            return Err(error::unsupported(format_args!("`{word}` in an instruction")).at_span(before.next_span()));
        }
        _ => return Err(before.expected("an operand")),
    }
    Ok(())
}
