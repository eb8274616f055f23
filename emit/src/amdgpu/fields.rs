//! Fills the fields of instructions once their symbols have values.

/// The fields that can hold a symbolic value: what [`FixupKind::Field`](crate::FixupKind::Field) counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Field {
    /// The distance of a branch, in words from the next instruction. Its fixup lies at the instruction.
    Branch,
    /// The 32-bit literal after an instruction. Its fixup lies at the literal.
    Literal,
}

impl Field {
    /// The field with this number.
    #[inline]
    pub fn from_u8(number: u8) -> Option<Self> {
        [Self::Branch, Self::Literal].get(usize::from(number)).copied()
    }
}
