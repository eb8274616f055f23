//! The operands that make a wave wait: `s_waitcnt`, `s_waitcnt_depctr` and `s_delay_alu`.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Site, halfword, parse_halfword};
use crate::Operand;
use crate::amdgpu::isa::feature;

/// A counter that is written `name(value)`. With all its bits set, nothing waits for it.
#[derive(Clone, Copy)]
struct Counter {
    name: &'static str,
    /// Its bits, which need not be adjacent.
    mask: u32,
}

impl Counter {
    const fn new(name: &'static str, mask: u32) -> Self {
        Self { name, mask }
    }

    fn maximum(self) -> u32 {
        (1 << self.mask.count_ones()) - 1
    }

    /// The place of each bit in the field, with its place in the value.
    fn places(self) -> impl Iterator<Item = (u32, u32)> {
        (0..16).filter(move |bit| self.mask >> bit & 1 != 0).zip(0..)
    }

    fn get(self, field: u32) -> u32 {
        self.places().map(|(from, to)| (field >> from & 1) << to).sum()
    }

    fn set(self, field: u32, value: u32) -> u32 {
        field & !self.mask | self.places().map(|(to, from)| (value >> from & 1) << to).sum::<u32>()
    }
}

fn all_bits(counters: &[Counter]) -> u32 {
    counters.iter().map(|counter| counter.mask).sum()
}

/// Writes the counters that are waited for, or all if none is.
fn print_counters(counters: &[Counter], field: u32, out: &mut Printer) {
    let is_idle = all_bits(counters) & !field == 0;
    let mut separator = "";
    for counter in counters.iter().filter(|counter| is_idle || counter.mask & !field != 0) {
        put!(out, "{separator}{}({})", counter.name, counter.get(field));
        separator = " ";
    }
}

/// Reads a counter's name and parenthesis, and says whether the name ends in `_sat`.
fn parse_counter_name(counters: &[Counter], text: &mut Reader) -> Option<(Counter, bool)> {
    text.optional(|text| {
        let name = text.name();
        let saturated = name.split_at_checked(name.len().saturating_sub(4));
        let stem = saturated.filter(|(_, ending)| ending.eq_ignore_ascii_case("_sat")).map(|(stem, _)| stem);
        let counter = counters.iter().find(|counter| counter.name.eq_ignore_ascii_case(stem.unwrap_or(name)))?;
        text.eat(b'(').then_some((*counter, stem.is_some()))
    })
}

/// Reads counters with spaces, `&` or commas between them, or the whole field as a number.
fn parse_counters(counters: &[Counter], text: &mut Reader) -> Fit<u32> {
    let Some(mut next) = parse_counter_name(counters, text) else { return parse_halfword(text) };
    let mut field = all_bits(counters);
    let mut seen = 0;
    loop {
        let (counter, saturates) = next;
        if seen & counter.mask != 0 {
            return Err(Misfit::Must("a list that has each counter only once"));
        }
        seen |= counter.mask;
        let value = u32::try_from(text.number()?).ok().filter(|&value| saturates || value <= counter.maximum());
        field = counter.set(field, value.ok_or(Misfit::Invalid)?.min(counter.maximum()));
        text.expect(b')')?;
        if text.is_at_end() {
            return Ok(field);
        }
        _ = text.eat(b'&') || text.eat(b',');
        next = parse_counter_name(counters, text).ok_or(Misfit::Invalid)?;
    }
}

fn expected_counters(counters: &[Counter]) -> String {
    let mut text = String::from("a 16-bit number, or some of");
    for counter in counters {
        put!(text, " {}(0..{})", counter.name, counter.maximum());
    }
    text
}

/// The operand of `s_waitcnt`: how many accesses of each kind may still be in flight.
pub(crate) struct WaitCounts;

