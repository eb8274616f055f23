//! x86-64's relocation modifiers.

use crate::architecture::modifiers;

modifiers! {
    At, Table { PLT "PLT", GOTPCREL "GOTPCREL" }
    At, ThreadLocal { TLSCALL "tlscall" }
}
