//! The AMDGPU pass of the AsmPrinter.

use mclower_emit::{Modifier, Triple, error};

use crate::printer::TablePointers;
use crate::pseudo::Generic;
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["amdgcn"],
    refusal,
    architecture: &mclower_emit::amdgpu::ARCHITECTURE,
    data_layout: |_| "",
    last_pass: "stack-frame-layout",
    lacks: None,
    uses_local_aliases: false,
    exception_pointers: |_| TablePointers::Address,
    own_entries: |_| None,
    structor: Modifier::NONE,
    code_flags: |_| 0,
    alignment_hint: |_, _| None,
    got_distance: |_| None,
    pseudos: Generic::SET,
    grammar: None,
    is_counted: None,
    flags: &[],
    print: |_, _, _, _| Err(error::unsupported("emitting modules for AMDGPU")),
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    (!triple.has("amdhsa")).then_some("AMDGPU under any system but `amdhsa`, as in `amdgcn-amd-amdhsa`")
}
