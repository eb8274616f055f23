//! The SystemZ pass of the AsmPrinter, and SystemZ's conveniences in the builder.

use mclower_emit::{ObjectFormat, Triple, error};

use crate::printer::TablePointers;
use crate::pseudo::{FIRST_OF_TARGET, PseudoSet};
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["s390x", "systemz"],
    refusal,
    architecture: &mclower_emit::systemz::ARCHITECTURE,
    data_layout: |_| "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
    last_pass: "stack-frame-layout",
    lacks: None,
    uses_local_aliases: false,
    exception_pointers: |is_pic| if is_pic { TablePointers::Distance(4) } else { TablePointers::Address },
    alignment_hint: |_, _| None,
    got_distance: |_| None,
    pseudos: PseudoSet { first: FIRST_OF_TARGET, names: &[], find: |_| None },
    flags: &[],
    print: |_| Err(error::unsupported("machine functions for SystemZ")),
};

fn refusal(triple: &Triple) -> Option<&'static str> {
    match () {
        () if triple.has("zos") || triple.has("goff") => Some("z/OS and its GOFF objects"),
        () if triple.format() != ObjectFormat::Elf => Some("SystemZ in any format but ELF"),
        () => None,
    }
}
