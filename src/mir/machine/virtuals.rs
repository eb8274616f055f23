//! The operands of a target with virtual registers: `%3`, `"text"`, `Aligned|Volatile` and `1.5`.

use mclower_emit::Result;
use mclower_lowering::ir::{Operand, VirtualRegister};

use super::FunctionReader;
use crate::mir::cursor::Cursor;
use crate::mir::llvm::double;

/// Whether text needs no quotes.
pub(in crate::mir) fn is_bare_text(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.bytes().all(is_bare_byte)
        && !matches!(text, "float" | "double")
}

fn is_bare_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'|')
}

impl<'t> FunctionReader<'_, 't> {
    pub(super) fn virtual_operand(&mut self, cursor: &mut Cursor<'t>) -> Result<bool> {
        let (start, mut ahead) = (cursor.position(), *cursor);
        let (word, text) = (cursor.peek_word(), ahead.take_while(is_bare_byte));
        let operand = match cursor.peek() {
            b'%' if !cursor.rest().starts_with(b"%bb.") => {
                cursor.advance(1);
                let number = cursor
                    .number::<i32>("a register's number")
                    .and_then(|number| u32::try_from(number).map_err(|_| ahead.expected("a register")));
                Operand::Virtual(VirtualRegister::from_u32(number?))
            }
            b'"' => Operand::Text(self.text(cursor.string()?)),
            b'-' | b'0'..=b'9' if word.contains('.') => Operand::Float(double(cursor)?),
            _ if is_bare_text(text) => {
                *cursor = ahead;
                Operand::Text(self.text(text.into()))
            }
            _ => return self.operand(cursor, false),
        };
        Ok(self.keep(operand, cursor.since(start)))
    }
}
