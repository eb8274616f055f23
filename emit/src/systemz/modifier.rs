//! SystemZ's relocation modifiers.

use crate::architecture::modifiers;

modifiers! {
    At, Table { PLT "PLT", GOT "GOT", GOTENT "GOTENT", GOTOFF "GOTOFF", PLTOFF "PLTOFF" }
    At, ThreadLocal {
        TLSGD "TLSGD", TLSLDM "TLSLDM", DTPOFF "DTPOFF",
        INDNTPOFF "INDNTPOFF", GOTNTPOFF "GOTNTPOFF", NTPOFF "NTPOFF",
    }
    Colons, ThreadLocal { TLS_GDCALL "tls_gdcall", TLS_LDCALL "tls_ldcall" }
}
