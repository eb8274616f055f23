//! Explains text that no template matches. This runs only after a failure, so it can afford to try them all again.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Mismatch, Parser, Progress, contradicts};
use crate::error::{self, Locate};
use crate::isa::scanner::{is_word_byte, same_word};
use crate::isa::tables::{Candidate, Piece, Slot, Style};
use crate::isa::{Features, InstBuf, Isa, Printer};
use crate::sort;
use crate::{Error, Opcode};

impl Isa {
    /// The error for an instruction of a kind that is left out on purpose, if `text` looks like one.
    #[cold]
    pub(super) fn left_out(&self, text: &str) -> Option<Error> {
        let mut start = 0;
        for word in text.as_bytes().split(|&byte| !is_word_byte(byte)) {
            if self.unsupported_words.find(self.text, word, same_word).is_some() {
                return Some(error::unsupported(self.str(self.unsupported)).at_span(start..start + word.len()));
            }
            start += word.len() + 1;
        }
        None
    }

    #[cold]
    pub(crate) fn unknown_mnemonic(&self, text: &str, span: Range<usize>) -> Error {
        let name = text.get(span.clone()).unwrap_or_default();
        if name.is_empty() {
            return error::syntax("expected an instruction").at_span(operand_span(text, span.start));
        }
        let hint = self.nearest(&self.mnemonics, name).map(|known| format!("did you mean `{known}`?"));
        error::unknown("instruction", name, hint).at_span(span)
    }
}

