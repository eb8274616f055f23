//! The place of a load or a store.

/// The memory at a register plus a number of bytes. A plain register or a pair `(base, offset)` converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory<Base> {
    pub(crate) base: Base,
    pub(crate) offset: i64,
}

impl<Base> From<Base> for Memory<Base> {
    fn from(base: Base) -> Self {
        Self { base, offset: 0 }
    }
}

impl<Base> From<(Base, i64)> for Memory<Base> {
    fn from((base, offset): (Base, i64)) -> Self {
        Self { base, offset }
    }
}
