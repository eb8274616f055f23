//! The prefixes that text puts on the line of an instruction.

use core::ops::BitOr;

use crate::Operand;

/// Prefixes of one instruction. They are its last operand, after all those that its opcode has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefixes(pub(super) u16);

/// Tells that operand from a number that is one too many.
const TAG: i64 = 0x5052_4658_4553 << 16;

impl Prefixes {
    /// None.
    pub const NONE: Self = Self(0);
    // The generator knows the first four.
    /// `lock`.
    pub(crate) const LOCK: Self = Self(1);
    /// `rep` or `repe`.
    pub const REP: Self = Self(1 << 1);
    /// `notrack`.
    pub(crate) const NOTRACK: Self = Self(1 << 2);
    /// `addr32`.
    pub(crate) const ADDRESS32: Self = Self(1 << 3);
    /// `repne`.
    pub(crate) const REPNE: Self = Self(1 << 4);
    /// `{vex}`, which changes nothing.
    pub(crate) const VEX: Self = Self(1 << 5);
    /// `{vex2}`, which changes nothing.
    pub(crate) const VEX2: Self = Self(1 << 6);
    /// `{vex3}`: VEX in three bytes.
    pub(crate) const VEX3: Self = Self(1 << 7);
    /// `{disp8}`: a displacement of zero takes a byte.
    pub(crate) const DISP8: Self = Self(1 << 8);
    /// `{disp32}`: a displacement takes four bytes.
    pub(crate) const DISP32: Self = Self(1 << 9);
    /// `{rex}`: a REX prefix that says nothing.
    pub(crate) const REX: Self = Self(1 << 10);

    /// Their names, in the order in which they are printed.
    pub(super) const NAMES: [(&str, Self); 10] = [
        ("lock", Self::LOCK),
        ("notrack", Self::NOTRACK),
        ("repne", Self::REPNE),
        ("rep", Self::REP),
        ("{vex}", Self::VEX),
        ("{vex2}", Self::VEX2),
        ("{vex3}", Self::VEX3),
        ("{disp8}", Self::DISP8),
        ("{disp32}", Self::DISP32),
        ("addr32", Self::ADDRESS32),
    ];
    /// The names that are only read.
    const OTHER_NAMES: [(&str, Self); 4] =
        [("repe", Self::REP), ("repz", Self::REP), ("repnz", Self::REPNE), ("{rex}", Self::REX)];

    /// The operand that gives an instruction these.
    pub const fn operand(self) -> Operand {
        Operand::Imm(TAG | self.0 as i64)
    }

    /// Those that `operand` gives, if it is of that kind.
    #[inline]
    pub fn from_operand(operand: Operand) -> Option<Self> {
        match operand {
            Operand::Imm(value) if value & !0xffff == TAG => Some(Self(value as u16)),
            _ => None,
        }
    }

    /// Whether it has any of `others`.
    #[inline]
    pub const fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// These, if `wanted`.
    #[inline]
    pub(super) const fn when(self, wanted: bool) -> Self {
        if wanted { self } else { Self::NONE }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let mut all = Self::NAMES.iter().chain(&Self::OTHER_NAMES);
        all.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, prefix)| prefix)
    }
}

impl BitOr for Prefixes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
