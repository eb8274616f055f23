//! Numbers, flags and lists of bits: the operands and modifiers that need no code of their own.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Codec, Fit, Misfit, Printer, Reader, Site};
use crate::Operand;
use crate::amdgpu::Field;
use crate::amdgpu::isa::shortcut::{Shortcut, Stretch};
use crate::isa::Feature;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Unsigned,
    Signed,
    /// Unsigned, but a negative number is taken too.
    Either,
}

/// A number, alone or after a key and a colon.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    key: &'static str,
    names: &'static [&'static str],
    range: Option<(i32, i32)>,
    default: Option<u32>,
    needs: Option<Feature>,
    sign: Sign,
    is_hex: bool,
    is_always_shown: bool,
}

impl Number {
    pub(crate) const fn plain() -> Self {
        Self::keyed("")
    }

    pub(crate) const fn keyed(key: &'static str) -> Self {
        let (sign, default) = (Sign::Unsigned, Some(0));
        Self { key, names: &[], range: None, default, needs: None, sign, is_hex: false, is_always_shown: false }
    }

    pub(crate) const fn signed(self) -> Self {
        Self { sign: Sign::Signed, ..self }
    }

    pub(crate) const fn either_sign(self) -> Self {
        Self { sign: Sign::Either, ..self }
    }

    pub(crate) const fn hex(self) -> Self {
        Self { is_hex: true, ..self }
    }

    pub(crate) const fn default(self, field: u32) -> Self {
        Self { default: Some(field), ..self }
    }

    /// It is printed at its default too.
    pub(crate) const fn always(self) -> Self {
        Self { is_always_shown: true, ..self }
    }

    pub(crate) const fn required(self) -> Self {
        Self { default: None, ..self }
    }

    pub(crate) const fn range(self, least: i32, most: i32) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    /// Its values are written by these names. An empty one is no value.
    pub(crate) const fn names(self, names: &'static [&'static str]) -> Self {
        Self { names, ..self }
    }

    /// Without `feature` it is zero.
    pub(crate) const fn needs(self, feature: Feature) -> Self {
        Self { needs: Some(feature), ..self }
    }

    pub(crate) const fn shortcut(&self, width: u8) -> Shortcut {
        let (least, most) = match self.bounds(width) {
            _ if !self.names.is_empty() => return Shortcut::NONE,
            (least, most) if self.needs.is_some() => {
                (if least > 0 { least } else { 0 }, if most < 0 { most } else { 0 })
            }
            (least, most) => (if least < -0x7fff { -0x7fff } else { least }, if most > 0x7fff { 0x7fff } else { most }),
        };
        Shortcut::of_numbers(Stretch::new(
            least as i32,
            if least > most { 0 } else { (most - least + 1) as u16 },
            least as i16,
        ))
    }

    #[inline]
    const fn bounds(&self, width: u8) -> (i64, i64) {
        let most = (1 << width) - 1;
        match (self.range, self.sign) {
            (Some((least, most)), _) => (least as i64, most as i64),
            (None, Sign::Unsigned) => (0, most),
            (None, Sign::Signed) => (-(most + 1) / 2, most / 2),
            (None, Sign::Either) => (-(most + 1) / 2, most),
        }
    }

    fn name(&self, value: i64) -> Option<&'static str> {
        self.names.get(usize::try_from(value).ok()?).copied().filter(|name| !name.is_empty())
    }

    #[inline]
    fn field(&self, value: i64, site: &Site) -> Fit<u32> {
        let (least, most) = self.bounds(site.width);
        if !(least..=most).contains(&value) || !self.names.is_empty() && self.name(value).is_none() {
            return Err(Misfit::Invalid);
        }
        match self.needs {
            Some(feature) if value != 0 && !site.gpu.has(feature) => Err(Misfit::Lacking),
            _ => Ok(value as u32 & site.max_field()),
        }
    }

    fn value(&self, field: u32, site: &Site) -> i64 {
        let is_negative = self.sign == Sign::Signed && field > site.max_field() / 2;
        i64::from(field) - if is_negative { 1 << site.width } else { 0 }
    }
}

impl Codec for Number {
    #[inline]
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        match operand {
            // LLVM holds a true `i1` so.
            Operand::Imm(-1) if site.width == 1 => self.field(1, site),
            Operand::Imm(value) => self.field(value, site),
            _ => Err(Misfit::Invalid),
        }
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        let value = self.value(field, site);
        self.field(value, site).ok().map(|_| Operand::Imm(value))
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        if !self.key.is_empty() {
            out.extend([self.key, ":"]);
        }
        let value = self.value(field, site);
        match self.name(value) {
            Some(name) => out.push_str(name),
            None if self.is_hex => put!(out, "{}{:#x}", if value < 0 { "-" } else { "" }, value.unsigned_abs()),
            None => put!(out, "{value}"),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if !self.key.is_empty() && !text.key(self.key) {
            return Err(Misfit::Absent);
        }
        let unnamed = if self.key.is_empty() { Misfit::Absent } else { Misfit::Invalid };
        let value = if self.names.is_empty() { text.number()? } else { text.one_of(self.names).ok_or(unnamed)?.into() };
        self.field(value, site)
    }

