//! AArch64's relocation modifiers.

use crate::Modifier;
use crate::architecture::modifiers;

modifiers! {
    Colons, Direct {
        LO12 "lo12", PG_HI21_NC "pg_hi21_nc",
        ABS_G0 "abs_g0", ABS_G0_NC "abs_g0_nc", ABS_G0_S "abs_g0_s",
        ABS_G1 "abs_g1", ABS_G1_NC "abs_g1_nc", ABS_G1_S "abs_g1_s",
        ABS_G2 "abs_g2", ABS_G2_NC "abs_g2_nc", ABS_G2_S "abs_g2_s",
        ABS_G3 "abs_g3",
        PREL_G0 "prel_g0", PREL_G0_NC "prel_g0_nc",
        PREL_G1 "prel_g1", PREL_G1_NC "prel_g1_nc",
        PREL_G2 "prel_g2", PREL_G2_NC "prel_g2_nc",
        PREL_G3 "prel_g3",
    }
    Colons, Table { GOT "got", GOT_LO12 "got_lo12", GOTPAGE_LO15 "gotpage_lo15" }
    Colons, ThreadLocal {
        DTPREL_G0 "dtprel_g0", DTPREL_G0_NC "dtprel_g0_nc",
        DTPREL_G1 "dtprel_g1", DTPREL_G1_NC "dtprel_g1_nc",
        DTPREL_G2 "dtprel_g2",
        DTPREL_HI12 "dtprel_hi12", DTPREL_LO12 "dtprel_lo12", DTPREL_LO12_NC "dtprel_lo12_nc",
        TPREL_G0 "tprel_g0", TPREL_G0_NC "tprel_g0_nc",
        TPREL_G1 "tprel_g1", TPREL_G1_NC "tprel_g1_nc",
        TPREL_G2 "tprel_g2",
        TPREL_HI12 "tprel_hi12", TPREL_LO12 "tprel_lo12", TPREL_LO12_NC "tprel_lo12_nc",
        GOTTPREL "gottprel", GOTTPREL_LO12 "gottprel_lo12", GOTTPREL_G0_NC "gottprel_g0_nc", GOTTPREL_G1 "gottprel_g1",
        TLSDESC "tlsdesc", TLSDESC_LO12 "tlsdesc_lo12",
    }
    Colons, Direct { SECREL_HI12 "secrel_hi12", SECREL_LO12 "secrel_lo12" }
    At, Direct { IMGREL "IMGREL" }
    Directive, Direct { SECREL32 "secrel32", SECIDX "secidx" }
    At, Direct { PAGE "PAGE", PAGEOFF "PAGEOFF" }
    At, Table { GOTPAGE "GOTPAGE", GOTPAGEOFF "GOTPAGEOFF", GOT_ENTRY "GOT" }
    At, ThreadLocal { TLVPPAGE "TLVPPAGE", TLVPPAGEOFF "TLVPPAGEOFF" }
    Directive, ThreadLocal { TLSDESC_CALL "tlsdesccall" }
    At, Table { PLT "PLT", GOTPCREL "GOTPCREL" }
}

/// The first of the 16 bits that a modifier gives to `movz`, `movn` or `movk`.
pub(crate) fn move_wide_shift(modifier: Modifier) -> Option<u32> {
    match modifier {
        ABS_G0 | ABS_G0_NC | ABS_G0_S | PREL_G0 | PREL_G0_NC => Some(0),
        DTPREL_G0 | DTPREL_G0_NC | TPREL_G0 | TPREL_G0_NC | GOTTPREL_G0_NC => Some(0),
        ABS_G1 | ABS_G1_NC | ABS_G1_S | PREL_G1 | PREL_G1_NC => Some(16),
        DTPREL_G1 | DTPREL_G1_NC | TPREL_G1 | TPREL_G1_NC | GOTTPREL_G1 => Some(16),
        ABS_G2 | ABS_G2_NC | ABS_G2_S | PREL_G2 | PREL_G2_NC | DTPREL_G2 | TPREL_G2 => Some(32),
        ABS_G3 | PREL_G3 => Some(48),
        _ => None,
    }
}
