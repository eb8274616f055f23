//! The document of one machine function: its fields, and the blocks of its body.

mod block;
mod cfi;
mod gpu;
mod instruction;
mod islands;
mod locations;
mod memory;
mod opcode_numbers;
mod operand;
mod virtuals;
mod word;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Error, Result};
use mclower_lowering::Target;
use mclower_lowering::ir::{Block, Data, MachineFunction, Operand, RegisterSetId, TargetFlags, TextId};

pub(super) use gpu::complete_kernel;
pub(super) use opcode_numbers::wrapped_opcode_position;

use super::cursor::{Cursor, Name, Span, slice};
use super::keywords::JUMP_TABLE_KINDS;
use super::llvm;
use super::scope::Scope;
use super::yaml::{Fields, Scalar, Tokens};
use block::BlockState;
pub(super) use virtuals::is_bare_text;
use word::Words;

/// How far a block's number may exceed the size of its document in bytes. Numbers may have gaps, which cost memory.
const SPARE_BLOCK_NUMBERS: usize = 1024;

/// What a document holds.
pub(super) struct Code {
    pub(super) function: Box<MachineFunction>,
    pub(super) align: Align,
}

/// The names that a document defines.
pub(super) struct Outline<'t> {
    pub(super) span: Span,
    pub(super) name: Scalar<'t>,
    /// The blocks that a `blockaddress` can name.
    pub(super) address_taken: Vec<(Name<'t>, Block)>,
}

pub(super) fn outlines<'t>(text: &'t str, documents: &[Span]) -> Result<Vec<Outline<'t>>> {
    let finder = memchr::memmem::Finder::new(block::ADDRESS_TAKEN);
    let outline = |span: Span| {
        let address_taken = block::address_taken_blocks(text, span.clone(), &finder);
        Ok(Outline { name: function_name(text, span.clone())?, address_taken, span })
    };
    documents.iter().cloned().map(outline).collect()
}

fn function_name(text: &str, document: Span) -> Result<Scalar<'_>> {
    let mut fields = Fields::new(text, document.clone());
    while let Some(key) = fields.key()? {
        let mut value = fields.value();
        if key == "name" {
            return value.value();
        }
    }
    let first = Cursor::new(text, document);
    Err(error::syntax("this function has no `name:`").at_span(first.next_span()))
}

/// An instruction whose place is wanted.
struct Search {
    instruction: u32,
    operand: Option<usize>,
    /// The place of each operand of the instruction being read.
    operand_spans: Vec<Span>,
    found: Option<Span>,
}

/// Reads functions one after another, and keeps its buffers and what it has looked up from one to the next.
pub(super) struct FunctionReader<'s, 't> {
    scope: &'s Scope<'t>,
    target: &'s Target,
    words: Words<'t>,
    flags: HashMap<&'t str, TargetFlags>,
    search: Option<Search>,

