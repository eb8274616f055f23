//! The `.cfi_` directives.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::symbol_name;
use crate::Context;
use crate::unwind::{Cfi, FrameDirective};

pub(super) fn write(out: &mut String, context: &Context, directive: FrameDirective<'_>) -> fmt::Result {
    out.push_str("\t.cfi_");
    match directive {
        FrameDirective::Tables(tables) => match (tables.unwinder, tables.debugger) {
            (true, true) => write!(out, "sections .eh_frame, .debug_frame"),
            (true, false) => write!(out, "sections .eh_frame"),
            (false, true) => write!(out, "sections .debug_frame"),
            (false, false) => write!(out, "sections"),
        },
        FrameDirective::Start { simple: false } => write!(out, "startproc"),
        FrameDirective::Start { simple: true } => write!(out, "startproc simple"),
        FrameDirective::End => write!(out, "endproc"),
        FrameDirective::Step(step) => write_step(out, context, step),
        FrameDirective::Personality(to) => {
            write!(out, "personality {}, {}", to.encoding, symbol_name(context, to.symbol))
        }
        FrameDirective::Lsda(to) => write!(out, "lsda {}, {}", to.encoding, symbol_name(context, to.symbol)),
        FrameDirective::ReturnColumn(number) => write!(out, "return_column {}", register(context, number)),
        FrameDirective::SignalFrame => write!(out, "signal_frame"),
        FrameDirective::BKeyFrame => write!(out, "b_key_frame"),
        FrameDirective::MteTaggedFrame => write!(out, "mte_tagged_frame"),
    }?;
    writeln!(out)
}

fn write_step(out: &mut String, context: &Context, step: &Cfi) -> fmt::Result {
    let name = |&number| register(context, number);
    match step {
        Cfi::DefCfa(number, offset) => write!(out, "def_cfa {}, {offset}", name(number)),
        Cfi::DefCfaRegister(number) => write!(out, "def_cfa_register {}", name(number)),
        Cfi::DefCfaOffset(offset) => write!(out, "def_cfa_offset {offset}"),
        Cfi::AdjustCfaOffset(by) => write!(out, "adjust_cfa_offset {by}"),
        Cfi::Offset(number, offset) => write!(out, "offset {}, {offset}", name(number)),
        Cfi::RelOffset(number, offset) => write!(out, "rel_offset {}, {offset}", name(number)),
        Cfi::ValOffset(number, offset) => write!(out, "val_offset {}, {offset}", name(number)),
        Cfi::Register(number, holder) => write!(out, "register {}, {}", name(number), name(holder)),
        Cfi::Restore(number) => write!(out, "restore {}", name(number)),
        Cfi::SameValue(number) => write!(out, "same_value {}", name(number)),
        Cfi::Undefined(number) => write!(out, "undefined {}", name(number)),
        Cfi::RememberState => write!(out, "remember_state"),
        Cfi::RestoreState => write!(out, "restore_state"),
        Cfi::WindowSave => write!(out, "window_save"),
        Cfi::NegateRaState => write!(out, "negate_ra_state"),
        Cfi::NegateRaStateWithPc => write!(out, "negate_ra_state_with_pc"),
        Cfi::Escape(bytes) => {
            out.push_str("escape");
            bytes
                .iter()
                .enumerate()
                .try_for_each(|(i, byte)| write!(out, "{} {byte:#04x}", if i == 0 { "" } else { "," }))
        }
    }
}

fn register(context: &Context, dwarf_number: u16) -> impl Display {
    let isa = context.architecture.isa;
    fmt::from_fn(move |f| match isa.dwarf_register(dwarf_number).and_then(|register| isa.register_syntax(register)) {
        Some(name) => f.write_str(name),
        None => dwarf_number.fmt(f),
    })
}
