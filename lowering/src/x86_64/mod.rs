//! The x86-64 pass of the AsmPrinter, and x86-64's conveniences in the builder.

use mclower_emit::error;

use crate::pseudo::PseudoSet;
use crate::target::Backend;

pub(crate) static BACKEND: Backend = Backend {
    names: &["x86_64", "amd64"],
    ..Backend::plain(
        &mclower_emit::x86_64::ARCHITECTURE,
        PseudoSet { first: 0, names: &[], find: |_| None },
        |_, _, _, _| Err(error::unsupported("MachineInstrs of x86-64")),
    )
};
