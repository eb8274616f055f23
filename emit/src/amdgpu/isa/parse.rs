//! From text to operands: the first row of the mnemonic whose template the text matches.

use super::codecs::{Fit, Misfit, Site};
use super::encode::{self, AGREEING, Fault};
use super::reader::{Reader, Wrapping};
use super::tables::{Dwords, Piece, Row, SUFFIXES, Slot, Template, Word};
use super::{Gpu, ISA, decode, explain};
use crate::isa::{Expressions, InstBuf};
use crate::{Operand, Result};

/// Why a template does not match.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// This text should come next.
    Literal(&'static str),
    Operand(&'static Slot, Misfit),
    /// The instruction has no bit for this wrapper around the operand.
    Wrapper(&'static Slot, &'static str),
    /// Text that is none of these modifiers.
    Surplus(&'static Template),
    /// A modifier that must be there.
    Missing(&'static Piece),
    /// The text matches, but its operands are no instruction.
    Refused(Fault),
}

#[derive(Clone, Copy)]
pub(super) struct Failure {
    pub row: Row,
    pub position: usize,
    pub reason: Reason,
    /// Whether every other operand matches.
    pub is_alone: bool,
}

impl Failure {
    /// A lone failure says most, and then the one that came furthest. Of equals that is the 64-bit encoding, which takes
    /// most.
    fn rank(&self) -> (bool, usize, u8, bool) {
        let detail = match self.reason {
            Reason::Surplus(_) | Reason::Literal(_) | Reason::Operand(_, Misfit::Absent) => 0,
            Reason::Missing(_) | Reason::Operand(_, Misfit::Invalid) => 1,
            Reason::Operand(_, AGREEING) => 1,
            Reason::Operand(..) | Reason::Wrapper(..) => 2,
            Reason::Refused(_) => 3,
        };
        (self.is_alone, self.position, detail, SUFFIXES[usize::from(self.row.form().suffix)] == "_e64")
    }
}

pub(super) fn parse(text: &str, gpu: Gpu, expressions: &mut dyn Expressions, inst: &mut InstBuf) -> Result<()> {
    let mut reader = Reader::new(text, expressions);
    let (start, mnemonic) = (reader.next_position(), reader.name());
    let end = reader.position;
    for (row, _, template) in templates_of(mnemonic, gpu) {
        reader.position = end;
        if Attempt::new(row, gpu).read(template, &mut reader, inst).is_ok() {
            return Ok(());
        }
    }
    Err(match likeliest_failure(mnemonic, end, gpu, &mut reader, inst) {
        Some(failure) => explain::text(failure, start..end, reader, gpu),
        None => explain::mnemonic(text, start..end, gpu),
    })
}

/// Reads the text from `start` again, to find the template that was most likely meant.
#[cold]
fn likeliest_failure(mnemonic: &str, start: usize, gpu: Gpu, text: &mut Reader, inst: &mut InstBuf) -> Option<Failure> {
    let failures = templates_of(mnemonic, gpu).filter_map(|(row, index, template)| {
        text.position = start;
        let reason = Attempt::new(row, gpu).read(template, text, inst).err()?;
        let position = text.next_position();
        text.position = start;
        let is_alone = Attempt::new(row, gpu).matches_around(position, template, text);
        // A shortened spelling that leaves text over is not the one that was meant.
        (index == 0 || !matches!(reason, Reason::Surplus(_))).then_some(Failure { row, position, reason, is_alone })
    });
    failures.reduce(|best, failure| if best.rank() >= failure.rank() { best } else { failure })
}

/// The templates that a mnemonic has on `gpu`, each with its row and its place there.
fn templates_of(mnemonic: &str, gpu: Gpu) -> impl Iterator<Item = (Row, usize, &'static Template)> {
    let templates = |row: Row| row.form().templates().iter().enumerate().map(move |(index, it)| (row, index, it));
    rows_of(mnemonic).filter(move |row| row.is_on(gpu)).flat_map(templates)
}

/// The rows of every GPU that a mnemonic may mean.
pub(super) fn rows_of(mnemonic: &str) -> impl Iterator<Item = Row> {
    let without = |suffix: &str| {
        let (stem, ending) = mnemonic.as_bytes().split_at(mnemonic.len().checked_sub(suffix.len())?);
        let find = || ISA.mnemonics.find(ISA.text, stem, <[u8]>::eq_ignore_ascii_case);
        ending.eq_ignore_ascii_case(suffix.as_bytes()).then(find)?
    };
    let found = SUFFIXES.iter().zip(0u8..).find_map(|(suffix, number)| Some((without(suffix)?, number)));
    found
        .into_iter()
        .flat_map(|(stem, suffix)| Row::of_mnemonic(stem).filter(move |row| suffix == 0 || suffix == row.form().suffix))
}

/// The reading of one template.
pub(super) struct Attempt {
    row: Row,
    site: Site,
    dwords: Dwords,
    /// The bits that the row fixes.
    fixed: Dwords,
    /// The bits that the text has settled.
    written: Dwords,
}

impl Attempt {
    pub(super) fn new(row: Row, gpu: Gpu) -> Self {
        let site = Site { takes_literal: row.form().takes_literal, ..Site::new(gpu) };
        Self { row, site, dwords: row.bits(), fixed: row.form().fixed(), written: Dwords::default() }
    }

    /// On a failure the reader stands at what is wrong.
    fn read(mut self, template: &'static Template, text: &mut Reader, inst: &mut InstBuf) -> Result<(), Reason> {
        for piece in template.pieces() {
            if !text.literal(piece.literal()) {
                return Err(Reason::Literal(piece.literal()));
            }
            if let Some(slot) = piece.slot() {
                let start = text.position;
                self.operand(piece, slot, text).inspect_err(|_| text.position = start)?;
            }
        }
        self.modifiers(template, text, false)?;
        self.finish(inst)
    }

    /// Gives `inst` the operands in the bits, and checks them.
    pub(super) fn finish(&mut self, inst: &mut InstBuf) -> Result<(), Reason> {
        let meaningless = |index| Reason::Refused(Fault::Operand(index, Misfit::Invalid));
        decode::unpack(self.row, &self.dwords, &mut self.site, inst).map_err(meaningless)?;
        encode::pack(self.row, inst.inst().operands, true, &mut Word::new(self.site.gpu)).map_err(Reason::Refused)
    }

    /// Whether the text would match but for the one operand or modifier at `fault`.
    fn matches_around(mut self, fault: usize, template: &'static Template, text: &mut Reader) -> bool {
        for piece in template.pieces() {
            if !text.literal(piece.literal()) {
                return false;
            }
            match piece.slot() {
                Some(_) if text.next_position() == fault => text.position = explain::operand_span(text.text, fault).end,
                Some(slot) if self.operand(piece, slot, text).is_err() => return false,
                _ => {}
            }
        }
        text.next_position() <= fault || self.modifiers(template, text, false).is_ok()
    }

    fn operand(&mut self, piece: &Piece, slot: &'static Slot, text: &mut Reader) -> Result<(), Reason> {
        let (wrappers, misfit) = (piece.wrappers(), |misfit| Reason::Operand(slot, misfit));
        if wrappers.iter().all(Option::is_none) {
            return self.field(slot, text).map_err(misfit);
        }
        let ((), wrapping) = text.wrapped(|text| self.field(slot, text)).map_err(misfit)?;
        self.wrap(piece, slot, wrapping)
    }

    pub(super) fn wrap(&mut self, piece: &Piece, slot: &'static Slot, wrapping: Wrapping) -> Result<(), Reason> {
        let (wrappers, misfit) = (piece.wrappers(), |misfit| Reason::Operand(slot, misfit));
        let written = [("neg", wrapping.neg), ("abs", wrapping.abs), ("sext", wrapping.sext)];
        for (bit, (name, is_written)) in wrappers.into_iter().zip(written).filter(|(_, (_, is_written))| *is_written) {
            self.set(bit.ok_or(Reason::Wrapper(slot, name))?, is_written.into(), u32::MAX).map_err(misfit)?;
        }
        Ok(())
    }

    pub(super) fn field(&mut self, slot: &Slot, text: &mut Reader) -> Fit<()> {
        self.site.unsettled = 0;
        let field = slot.codec(&mut self.site).parse(text, &mut self.site)?;
        self.set(slot, field, !self.site.unsettled)
    }

    pub(super) fn encode(&mut self, slot: &Slot, operand: Operand, settled: u32) -> Fit<()> {
        let field = slot.codec(&mut self.site).encode(operand, &mut self.site)?;
        self.set(slot, field, settled)
    }

    /// Writes the `settled` bits of `field`, unless the row or earlier text has them otherwise.
    fn set(&mut self, Slot { view, .. }: &Slot, field: u32, settled: u32) -> Fit<()> {
        if field & !view.allowed != 0 {
            return Err(Misfit::Invalid);
        }
        let known = view.extract(&self.fixed) | view.extract(&self.written);
        if (view.extract(&self.dwords) ^ field) & known & settled != 0 {
            return Err(AGREEING);
        }
        view.place(field & settled, &mut self.dwords);
        view.place(settled, &mut self.written);
        Ok(())
    }

    /// Whether every encoding of the opcode has this modifier.
    fn is_implied(&self, word: &str) -> bool {
        let rows = Row::of_opcode(self.row.opcode()).filter(|row| row.is_on(self.site.gpu));
        rows.filter_map(|row| row.form().templates().first())
            .all(|template| template.modifiers().any(|modifier| modifier.literal() == word))
    }

    /// Where the opcode is known, the modifiers that only tell opcodes apart may be left out.
    pub(super) fn modifiers(
        &mut self,
        template: &'static Template,
        text: &mut Reader,
        knows_opcode: bool,
    ) -> Result<(), Reason> {
        let mut seen = 0u32;
        while !text.is_at_end() {
            text.eat(b',');
            let start = text.position;
            let mut unseen = template.modifiers().enumerate().filter(|(index, _)| seen >> index & 1 == 0);
            let found = unseen.find_map(|(index, modifier)| {
                text.position = start;
                let Some(slot) = modifier.slot() else { return text.word(modifier.literal()).then_some(Ok(index)) };
                match self.field(slot, text) {
                    Err(Misfit::Absent) => None,
                    read => Some(read.map(|()| index).map_err(|misfit| Reason::Operand(slot, misfit))),
                }
            });
            seen |= 1 << found.unwrap_or(Err(Reason::Surplus(template))).inspect_err(|_| text.position = start)?;
        }
        for (_, modifier) in template.modifiers().enumerate().filter(|(index, _)| seen >> index & 1 == 0) {
            if knows_opcode && modifier.slot().is_none() && self.is_implied(modifier.literal()) {
                continue;
            }
            let default = modifier.slot().and_then(|slot| Some((slot, slot.codec(&mut self.site).absent()?)));
            let (slot, field) = default.ok_or(Reason::Missing(modifier))?;
            let open = !slot.view.extract(&self.written);
            self.set(slot, field & slot.view.allowed, open).map_err(|_| Reason::Missing(modifier))?;
        }
        Ok(())
    }
}
