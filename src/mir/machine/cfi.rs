//! The operand of `CFI_INSTRUCTION`.

use alloc::vec;

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_emit::unwind::Cfi;

use super::FunctionReader;
use super::operand::symbol_name;
use crate::mir::cursor::Cursor;

impl<'t> FunctionReader<'_, 't> {
    pub(super) fn cfi(&mut self, cursor: &mut Cursor<'t>) -> Result<Cfi> {
        let before = *cursor;
        let offset = |cursor: &mut Cursor<'t>| cursor.number("an offset");
        let then_offset = |cursor: &mut Cursor<'t>| cursor.expect(b',').and_then(|()| offset(cursor));
        let step = cursor.word();
        // LLVM may name a label here, which it does not use: the step takes effect where the instruction stands.
        if cursor.peek() == b'<' {
            symbol_name(cursor)?;
        }
        Ok(match step {
            "def_cfa" => Cfi::DefCfa(self.dwarf_register(cursor)?, then_offset(cursor)?),
            "def_cfa_register" => Cfi::DefCfaRegister(self.dwarf_register(cursor)?),
            "def_cfa_offset" => Cfi::DefCfaOffset(offset(cursor)?),
            "adjust_cfa_offset" => Cfi::AdjustCfaOffset(offset(cursor)?),
            "offset" => Cfi::Offset(self.dwarf_register(cursor)?, then_offset(cursor)?),
            "rel_offset" => Cfi::RelOffset(self.dwarf_register(cursor)?, then_offset(cursor)?),
            "val_offset" => Cfi::ValOffset(self.dwarf_register(cursor)?, then_offset(cursor)?),
            "register" => {
                let saved = self.dwarf_register(cursor)?;
                cursor.expect(b',')?;
                Cfi::Register(saved, self.dwarf_register(cursor)?)
            }
            "restore" => Cfi::Restore(self.dwarf_register(cursor)?),
            "same_value" => Cfi::SameValue(self.dwarf_register(cursor)?),
            "undefined" => Cfi::Undefined(self.dwarf_register(cursor)?),
            "remember_state" => Cfi::RememberState,
            "restore_state" => Cfi::RestoreState,
            "window_save" => Cfi::WindowSave,
            "negate_ra_sign_state" => Cfi::NegateRaState,
            "negate_ra_sign_state_with_pc" => Cfi::NegateRaStateWithPc,
            "escape" => {
                let mut bytes = vec![];
                while cursor.peek().is_ascii_digit() {
                    bytes.push(cursor.number("a byte")?);
                    // The comma after the last byte belongs to the instruction.
                    let mut after = *cursor;
                    if after.eat(b',') && after.peek().is_ascii_digit() {
                        *cursor = after;
                    }
                }
                Cfi::Escape(bytes.into())
            }
            "llvm_def_aspace_cfa" => {
                return Err(error::unsupported("`llvm_def_aspace_cfa`").at_span(before.next_span()));
            }
            _ => return Err(before.expected("a step of call frame information, such as `def_cfa_offset`")),
        })
    }

    /// Reads `$name`, or `%dwarfreg.N`.
    fn dwarf_register(&mut self, cursor: &mut Cursor<'t>) -> Result<u16> {
        if cursor.eat_prefix("%dwarfreg.") {
            return cursor.number("a DWARF register");
        }
        let (name, span) = (cursor.peek_word(), cursor.next_span());
        let number = self.target.dwarf_number(self.register(cursor)?);
        number.ok_or_else(|| error::invalid(format_args!("`{name}` has no DWARF number")).at_span(span))
    }
}
