//! The fields of instructions that can hold a symbolic value.

crate::fixup::fields! {
    /// The distance of A32's `b`.
    Branch24,
    /// The distance of A32's `bl` without a condition.
    Call,
    /// The distance of A32's `bl` with one.
    ConditionalCall,
    /// The distance of A32's `blx`.
    CallExchange,
    /// The distance of A32's `ldr`, `ldrb` and `pld`.
    Load12,
    /// The distance of A32's `ldrh`, `ldrd` and the signed loads.
    Load8,
    /// The distance of A32's `vldr` and `ldc`.
    Load8x4,
    /// The distance of A32's `vldr.16`.
    Load8x2,
    /// The distance of A32's `adr`.
    Adr,
    /// The offset of A32's `ldr` from any register.
    Offset12,
    /// The halfword of A32's `movw` and `movt`.
    MoveHalf,
    /// A32's rotated byte.
    ModifiedImmediate,
    /// The distance of the 16-bit conditional branch.
    ThumbBranch8,
    /// The distance of the 16-bit `b`.
    ThumbBranch11,
    /// The distance of `cbz` and `cbnz`.
    ThumbCompareBranch,
    /// The distance of the 16-bit `ldr`.
    ThumbLoad8x4,
    /// The distance of the 16-bit `adr`.
    ThumbAdr8,
    /// The byte of the 16-bit `movs` and `adds`.
    ThumbByte,
    /// The distance of Thumb's `bl`.
    ThumbCall,
    /// The same before Armv6T2 and Armv6-M, where it has two bits fewer.
    ThumbPairCall,
    /// The distance of Thumb's `blx`.
    ThumbCallExchange,
    /// The distance of the conditional `b.w`.
    WideBranch20,
    /// The distance of the unconditional `b.w`.
    WideBranch24,
    /// The distance of `ldr.w` and its kin.
    WideLoad12,
    /// The distance of Thumb's `ldrd`, `vldr` and `ldc`.
    WideLoad8x4,
    /// The distance of Thumb's `vldr.16`.
    WideLoad8x2,
    /// The distance of `adr.w`.
    WideAdr,
    /// The halfword of Thumb's `movw` and `movt`.
    WideMoveHalf,
    /// Thumb's shifted or repeated byte.
    WideModifiedImmediate,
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