    function: MachineFunction,
    block_limit: usize,
    blocks: Vec<BlockState>,
    has_block: bool,
    /// Constants and jump tables that were mentioned before their field, with their numbers.
    early_uses: Vec<(&'static str, u32, Span)>,
    texts: HashMap<Cow<'t, str>, TextId>,
    masks: HashMap<Cow<'t, str>, RegisterSetId>,
    /// The `{` of the bundle being read.
    open_bundle: Option<Span>,
    locations: locations::Locations<'t>,
    islands: islands::Islands,
    /// The line that lists the successors of the block being read.
    successors: Span,
    spills: gpu::Spills,

    operands: Vec<Operand>,
}

const CONSTANT: &str = "%const.";
const JUMP_TABLE: &str = "%jump-table.";

impl<'s, 't> FunctionReader<'s, 't> {
    pub(super) fn new(scope: &'s Scope<'t>) -> Self {
        let target = scope.module.target();
        Self {
            scope,
            target,
            words: Words::new(scope.text),
            flags: HashMap::new(),
            search: None,
            function: MachineFunction::new(target),
            block_limit: 0,
            blocks: Vec::new(),
            has_block: false,
            early_uses: Vec::new(),
            texts: HashMap::new(),
            masks: HashMap::new(),
            open_bundle: None,
            locations: Default::default(),
            islands: Default::default(),
            successors: 0..0,
            spills: Default::default(),
            operands: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, document: Span) -> Result<Code> {
        self.block_limit = (document.len() + SPARE_BLOCK_NUMBERS).min(block::MAX_BLOCK_NUMBER as usize);
        self.blocks.clear();
        self.early_uses.clear();
        self.texts.clear();
        self.masks.clear();
        self.locations = Default::default();
        self.islands.clear();
        (self.open_bundle, self.has_block) = (None, false);
        let align = self.fields(Fields::new(self.scope.text, document.clone()));
        if self.target.has_kernels() {
            self.count_spills(document);
        }
        let function = Box::new(core::mem::replace(&mut self.function, MachineFunction::new(self.target)));
        Ok(Code { function, align: align? })
    }

    /// Where an instruction of the document stands, or one of its operands.
    pub(super) fn place_of(mut self, document: Span, instruction: u32, operand: Option<usize>) -> Option<Span> {
        self.search = Some(Search { instruction, operand, operand_spans: Vec::new(), found: None });
        self.read(document).ok()?;
        self.search?.found
    }

    fn fields(&mut self, mut fields: Fields<'t>) -> Result<Align> {
        let (mut align, mut name, mut has_body) = (Align::BYTE, None, false);
        while let Some(key) = fields.key()? {
            if key == "body" {
                self.body(&mut fields)?;
                has_body = true;
                continue;
            }
            let mut value = fields.value();
            match key {
                "name" if name.is_some() => {
                    let error = error::syntax("a second `name:`; each function starts with a `---` line");
                    return Err(error.at_span(value.value()?.span));
                }
                "name" => name = Some(value.value()?),
                "alignment" => align = value.parse(alignment_or_none)?,
                "frameInfo" => self.frame(value)?,
                "stack" if value.mentions("variable-sized") || self.target.has_kernels() => {
                    self.stack_objects(value)?
                }
                "machineFunctionInfo" if self.target.has_kernels() => self.kernel_info(value)?,
                "constants" => self.constants(value, name.as_ref())?,
                "jumpTable" => self.jump_tables(value)?,
                _ => {}
            }
        }
        if !has_body {
            return Err(
                error::syntax("this function has no `body:`").at_span(name.map(|name| name.span).unwrap_or_default())
            );
        }
        self.check_uses().map(|()| align)
    }

    fn body(&mut self, fields: &mut Fields<'t>) -> Result<()> {
        let text = self.scope.text;
        let first = Cursor::new(text, fields.rest_of_line());
        if !matches!(first.peek(), b'|' | b'\'' | 0) {
            return Err(first.expected("`|`, with the instructions on the lines below"));
        }
        // LLVM's text takes about this many bytes for an instruction, and for an operand. An allocator keeps pages for
        // each size that a thread asks for, so a few round sizes touch less memory than many exact ones.
        let [instructions, operands] = [80, 26].map(|each| (fields.bytes_left() / each).next_power_of_two());
        self.function.reserve(instructions, operands);
        while let Some(line) = fields.value_line() {
            let mut cursor = Cursor::new(text, line.clone());
            match cursor.rest() {
                [] | [b'#', ..] => {}
                rest if rest.starts_with(b"successors:") => self.successors = line,
                rest if rest.starts_with(b"liveins:") => {}
                rest if rest.starts_with(b"bb.") => self.block(cursor.position()..line.end)?,
                [b'}', ..] if self.open_bundle.take().is_some() => {
                    cursor.advance(1);
                    cursor.expect_end("the line")?;
                }
                _ => self.instruction(&mut cursor)?,
            }
        }
        self.expect_no_bundle()
    }

    fn expect_no_bundle(&self) -> Result<()> {
        self.open_bundle.clone().map_or(Ok(()), |open| Err(error::syntax("this bundle has no `}`").at_span(open)))
    }

    fn frame(&mut self, tokens: Tokens<'t>) -> Result<()> {
        let frame = &mut self.function.attributes_mut().frame;
        if let Some(mut value) = tokens.after_key("stackSize:") {
            frame.size = value.parse(|cursor| cursor.number("the size of a frame"))?;
        }
        if let Some(mut value) = tokens.after_key("maxAlignment:") {
            frame.align = value.parse(alignment_or_none)?;
        }
        Ok(())
    }

    fn stack_objects(&mut self, mut tokens: Tokens<'t>) -> Result<()> {
        let mut id = None;
        while let Some(token) = tokens.next()? {
            match &*token.value {
                "id" if token.is_key => id = tokens.value()?.value.parse::<u32>().ok(),
                "type" if token.is_key => match &*tokens.value()?.value {
                    "variable-sized" => self.function.attributes_mut().frame.dynamic = true,
                    "spill-slot" if self.target.has_kernels() => self.spills.slots.extend(id),
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(())
    }

    fn constants(&mut self, mut tokens: Tokens<'t>, function: Option<&Scalar<'t>>) -> Result<()> {
        // Each entry is its `id`, its value and its alignment.
        let mut entries: Vec<(Span, Option<Scalar<'t>>, Option<Align>)> = Vec::new();
        while let Some(token) = tokens.next()? {
            let next = self.function.constants().len() + entries.len();
            match (&*token.value, entries.last_mut()) {
                ("id", _) => entries.push((expect_id(&mut tokens, next)?, None, None)),
                ("value", Some((_, value, _))) => *value = Some(tokens.value()?),
                ("alignment", Some((.., align))) => *align = Some(tokens.parse(|cursor| cursor.alignment())?),
                ("isTargetSpecific", Some((id, value, _))) => {
                    if tokens.value()?.value == "true" {
                        let value = value.as_ref().ok_or_else(|| no_value(id.clone()))?;
                        self.target_constant(next - 1, value, function)?;
                    }
                }
                _ => return Err(unexpected(&token, "`id`, and then `value` and `alignment`")),
            }
        }
        for (id, value, align) in entries {
            if self.islands.is_address(self.function.constants().len()) {
                self.function.add_constant(Data::new(), Align::BYTE);
                continue;
            }
            let value = value.ok_or_else(|| no_value(id))?;
            let (data, preferred) = value.parse(self.scope.text, |cursor| llvm::typed_data(self.scope, cursor))?;
            self.function.add_constant(data, align.unwrap_or(preferred));
        }
        Ok(())
    }

    fn jump_tables(&mut self, mut tokens: Tokens<'t>) -> Result<()> {
        let mut tables: Vec<Vec<Block>> = Vec::new();
        while let Some(token) = tokens.next()? {
            let next = self.function.jump_tables().len() + tables.len();
            match (token.is_key, &*token.value, tables.last_mut()) {
                (true, "kind", _) => {
                    let Scalar { value: kind, span, .. } = tokens.value()?;
                    let unsupported =
                        || error::unsupported(format_args!("jump tables of the kind `{}`", kind.escape_debug()));
                    self.function.attributes_mut().jump_table_kind =
                        JUMP_TABLE_KINDS.value(&kind).ok_or_else(|| unsupported().at_span(span))?;
                }
                (true, "entries" | "blocks", _) => {}
                (true, "id", _) => tables.push(expect_id(&mut tokens, next).map(|_| Vec::new())?),
                (false, _, Some(table)) => {
                    let mut cursor = Cursor::new(self.scope.text, token.span);
                    table.push(self.block_reference(&mut cursor)?);
                    cursor.expect_end("the block")?;
                }
                _ => return Err(unexpected(&token, "`kind` or `entries`, or an entry's `id` and then its `blocks`")),
            }
        }
        for table in tables {
            self.function.add_jump_table(table);
        }
        Ok(())
    }

    /// Whether the constant or jump table of this number has no place so far.
    fn lacks(&self, prefix: &str, number: u32) -> bool {
        let row = number as usize;
        match prefix {
            CONSTANT if self.islands.has_label(number) => false,
            CONSTANT => row >= self.function.constants().len() || self.islands.is_address(row),
            _ => row >= self.function.jump_tables().len(),
        }
    }

    /// Finds the first mention of a block, constant or jump table that the function lacks.
    fn check_uses(&self) -> Result<()> {
        let blocks = self.blocks.iter().filter_map(|state| match state {
            BlockState::Wanted(span) => Some(("block", span)),
            _ => None,
        });
        let missing = self.early_uses.iter().filter(|(prefix, number, _)| self.lacks(prefix, *number));
        let others =
            missing.map(|(prefix, _, span)| (if *prefix == CONSTANT { "constant" } else { "jump table" }, span));
        match blocks.chain(others).min_by_key(|(_, span)| span.start) {
            Some((what, span)) => {
                Err(error::undefined(what, slice(self.scope.text, span.clone())).at_span(span.clone()))
            }
            None => Ok(()),
        }
    }

    /// An error about something that only MIR from before register allocation or frame layout holds.
    #[cold]
    fn too_early(&self, what: &str, span: Span) -> Error {
        let (written, pass) = (slice(self.scope.text, span.clone()), self.target.last_pass());
        error::invalid(format_args!(
            "`{written}` is {what}, which finished machine code does not have; take the MIR with `llc -stop-after={pass}`"
        ))
        .at_span(span)
    }
}

/// LLVM writes 0 for no alignment.
fn alignment_or_none(cursor: &mut Cursor<'_>) -> Result<Align> {
    if cursor.eat_word("0") { Ok(Align::BYTE) } else { cursor.alignment() }
}

fn expect_id(tokens: &mut Tokens<'_>, expected: usize) -> Result<Span> {
    let id = tokens.value()?;
    if id.value.parse() == Ok(expected) {
        return Ok(id.span);
    }
    Err(error::syntax(format_args!("expected the id {expected}: entries count up from 0")).at_span(id.span))
}

fn no_value(id: Span) -> Error {
    error::syntax("this constant has no `value`").at_span(id)
}

fn unexpected(token: &Scalar<'_>, expected: &str) -> Error {
    error::syntax(format_args!("expected {expected}, found `{}`", token.value.escape_debug()))
        .at_span(token.span.clone())
}
