//! The small operands and rules of the memory formats.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Number, Printer, Reader, Rule, Site};
use crate::amdgpu::isa::feature;

pub(super) fn ensure(holds: bool, complaint: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(complaint) }
}

/// What follows `prefix`, which may be in either case.
pub(super) fn after<'a>(name: &'a str, prefix: &str) -> Option<&'a str> {
    name.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// The kind of access that `s_atc_probe` asks about. It is decimal where an inline constant would be.
pub(crate) struct Probe;

impl Codec for Probe {
    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        if field > 64 { Number::plain().hex() } else { Number::plain() }.print(field, site, out);
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        Number::plain().parse(text, site)
    }

    fn expected(&self, site: &Site) -> String {
        Number::plain().expected(site)
    }
}

/// The `scc` bit of a cache policy, which only gfx90a has.
pub(crate) struct SystemCoherence;

impl Rule for SystemCoherence {
    fn check(&self, scc: &[u32], gpu: Gpu) -> Result<(), &'static str> {
        ensure(scc == [0] || gpu.has(feature::GFX90A_INSTS), "cpol cannot have scc")
    }
}

/// The wave's value in a global synchronisation, which gfx90a reads as the first half of a pair.
pub(crate) struct SyncValue;

impl Rule for SyncValue {
    fn check(&self, fields: &[u32], gpu: Gpu) -> Result<(), &'static str> {
        ensure(
            matches!(fields, [register] if register % 2 == 0) || !gpu.has(feature::GFX90A_INSTS),
            "data0 must be an even register",
        )
    }
}

/// The scalar address of a scratch access, where the number of `exec_hi` means that there is none.
pub(crate) struct ScratchBase;

impl Rule for ScratchBase {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        ensure(fields != [0x7f], "saddr cannot be exec_hi")
    }
}