    fn expected(&self, site: &Site) -> String {
        let names: Vec<&str> = self.names.iter().copied().filter(|name| !name.is_empty()).collect();
        match self.bounds(site.width) {
            _ if !names.is_empty() => format!("one of {}", names.join(", ")),
            (least, most) if least == most => format!("{least}"),
            (least, most) => format!("a number from {least} to {most}"),
        }
    }

    fn absent(&self) -> Option<u32> {
        self.default
    }

    fn is_shown(&self, field: u32) -> bool {
        self.is_always_shown || Some(field) != self.default
    }
}

/// A bit that is set by a word such as `glc`, and cleared by `noglc`.
pub(crate) struct Flag {
    word: &'static str,
    bit: Number,
}

impl Flag {
    pub(crate) const fn new(word: &'static str) -> Self {
        Self { word, bit: Number::plain() }
    }

    pub(crate) const fn needs(self, feature: Feature) -> Self {
        Self { bit: self.bit.needs(feature), ..self }
    }

    pub(crate) const fn shortcut(&self, width: u8) -> Shortcut {
        self.bit.shortcut(width)
    }
}

impl Codec for Flag {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        self.bit.encode(operand, site)
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        self.bit.decode(field, site)
    }

    fn print(&self, _: u32, _: &Site, out: &mut Printer) {
        out.push_str(self.word);
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if text.word(self.word) {
            return self.bit.field(1, site);
        }
        if text.peek().is_none_or(|first| first | 0x20 != b'n') {
            return Err(Misfit::Absent);
        }
        match text.name().split_at_checked(2) {
            Some((no, word)) if no.eq_ignore_ascii_case("no") && word.eq_ignore_ascii_case(self.word) => Ok(0),
            _ => Err(Misfit::Absent),
        }
    }

    fn expected(&self, site: &Site) -> String {
        if site.width == 0 { "0" } else { "0 or 1" }.into()
    }
}

/// A bit for each source, as in `op_sel:[0,1,0]`. The lowest is first.
pub(crate) struct List {
    key: &'static str,
    default: u32,
}

impl List {
    pub(crate) const fn new(key: &'static str) -> Self {
        Self { key, default: 0 }
    }

    pub(crate) const fn default(self, default: u32) -> Self {
        Self { default, ..self }
    }
}

impl Codec for List {
    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        out.extend([self.key, ":["]);
        for index in 0..site.width {
            out.extend([if index == 0 { "" } else { "," }, if field >> index & 1 == 0 { "0" } else { "1" }]);
        }
        out.push(']');
    }

    /// The bits that the text leaves out are zero, and so must those be that it has too many.
    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if !text.key(self.key) {
            return Err(Misfit::Absent);
        }
        text.expect(b'[')?;
        let mut field = 0;
        for index in 0..site.width.max(4) {
            field |= text.number_in(0..=1)? << index;
            if text.eat(b']') {
                return Ok(field);
            }
            text.expect(b',')?;
        }
        Err(Misfit::Invalid)
    }

    fn expected(&self, site: &Site) -> String {
        format!("a list of {} bits that this instruction has", site.width)
    }

    fn absent(&self) -> Option<u32> {
        Some(self.default)
    }
}

/// The distance of a branch: dwords from the next instruction, or a symbol.
pub(crate) struct Label;

impl Label {
    const DISTANCE: Number = Number::plain().either_sign();
}

impl Codec for Label {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        match operand {
            Operand::Expr(expr) => {
                site.target = Some(expr);
                Ok(0)
            }
            _ => Self::DISTANCE.encode(operand, site),
        }
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        Some(site.target.map_or(Operand::Imm(field.into()), Operand::Expr))
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        match site.target {
            Some(expr) => out.expr(expr),
            None => Self::DISTANCE.print(field, site, out),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        let expr = text.value(Field::Branch)?;
        self.encode(expr.as_constant().map_or(Operand::Expr(expr), Operand::Imm), site)
    }

    fn expected(&self, site: &Site) -> String {
        format!("a label or {}", Self::DISTANCE.expected(site))
    }

    fn distance(&self, operand: Operand) -> Option<i64> {
        if let Operand::Imm(dwords) = operand { Some(4 + 4 * i64::from(dwords as i16)) } else { None }
    }
}

/// An operand that only the compiler reads. It has neither bits nor text.
pub(crate) struct Unused;

impl Codec for Unused {
    fn encode(&self, _: Operand, _: &mut Site) -> Fit<u32> {
        Ok(0)
    }

    fn print(&self, _: u32, _: &Site, _: &mut Printer) {}

    fn parse(&self, _: &mut Reader, _: &mut Site) -> Fit<u32> {
        Err(Misfit::Absent)
    }

    fn expected(&self, _: &Site) -> String {
        "left out".into()
    }
}
