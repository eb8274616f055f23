//! The A64 instruction set: the tables generated from the `.isa` files here, and the operand types that go with them.

mod apple;
mod codecs;
mod immediates;
mod kinds;

pub use self::apple::print_apple;
pub use self::immediates::encode_logical_immediate;
pub use self::kinds::{Bitmask32, Bitmask64, ByteMask, Cond, Extend, FloatImm, Shift, condition};
use crate::Reg;
pub use crate::isa::immediates::encode_float_immediate;
use crate::isa::typed::{Imm, Op, Target, register_kind};
use crate::isa::{Feature, Features};

include!(concat!(env!("OUT_DIR"), "/aarch64.rs"));

crate::fixup::fields! {
    /// The 21-bit distance of `adr`.
    Adr,
    /// The 21-bit distance of `adrp`, in pages.
    Adrp,
    /// The immediate of `add` and `sub`.
    Add12,
    /// The unsigned offset of an access to 1 byte.
    LoadStore1,
    /// The unsigned offset of an access to 2 bytes.
    LoadStore2,
    /// The unsigned offset of an access to 4 bytes.
    LoadStore4,
    /// The unsigned offset of an access to 8 bytes.
    LoadStore8,
    /// The unsigned offset of an access to 16 bytes.
    LoadStore16,
    /// The distance of a literal load.
    Literal19,
    /// The halfword of `movz`, `movn` and `movk`. For this kind
    /// [`Expressions::admit`](crate::isa::Expressions::admit) gives the number of the halfword, 0 to 3.
    MoveWide,
    /// The distance of `tbz` and `tbnz`.
    Branch14,
    /// The distance of `b.cond`, `cbz` and `cbnz`.
    Branch19,
    /// The distance of `b`.
    Branch26,
    /// The distance of `bl`.
    Call26,
    /// The distance back to where the return address was signed.
    Backward16,
}
