//! DPP's patterns: which lane each lane takes its first source from.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Codec, Fit, Gpu, Misfit, Number, Printer, Reader, Site};
use crate::Operand;
use crate::amdgpu::isa::feature;

/// Prints `name:[a,b,...]`, the lane that each of `count` lanes reads.
fn print_lanes(name: &str, count: u32, field: u32, out: &mut Printer) {
    put!(out, "{name}:[");
    for lane in 0..count {
        put!(out, "{}{}", if lane == 0 { "" } else { "," }, (field >> (lane * count.ilog2())) % count);
    }
    out.push(']');
}

fn parse_lanes(count: u32, text: &mut Reader) -> Fit<u32> {
    let mut field = 0;
    for lane in 0..count {
        text.expect(if lane == 0 { b'[' } else { b',' })?;
        field |= text.number_in(0..=(count - 1).into())? << (lane * count.ilog2());
    }
    text.expect(b']')?;
    Ok(field)
}

/// A control that moves whole rows or the wavefront.
struct Movement {
    name: &'static str,
    /// The field of the first amount. The others follow it.
    first: u32,
    /// What may follow the colon, if it has one.
    amounts: Option<RangeInclusive<u32>>,
    exists: fn(Gpu) -> bool,
}

impl Movement {
    const fn new(name: &'static str, first: u32, amounts: RangeInclusive<u32>, exists: fn(Gpu) -> bool) -> Self {
        Self { name, first, amounts: Some(amounts), exists }
    }

    fn amounts(&self) -> RangeInclusive<u32> {
        self.amounts.clone().unwrap_or(0..=0)
    }

    fn amount(&self, field: u32) -> Option<u32> {
        let amounts = self.amounts();
        field.checked_sub(self.first)?.checked_add(*amounts.start()).filter(|amount| amounts.contains(amount))
    }
}

const ALWAYS: fn(Gpu) -> bool = |_| true;
const ON_GFX9: fn(Gpu) -> bool = |gpu| gpu.generation() == 9;
const SINCE_GFX10: fn(Gpu) -> bool = |gpu| gpu.generation() >= 10;
const NEW_BROADCAST: u32 = 0x150;

static MOVEMENTS: [Movement; 14] = [
    Movement::new("row_shl", 0x101, 1..=15, ALWAYS),
    Movement::new("row_shr", 0x111, 1..=15, ALWAYS),
    Movement::new("row_ror", 0x121, 1..=15, ALWAYS),
    Movement::new("wave_shl", 0x130, 1..=1, ON_GFX9),
    Movement::new("wave_rol", 0x134, 1..=1, ON_GFX9),
    Movement::new("wave_shr", 0x138, 1..=1, ON_GFX9),
    Movement::new("wave_ror", 0x13c, 1..=1, ON_GFX9),
    Movement { name: "row_mirror", first: 0x140, amounts: None, exists: ALWAYS },
    Movement { name: "row_half_mirror", first: 0x141, amounts: None, exists: ALWAYS },
    Movement::new("row_bcast", 0x142, 15..=15, ON_GFX9),
    Movement::new("row_bcast", 0x143, 31..=31, ON_GFX9),
    Movement::new("row_newbcast", NEW_BROADCAST, 0..=15, |gpu| gpu.has(feature::GFX90A_INSTS)),
    Movement::new("row_share", 0x150, 0..=15, SINCE_GFX10),
    Movement::new("row_xmask", 0x160, 0..=15, SINCE_GFX10),
];

/// `dpp_ctrl`: a permutation of each four lanes, or a [`Movement`].
pub(crate) struct DppControl {
    /// Whether an operand has 64 bits.
    pub is_wide: bool,
}

impl DppControl {
    fn only_broadcasts(&self, gpu: Gpu) -> bool {
        self.is_wide && gpu.has(feature::GFX90A_INSTS)
    }

    fn movements(&self, gpu: Gpu) -> impl Iterator<Item = &'static Movement> {
        let is_free = !self.only_broadcasts(gpu);
        MOVEMENTS.iter().filter(move |movement| (movement.exists)(gpu) && (is_free || movement.first == NEW_BROADCAST))
    }

    fn movement(&self, field: u32, gpu: Gpu) -> Option<(&'static Movement, u32)> {
        self.movements(gpu).find_map(|movement| Some((movement, movement.amount(field)?)))
    }

    fn checked(&self, field: u32, gpu: Gpu) -> Fit<u32> {
        let permutes = field <= 0xff && !self.only_broadcasts(gpu);
        if permutes || self.movement(field, gpu).is_some() { Ok(field) } else { Err(Misfit::Invalid) }
    }
}

