//! AMDGPU's relocation modifiers.

use crate::architecture::modifiers;

modifiers! {
    At, Direct {
        REL32_LO "rel32@lo", REL32_HI "rel32@hi", REL64 "rel64",
        ABS32_LO "abs32@lo", ABS32_HI "abs32@hi", ABS64 "abs64",
    }
    At, Table { GOTPCREL "gotpcrel", GOTPCREL32_LO "gotpcrel32@lo", GOTPCREL32_HI "gotpcrel32@hi" }
}
