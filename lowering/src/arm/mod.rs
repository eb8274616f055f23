//! The ARM pass of the AsmPrinter.

use mclower_emit::arm::triple;
use mclower_emit::{ObjectFormat, Triple, error};

use crate::printer::TablePointers;
use crate::pseudo::Generic;
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["arm", "thumb", "armv*", "thumbv*", "armeb*", "thumbeb*"],
    refusal,
    architecture: &mclower_emit::arm::ARCHITECTURE,
    data_layout: |_| "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
    last_pass: "stack-frame-layout",
    lacks: None,
    uses_local_aliases: false,
    exception_pointers: |_| TablePointers::Address,
    alignment_hint: |_, _| None,
    got_distance: |_| None,
    pseudos: Generic::SET,
    flags: &[],
    print: |_| Err(error::unsupported("machine IR for ARM")),
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    match triple::version(triple) {
        _ if triple.format() != ObjectFormat::Elf => Some("32-bit ARM in any format but ELF"),
        version if version.starts_with("eb") || version.ends_with("eb") => Some("big-endian ARM"),
        version if !version.is_empty() && triple::architecture(version).is_none() => Some("this version of ARM"),
        _ => None,
    }
}
