//! Sets of processor features, and LLVM's way of naming them.

use super::Isa;
use super::tables::Needs;

/// One feature of one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feature(pub(crate) u16);

const WORDS: usize = 6;

/// A set of one target's features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features([u64; WORDS]);

impl Features {
    /// Every feature.
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// For the generated tables, in which a number that is too large stops the build.
    pub(crate) const fn of(mut numbers: &[usize]) -> Self {
        let mut words = [0; WORDS];
        while let [number, rest @ ..] = numbers {
            words[*number / 64] |= 1 << (*number % 64);
            numbers = rest;
        }
        Self(words)
    }

    /// Whether `feature` is in the set.
    #[inline]
    pub const fn contains(&self, feature: Feature) -> bool {
        self.0[feature.0 as usize / 64] >> (feature.0 % 64) & 1 != 0
    }

    /// The first 128 features, a bit each.
    #[inline]
    pub(crate) fn first_128(&self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    /// Whether all of `other` is in the set.
    #[inline]
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |missing, (own, wanted)| missing | wanted & !own) == 0
    }

    /// Whether none of `other` is in the set.
    #[inline]
    fn excludes(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |common, (own, other)| common | own & other) == 0
    }

    /// The features of both sets.
    pub(crate) fn union(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// A name that [`Isa::features`] does not know, and has ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnknownName<'a> {
    /// A processor.
    Cpu(&'a str),
    /// A feature.
    Feature(&'a str),
}

impl Isa {
    /// The features of `cpu`, changed by a `list` such as `+v8.8a,+neon,-fmv`. An empty `cpu` is the default one,
    /// which also stands in for one that is unknown.
    pub fn features<'a>(&self, cpu: &'a str, list: &'a str, mut unknown: impl FnMut(UnknownName<'a>)) -> Features {
        let number = self.find(&self.cpu_names, cpu);
        if number.is_none() && !cpu.is_empty() {
            unknown(UnknownName::Cpu(cpu));
        }
        let number = number.or_else(|| self.find(&self.cpu_names, ""));
        let mut features = number.map_or_else(Features::default, |number| self.cpus[usize::from(number)]);
        self.change_features(&mut features, list, unknown);
        features
    }

    /// Refuses an unknown or empty `cpu` on a target that has no default one to stand in for it.
    pub fn require_processor(&self, cpu: &str) -> crate::Result<()> {
        self.engine.map_or(Ok(()), |engine| engine.require_processor(cpu))
    }

    /// The features of the processor that a directive names. `hint` goes with the error if there is none.
    pub(crate) fn processor(&self, name: &str, hint: Option<&str>) -> crate::Result<Features> {
        let mut is_known = !name.is_empty();
        let features = self.features(name, "", |_| is_known = false);
        if is_known { Ok(features) } else { Err(crate::error::unknown("processor", name, hint.map(Into::into))) }
    }

    /// Applies a `list` such as `+neon,-fmv`.
    pub(crate) fn change_features<'a>(
        &self,
        features: &mut Features,
        list: &'a str,
        mut unknown: impl FnMut(UnknownName<'a>),
    ) {
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let name = item.strip_prefix(['+', '-']).unwrap_or(item);
            match self.feature(name) {
                Some(feature) => self.set_feature(features, feature, !item.starts_with('-')),
                None => unknown(UnknownName::Feature(name)),
            }
        }
    }

    /// The feature that LLVM calls `name`.
    pub fn feature(&self, name: &str) -> Option<Feature> {
        self.find(&self.feature_names, name).map(Feature)
    }

    /// Adds `feature` with all that it implies, or removes it with all that implies it.
    pub fn set_feature(&self, features: &mut Features, feature: Feature, enabled: bool) {
        if enabled {
            *features = self.implied.get(usize::from(feature.0)).map_or(*features, |implied| features.union(implied));
            return;
        }
        for (number, _) in self.implied.iter().enumerate().filter(|(_, implied)| implied.contains(feature)) {
            features.0[number / 64] &= !(1 << (number % 64));
        }
    }

    /// Whether `features` has the set with the index `needs`.
    #[inline]
    pub(super) fn has(&self, features: &Features, needs: u16) -> bool {
        let is_met = |needs: &Needs| features.includes(&needs.with) && features.excludes(&needs.without);
        needs == 0 || is_met(&self.needs[usize::from(needs)])
    }

    /// The names of the features of the set `needs` that `features` has although it should not, if
    /// `present`, or else lacks although it should not.
    pub(super) fn unmet(&self, features: &Features, needs: u16, present: bool) -> impl Iterator<Item = &'static str> {
        let Needs { with, without } = &self.needs[usize::from(needs)];
        let named = if present { without } else { with };
        let is_unmet = move |feature| named.contains(feature) && features.contains(feature) == present;
        (0..)
            .zip(self.feature_names.names)
            .filter(move |(number, _)| is_unmet(Feature(*number)))
            .map(|(_, &name)| self.str(name))
    }
}
