//! The fields of instructions that can hold a symbolic value.

/// What [`FixupKind::Field`](crate::FixupKind::Field) counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Field {
    /// The distance of A32's `b`.
    Branch24,
    /// The distance of A32's `ldr`.
    Load12,
}
