//! The operands of system instructions that both modes have.

use core::fmt::Write;

use crate::isa::{Codec, Printer, Scanner};

/// Writes those of `letters` that have a bit in `mask`, where the first has the highest.
fn print_letters(letters: &str, mask: u64, out: &mut Printer) {
    out.extend(
        letters.chars().zip((0..letters.len()).rev()).filter(|(_, bit)| mask >> bit & 1 != 0).map(|(letter, _)| letter),
    );
}

/// The mask of `written`, which has one or more of `letters`, each once and in any order.
fn parse_letters(letters: &str, written: &str) -> Option<u64> {
    let add = |mask: u64, letter: char| {
        let bit = 1 << (letters.len() - 1 - letters.find(letter.to_ascii_lowercase())?);
        (mask & bit == 0).then_some(mask | bit)
    };
    written.chars().try_fold(0, add).filter(|&mask| mask != 0)
}

/// What `msr` writes outside the M profile: a bit for the saved register, and one for each byte.
pub(crate) struct StatusFields;

impl StatusFields {
    const APPLICATION: [(&str, u64); 3] = [("nzcvq", 8), ("g", 4), ("nzcvqg", 12)];
    const SAVED: u64 = 16;
}

impl Codec for StatusFields {
    fn decode(&self, field: u64) -> Option<i64> {
        (field & 0xf != 0).then_some(field.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        if let Some((flags, _)) = Self::APPLICATION.iter().find(|(_, own)| *own == field) {
            return out.extend(["APSR_", flags]);
        }
        out.push_str(if field & Self::SAVED == 0 { "CPSR_" } else { "SPSR_" });
        print_letters("fsxc", field, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let name = scanner.name();
        let (register, fields) =
            name.split_once('_').map_or((name, None), |(register, fields)| (register, Some(fields)));
        if register.eq_ignore_ascii_case("apsr") {
            let is_named = |(flags, _): &(&str, u64)| flags.eq_ignore_ascii_case(fields.unwrap_or("nzcvq"));
            return Self::APPLICATION.into_iter().find(is_named).map(|(_, field)| field);
        }
        let saved = ["cpsr", "spsr"].iter().position(|known| known.eq_ignore_ascii_case(register))?;
        let letters = fields.filter(|fields| !fields.eq_ignore_ascii_case("all")).unwrap_or("fc");
        Some((saved as u64 * Self::SAVED) | parse_letters("fsxc", letters)?)
    }
}

/// The kinds of exception that `cps` masks.
pub(crate) struct InterruptMasks;

impl Codec for InterruptMasks {
    fn print(&self, field: u64, out: &mut Printer) {
        if field == 0 { out.push_str("none") } else { print_letters("aif", field, out) }
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        if scanner.literal(b"none") { Some(0) } else { parse_letters("aif", scanner.name()) }
    }
}

/// A barrier option that has no name.
pub(crate) struct Nibble;

impl Codec for Nibble {
    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{field:#x}");
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        u64::try_from(scanner.number()?).ok().filter(|&option| option < 16)
    }
}
