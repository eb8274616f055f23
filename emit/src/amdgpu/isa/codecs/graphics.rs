//! The operands of interpolation and export.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Site, Source};
use crate::Operand;

pub(crate) const LAST_ATTRIBUTE: u32 = 32;

/// The number in a name such as `attr12`.
fn numbered(name: &str, stem: &str) -> Option<u32> {
    let (start, digits) = name.split_at_checked(stem.len())?;
    digits.parse().ok().filter(|_| start.eq_ignore_ascii_case(stem))
}

/// An attribute, above the two bits of its channel: `attr3.y`.
pub(crate) struct Attribute;

impl Attribute {
    const CHANNELS: [&str; 4] = ["x", "y", "z", "w"];
}

impl Codec for Attribute {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        put!(out, "attr{}.{}", field >> 2, Self::CHANNELS[field as usize & 3]);
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        let (attribute, channel) = text.name().split_once('.').ok_or(Misfit::Absent)?;
        let number = numbered(attribute, "attr").filter(|&number| number <= LAST_ATTRIBUTE).ok_or(Misfit::Invalid)?;
        let channel = Self::CHANNELS.iter().position(|name| name.eq_ignore_ascii_case(channel));
        Ok(number << 2 | channel.ok_or(Misfit::Invalid)? as u32)
    }

    fn expected(&self, _: &Site) -> String {
        alloc::format!("an attribute and its channel, from attr0.x to attr{LAST_ATTRIBUTE}.w")
    }
}

/// Where an export goes.
pub(crate) struct ExportTarget;

/// Targets with consecutive numbers. If there are several, each name ends in its place among them.
struct Targets {
    stem: &'static str,
    first: u32,
    count: u32,
}

impl ExportTarget {
    fn all(gpu: Gpu) -> impl Iterator<Item = Targets> {
        let (has_primitives, is_gfx11) = (u32::from(gpu.generation() >= 10), u32::from(gpu.generation() >= 11));
        let all = [
            ("mrt", 0, 8),
            ("mrtz", 8, 1),
            ("null", 9, 1 - is_gfx11),
            ("pos", 12, 4 + has_primitives),
            ("prim", 20, has_primitives),
            ("dual_src_blend", 21, 2 * is_gfx11),
            ("param", 32, 32 * (1 - is_gfx11)),
        ];
        all.into_iter().map(|(stem, first, count)| Targets { stem, first, count }).filter(|targets| targets.count > 0)
    }

    fn group(field: u32, gpu: Gpu) -> Option<Targets> {
        Self::all(gpu).find(|targets| field.wrapping_sub(targets.first) < targets.count)
    }
}

impl Codec for ExportTarget {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        let Operand::Imm(value) = operand else { return Err(Misfit::Invalid) };
        u32::try_from(value).ok().filter(|&field| Self::group(field, site.gpu).is_some()).ok_or(Misfit::Invalid)
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        Self::group(field, site.gpu).map(|_| Operand::Imm(field.into()))
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        if let Some(Targets { stem, first, count }) = Self::group(field, site.gpu) {
            out.push_str(stem);
            if count > 1 {
                put!(out, "{}", field - first);
            }
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        let name = text.name();
        let number = |Targets { stem, first, count }| match count {
            1 => name.eq_ignore_ascii_case(stem).then_some(first),
            _ => numbered(name, stem).filter(|&place| place < count).map(|place| first + place),
        };
        Self::all(site.gpu).find_map(number).ok_or(Misfit::Invalid)
    }

    fn expected(&self, site: &Site) -> String {
        let mut text = String::from("one of");
        for Targets { stem, count, .. } in Self::all(site.gpu) {
            put!(text, " {stem}");
            if count > 1 {
                put!(text, "0..{}", count - 1);
            }
        }
        text
    }
}

/// A vector register below the bit that enables it, or `off`.
pub(crate) struct ExportSource;

impl ExportSource {
    const REGISTER: Source = Source::vector(1);
    const ENABLED: u32 = 0x100;
}

impl Codec for ExportSource {
    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        match field.checked_sub(Self::ENABLED) {
            Some(register) => Self::REGISTER.print(register, site, out),
            None => out.push_str("off"),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if text.word("off") {
            // A compressed export names each register twice, and may enable only one half of it.
            site.unsettled = Self::ENABLED - 1;
            return Ok(0);
        }
        Ok(Self::ENABLED | Self::REGISTER.parse(text, site)?)
    }

    fn expected(&self, _: &Site) -> String {
        "a vector register or `off`".into()
    }
}
