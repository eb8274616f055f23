//! The plain operands of program control.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Rule, Site};
use crate::Operand;

/// The field of a 16-bit number that is given as signed or as unsigned.
pub(super) fn halfword(operand: Operand) -> Fit<u32> {
    match operand {
        Operand::Imm(value @ -0x8000..=0xffff) => Ok(value as u32 & 0xffff),
        _ => Err(Misfit::Invalid),
    }
}

pub(super) fn parse_halfword(text: &mut Reader) -> Fit<u32> {
    halfword(Operand::Imm(text.number()?))
}

/// A 16-bit number, which is written in decimal if an inline constant could be it.
pub(crate) struct Count;

impl Codec for Count {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        halfword(operand)
    }

    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        if field <= 64 { put!(out, "{field}") } else { put!(out, "{field:#x}") }
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        parse_halfword(text)
    }

    fn expected(&self, _: &Site) -> String {
        "a 16-bit number".into()
    }
}

/// The operands that `m0` indexes: `gpr_idx(SRC0,DST)`.
pub(crate) struct IndexMode;

impl IndexMode {
    const OPERANDS: &[&str] = &["SRC0", "SRC1", "SRC2", "DST"];
}

impl Codec for IndexMode {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        out.push_str("gpr_idx(");
        let mut separator = "";
        for (_, name) in Self::OPERANDS.iter().enumerate().filter(|(bit, _)| field >> bit & 1 != 0) {
            put!(out, "{separator}{name}");
            separator = ",";
        }
        out.push(')');
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        if !text.call("gpr_idx") {
            return text.number_in(0..=15);
        }
        let mut field = 0;
        while !text.eat(b')') {
            if field != 0 {
                text.expect(b',')?;
            }
            field |= text
                .one_of(Self::OPERANDS)
                .map(|bit| 1 << bit)
                .filter(|bit| field & bit == 0)
                .ok_or(Misfit::Invalid)?;
        }
        Ok(field)
    }

    fn expected(&self, _: &Site) -> String {
        "0 to 15, or `gpr_idx(...)` with each of SRC0, SRC1, SRC2 and DST at most once".into()
    }
}

/// The operand of `s_version`: the generation that code is for, and flags.
pub(crate) struct Version;

impl Version {
    const GENERATIONS: [(&str, u32); 4] =
        [("UC_VERSION_GFX7", 0), ("UC_VERSION_GFX10", 4), ("UC_VERSION_GFX11", 6), ("UC_VERSION_GFX12", 9)];
    const FLAGS: [(&str, u32); 3] =
        [("UC_VERSION_W64_BIT", 0x2000), ("UC_VERSION_W32_BIT", 0x4000), ("UC_VERSION_MDP_BIT", 0x8000)];
    const UNNAMED_BITS: u32 = 0x1f00;

    /// Reads names and decimal numbers with `|` between them, up to the end. Parentheses cannot change the value.
    fn parse_union(text: &mut Reader) -> Option<u32> {
        let (mut field, mut depth) = (0, 0_usize);
        loop {
            while text.eat(b'(') {
                depth += 1;
            }
            field |= match Self::GENERATIONS.iter().chain(&Self::FLAGS).find(|(name, _)| text.word(name)) {
                Some(&(_, value)) => value,
                None => Some(text.name()).filter(|digits| !digits.starts_with('0'))?.parse::<u16>().ok()?.into(),
            };
            while depth > 0 && text.eat(b')') {
                depth -= 1;
            }
            if !text.eat(b'|') {
                return (depth == 0 && text.is_at_end()).then_some(field);
            }
        }
    }
}

impl Codec for Version {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        if field & Self::UNNAMED_BITS != 0 {
            return put!(out, "{field:#x}");
        }
        let flags = Self::FLAGS.iter().filter(|(_, bit)| field & bit != 0);
        out.extend(flags.clone().skip(1).map(|_| '('));
        match Self::GENERATIONS.iter().find(|(_, number)| *number == field & 0xff) {
            Some((name, _)) => out.push_str(name),
            None => put!(out, "{}", field & 0xff),
        }
        let mut close = "";
        for (name, _) in flags {
            put!(out, "{close}|{name}");
            close = ")";
        }
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        text.optional(Self::parse_union).map_or_else(|| parse_halfword(text), Ok)
    }

    fn expected(&self, _: &Site) -> String {
        "a 16-bit number, or names such as `UC_VERSION_GFX11|UC_VERSION_W32_BIT`".into()
    }
}

/// GFX11 no longer adds a register to the count that an instruction waits for.
pub(crate) struct OnlyNull;

impl Rule for OnlyNull {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        const NULL_ON_GFX11: u32 = 124;
        if fields == [NULL_ON_GFX11] { Ok(()) } else { Err("sdst must be `null`") }
    }
}
