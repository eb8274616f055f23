//! The memory operands after `::`. They are dropped, but their alignment may become an instruction's hint.

use mclower_emit::{Align, Opcode, Result};
use mclower_lowering::alignment_hint;
use mclower_lowering::ir::Operand;

use super::FunctionReader;
use crate::mir::cursor::Cursor;

/// No hint promises more than this.
pub(super) const LARGEST_HINT: Align = Align::of(16);

impl<'t> FunctionReader<'_, 't> {
    /// Gives the form of `opcode` that suits the memory operands at `cursor`, and adds the operand that it needs.
    #[inline(never)]
    pub(super) fn hint_alignment(&mut self, opcode: Opcode, mut cursor: Cursor<'t>) -> Result<Opcode> {
        let start = cursor.position();
        if !cursor.eat_prefix("::") {
            return Ok(opcode);
        }
        let mut least = LARGEST_HINT.min(alignment(&mut cursor)?);
        while cursor.eat(b',') {
            least = least.min(alignment(&mut cursor)?);
        }
        let Some((hinted, hint)) = alignment_hint(self.target, opcode, least) else { return Ok(opcode) };
        self.keep(Operand::Imm(hint), cursor.since(start));
        Ok(hinted)
    }
}

/// Reads one operand, such as `(load (s128) from %ir.p, align 8)`. LLVM leaves out an alignment that equals the size.
fn alignment(cursor: &mut Cursor<'_>) -> Result<Align> {
    cursor.expect(b'(')?;
    let (mut size, mut stated) = (None, None);
    while !cursor.eat(b')') {
        if cursor.eat(b',') {
            if cursor.eat_word("align") {
                stated = Some(cursor.alignment()?);
            }
        } else if size.is_none() && cursor.eat(b'(') {
            size = type_size(cursor.take_while(|byte| byte != b')'));
            cursor.expect(b')')?;
        } else {
            cursor.skip()?;
        }
    }
    Ok(stated.or_else(|| Align::new(size?).ok()).unwrap_or(Align::BYTE))
}

/// The bytes of `s128`, `<4 x s32>` or `<2 x p0>`.
fn type_size(name: &str) -> Option<u64> {
    let (count, element) = name.trim_matches(['<', '>']).split_once(" x ").unwrap_or(("1", name));
    let bits: u64 = if element == "p0" { 64 } else { element.strip_prefix('s')?.parse().ok()? };
    Some(bits.checked_mul(count.parse().ok()?)? / 8)
}
