//! What the tests know of AArch64.

pub use mclower::aarch64::reg::{SP, X0 as ARGUMENT, X0 as RESULT};
pub use mclower::aarch64::{Builder, Frame};

pub const STACK_POINTER: u16 = 31;
pub const CALL_REACH: usize = 128 << 20;
/// Holds a call to any address.
pub const CALL_BYTES: u32 = 20;
/// `mov w0, #1` and `mov w0, #2`.
pub const SET_RESULT: [&[u8]; 2] = [&[0x20, 0, 0x80, 0x52], &[0x40, 0, 0x80, 0x52]];

/// Code that gives the address of `SYMBOL`, which lies in the module, in each way that has a relocation.
pub const ADDRESSES: &[&str] = &[
    "adr x0, SYMBOL",
    "adr x0, SYMBOL + 3; sub x0, x0, #3",
    "adrp x0, SYMBOL; add x0, x0, :lo12:SYMBOL",
    "adrp x0, :pg_hi21_nc:SYMBOL + 0x7001; add x0, x0, :lo12:SYMBOL + 0x7001; sub x0, x0, #0x7000; sub x0, x0, #1",
    "adrp x0, :got:SYMBOL; ldr x0, [x0, :got_lo12:SYMBOL]",
    "adrp x0, :got:SYMBOL + 8; ldr x0, [x0, :got_lo12:SYMBOL + 8]; sub x0, x0, #8",
    "ldr x0, :got:SYMBOL",
    "adrp x0, _GLOBAL_OFFSET_TABLE_; ldr x0, [x0, :gotpage_lo15:SYMBOL]",
    "ldr x0, =SYMBOL",
    "movz x0, :abs_g3:SYMBOL; movk x0, :abs_g2_nc:SYMBOL; movk x0, :abs_g1_nc:SYMBOL; movk x0, :abs_g0_nc:SYMBOL",
    "movz x0, :abs_g2:SYMBOL; movk x0, :abs_g1_nc:SYMBOL; movk x0, :abs_g0_nc:SYMBOL",
    "movz x0, :abs_g2_s:SYMBOL; movk x0, :abs_g1_nc:SYMBOL; movk x0, :abs_g0_nc:SYMBOL",
    "1: movz x0, :prel_g1:SYMBOL; movk x0, :prel_g0_nc:SYMBOL + 4; adr x1, 1b; add x0, x0, x1",
    "1: movz x0, :prel_g0:SYMBOL - 0x8000; adr x1, 1b + 0x8000; add x0, x0, x1",
    "1: movz x0, :prel_g3:SYMBOL - 0x70000; movk x0, :prel_g2_nc:SYMBOL - 0x70000 + 4
     movk x0, :prel_g1_nc:SYMBOL - 0x70000 + 8; movk x0, :prel_g0_nc:SYMBOL - 0x70000 + 12
     adr x1, 1b + 0x70000; add x0, x0, x1",
    "adr x1, 1f; ldrsh x0, [x1]; add x0, x0, x1; ret; 1: .hword SYMBOL - ., 0",
    "adr x1, 1f; ldrsw x0, [x1]; add x0, x0, x1; ret; 1: .word SYMBOL - .",
    "adr x1, 1f; ldr x0, [x1]; add x0, x0, x1; ret; 1: .xword SYMBOL - .",
    "adr x1, 1f; ldrsw x0, [x1]; ldr x0, [x0, x1]; ret; 1: .word SYMBOL@GOTPCREL",
    // These read the symbol's first bytes, which hold its address.
    "ldr x0, SYMBOL",
    "adrp x1, SYMBOL; ldr x0, [x1, :lo12:SYMBOL]",
    "adrp x1, SYMBOL; ldr q0, [x1, :lo12:SYMBOL]; fmov x0, d0",
    "adrp x1, SYMBOL; ldr w0, [x1, :lo12:SYMBOL + 4]; ldrh w2, [x1, :lo12:SYMBOL + 2]; orr x0, x2, x0, lsl #16
     ldrb w2, [x1, :lo12:SYMBOL + 1]; orr x0, x2, x0, lsl #8; ldrb w2, [x1, :lo12:SYMBOL]; orr x0, x2, x0, lsl #8",
    // These go to a function in another section, which gives it.
    "b elsewhere",
    "cbz xzr, elsewhere",
    "tbz xzr, #3, elsewhere",
    "adr x1, 1f; ldrsw x0, [x1]; add x0, x0, x1; br x0; 1: .word elsewhere@PLT - .",
];

/// An instruction that needs `far` to be near, and the name of its relocation.
pub const NEAR_REFERENCE: (&str, &str) = ("adrp x0, far", "R_AARCH64_ADR_PREL_PG_HI21");
pub const THREAD_LOCAL_REFERENCE: &str = "adrp x0, :gottprel:counter";
