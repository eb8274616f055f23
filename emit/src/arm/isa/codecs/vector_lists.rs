//! Lists of floating-point and vector registers.

use core::fmt::Write;
use core::ops::Range;

use super::common::{parse_list, print_list};
use crate::arm::isa::{DPR, ISA, QPR, SPR};
use crate::isa::{Codec, Printer, Scanner};
use crate::{Operand, Reg};

/// The numbers of the `d` registers that `reg` is made of.
fn doubles(reg: Reg) -> Option<Range<u8>> {
    let halves = || QPR::from_reg(reg).map(|quad| 2 * quad.number()..2 * quad.number() + 2);
    DPR::from_reg(reg).map(|double| double.number()..double.number() + 1).or_else(halves)
}

/// The consecutive registers of a load or store multiple. The field is the first, and then how many there are.
pub(crate) struct Run {
    count_width: u32,
    most: u8,
    register: fn(u8) -> Option<Reg>,
    numbers: fn(Reg) -> Option<Range<u8>>,
}

impl Run {
    pub(crate) const fn singles() -> Self {
        let numbers = |reg| SPR::from_reg(reg).map(|single| single.number()..single.number() + 1);
        Self { count_width: 8, most: 32, register: |number| SPR::new(number).map(SPR::reg), numbers }
    }

    pub(crate) const fn doubles(most: u8) -> Self {
        Self { count_width: 7, most, register: |number| DPR::new(number).map(DPR::reg), numbers: doubles }
    }

    fn members(&self, field: u64) -> Range<u8> {
        let first = (field >> self.count_width) as u8;
        first..first.saturating_add((field & ((1 << self.count_width) - 1)) as u8)
    }

    fn field(&self, members: Range<u8>) -> Option<u64> {
        let field = u64::from(members.start) << self.count_width | members.len() as u64;
        self.decode(field).map(|_| field)
    }

    /// Adds the registers from `first` to `last`, which must follow those of `run`.
    fn extend(&self, run: &mut Option<Range<u8>>, first: Reg, last: Reg) -> Option<()> {
        let more = (self.numbers)(first)?.start..(self.numbers)(last)?.end;
        let run = run.get_or_insert(more.start..more.start);
        (run.end == more.start && !more.is_empty()).then(|| run.end = more.end)
    }
}

impl Codec for Run {
    fn decode(&self, field: u64) -> Option<i64> {
        let members = self.members(field);
        ((1..=self.most.into()).contains(&members.len()) && members.end <= 32).then_some(field.cast_signed())
    }

    fn encode_list(&self, operands: &[Operand]) -> Option<u64> {
        let mut run = None;
        operands.iter().try_for_each(|operand| match *operand {
            Operand::Reg(reg) => self.extend(&mut run, reg, reg),
            _ => None,
        })?;
        self.field(run?)
    }

    fn decode_list(&self, field: u64, push: &mut dyn FnMut(Reg)) {
        self.members(field).filter_map(self.register).for_each(push);
    }

    fn limit(&self, field: u64) -> Option<Reg> {
        (self.register)(self.members(field).next_back()?)
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_list(self.members(field).filter_map(self.register), out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let mut run = None;
        parse_list(scanner, |first, last| self.extend(&mut run, first, last))?;
        self.field(run?)
    }
}

/// What LLVM writes, and reads back, for the members of an unpredictable list that runs past `d31`.
const PAST_THE_END: [&str; 3] = ["fpinst2", "mvfr0", "mvfr1"];

/// The part of each register that a list names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    AllLanes,
    Lane(u64),
}

impl Part {
    fn parse(scanner: &mut Scanner) -> Option<Self> {
        if !scanner.literal(b"[") {
            return Some(Self::Whole);
        }
        if scanner.literal(b"]") {
            return Some(Self::AllLanes);
        }
        let lane = u64::try_from(scanner.literal(b"#").then(|| scanner.number())??).ok()?;
        scanner.literal(b"]").then_some(Self::Lane(lane))
    }
}

/// The `d` registers of a structure or a table, each `gap` after the last. The field is the first, and then any lane.
pub(crate) struct VectorList {
    count: u8,
    gap: u8,
    /// With the number of lanes in place of a lane.
    part: Part,
}

impl VectorList {
    pub(crate) const fn whole(count: u8, gap: u8) -> Self {
        Self { count, gap, part: Part::Whole }
    }

    pub(crate) const fn all_lanes(count: u8, gap: u8) -> Self {
        Self { count, gap, part: Part::AllLanes }
    }

    /// One lane of `width` bits.
    pub(crate) const fn lane(count: u8, gap: u8, width: u64) -> Self {
        Self { count, gap, part: Part::Lane(64 / width) }
    }

    /// Reads a register or a range of them, and gives their numbers.
    fn item(scanner: &mut Scanner) -> Option<(Range<u8>, Part)> {
        let member = |scanner: &mut Scanner| {
            let past = (32..).zip(PAST_THE_END).find(|(_, name)| scanner.literal(name.as_bytes()));
            let numbers = past.map(|(number, _)| number..number + 1).or_else(|| doubles(scanner.register()?))?;
            Some((numbers, Part::parse(scanner)?))
        };
        let (first, part) = member(scanner)?;
        let (last, last_part) = if scanner.literal(b"-") { member(scanner)? } else { (first.clone(), part) };
        (first.start < last.end && part == last_part).then_some((first.start..last.end, part))
    }
}

impl Codec for VectorList {
    fn print(&self, field: u64, out: &mut Printer) {
        let (first, part) = match self.part {
            Part::Lane(lanes) => (field / lanes, Part::Lane(field % lanes)),
            part => (field, part),
        };
        for index in 0..self.count {
            let number = first as u8 + index * self.gap;
            let name = DPR::new(number).and_then(|double| ISA.register_syntax(double.reg()));
            out.push_str(if index == 0 { "{" } else { ", " });
            out.extend(name.or_else(|| PAST_THE_END.get(usize::from(number - 32)).copied()));
            match part {
                Part::Whole => {}
                Part::AllLanes => out.push_str("[]"),
                Part::Lane(lane) => _ = write!(out, "[{lane}]"),
            }
        }
        out.push('}');
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let has_braces = scanner.literal(b"{");
        let (mut numbers, part) = Self::item(scanner)?;
        let first = numbers.start;
        for expected in (first..).step_by(self.gap.into()).take(self.count.into()) {
            if numbers.is_empty() && has_braces && scanner.literal(b",") {
                (numbers, _) = Self::item(scanner).filter(|&(_, own)| own == part)?;
            }
            numbers.next().filter(|&number| number == expected)?;
        }
        if first >= 32 || !numbers.is_empty() || has_braces && !scanner.literal(b"}") {
            return None;
        }
        match (self.part, part) {
            (Part::Lane(lanes), Part::Lane(lane)) => (lane < lanes).then(|| u64::from(first) * lanes + lane),
            (wanted, _) => (wanted == part).then_some(first.into()),
        }
    }
}
