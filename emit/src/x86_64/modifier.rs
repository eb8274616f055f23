//! x86-64's relocation modifiers.

use crate::architecture::modifiers;

modifiers! {
    At, Table {
        PLT "PLT", PLTOFF "PLTOFF", GOT "GOT", GOTOFF "GOTOFF", GOTPLT "GOTPLT",
        GOTPCREL "GOTPCREL", GOTPCREL_NORELAX "GOTPCREL_NORELAX", SIZE "SIZE",
    }
    At, ThreadLocal {
        TLSGD "TLSGD", TLSLD "TLSLD", DTPOFF "DTPOFF", GOTTPOFF "GOTTPOFF", TPOFF "TPOFF",
        TLSDESC "tlsdesc", TLSCALL "tlscall", TLVP "TLVP",
    }
    At, Direct { ABS8 "ABS8", IMGREL "IMGREL", SECREL32 "SECREL32" }
    Directive, Direct { SECIDX "secidx" }
}
