//! The fields of instructions that can hold a symbolic value.

/// What [`FixupKind::Field`](crate::FixupKind::Field) counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Field {
    /// The distance of A32's `b`.
    Branch24,
    /// The distance of A32's `ldr`.
    Load12,
    /// The distance of `wls`, forward.
    LoopExit,
    /// The distance of `le`, backward.
    LoopStart,
    /// The distance from a branch future to its branch.
    FuturePoint,
    /// The target of `bf`.
    Future,
    /// The target of `bfl`.
    FutureCall,
    /// The target of `bfcsel`.
    FutureSelect,
    /// The place after the branch of `bfcsel`.
    FutureElse,
}
