//! What the handler of a statement works with.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::names::Names;
use super::pool::Pools;
use super::recent::{MAX_OPERANDS, Reading, Recent};
use super::{Cursor, Dialect, Function, MAX_EXPANSION};
use crate::isa::{Expressions, InstBuf};
use crate::section::SectionSpec;
use crate::{Directive, Expr, FixupKind, Inst, Operand, Output, Result, Section, Symbol, error};

/// Gives the contents of the file that `.include` or `.incbin` names.
pub type Includes = dyn Fn(&str) -> Result<Vec<u8>>;

/// What lasts from one statement to the next.
pub(super) struct State {
    pub(super) dialect: Dialect,
    pub(super) functions: &'static [Function],
    pub(super) names: Names,
    pub(super) pools: Pools,
    pub(super) includes: Option<Box<Includes>>,
    /// The section that `.previous` goes back to.
    pub(super) previous_section: Option<Section>,
    /// Whether the last `.loc` had `is_stmt 0`, which lasts.
    pub(super) rows_are_not_statements: bool,
    /// Room for the bytes of a string.
    pub(super) bytes: Vec<u8>,
    recent: Recent,
    expanded: u64,
}

impl State {
    pub(super) fn new(dialect: Dialect, functions: &'static [Function]) -> Self {
        let (names, pools, includes, previous_section, bytes, recent, expanded) = Default::default();
        Self {
            dialect,
            functions,
            rows_are_not_statements: false,
            names,
            pools,
            includes,
            previous_section,
            bytes,
            recent,
            expanded,
        }
    }

    /// Counts bytes that the text stands for without holding them.
    pub(super) fn expand_by(&mut self, bytes: u64) -> Result<()> {
        self.expanded = self.expanded.saturating_add(bytes);
        if self.expanded > MAX_EXPANSION {
            return Err(error::limit("the number of bytes that macros and repeats expand to", MAX_EXPANSION));
        }
        Ok(())
    }
}

/// A statement that is being read, and where its result goes.
///
/// An error's span counts from the start of the statement. One without a span is about what was read last.
pub(crate) struct Statement<'a> {
    /// Its text.
    pub(crate) text: Cursor<'a>,
    /// The streamer and its context.
    pub(crate) out: Output<'a>,
    pub(super) state: &'a mut State,
}

