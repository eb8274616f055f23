//! Blocks: their labels, such as `bb.3.loop (align 16):`, and the references to them.

use alloc::vec::Vec;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Result};
use mclower_lowering::ir::Block;
use memchr::memmem::Finder;
use memchr::{memchr, memchr_iter};

use super::FunctionReader;
use crate::mir::cursor::{Cursor, Name, Span, line_end, line_start, slice};

/// The highest number of a block in a document of any size.
pub(super) const MAX_BLOCK_NUMBER: u32 = 1 << 30;

pub(super) const ADDRESS_TAKEN: &str = "ir-block-address-taken";

/// The words that the brackets after a label can start with.
const ATTRIBUTES: [&str; 12] = [
    "%ir-block.",
    "<ir-block",
    "align ",
    ADDRESS_TAKEN,
    "machine-block-address-taken",
    "inlineasm-br-indirect-target",
    "landing-pad",
    "ehfunclet-entry",
    "ehscope-entry",
    "bbsections",
    "bb_id",
    "call-frame-size",
];

struct Label<'t> {
    number: u32,
    /// The place of `bb.N`.
    span: Span,
    align: Align,
    /// Its name in LLVM IR, if a `blockaddress` refers to it.
    address_name: Option<Name<'t>>,
}

impl<'t> Label<'t> {
    /// Reads a line from its `bb.`.
    fn read(text: &'t str, line: Span) -> Result<Self> {
        let mut cursor = Cursor::new(text, line.clone());
        if !cursor.eat_prefix("bb.") {
            return Err(cursor.expected("a label"));
        }
        let number = cursor.number("the number of a block")?;
        let mut label = Self { number, span: cursor.since(line.start), align: Align::BYTE, address_name: None };
        if cursor.peek() == b'.' {
            cursor.advance(name_length(cursor.rest()));
        }
        if cursor.eat(b'(') {
            cursor.list(b')', |cursor| label.attribute(cursor))?;
        }
        cursor.expect(b':')?;
        cursor.expect_end("the line").map(|()| label)
    }

    fn attribute(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        if cursor.eat_prefix("%ir-block.") {
            return cursor.skip();
        }
        if cursor.eat_prefix("<ir-block badref>") {
            return Ok(());
        }
        let before = *cursor;
        let refuse = |what| Err(error::unsupported(what).at_span(before.next_span()));
        match cursor.word() {
            "align" => self.align = cursor.alignment()?,
            ADDRESS_TAKEN if cursor.eat_prefix("%ir-block.") => self.address_name = Some(cursor.bare_name()?),
            "machine-block-address-taken" | "inlineasm-br-indirect-target" => {}
            "call-frame-size" => drop(cursor.integer()?),
            "landing-pad" | "ehfunclet-entry" | "ehscope-entry" => {
                return refuse(
                    "landing pads and funclets, because MIR leaves out their type tables; \
                     compile with `-fno-exceptions` or `-C panic=abort`",
                );
            }
            "bbsections" | "bb_id" => return refuse("basic block sections and address maps (`bbsections`, `bb_id`)"),
            _ => return Err(before.expected("an attribute of a block")),
        }
        Ok(())
    }
}

/// The length of the `.name` after a label's number. LLVM does not quote it, so it ends only where the rest starts.
fn name_length(rest: &[u8]) -> usize {
    let is_attribute = |after: &[u8]| ATTRIBUTES.iter().any(|word| after.starts_with(word.as_bytes()));
    let brackets = memchr_iter(b'(', rest).find(|&open| rest.get(open + 1..).is_some_and(is_attribute));
    let last_colon = || rest.trim_ascii_end().strip_suffix(b":").map(<[u8]>::len);
    brackets.or_else(last_colon).or_else(|| memchr(b':', rest)).unwrap_or(rest.len())
}

/// The blocks of a document that a `blockaddress` can name. `finder` looks for [`ADDRESS_TAKEN`].
pub(super) fn address_taken_blocks<'t>(text: &'t str, document: Span, finder: &Finder<'_>) -> Vec<(Name<'t>, Block)> {
    let (mut position, mut blocks) = (document.start, Vec::new());
    while let Some(distance) = finder.find(slice(text, position..document.end).as_bytes()) {
        let line = line_start(text, position + distance)..line_end(text, position + distance);
        position = line.end;
        // A malformed label is reported when its function is read.
        if let Ok(Label { number: number @ ..=MAX_BLOCK_NUMBER, address_name: Some(name), .. }) =
            Label::read(text, line)
        {
            blocks.push((name, Block::from_u32(number)));
        }
    }
    blocks
}

impl<'t> FunctionReader<'_, 't> {
    /// Reads a label, and places its block.
    pub(super) fn block(&mut self, line: Span) -> Result<()> {
        self.expect_no_bundle()?;
        let Label { number, span, align, .. } = Label::read(self.scope.text, line)?;
        self.place(number, align).map_err(|error| error.at_span(span))
    }

    pub(super) fn place(&mut self, number: u32, align: Align) -> Result<()> {
        *self.block_state(number)? = BlockState::Placed;
        (self.has_block, self.successors) = (true, 0..0);
        self.locations.start_block();
        self.function.place_block(Block::from_u32(number), align)
    }

    /// Reads `%bb.N`.
    pub(super) fn block_reference(&mut self, cursor: &mut Cursor<'t>) -> Result<Block> {
        let start = cursor.position();
        if !cursor.eat_prefix("%bb.") {
            return Err(cursor.expected("a block such as `%bb.1`"));
        }
        let (number, span) = (cursor.number("the number of a block")?, cursor.since(start));
        if cursor.peek() == b'.' {
            cursor.word();
        }
        let state = self.block_state(number).map_err(|error| error.at_span(span.clone()))?;
        if matches!(state, BlockState::Unused) {
            *state = BlockState::Wanted(span);
        }
        Ok(Block::from_u32(number))
    }

    fn block_state(&mut self, number: u32) -> Result<&mut BlockState> {
        let limit = self.block_limit;
        while self.blocks.len() <= number as usize && number as usize <= limit {
            self.blocks.push(BlockState::Unused);
            self.function.add_block();
        }
        self.blocks.get_mut(number as usize).ok_or_else(|| error::limit("the number of this block", limit as u64))
    }
}

pub(super) enum BlockState {
    Unused,
    /// Not placed so far, and first referred to here.
    Wanted(Span),
    Placed,
}
