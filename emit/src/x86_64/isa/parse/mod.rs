//! From text to operands. The operands are read as they stand, and then tried against the mnemonic's templates.

mod arguments;
mod explain;
mod leading;
mod matching;

use core::ops::Range;

use self::arguments::{Argument, Arguments};
pub use self::leading::split;
use self::matching::Reading;
use super::shorten::shorten_vex;
use super::{ISA, Prefixes};
use crate::Result;
use crate::error::{self, Locate};
use crate::isa::{Expressions, InstBuf, Scanner, is_word_byte, same_word};

/// No mnemonic is longer.
const MAX_MNEMONIC: usize = 31;

/// An instruction whose opcode is still to be found.
struct Line<'a> {
    text: &'a str,
    prefixes: Prefixes,
    mnemonic: &'a str,
    mnemonic_span: Range<usize>,
    arguments: &'a [Argument],
}

pub(super) fn parse(text: &str, expressions: &mut dyn Expressions, inst: &mut InstBuf) -> Result<()> {
    let mut scanner = Scanner::new(&ISA, text, expressions);
    let (prefixes, mnemonic, mnemonic_span) = head(&mut scanner)?;
    let mut arguments = Arguments::new();
    let read = arguments::read(&mut scanner, &mut arguments);
    let line = Line { text, prefixes, mnemonic, mnemonic_span, arguments: &arguments };
    if let Err(error) = read {
        return Err(line.unknown_mnemonic().unwrap_or(error));
    }
    if !line.readings("").any(|reading| line.fill(reading, scanner.expressions, inst).is_ok()) {
        line.infer_suffix(scanner.expressions, inst)?;
    }
    if let Some(shorter) = shorten_vex(inst.inst(), prefixes) {
        *inst = shorter;
    }
    Ok(())
}

/// Reads the prefixes and the mnemonic.
fn head<'a>(scanner: &mut Scanner<'a>) -> Result<(Prefixes, &'a str, Range<usize>)> {
    let mut prefixes = Prefixes::NONE;
    loop {
        scanner.skip_spaces();
        let (text, start) = (scanner.text, scanner.position);
        if scanner.peek() == Some(b'{') {
            scanner.take_while(|byte| byte == b'{' || is_word_byte(byte));
            scanner.position += usize::from(scanner.peek() == Some(b'}'));
        } else {
            scanner.take_while(|byte| is_word_byte(byte) || byte == b'.');
        }
        let span = start..scanner.position;
        let word = text.get(span.clone()).unwrap_or_default();
        scanner.skip_spaces();
        match Prefixes::named(word).filter(|_| scanner.peek().is_some()) {
            Some(prefix) => {
                prefixes = prefixes | prefix;
                scanner.position += usize::from(scanner.peek() == Some(b'/'));
            }
            None if word.starts_with('{') => return Err(explain::unknown_pseudo_prefix(word).at_span(span)),
            None => {
                // These endings are older ways to ask for the size of a displacement.
                let endings = [(".d8", Prefixes::DISP8), (".d32", Prefixes::DISP32)];
                let stem = endings.into_iter().find_map(|(ending, prefix)| Some((word.strip_suffix(ending)?, prefix)));
                let (mnemonic, prefix) = stem.unwrap_or((word, Prefixes::NONE));
                return Ok((prefixes | prefix, mnemonic, span));
            }
        }
    }
}

impl Line<'_> {
    /// The ways to read the mnemonic with `suffix` after it.
    fn readings(&self, suffix: &str) -> impl Iterator<Item = Reading> + use<> {
        let mut room = [0; MAX_MNEMONIC];
        let name = room.get_mut(..self.mnemonic.len() + suffix.len()).unwrap_or_default();
        name.iter_mut().zip(self.mnemonic.bytes().chain(suffix.bytes())).for_each(|(slot, byte)| *slot = byte);
        Reading::all(ISA.mnemonics.find(ISA.text, name, same_word))
    }

    /// The suffixes that the mnemonic may have left out. With a vector register, a further letter is no size.
    fn suffixes(&self) -> &'static [&'static str] {
        match self.mnemonic.as_bytes() {
            [] => &[],
            _ if self.arguments.iter().any(Argument::is_vector) => &[],
            [b'f' | b'F', ..] => &["s", "l", "t"],
            _ => &["b", "w", "l", "q"],
        }
    }

    /// Finds the one suffix with which the line matches.
    fn infer_suffix(&self, expressions: &mut dyn Expressions, inst: &mut InstBuf) -> Result<()> {
        let mut matches = |suffix: &str| self.readings(suffix).any(|own| self.fill(own, expressions, inst).is_ok());
        let fitting: smallvec::SmallVec<[&str; 4]> =
            self.suffixes().iter().copied().filter(|own| matches(own)).collect();
        match fitting[..] {
            [only] if matches(only) => Ok(()),
            [_, _, ..] => {
                let names: alloc::vec::Vec<_> = fitting.iter().map(|own| [self.mnemonic, own].concat()).collect();
                let message = format_args!("the operands do not tell the size; write one of {}", names.join(", "));
                Err(error::syntax(message).at_span(self.mnemonic_span.clone()))
            }
            _ => Err(self.explain(expressions)),
        }
    }
}
