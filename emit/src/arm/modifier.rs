//! ARM's relocation modifiers.

use crate::architecture::modifiers;

modifiers! {
    ColonsAround, Direct {
        LOWER16 "lower16", UPPER16 "upper16",
        LOWER0_7 "lower0_7", LOWER8_15 "lower8_15", UPPER0_7 "upper0_7", UPPER8_15 "upper8_15",
    }
    Pair, Table { LOWER16_SBREL "lower16 sbrel", UPPER16_SBREL "upper16 sbrel" }
    Parentheses, Direct { PREL31 "prel31" }
    Parentheses, Table {
        GOT "GOT", GOTOFF "GOTOFF", GOT_PREL "GOT_PREL", PLT "PLT",
        TARGET1 "target1", TARGET2 "target2", SBREL "sbrel", DEPENDENCY "none",
    }
    Parentheses, ThreadLocal {
        TLSGD "TLSGD", TLSLDM "TLSLDM", TLSLDO "tlsldo", GOTTPOFF "GOTTPOFF", TPOFF "TPOFF",
        TLSCALL "tlscall", TLSDESC "tlsdesc",
    }
    Directive, ThreadLocal { TLSDESCSEQ "tlsdescseq" }
}
