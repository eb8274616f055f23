//! The kinds of field that are filled in after layout, or by the linker.

/// The shape of a field that holds an [`Expr`](crate::Expr).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// A plain number of this many bytes.
    Data(u8),
    /// A field of an instruction, in the target's own numbering.
    Field(u8),
}