impl Parser<'_> {
    /// The error for text that no candidate matches.
    #[cold]
    pub(super) fn explain(&mut self, mnemonic: Range<usize>) -> Error {
        let (isa, text) = (self.isa, self.scanner.text);
        let mut candidates = Vec::new();
        for (all, suffix) in isa.readings(isa.without_mark(&text.as_bytes()[mnemonic.clone()]).0) {
            self.suffix = suffix;
            let takes_suffix =
                |candidate: &&Candidate| self.read_suffixes(self.template(candidate), Progress::default()).is_some();
            candidates.extend(all.iter().filter(takes_suffix).map(|candidate| (candidate, suffix)));
        }
        if candidates.is_empty() {
            return isa.unknown_mnemonic(text, mnemonic);
        }
        // The forms of another mode matter only when this one has none.
        let is_in_mode =
            |&(candidate, _): &(&Candidate, _)| isa.has(self.features, self.needs(candidate, Progress::default())[0]);
        if candidates.iter().any(is_in_mode) {
            candidates.retain(is_in_mode);
        }
        candidates.retain(|(candidate, _)| self.has_size(candidate));
        if let (Some(size), []) = (self.size, &candidates[..]) {
            return error::invalid(format!("this instruction has no {}-bit form", size * 8)).at_span(mnemonic);
        }
        // What is wrong with a form that the processor has says more than the feature that another needs.
        sort::by_number(&mut candidates, |(candidate, _)| (!self.is_present(candidate)).into());
        let mut faults = Vec::<Fault>::new();
        for (candidate, suffix) in candidates {
            self.suffix = suffix;
            let start = Progress { position: mnemonic.end, ..Progress::default() };
            if let Some(progress) = self.examine(candidate, start, &mut faults)
                && let Some(error) = self.refusal(candidate, progress)
            {
                // Where the processor has only a shorter form, the operand that does not fit that is the fault.
                let is_near = |fault: &Fault| {
                    let is_slip = fault.is_alone || fault.mismatch == Mismatch::Value;
                    is_slip
                        && self.size_of(fault.candidate) < self.size_of(candidate)
                        && self.is_present(fault.candidate)
                };
                if !self.is_present(candidate) && faults.iter().any(is_near) {
                    faults.retain(is_near);
                    break;
                }
                return error.at_span(mnemonic.start..self.scanner.text.trim_end().len());
            }
        }
        // A number out of range is the likeliest slip, and after it one wrong register in an otherwise good line.
        let furthest = faults.iter().max_by_key(|fault| (fault.reach, fault.mismatch));
        if furthest.is_some_and(|fault| fault.mismatch < Mismatch::Value) && faults.iter().any(|fault| fault.is_alone) {
            faults.retain(|fault| fault.is_alone);
        }
        let fallback = || error::syntax("no form of the instruction takes these operands").at_span(mnemonic);
        self.furthest(&faults).unwrap_or_else(fallback)
    }

    fn is_present(&self, candidate: &Candidate) -> bool {
        self.needs(candidate, Progress::default()).iter().all(|&needs| self.isa.has(self.features, needs))
    }

    /// Matches all of `candidate`, or notes its first fault.
    fn examine(
        &mut self,
        candidate: &'static Candidate,
        mut progress: Progress,
        faults: &mut Vec<Fault>,
    ) -> Option<Progress> {
        let template = self.template(candidate);
        let mut pieces = template.pieces.of(self.isa.pieces).iter();
        while let Some(piece) = pieces.next() {
            self.scanner.committed = 0;
            match self.piece(piece, progress) {
                Ok(next) if contradicts(template, next) => return None,
                Ok(next) => progress = next,
                Err(mismatch) => {
                    let (start, position) = (progress.position, self.scanner.position);
                    let reach = position.max(self.scanner.committed);
                    let mismatch = if reach > position { Mismatch::Value } else { mismatch };
                    let is_name = |slot: &Slot| matches!(self.isa.type_of(slot).style, Style::Names(_));
                    let is_wrong_name = mismatch == Mismatch::Kind
                        && self.isa.slot_of(piece).is_some_and(is_name)
                        && self.scanner.word().is_some();
                    let after = Progress { position: self.scanner.position, ..progress };
                    let is_alone =
                        is_wrong_name && pieces.try_fold(after, |so_far, piece| self.piece(piece, so_far)).is_ok();
                    faults.push(Fault { start, position, reach, mismatch, piece, is_alone, candidate });
                    return None;
                }
            }
        }
        Some(progress)
    }

    /// Why a candidate is refused although the text matches it.
    fn refusal(&mut self, candidate: &Candidate, progress: Progress) -> Option<Error> {
        let (isa, features, mut inst) = (self.isa, self.features, InstBuf::blank());
        self.build(candidate, progress, &Features::ALL, &mut inst)?;
        let needs = self.needs(candidate, progress);
        let unmet = |present| needs.iter().flat_map(move |&needs| isa.unmet(features, needs, present));
        if let Some(name) = unmet(true).next() {
            return Some(error::invalid(format!("this instruction does not exist with the feature `{name}`")));
        }
        let mut missing: Vec<&str> = unmet(false).collect();
        missing.dedup();
        if !missing.is_empty() {
            let features = if missing.len() == 1 { "feature" } else { "features" };
            return Some(error::invalid(format!(
                "this instruction needs the {features} `{}`",
                missing.join("` and `")
            )));
        }
        if let Err(error) = self.allow(&inst) {
            return Some(error);
        }
        let clash = isa.clashes(&isa.opcodes[usize::from(candidate.opcode)], &inst).next()?;
        let [first, second] = clash.operands.map(|index| isa.operand_name(Opcode(candidate.opcode), index.into()));
        Some(error::invalid(format!("the operands `{}` and `{}` must be different registers", first?, second?)))
    }

    /// Says what the candidates that came furthest would have taken.
    fn furthest(&mut self, faults: &[Fault]) -> Option<Error> {
        let (isa, text) = (self.isa, self.scanner.text);
        let rank = |fault: &Fault| (fault.reach, fault.mismatch, fault.candidate.printed, fault.position);
        // A number that fits no form is held against the longest, which takes the most.
        let size = |fault: &Fault| isa.opcodes[usize::from(fault.candidate.opcode)].size;
        let rank = |fault: &Fault| (rank(fault), (fault.mismatch == Mismatch::Value).then(|| size(fault)));
        let best = faults.iter().map(rank).max()?;
        let (reach, .., position) = best.0;
        let faults = faults.iter().filter(|fault| rank(fault) == best);
        let span = position..if reach > position { reach } else { operand_span(text, position).end };
        let found = text.get(span.clone()).unwrap_or_default();
        let is_name = found.starts_with(|c: char| c.is_ascii_alphabetic()) && found.bytes().all(is_word_byte);
        if let Some((_, error)) = self.scanner.complaint.take().filter(|(start, _)| *start == position && !is_name) {
            return Some(error.at_span(span));
        }
        let (mut name, mut allowed) = (None, Vec::<String>::new());
        for fault in faults {
            let mut choice = String::new();
            match (fault.mismatch, isa.slot_of(fault.piece)) {
                (Mismatch::Literal, _) | (_, None) => choice = self.expected_literal(fault),
                (mismatch, Some(slot)) => {
                    name.get_or_insert(isa.str(slot.name));
                    match mismatch {
                        Mismatch::Sequence(field) => {
                            isa.print_field(slot, field, &mut Printer::new(&mut choice, self.features))
                        }
                        _ => choice.push_str(isa.str(isa.type_of(slot).allowed_in_text)),
                    }
                }
            }
            if !allowed.contains(&choice) {
                allowed.push(choice);
            }
        }
        let allowed = allowed.join(if allowed.iter().any(|choice| choice.contains(" or ")) { "; or " } else { " or " });
        let error = match name {
            _ if found.is_empty() => error::syntax(format!("expected {allowed}")),
            Some(name) => error::operand(name, format!("`{}`", found.escape_debug()), allowed),
            None => error::syntax(format!("expected {allowed}, not `{}`", found.escape_debug())),
        };
        Some(error.at_span(span))
    }

    /// The first word or sign of a piece's literal that the text does not have.
    fn expected_literal(&mut self, fault: &Fault) -> String {
        let literal = self.isa.str(fault.piece.literal);
        let mut start = 0;
        for token in literal.as_bytes().chunk_by(|&a, &b| is_word_byte(a) && is_word_byte(b)) {
            let end = start + token.len();
            self.scanner.position = fault.start;
            if !self.scanner.literal(&literal.as_bytes()[..end]) {
                return format!("`{}`", &literal[start..end]);
            }
            start = end;
        }
        "the end of the instruction".into()
    }
}

/// A piece that did not match.
struct Fault {
    /// Where the piece began.
    start: usize,
    /// Where it went wrong.
    position: usize,
    /// How far a codec got beyond that.
    reach: usize,
    mismatch: Mismatch,
    piece: &'static Piece,
    /// Whether it is a wrong name, and all the other pieces match.
    is_alone: bool,
    candidate: &'static Candidate,
}

/// The operand, or else the one character, that starts at `start`.
fn operand_span(text: &str, start: usize) -> Range<usize> {
    let rest = text.get(start..).unwrap_or_default();
    // A parenthesis ends it unless the operand has opened that itself, and so does one that starts an address.
    let mut depth = 0;
    let ends = |(index, sign): &(usize, char)| {
        depth += i32::from(*sign == '(') - i32::from(*sign == ')');
        let follows_value = || rest[..*index].ends_with(|last: char| last.is_alphanumeric() || last == ')');
        depth < 0 || matches!(sign, ',' | '[' | ']' | '}') || *sign == '(' && follows_value()
    };
    let operand = rest[..rest.char_indices().find(ends).map_or(rest.len(), |(index, _)| index)].trim_end();
    start..start + operand.len().max(rest.chars().next().map_or(0, char::len_utf8))
}
