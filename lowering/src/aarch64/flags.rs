//! AArch64's target flags: which part of an address an operand takes, and by what route.

use crate::ir::TargetFlags;
use crate::target::FlagName;

/// The low bits hold one of the parts.
const PART: TargetFlags = TargetFlags(7);
pub(super) const PAGE: TargetFlags = TargetFlags(1);
pub(super) const PAGE_OFFSET: TargetFlags = TargetFlags(2);
pub(super) const G3: TargetFlags = TargetFlags(3);
pub(super) const G2: TargetFlags = TargetFlags(4);
pub(super) const G1: TargetFlags = TargetFlags(5);
pub(super) const G0: TargetFlags = TargetFlags(6);
pub(super) const HI12: TargetFlags = TargetFlags(7);

pub(super) const COFF_STUB: TargetFlags = TargetFlags(1 << 3);
pub(super) const GOT: TargetFlags = TargetFlags(1 << 4);
/// The linker does not check that the value fits.
pub(super) const NO_CHECK: TargetFlags = TargetFlags(1 << 5);
pub(super) const TLS: TargetFlags = TargetFlags(1 << 6);
pub(super) const DLL_IMPORT: TargetFlags = TargetFlags(1 << 7);
pub(super) const SIGNED: TargetFlags = TargetFlags(1 << 8);
pub(super) const RELATIVE: TargetFlags = TargetFlags(1 << 9);
const TAGGED: TargetFlags = TargetFlags(1 << 10);

pub(super) fn part(flags: TargetFlags) -> TargetFlags {
    TargetFlags(flags.0 & PART.0)
}

const fn named_part(name: &'static str, value: TargetFlags) -> FlagName {
    FlagName { name, value, mask: PART }
}

const fn named_bit(name: &'static str, value: TargetFlags) -> FlagName {
    FlagName { name, value, mask: value }
}

pub(super) const NAMES: &[FlagName] = &[
    named_part("aarch64-page", PAGE),
    named_part("aarch64-pageoff", PAGE_OFFSET),
    named_part("aarch64-g3", G3),
    named_part("aarch64-g2", G2),
    named_part("aarch64-g1", G1),
    named_part("aarch64-g0", G0),
    named_part("aarch64-hi12", HI12),
    named_bit("aarch64-coffstub", COFF_STUB),
    named_bit("aarch64-got", GOT),
    named_bit("aarch64-nc", NO_CHECK),
    named_bit("aarch64-s", SIGNED),
    named_bit("aarch64-tls", TLS),
    named_bit("aarch64-dllimport", DLL_IMPORT),
    named_bit("aarch64-prel", RELATIVE),
    named_bit("aarch64-tagged", TAGGED),
];
