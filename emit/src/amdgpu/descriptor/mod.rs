//! Kernel descriptors: the 64 bytes from which the hardware sets a kernel's waves up.

mod settings;
mod words;

use alloc::format;

pub use self::settings::Setting;
use self::settings::{COUNT, Place};
use super::TargetId;
use super::isa::{Gpu, feature};
use crate::isa::Features;
use crate::{Expr, Result, error};

/// What the symbol of a descriptor adds to that of its kernel.
pub const SUFFIX: &str = ".kd";
/// The bytes of a descriptor.
pub const SIZE: usize = 64;

/// The settings of one kernel for one GPU.
#[derive(Clone, Debug)]
pub struct Descriptor {
    features: Features,
    values: [Option<Expr>; COUNT],
}

impl Descriptor {
    /// A descriptor in which nothing is set. The counts of registers have no default.
    pub fn new(features: &Features) -> Self {
        Self { features: *features, values: [None; COUNT] }
    }

    /// Gives a setting its value. One that the GPU lacks is neither written nor encoded.
    pub fn set(&mut self, setting: Setting, value: impl Into<i64>) {
        self.values[setting as usize] = Some(Expr::constant(value.into()));
    }

    /// The names, without `.amdhsa_`, and the values of what is set.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, Expr)> {
        let gpu = self.gpu();
        Setting::all(gpu).filter_map(move |setting| Some((setting.name(gpu), self.values[setting as usize]?)))
    }

    /// Carries out the directive `.amdhsa_NAME`.
    pub(super) fn set_by_name(&mut self, name: &str, value: Expr) -> Result<()> {
        let gpu = self.gpu();
        if name == "reserve_xnack_mask" {
            let id = TargetId::new(&self.features)?;
            let is_reserved = i64::from(id.may_replay());
            return match value.as_constant() == Some(is_reserved) {
                true => Ok(()),
                false => Err(error::invalid(format_args!("`.amdhsa_{name}` must be {is_reserved} on {id}"))),
            };
        }
        let Some(setting) = Setting::all(gpu).find(|setting| setting.name(gpu) == name) else {
            if Setting::exists(name) {
                return Err(error::invalid(format_args!("{} has no `.amdhsa_{name}`", gpu.name())));
            }
            let near = crate::isa::nearest(Setting::all(gpu).map(|setting| setting.name(gpu)), name);
            let hint = near.map(|near| format!("did you mean `.amdhsa_{near}`?"));
            return Err(error::unknown("directive", format_args!(".amdhsa_{name}"), hint));
        };
        if self.values[setting as usize].replace(value).is_some() {
            return Err(error::duplicate("setting", format_args!(".amdhsa_{name}")));
        }
        value.as_constant().map_or(Ok(()), |number| self.in_range(setting, number).map(drop))
    }

    /// Puts numbers in place of the values that `evaluate` knows, and says whether all are numbers then.
    pub(super) fn resolve(&mut self, evaluate: impl Fn(Expr) -> Option<i64>) -> bool {
        for value in self.values.iter_mut().flatten() {
            *value = value.as_constant().or_else(|| evaluate(*value)).map_or(*value, Expr::constant);
        }
        self.values.iter().flatten().all(|value| value.as_constant().is_some())
    }

    fn gpu(&self) -> Gpu {
        Gpu::new(&self.features)
    }

    /// The value of a setting, or its default. It is zero if the GPU lacks it.
    fn get(&self, setting: Setting) -> Result<u32> {
        let (gpu, value) = (self.gpu(), self.values[setting as usize]);
        let fault = |what| error::invalid(format_args!("`.amdhsa_{}` {what}", setting.name(gpu)));
        match value.map(Expr::as_constant) {
            _ if !setting.is_on(gpu) => Ok(0),
            Some(Some(number)) => self.in_range(setting, number),
            Some(None) => Err(fault("has a value that is never known")),
            None => self.default_of(setting).ok_or_else(|| fault("is missing")),
        }
    }

    fn default_of(&self, setting: Setting) -> Option<u32> {
        use Setting::*;
        let gpu = self.gpu();
        Some(match setting {
            NextFreeVgpr | NextFreeSgpr | AccumOffset => return None,
            SystemSgprWorkgroupIdX | ReserveVcc | ReserveFlatScratch | Dx10Clamp | IeeeMode => 1,
            MemoryOrdered | ForwardProgress => 1,
            FloatDenormMode1664 => 3,
            WavefrontSize32 => gpu.is_wave32().into(),
            WorkgroupProcessorMode => (!gpu.has(feature::CUMODE)).into(),
            TgSplit => gpu.has(feature::TGSPLIT).into(),
            _ => 0,
        })
    }

    fn in_range(&self, setting: Setting, number: i64) -> Result<u32> {
        let gpu = self.gpu();
        let most = match (setting, setting.place()) {
            (Setting::NextFreeVgpr, _) if !gpu.has(feature::GFX90A_INSTS) => 256,
            (Setting::NextFreeSgpr, _) if gpu.generation() == 9 => words::GFX9_SGPRS,
            (Setting::UserSgprKernargPreloadLength, _) => 16,
            (_, Place::At(bits)) => bits.most(),
            (_, Place::Counted(most)) => most,
        };
        u32::try_from(number).ok().filter(|&number| number <= most).ok_or_else(|| {
            let what = format_args!("`.amdhsa_{}` on {}", setting.name(gpu), gpu.name());
            error::out_of_range(what, number, format_args!("0 to {most}"))
        })
    }
}

/// How many scalar registers a kernel takes beyond the numbered ones. Their places are fixed, so the last one counts.
pub fn extra_sgprs(gpu: Gpu, vcc: bool, flat_scratch: bool, xnack: bool) -> u32 {
    match gpu.generation() {
        9 if flat_scratch => 6,
        9 if xnack => 4,
        _ if vcc => 2,
        _ => 0,
    }
}

/// How many vector registers a kernel takes. From gfx90a on, the accumulators follow the others in one file.
pub fn total_vgprs(gpu: Gpu, agprs: u32, vgprs: u32) -> u32 {
    if gpu.has(feature::GFX90A_INSTS) && agprs > 0 { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) }
}