impl<'a> Statement<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, out: &'a mut Output<'_>, state: &'a mut State) -> Self {
        let mut text = Cursor::new(text);
        text.at_in_names = state.dialect.at_in_names;
        Self { text, out: Output { context: out.context, streamer: out.streamer }, state }
    }

    /// Counts bytes that the statement stands for without holding them.
    pub(crate) fn expand_by(&mut self, bytes: u64) -> Result<()> {
        self.state.expand_by(bytes)
    }

    /// Reads a symbol's name.
    pub(crate) fn symbol(&mut self) -> Result<Symbol> {
        match (self.text.peek(), &*self.text.name()?) {
            (_, "") | (Some(b'.'), ".") => Err(error::syntax("expected the name of a symbol")),
            (_, name) => Ok(self.out.context.symbols.named(name)),
        }
    }

    /// Reads a symbol's name and a comma.
    pub(crate) fn symbol_and_comma(&mut self) -> Result<Symbol> {
        let symbol = self.symbol()?;
        self.text.expect(b',').map(|()| symbol)
    }

    /// Reads items with commas between them, or none.
    #[inline]
    pub(crate) fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut more = !self.text.at_end();
        while more {
            item(self)?;
            more = self.text.eat(b',');
        }
        Ok(())
    }

    /// Reads a comma and an item, if there is a comma. The item may be left out before another comma.
    pub(crate) fn optional<T>(&mut self, item: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.text.eat(b',') && self.text.peek() != Some(b',') { item(self).map(Some) } else { Ok(None) }
    }

    /// Makes `section` the current one.
    pub(crate) fn switch_to(&mut self, section: Section) -> Result<()> {
        self.state.previous_section = self.out.context.section;
        self.out.directive(Directive::Section(section))
    }

    /// Makes the section that `spec` names the current one.
    pub(crate) fn enter(&mut self, spec: SectionSpec) -> Result<()> {
        let section = self.out.context.sections.get_or_add(spec);
        self.switch_to(section)
    }

    /// Reads the name of a file, and then the file.
    pub(super) fn included_file(&mut self) -> Result<Vec<u8>> {
        let name = self.text.utf8_string()?;
        let read = self.state.includes.as_ref().ok_or_else(|| error::unsupported("reading other files from here"))?;
        let bytes = read(&name)?;
        self.state.expand_by(bytes.len() as u64).map(|()| bytes)
    }

    /// Reads the rest as an instruction of the target's tables. `admit` is that of [`Expressions`], and must treat
    /// all symbols alike.
    #[inline]
    pub(crate) fn instruction(&mut self, admit: impl Fn(Expr, FixupKind) -> Result<u64>) -> Result<InstBuf> {
        self.instruction_in(0, admit)
    }

    /// The same after instructions that have left the state `block`.
    pub(crate) fn instruction_in(
        &mut self,
        block: u16,
        admit: impl Fn(Expr, FixupKind) -> Result<u64>,
    ) -> Result<InstBuf> {
        if let Some(inst) = (block == 0).then(|| self.recall(|inst, _| inst.into())).flatten() {
            return Ok(inst);
        }
        let mut inst = InstBuf::blank();
        self.parse(block, admit, &mut inst).map(|()| inst)
    }

    /// Emits the rest, if an instruction like it has lately been read.
    #[inline]
    pub(crate) fn emit_repeated(&mut self) -> Option<Result<()>> {
        self.recall(|inst, out| out.streamer.instruction(out.context, inst))
    }

    /// Reads and emits an instruction that [`emit_repeated`](Self::emit_repeated) has not taken.
    #[inline]
    pub(crate) fn emit_new(&mut self, admit: impl Fn(Expr, FixupKind) -> Result<u64>) -> Result<()> {
        let mut inst = InstBuf::blank();
        self.parse(0, admit, &mut inst)?;
        self.out.streamer.instruction(self.out.context, inst.inst())
    }

    #[inline]
    fn recall<T>(&mut self, take: impl FnOnce(Inst<'_>, &mut Output<'a>) -> T) -> Option<T> {
        let (text, mut room) = (self.text.rest(), [Operand::Imm(0); MAX_OPERANDS]);
        let known = self.state.recent.find(text, &self.out.context.features)?;
        let inst = known.complete(&mut room, |start| self.reading(start, text.get(start..)?).ok())?;
        self.text.take_rest();
        Some(take(inst, &mut self.out))
    }

    fn parse(&mut self, block: u16, admit: impl Fn(Expr, FixupKind) -> Result<u64>, inst: &mut InstBuf) -> Result<()> {
        let (start, text) = (self.text.position(), self.text.take_rest());
        let (isa, features) = (self.out.context.architecture.isa, self.out.context.features);
        let mut operands = Operands { statement: self, admit, length: text.len(), questions: 0, last: None };
        let parsed = isa.parse_into(block, text, &features, &mut operands, inst);
        parsed.map_err(|error| error.map_span(|span| Some(start + span.start..start + span.end)))?;
        let Operands { questions, last, .. } = operands;
        if block == 0 && questions == usize::from(last.is_some()) {
            self.state.recent.offer(text, &features, inst.inst(), last);
        }
        Ok(())
    }

    /// Reads the expression at the start of `rest`, which is an instruction without its first `start` bytes.
    #[inline]
    fn reading(&mut self, start: usize, rest: &str) -> Result<Reading> {
        if let Some(value) = self.lone_label(rest) {
            return Ok(Reading { value, margins: (start, 0) });
        }
        let mut operand = Statement::new(rest, &mut self.out, self.state);
        Ok(Reading { value: operand.folded_expression()?, margins: (start, operand.text.rest().len()) })
    }

    /// Runs `read` on `text` in place of the rest. Its errors are about all of the rest.
    pub(crate) fn instead<T>(&mut self, text: &str, read: impl FnOnce(&mut Statement<'_>) -> Result<T>) -> Result<T> {
        self.text.take_rest();
        read(&mut Statement::new(text, &mut self.out, self.state)).map_err(|error| error.map_span(|_| None))
    }
}

struct Operands<'a, 'b, F> {
    statement: &'a mut Statement<'b>,
    admit: F,
    /// The length of the instruction.
    length: usize,
    /// How many expressions were asked for, and the last that could be read.
    questions: usize,
    last: Option<Reading>,
}

impl<F: Fn(Expr, FixupKind) -> Result<u64>> Expressions for Operands<'_, '_, F> {
    fn parse(&mut self, text: &str) -> Result<(Expr, usize)> {
        self.questions += 1;
        let reading = self.statement.reading(self.length.saturating_sub(text.len()), text)?;
        self.last = Some(reading);
        Ok((reading.value, text.len() - reading.margins.1))
    }

    fn admit(&mut self, expr: Expr, kind: FixupKind) -> Result<u64> {
        (self.admit)(expr, kind)
    }
}
