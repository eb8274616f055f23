//! A GPU, as its features describe it.

use alloc::format;
use alloc::vec::Vec;

use super::tables::Needs;
use super::{ISA, feature};
use crate::isa::{Feature, Features};
use crate::{Error, error};

/// The features of one GPU, in a form that is quick to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gpu(u128);

const fn bit(feature: Feature) -> u128 {
    1u128.unbounded_shl(feature.0 as u32)
}

impl Gpu {
    /// The GPU with these features. From GFX10 on a wave has 32 lanes, unless they ask for 64.
    #[inline]
    pub fn new(features: &Features) -> Self {
        let (given, narrow, wide) =
            (features.first_128(), bit(feature::WAVEFRONTSIZE32), bit(feature::WAVEFRONTSIZE64));
        let is_narrow = given & (bit(feature::GFX10_INSTS) | wide) == bit(feature::GFX10_INSTS);
        Self(given & !(narrow | wide) | if is_narrow { narrow } else { wide })
    }

    /// Whether it has `feature`.
    #[inline]
    pub fn has(self, feature: Feature) -> bool {
        self.0 & bit(feature) != 0
    }

    /// 9, 10 or 11.
    #[inline]
    pub fn generation(self) -> u8 {
        9 + u8::from(self.has(feature::GFX10_INSTS)) + u8::from(self.has(feature::GFX11_INSTS))
    }

    /// Whether a wave has 32 lanes rather than 64.
    #[inline]
    pub fn is_wave32(self) -> bool {
        self.has(feature::WAVEFRONTSIZE32)
    }

    /// Its name, such as `gfx90a`. It is empty if the features are those of no known GPU.
    pub fn name(self) -> &'static str {
        Self::names().find(|name| ISA.feature(name).is_some_and(|own| self.has(own))).unwrap_or_default()
    }

    /// The names of the known GPUs.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ISA.cpu_names.names.iter().map(|&name| ISA.str(name))
    }

    /// The error for a GPU that is not known, or for none if `name` is empty.
    pub fn unknown(name: &str) -> Error {
        let mut names: Vec<_> = Self::names().collect();
        names.sort_by_key(|name| (name.len(), *name));
        let known = format!("the known GPUs are {}", names.join(", "));
        match name {
            "" => error::invalid(format_args!("no known GPU is chosen; {known}")),
            _ => error::unknown("GPU", name, Some(known)),
        }
    }

    #[inline]
    pub(super) fn meets(self, needs: &Needs) -> bool {
        self.0 & needs.named == needs.with
    }

    /// Whether it would meet `needs` with the other size of wave.
    pub(super) fn meets_with_other_wave(self, needs: &Needs) -> bool {
        Self(self.0 ^ bit(feature::WAVEFRONTSIZE32) ^ bit(feature::WAVEFRONTSIZE64)).meets(needs)
    }
}
