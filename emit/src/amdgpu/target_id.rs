//! What a code object is for: a GPU, and the two settings that must agree with those of the device.

use alloc::format;
use core::fmt::{self, Display};

use super::isa::{Gpu, ISA, feature};
use crate::architecture::ElfAbi;
use crate::isa::{Feature, Features};
use crate::{Result, Triple, error};

const ELFOSABI_AMDGPU_HSA: u8 = 64;

/// A setting that code may ask to be on or off, or work with either way.
struct Switch {
    name: &'static str,
    on: Feature,
    /// Every set of features starts with this one. It implies `on`, so a list that turns that off takes it away.
    allowed: Feature,
    /// Where `e_flags` has its two bits.
    shift: u32,
    /// The GPUs that have it, with spaces between them.
    gpus: &'static str,
}

const SWITCHES: [Switch; 2] = [
    Switch {
        name: "sramecc",
        on: feature::SRAMECC,
        allowed: feature::SRAMECC_ALLOWED,
        shift: 10,
        gpus: "gfx906 gfx908 gfx90a",
    },
    Switch {
        name: "xnack",
        on: feature::XNACK,
        allowed: feature::XNACK_ALLOWED,
        shift: 8,
        gpus: "gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx1010 gfx1011 gfx1012",
    },
];

/// The features that leave both switches open.
pub(super) const OPEN_SWITCHES: Features =
    Features::of(&[SWITCHES[0].allowed.0 as usize, SWITCHES[1].allowed.0 as usize]);

/// The GPUs by their numbers in `e_flags`, from the first. A dash is one of an earlier generation, or none.
const NUMBERED: (u32, &str) = (
    0x2c,
    "gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90c gfx1010 gfx1011 gfx1012 gfx1030 gfx1031 gfx1032 gfx1033 - - - \
     gfx1035 gfx1034 gfx90a - gfx1100 gfx1013 gfx1150 gfx1103 gfx1036 gfx1101 gfx1102 gfx1200 - gfx1151 - gfx942 - \
     gfx1201 gfx950",
);

fn numbered() -> impl Iterator<Item = (u32, &'static str)> {
    (NUMBERED.0..).zip(NUMBERED.1.split(' ')).filter(|&(_, name)| name != "-")
}

/// A GPU and its settings. It is displayed as in `gfx90a:sramecc+:xnack-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetId {
    gpu: &'static str,
    number: u32,
    /// In the order of [`SWITCHES`]. Absent if either will do, or if the GPU lacks the switch.
    choices: [Option<bool>; 2],
}

impl TargetId {
    /// What these features ask for. They must be those of a GPU.
    pub fn new(features: &Features) -> Result<Self> {
        let mut id = Self::plain(Gpu::new(features).name())?;
        id.choices = SWITCHES.each_ref().map(|switch| {
            let is_on = features.contains(switch.on);
            (id.has(switch) && (is_on || !features.contains(switch.allowed))).then_some(is_on)
        });
        Ok(id)
    }

    /// Reads what [`Display`] writes.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut parts = text.split(':');
        let mut id = Self::plain(parts.next().unwrap_or_default())?;
        for part in parts {
            let name = part.strip_suffix(['+', '-']);
            let index = SWITCHES.iter().position(|switch| Some(switch.name) == name && id.has(switch));
            let lacking = || error::invalid(format_args!("{} has no setting `{}`", id.gpu, part.escape_debug()));
            if id.choices[index.ok_or_else(lacking)?].replace(part.ends_with('+')).is_some() {
                return Err(error::duplicate("setting", name.unwrap_or_default()));
            }
        }
        Ok(id)
    }

    /// What the `e_flags` of a code object ask for.
    pub fn from_elf_flags(flags: u32) -> Result<Self> {
        let name = numbered().find(|&(number, _)| number == flags & 0xff).map(|(_, name)| name);
        let mut id = name.map_or_else(|| Err(Gpu::unknown(&format!("{:#x}", flags & 0xff))), Self::plain)?;
        id.choices = SWITCHES.each_ref().map(|switch| {
            let bits = flags >> switch.shift & 3;
            (id.has(switch) && bits >= 2).then_some(bits == 3)
        });
        Ok(id)
    }

    fn plain(name: &str) -> Result<Self> {
        let found = numbered().find(|&(_, known)| known == name && Gpu::names().any(|described| described == name));
        found.map(|(number, gpu)| Self { gpu, number, choices: [None; 2] }).ok_or_else(|| Gpu::unknown(name))
    }

    fn has(self, switch: &Switch) -> bool {
        switch.gpus.split(' ').any(|gpu| gpu == self.gpu)
    }

    /// Whether an instruction may run again after a page fault, for which XNACK keeps two registers.
    pub fn may_replay(self) -> bool {
        let ([_, xnack], [_, choice]) = (&SWITCHES, self.choices);
        self.has(xnack) && choice != Some(false)
    }

    /// What code that has parts for both is for, if one device can run it.
    pub fn join(mut self, other: Self) -> Result<Self> {
        let agree =
            self.choices.iter().zip(other.choices).all(|(own, other)| own.zip(other).is_none_or(|(a, b)| a == b));
        if self.gpu != other.gpu || !agree {
            return Err(error::invalid(format_args!("one code object cannot be for both {self} and {other}")));
        }
        self.choices.iter_mut().zip(other.choices).for_each(|(own, other)| *own = own.or(other));
        Ok(self)
    }

    /// Adds the features of its GPU to `features`, and sets the switches that it has chosen.
    pub fn select(self, features: &mut Features) {
        *features = features.union(&ISA.features(self.gpu, "", |_| {}));
        for (switch, choice) in SWITCHES.iter().zip(self.choices) {
            choice.into_iter().for_each(|is_on| ISA.set_feature(features, switch.on, is_on));
        }
    }

    /// The features of its GPU and its settings.
    pub fn features(self) -> Features {
        let mut features = OPEN_SWITCHES;
        self.select(&mut features);
        features
    }

    /// Its whole name, such as `amdgcn-amd-amdhsa--gfx90a:xnack-`.
    pub fn with_triple(self, triple: &Triple) -> impl Display {
        fmt::from_fn(move |f| {
            let mut parts = triple.as_str().splitn(4, '-').chain(core::iter::repeat("")).take(4);
            parts.try_for_each(|part| write!(f, "{part}-"))?;
            self.fmt(f)
        })
    }

    /// The header of a code object of this version.
    pub(super) fn elf_abi(self, version: u8) -> ElfAbi {
        let state = |(switch, choice): (&Switch, Option<bool>)| {
            choice.map_or(self.has(switch).into(), |is_on| 2 + u32::from(is_on)) << switch.shift
        };
        let flags = self.number | SWITCHES.iter().zip(self.choices).map(state).sum::<u32>();
        // The first version that ELF numbers is the second.
        ElfAbi { system: ELFOSABI_AMDGPU_HSA, version: version - 2, flags }
    }
}

impl Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.gpu)?;
        let mut chosen = SWITCHES.iter().zip(self.choices).filter_map(|(switch, choice)| Some((switch.name, choice?)));
        chosen.try_for_each(|(name, is_on)| write!(f, ":{name}{}", if is_on { '+' } else { '-' }))
    }
}
