//! The user's choices of how operands are written.

use alloc::string::String;
use core::fmt::Write;

use super::Isa;
use super::scanner::{is_word_byte, same_word};
use super::tables::{Marks, Style, Type};

/// How the operands of instructions are written. The default is plain assembly with decimal numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub(crate) markup: bool,
    pub(super) hexadecimal: bool,
}

impl Notation {
    /// Plain assembly with decimal numbers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts LLVM's tags around operands: `<reg:r0>`, `<imm:#4>`, and on ARM `<mem:[<reg:r1>]>`. No assembler reads
    /// such text.
    #[must_use]
    pub fn markup(self, markup: bool) -> Self {
        Self { markup, ..self }
    }

    /// Writes in hexadecimal the numbers that LLVM does with `--print-imm-hex`. On SystemZ those are the distances.
    #[must_use]
    pub fn hexadecimal(self, hexadecimal: bool) -> Self {
        Self { hexadecimal, ..self }
    }

    /// Writes a number in the radix that the user prefers.
    pub(crate) fn write_number(self, text: &mut String, value: i64) {
        // Writing to a `String` cannot fail.
        _ = match self.hexadecimal {
            true => write!(text, "{}{:#x}", if value < 0 { "-" } else { "" }, value.unsigned_abs()),
            false => write!(text, "{value}"),
        };
    }
}

/// Adds tags to the text of one instruction, piece by piece.
pub(super) struct Markup<'a> {
    isa: &'a Isa,
    in_address: bool,
}

impl<'a> Markup<'a> {
    pub(super) fn new(isa: &'a Isa) -> Self {
        Self { isa, in_address: false }
    }

    /// Writes a literal of a template. Its registers and numbers get tags only inside an address.
    pub(super) fn literal(&mut self, literal: &str, out: &mut String) {
        for part in literal.split_inclusive(['[', ']']) {
            let inner = part.trim_end_matches(['[', ']']);
            if self.in_address {
                self.tokens(inner, out)
            } else {
                out.push_str(inner)
            }
            match &part[inner.len()..] {
                // The bracket of a lane follows its register without a space.
                "[" if self.isa.marks_addresses && out.ends_with([' ', '\t']) => {
                    self.in_address = true;
                    out.push_str("<mem:[");
                }
                "]" if core::mem::take(&mut self.in_address) => out.push_str("]>"),
                bracket => out.push_str(bracket),
            }
        }
    }

    /// Writes `text`, which is an operand of the type `ty` with its marker.
    pub(super) fn operand(&self, ty: &Type, text: &str, out: &mut String) {
        match (ty.marks, ty.style) {
            (Marks::Nothing, _) => out.push_str(text),
            (marks, Style::Names(_)) if marks == Marks::Names || ty.is_register && text != "0" => {
                out.extend(["<reg:", text, ">"])
            }
            (_, Style::Names(_)) => out.push_str(text),
            (Marks::Digits, _) if let Some(digits) = text.strip_prefix('#') => {
                out.extend(["#<imm:", &digits.replace(", #", ">, #<imm:"), ">"]);
            }
            _ => self.tokens(text, out),
        }
    }

    /// Writes `text` with tags around its numbers and the names of registers.
    fn tokens(&self, mut text: &str, out: &mut String) {
        let isa = self.isa;
        while let Some(&first) = text.as_bytes().first() {
            let length = |wanted: fn(u8) -> bool| 1 + text.bytes().skip(1).take_while(|&byte| wanted(byte)).count();
            let is_number = isa.marker.map_or(first == b'-' || first.is_ascii_digit(), |marker| first == marker);
            let (token, rest) = text.split_at(match first {
                _ if is_number => length(|byte| is_word_byte(byte) || matches!(byte, b'.' | b'+' | b'-')),
                _ if is_word_byte(first) => length(is_word_byte),
                _ => 1,
            });
            let word = isa.words.find(isa.text, token.as_bytes(), same_word);
            match word.map(|word| isa.word_registers[usize::from(word)]) {
                _ if is_number => out.extend(["<imm:", token, ">"]),
                Some(1..) => out.extend(["<reg:", token, ">"]),
                _ => out.push_str(token),
            }
            text = rest;
        }
    }
}