impl Codec for DppControl {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        self.checked(Number::plain().encode(operand, site)?, site.gpu)
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        self.checked(field, site.gpu).ok().map(|field| Operand::Imm(field.into()))
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        match self.movement(field, site.gpu) {
            Some((Movement { name, amounts: None, .. }, _)) => out.push_str(name),
            Some((Movement { name, .. }, amount)) => put!(out, "{name}:{amount}"),
            None => print_lanes("quad_perm", 4, field, out),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if text.key("quad_perm") {
            return self.checked(parse_lanes(4, text)?, site.gpu);
        }
        let named = MOVEMENTS.iter().find(|movement| text.word(movement.name)).ok_or(Misfit::Absent)?;
        let amount = match named.amounts {
            Some(_) => text.expect(b':').and_then(|()| text.number_in(0..=31))?,
            None => 0,
        };
        let found =
            self.movements(site.gpu).find(|other| other.name == named.name && other.amounts().contains(&amount));
        found.map(|movement| movement.first + amount - movement.amounts().start()).ok_or(Misfit::Invalid)
    }

    fn expected(&self, site: &Site) -> String {
        let describe = |movement: &Movement| match movement.amounts.clone().map(RangeInclusive::into_inner) {
            None => movement.name.into(),
            Some((low, high)) if low == high => format!("{}:{low}", movement.name),
            Some((low, high)) => format!("{}:{low} to {high}", movement.name),
        };
        let movements = self.movements(site.gpu).map(describe).collect::<Vec<_>>().join(", ");
        if self.only_broadcasts(site.gpu) { movements } else { movements + " or quad_perm with four lanes from 0 to 3" }
    }

    fn absent(&self) -> Option<u32> {
        None
    }
}

/// `bound_ctrl`: a lane without a source reads zero. Before GFX11 `bound_ctrl:0` means that too.
pub(crate) struct BoundControl;

impl Codec for BoundControl {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        Number::plain().encode(operand, site)
    }

    fn print(&self, _: u32, _: &Site, out: &mut Printer) {
        out.push_str("bound_ctrl:1");
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        Ok(Number::keyed("bound_ctrl").parse(text, site)? | u32::from(site.gpu.generation() < 11))
    }

    fn expected(&self, _: &Site) -> String {
        "0 or 1".into()
    }
}

/// `dpp8`: a permutation of each eight lanes.
pub(crate) struct Dpp8Lanes;

impl Codec for Dpp8Lanes {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        print_lanes("dpp8", 8, field, out);
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        if text.key("dpp8") { parse_lanes(8, text) } else { Err(Misfit::Absent) }
    }

    fn expected(&self, _: &Site) -> String {
        "eight lanes from 0 to 7, in brackets".into()
    }

    fn absent(&self) -> Option<u32> {
        None
    }
}

/// DPP8's `fi`, which fetches from inactive lanes too. DPP8 has a mark in src0 for each choice: the operand is that mark,
/// and the field its last two bits.
pub(crate) struct Dpp8Fetch;

impl Dpp8Fetch {
    const MARK: i64 = 0xe8;
    const ACTIVE_ONLY: u32 = 1;
    const INACTIVE_TOO: u32 = 2;
}

impl Codec for Dpp8Fetch {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        let mut fields = [Self::ACTIVE_ONLY, Self::INACTIVE_TOO].into_iter();
        fields.find(|&field| self.decode(field, site) == Some(operand)).ok_or(Misfit::Must("233 or 234"))
    }

    fn decode(&self, field: u32, _: &mut Site) -> Option<Operand> {
        matches!(field, Self::ACTIVE_ONLY | Self::INACTIVE_TOO).then(|| Operand::Imm(Self::MARK + i64::from(field)))
    }

    fn print(&self, _: u32, _: &Site, out: &mut Printer) {
        out.push_str("fi:1");
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        if text.key("fi") { Ok(Self::ACTIVE_ONLY + text.number_in(0..=1)?) } else { Err(Misfit::Absent) }
    }

    fn expected(&self, _: &Site) -> String {
        "0 or 1".into()
    }

    fn absent(&self) -> Option<u32> {
        Some(Self::ACTIVE_ONLY)
    }
}
