//! The operands of an instruction.

use alloc::borrow::Cow;
use alloc::string::ToString;
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Error, Reg, Result};
use mclower_lowering::ir::{
    Address, Constant, JumpTable, Operand, Referent, RegisterSet, RegisterSetId, TargetFlags, TextId,
};
use mclower_lowering::is_counted;

use super::word::Word;
use super::{CONSTANT, FunctionReader, JUMP_TABLE, gpu};
use crate::mir::cursor::Cursor;
use crate::mir::llvm::{double, skip_metadata};

impl<'t> FunctionReader<'_, 't> {
    /// Reads an operand, and keeps it if it matters. Gives false, and takes nothing, before anything else.
    #[inline(always)]
    pub(super) fn operand(&mut self, cursor: &mut Cursor<'t>, keep_implicit: bool) -> Result<bool> {
        let start = cursor.position();
        // Addresses, `csr_` masks and `target-flags` are too common to be looked up in vain.
        if matches!(cursor.peek(), b'%' | b'@' | b'c' | b't') {
            return self.other_operand(cursor);
        }
        match self.peek_word(cursor, false)? {
            first @ (Word::Register(_) | Word::RegisterFlag { .. }, _) => {
                self.register_operand(cursor, first, keep_implicit).map(|()| true)
            }
            (Word::SmallNumber(number), length) => {
                cursor.advance(length);
                Ok(self.keep(Operand::Imm(number.into()), cursor.since(start)))
            }
            _ => self.other_operand(cursor),
        }
    }

    fn other_operand(&mut self, cursor: &mut Cursor<'t>) -> Result<bool> {
        let start = cursor.position();
        let operand = match cursor.peek() {
            b'-' | b'0'..=b'9' => immediate(cursor)?,
            b'%' | b'@' | b'&' | b'<' => self.address(cursor, TargetFlags::NONE)?,
            b'!' => return skip_metadata(cursor).map(|()| true),
            _ => match self.keyword_operand(cursor)? {
                Some(operand) => operand,
                None => return Ok(false),
            },
        };
        Ok(self.keep(operand, cursor.since(start)))
    }

    /// Reads a register with its flags, from the word that comes next, and keeps it if it matters.
    #[inline(always)]
    pub(super) fn register_operand(
        &mut self,
        cursor: &mut Cursor<'t>,
        (mut word, mut length): (Word, usize),
        keep_implicit: bool,
    ) -> Result<()> {
        let mut is_implicit = false;
        while let Word::RegisterFlag { implicit } = word {
            is_implicit |= implicit;
            cursor.advance(length);
            (word, length) = self.peek_word(cursor, false)?;
        }
        let Word::Register(register) = word else { return Err(self.not_a_register(cursor)) };
        if keep_implicit || !is_implicit {
            self.keep(register.into(), cursor.position()..cursor.position() + length);
        } else if is_counted(self.target, register) {
            self.keep(Operand::Implicit(register), cursor.position()..cursor.position() + length);
        }
        cursor.advance(length);
        // Its tie to a result.
        if cursor.peek() == b'(' { cursor.skip() } else { Ok(()) }
    }

    /// Reads `$name`.
    pub(super) fn register(&mut self, cursor: &mut Cursor<'t>) -> Result<Reg> {
        let (Word::Register(register), length) = self.peek_word(cursor, false)? else {
            return Err(self.not_a_register(cursor));
        };
        cursor.advance(length);
        Ok(register)
    }

    #[cold]
    pub(super) fn not_a_register(&self, cursor: &Cursor<'t>) -> Error {
        let (mut after, start) = (*cursor, cursor.position());
        if !after.eat(b'%') {
            return cursor.expected("a register");
        }
        let what = match after.word().split_once('.') {
            Some(("stack" | "fixed-stack", _)) => "a frame index",
            Some(("subreg", _)) => "a subregister index",
            _ => "a virtual register",
        };
        self.too_early(what, after.since(start))
    }

    fn keyword_operand(&mut self, cursor: &mut Cursor<'t>) -> Result<Option<Operand>> {
        let before = *cursor;
        Ok(Some(match cursor.word() {
            "target-flags" => {
                let flags = self.target_flags(cursor)?;
                self.address(cursor, flags)?
            }
            "blockaddress" => {
                *cursor = before;
                self.address(cursor, TargetFlags::NONE)?
            }
            name if name.starts_with("csr_") => Operand::RegMask(self.named_mask(name.into())),
            word if self.target.has_kernels()
                && let Some(delay) = word.strip_prefix(".id0_") =>
            {
                Operand::Imm(gpu::delay(delay).ok_or_else(|| before.expected("a delay such as `.id0_VALU_DEP_1`"))?)
            }
            "CustomRegMask" => Operand::RegMask(self.register_set(cursor)?),
            "liveout" => Operand::LiveOut(self.register_set(cursor)?),
            "float" | "double" => Operand::Float(double(cursor)?),
            "i1" if cursor.eat_word("true") => Operand::Imm(1),
            "i1" if cursor.eat_word("false") => Operand::Imm(0),
            "i1" | "i8" | "i16" | "i32" | "i64" => immediate(cursor)?,
            "i128" => Operand::Imm(cursor.number("an immediate")?),
            _ => {
                *cursor = before;
                return Ok(None);
            }
        }))
    }

    fn target_flags(&mut self, cursor: &mut Cursor<'t>) -> Result<TargetFlags> {
        cursor.expect(b'(')?;
        let mut flags = TargetFlags::NONE;
        cursor.list(b')', |cursor| {
            let start = cursor.position();
            // Not a word, since LLVM writes `<unknown target flag>` for a flag that has no name.
            let name = cursor.take_while(|byte| !matches!(byte, b',' | b')')).trim_ascii_end();
            let flag = match self.flags.get(name) {
                Some(&flag) => flag,
                None => {
                    let unknown = || error::unknown("target flag", name, None).at_span(start..start + name.len());
                    *self.flags.entry(name).or_insert(self.target.flag(name).ok_or_else(unknown)?)
                }
            };
            flags = flags | flag;
            Ok(())
        })?;
        Ok(flags)
    }

    fn address(&mut self, cursor: &mut Cursor<'t>, flags: TargetFlags) -> Result<Operand> {
        let start = cursor.position();
        let referent = match cursor.peek() {
            b'%' if cursor.rest().starts_with(b"%bb.") => Referent::Block(self.block_reference(cursor)?),
            b'%' if cursor.eat_prefix(CONSTANT) => {
                Referent::Constant(Constant::from_u32(self.entry(cursor, CONSTANT, start)?))
            }
            b'%' if cursor.eat_prefix(JUMP_TABLE) => {
                Referent::JumpTable(JumpTable::from_u32(self.entry(cursor, JUMP_TABLE, start)?))
            }
            b'%' => return Err(self.not_a_register(cursor)),
            b'@' => Referent::Global(self.scope.global(cursor)?),
            b'&' => {
                cursor.advance(1);
                Referent::External(self.text(cursor.word_or_string()?))
            }
            b'<' => Referent::Label(self.text(symbol_name(cursor)?)),
            _ if cursor.eat_word("blockaddress") => {
                Referent::BlockAddress(self.scope.block_address(cursor, "%ir-block.")?)
            }
            _ => return Err(cursor.expected("an address")),
        };
        let offset = match cursor.peek() {
            sign @ (b'+' | b'-') => {
                let start = cursor.position();
                cursor.advance(1);
                let offset = cursor.integer()? * if sign == b'-' { -1 } else { 1 };
                let unfit = |_| error::out_of_range("an offset", offset, "within the range of i64");
                i64::try_from(offset).map_err(|cause| unfit(cause).at_span(cursor.since(start)))?
            }
            _ => 0,
        };
        Ok(Address::new(referent).with_flags(flags).with_offset(offset).into())
    }

    /// Reads the number of a constant or jump table. Its field may come after the body.
    fn entry(&mut self, cursor: &mut Cursor<'t>, prefix: &'static str, start: usize) -> Result<u32> {
        // The largest number is not an id, and names no entry either way.
        let number = cursor.number::<u32>("an id")?.min(u32::MAX - 1);
        if self.lacks(prefix, number) {
            self.early_uses.push((prefix, number, cursor.since(start)));
        }
        Ok(number)
    }

    pub(super) fn text(&mut self, text: Cow<'t, str>) -> TextId {
        *self.texts.entry(text).or_insert_with_key(|text| self.function.add_text(text))
    }

    fn named_mask(&mut self, name: Cow<'t, str>) -> RegisterSetId {
        let entry = self.masks.entry(name);
        *entry.or_insert_with_key(|name| self.function.add_register_set(RegisterSet::Named(name.to_string())))
    }

    /// Reads `($x0, $x1)`, or `("name")`.
    fn register_set(&mut self, cursor: &mut Cursor<'t>) -> Result<RegisterSetId> {
        cursor.expect(b'(')?;
        if cursor.peek() == b'"' {
            let set = self.named_mask(cursor.string()?);
            return cursor.expect(b')').map(|()| set);
        }
        let mut registers = Vec::new();
        if self.target.has_kernels() {
            registers = self.preserved_on_gpu(cursor)?;
        } else {
            cursor.list(b')', |cursor| self.register(cursor).map(|register| registers.push(register)))?;
        }
        Ok(self.function.add_register_set(RegisterSet::Listed(registers)))
    }
}

/// Reads 64 bits, with a sign or without.
#[inline]
fn immediate(cursor: &mut Cursor<'_>) -> Result<Operand> {
    let before = *cursor;
    match cursor.integer()? {
        value if value < i64::MIN.into() => Err(before.expected("a number of at most 64 bits")),
        value => Ok(Operand::Imm(value as i64)),
    }
}

/// Reads `<mcsymbol name>`.
pub(super) fn symbol_name<'t>(cursor: &mut Cursor<'t>) -> Result<Cow<'t, str>> {
    if !cursor.eat_prefix("<mcsymbol") {
        return Err(cursor.expected("`<mcsymbol name>`"));
    }
    let name = match cursor.peek() {
        b'"' => cursor.string()?,
        _ => cursor.take_while(|byte| byte != b'>').into(),
    };
    cursor.expect(b'>').map(|()| name)
}
