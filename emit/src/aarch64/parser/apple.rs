//! What Apple's assembly adds: `add.4s v0, v1, v2`, and hints for the linker.
//!
//! The suffix of the mnemonic is the arrangement of the first vector. That of the others follows from the instruction,
//! so the few that could go with it are tried in the standard syntax.

use alloc::string::String;
use alloc::vec::Vec;

use crate::asm::Statement;
use crate::macho::MachODirective;
use crate::{Directive, ErrorKind, Result, error};

const VECTORS: [&str; 11] = ["16b", "8h", "4s", "2d", "8b", "4h", "2s", "1d", "2h", "4b", "1q"];
const ELEMENTS: [&str; 7] = ["b", "h", "s", "d", "4b", "2h", "2b"];

/// The kinds of `.loh`, in the order of their numbers, which start at 1. Each has the number of its labels.
const HINTS: [(&str, usize); 8] = [
    ("AdrpAdrp", 2),
    ("AdrpLdr", 2),
    ("AdrpAddLdr", 3),
    ("AdrpLdrGotLdr", 3),
    ("AdrpAddStr", 3),
    ("AdrpLdrGotStr", 3),
    ("AdrpAdd", 2),
    ("AdrpLdrGot", 2),
];

pub(super) fn hint(statement: &mut Statement<'_>) -> Result<()> {
    let name = statement.text.word();
    let found = (1..).zip(HINTS).find(|&(number, (known, _))| known == name || name.parse() == Ok(number));
    let (kind, (_, count)) = found.ok_or_else(|| error::unknown("kind of hint", name, None))?;
    let mut labels = Vec::new();
    statement.list(|label| label.symbol().map(|label| labels.push(label)))?;
    if labels.len() != count {
        return Err(error::operand_count(count, labels.len()));
    }
    statement.out.directive(Directive::MachO(MachODirective::Hint(kind, &labels)))
}

/// A vector instruction whose registers have no arrangements.
pub(super) struct ShortForm<'a> {
    mnemonic: &'a str,
    arrangement: &'static str,
    operands: &'a str,
}

/// A vector register among the operands.
struct Vector {
    /// Where its name ends.
    end: usize,
    /// Which operand it is, counting only those with vectors. The registers of a list count as one.
    operand: usize,
    has_lane: bool,
}

impl<'a> ShortForm<'a> {
    #[inline]
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let (mnemonic, rest) = text.split_at(text.bytes().position(|byte| !byte.is_ascii_alphanumeric())?);
        let (suffix, operands) = match rest.strip_prefix('.') {
            Some(rest) => rest.split_at(rest.find([' ', '\t', '{'])?),
            // The copy of a lane to a scalar has no suffix: the scalar's letter says it.
            None if rest.ends_with(']') && ["mov", "dup"].iter().any(|it| it.eq_ignore_ascii_case(mnemonic)) => {
                (rest.trim_ascii_start().get(..1).filter(|_| !rest.contains('.'))?, rest)
            }
            None => return None,
        };
        let arrangement = VECTORS.iter().chain(&ELEMENTS).find(|known| known.eq_ignore_ascii_case(suffix))?;
        Some(Self { mnemonic, arrangement, operands })
    }

    /// Gives `read` each way to write it in the standard syntax, until it takes one. The error is the first one's.
    pub(super) fn try_each(&self, mut read: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let vectors = self.vectors();
        let choices = |operand| {
            let vector = vectors.iter().find(|vector| vector.operand == operand);
            let all = vector.map_or(&[][..], |vector| if vector.has_lane { &ELEMENTS } else { &VECTORS });
            let has_lane = vector.is_some_and(|vector| vector.has_lane);
            let usual = if has_lane { self.arrangement.trim_start_matches(char::is_numeric) } else { self.arrangement };
            [usual].into_iter().chain(all.iter().copied().filter(move |&other| other != usual))
        };
        let mut first_error = None;
        for second in choices(1) {
            for third in choices(2) {
                match read(&self.standard(&vectors, [self.arrangement, second, third])) {
                    Err(error) if matches!(error.kind(), ErrorKind::Syntax { .. } | ErrorKind::Operand { .. }) => {
                        first_error.get_or_insert(error);
                    }
                    // Another arrangement would not make up for a missing feature, say.
                    outcome => return outcome,
                }
            }
        }
        first_error.map_or(Ok(()), Err)
    }

    fn vectors(&self) -> Vec<Vector> {
        let (mut vectors, mut end, mut in_list, mut operand) = (Vec::new(), 0, false, 0);
        let is_break = |c: char| !c.is_ascii_alphanumeric() && c != '.';
        for piece in self.operands.split_inclusive(is_break) {
            let word = piece.strip_suffix(is_break).unwrap_or(piece);
            if word.strip_prefix(['v', 'V']).is_some_and(|number| number.parse::<u8>().is_ok()) {
                let has_lane = self.operands[end + word.len()..].trim_ascii_start().starts_with('[');
                vectors.push(Vector { end: end + word.len(), operand, has_lane });
            }
            in_list = piece.ends_with('{') || in_list && !piece.ends_with('}');
            if piece.ends_with(',') && !in_list {
                operand = vectors.last().map_or(0, |last| last.operand + 1);
            }
            end += piece.len();
        }
        vectors
    }

    /// A fourth vector is always like the third.
    fn standard(&self, vectors: &[Vector], arrangements: [&str; 3]) -> String {
        let (mut text, mut copied) = (String::from_iter([self.mnemonic, " "]), 0);
        for vector in vectors {
            text.extend([&self.operands[copied..vector.end], ".", arrangements[vector.operand.min(2)]]);
            copied = vector.end;
        }
        text + &self.operands[copied..]
    }
}
