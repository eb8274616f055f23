//! The `.cfi_` directives.

use alloc::vec::Vec;

use crate::asm::Statement;
use crate::unwind::{Cfi, EncodedPointer, FrameDirective, FrameTables};
use crate::{Directive, Result, error};

/// `DW_EH_PE_omit`.
const NO_POINTER: u8 = 0xff;

/// Carries out `.cfi_` and then `name`, if there is such a directive.
pub(super) fn directive(name: &str, statement: &mut Statement<'_>) -> Result<Option<()>> {
    let step;
    let directive = match name {
        "startproc" => Some(FrameDirective::Start { simple: statement.text.eat_word("simple") }),
        "endproc" => Some(FrameDirective::End),
        "personality" => pointer(statement)?.map(FrameDirective::Personality),
        "lsda" => pointer(statement)?.map(FrameDirective::Lsda),
        "return_column" => Some(FrameDirective::ReturnColumn(register(statement)?)),
        "signal_frame" => Some(FrameDirective::SignalFrame),
        "b_key_frame" => Some(FrameDirective::BKeyFrame),
        "mte_tagged_frame" => Some(FrameDirective::MteTaggedFrame),
        "sections" => Some(FrameDirective::Tables(tables(statement)?)),
        _ => {
            let Some(found) = read_step(name, statement)? else { return Ok(None) };
            step = found;
            Some(FrameDirective::Step(&step))
        }
    };
    directive.map_or(Ok(()), |directive| statement.out.directive(Directive::Frame(directive))).map(Some)
}

fn read_step(name: &str, statement: &mut Statement<'_>) -> Result<Option<Cfi>> {
    Ok(Some(match name {
        "def_cfa" => Cfi::DefCfa(register_and_comma(statement)?, statement.number()?),
        "def_cfa_register" => Cfi::DefCfaRegister(register(statement)?),
        "def_cfa_offset" => Cfi::DefCfaOffset(statement.number()?),
        "adjust_cfa_offset" => Cfi::AdjustCfaOffset(statement.number()?),
        "offset" => Cfi::Offset(register_and_comma(statement)?, statement.number()?),
        "rel_offset" => Cfi::RelOffset(register_and_comma(statement)?, statement.number()?),
        "val_offset" => Cfi::ValOffset(register_and_comma(statement)?, statement.number()?),
        "register" => Cfi::Register(register_and_comma(statement)?, register(statement)?),
        "restore" => Cfi::Restore(register(statement)?),
        "same_value" => Cfi::SameValue(register(statement)?),
        "undefined" => Cfi::Undefined(register(statement)?),
        "remember_state" => Cfi::RememberState,
        "restore_state" => Cfi::RestoreState,
        "window_save" => Cfi::WindowSave,
        "negate_ra_state" => Cfi::NegateRaState,
        "negate_ra_state_with_pc" => Cfi::NegateRaStateWithPc,
        "escape" => {
            let mut bytes = Vec::new();
            statement.list(|item| item.byte().map(|byte| bytes.push(byte)))?;
            Cfi::Escape(bytes.into())
        }
        _ => return Ok(None),
    }))
}

fn tables(statement: &mut Statement<'_>) -> Result<FrameTables> {
    let mut tables = FrameTables { unwinder: false, debugger: false };
    statement.list(|item| {
        match item.text.word() {
            ".eh_frame" => tables.unwinder = true,
            ".debug_frame" => tables.debugger = true,
            other => return Err(error::unsupported(format_args!("call frame information in `{other}`"))),
        }
        Ok(())
    })?;
    Ok(tables)
}

fn pointer(statement: &mut Statement<'_>) -> Result<Option<EncodedPointer>> {
    let encoding = statement.byte()?;
    if encoding == NO_POINTER {
        return Ok(None);
    }
    statement.text.expect(b',')?;
    Ok(Some(EncodedPointer { encoding, symbol: statement.symbol()? }))
}

/// Reads a register's name or its DWARF number.
fn register(statement: &mut Statement<'_>) -> Result<u16> {
    let (isa, mut ahead) = (statement.out.context.architecture.isa, statement.text);
    ahead.eat(b'%');
    let is_name = ahead.peek().is_some_and(|byte| byte.is_ascii_alphabetic());
    let name = ahead.word();
    match is_name.then(|| isa.register_from_syntax(name)).flatten() {
        Some(register) => {
            statement.text = ahead;
            isa.dwarf_number(register).ok_or_else(|| error::invalid("this register has no DWARF number"))
        }
        None if is_name && statement.out.context.symbols.find(name).is_none() => {
            Err(statement.text.expected("a register or its DWARF number"))
        }
        None => statement.number_in("a register's DWARF number", 0, u16::MAX),
    }
}

fn register_and_comma(statement: &mut Statement<'_>) -> Result<u16> {
    let number = register(statement)?;
    statement.text.expect(b',').map(|()| number)
}
