//! The conditions of a branch.

/// The values of the condition code for which a branch is taken. The comparison says whether the numbers are signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cond {
    /// Overflow; unordered.
    O = 1,
    /// High.
    H = 2,
    /// Not low or equal.
    Nle = 3,
    /// Low.
    L = 4,
    /// Not high or equal.
    Nhe = 5,
    /// Low or high.
    Lh = 6,
    /// Not equal.
    Ne = 7,
    /// Equal.
    E = 8,
    /// Not low or high.
    Nlh = 9,
    /// High or equal.
    He = 10,
    /// Not low.
    Nl = 11,
    /// Low or equal.
    Le = 12,
    /// Not high.
    Nh = 13,
    /// No overflow; ordered.
    No = 14,
}

impl Cond {
    /// The condition that holds when this one does not.
    #[must_use]
    pub const fn inverse(self) -> Self {
        use Cond::*;
        [No, Nh, Le, Nl, He, Nlh, E, Ne, Lh, Nhe, L, Nle, H, O][self as usize - 1]
    }
}