impl WaitCounts {
    fn counters(gpu: Gpu) -> [Counter; 3] {
        let (memory, export, local) = match gpu.generation() {
            9 => (0xc00f, 0x0070, 0x0f00),
            10 => (0xc00f, 0x0070, 0x3f00),
            _ => (0xfc00, 0x0007, 0x03f0),
        };
        [Counter::new("vmcnt", memory), Counter::new("expcnt", export), Counter::new("lgkmcnt", local)]
    }
}

impl Codec for WaitCounts {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        halfword(operand)
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        print_counters(&Self::counters(site.gpu), field, out);
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        parse_counters(&Self::counters(site.gpu), text)
    }

    fn expected(&self, site: &Site) -> String {
        expected_counters(&Self::counters(site.gpu))
    }
}

/// The operand of `s_waitcnt_depctr`: how many uses of registers by earlier instructions may be unfinished.
pub(crate) struct Dependencies;

impl Dependencies {
    const COUNTERS: &[Counter] = &[
        Counter::new("depctr_hold_cnt", 0x0080),
        Counter::new("depctr_sa_sdst", 0x0001),
        Counter::new("depctr_va_vdst", 0xf000),
        Counter::new("depctr_va_sdst", 0x0e00),
        Counter::new("depctr_va_ssrc", 0x0100),
        Counter::new("depctr_va_vcc", 0x0002),
        Counter::new("depctr_vm_vsrc", 0x001c),
    ];

    fn counters(gpu: Gpu) -> &'static [Counter] {
        &Self::COUNTERS[usize::from(!gpu.has(feature::GFX10_3_INSTS))..]
    }
}

impl Codec for Dependencies {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        halfword(operand)
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        let counters = Self::counters(site.gpu);
        match field & !all_bits(counters) {
            0 => print_counters(counters, field, out),
            _ => put!(out, "{field:#x}"),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        parse_counters(Self::counters(site.gpu), text)
    }

    fn expected(&self, site: &Site) -> String {
        expected_counters(Self::counters(site.gpu))
    }
}

/// The operand of `s_delay_alu`: what the next instruction, and one soon after it, depend on.
pub(crate) struct Delay;

impl Delay {
    const CAUSES: &[&str] = &[
        "NO_DEP",
        "VALU_DEP_1",
        "VALU_DEP_2",
        "VALU_DEP_3",
        "VALU_DEP_4",
        "TRANS32_DEP_1",
        "TRANS32_DEP_2",
        "TRANS32_DEP_3",
        "FMA_ACCUM_CYCLE_1",
        "SALU_CYCLE_1",
        "SALU_CYCLE_2",
        "SALU_CYCLE_3",
    ];
    const DISTANCES: &[&str] = &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];
    const PARTS: [(Counter, &[&str]); 3] = [
        (Counter::new("instid0", 0x00f), Self::CAUSES),
        (Counter::new("instskip", 0x070), Self::DISTANCES),
        (Counter::new("instid1", 0x780), Self::CAUSES),
    ];
}

impl Codec for Delay {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        halfword(operand)
    }

    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        let names = Self::PARTS.map(|(part, names)| names.get(part.get(field) as usize));
        if field & 0x7ff == 0 || names.contains(&None) {
            return put!(out, "{field}");
        }
        let mut separator = "";
        for ((part, _), name) in Self::PARTS.iter().zip(names.into_iter().flatten()) {
            if field & part.mask != 0 {
                put!(out, "{separator}{}({name})", part.name);
                separator = " | ";
            }
        }
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        let (mut field, mut seen) = (0, 0);
        while let Some((part, names)) =
            Self::PARTS.iter().find(|(part, _)| seen & part.mask == 0 && text.call(part.name))
        {
            seen |= part.mask;
            field = part.set(field, text.one_of(names).ok_or(Misfit::Invalid)?);
            text.expect(b')')?;
            if !text.eat(b'|') {
                return Ok(field);
            }
        }
        if seen == 0 { parse_halfword(text) } else { Err(Misfit::Invalid) }
    }

    fn expected(&self, _: &Site) -> String {
        "a 16-bit number, or parts of `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`".into()
    }
}
