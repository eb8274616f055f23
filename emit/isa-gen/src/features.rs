//! Features, what they imply, and the processors that have them.

use std::collections::BTreeSet;

use crate::source::{Unplaced, Words};

/// Features, by their index in [`FeatureSet::names`].
pub(crate) type Needs = BTreeSet<usize>;

/// Added to the index of a feature that must be absent.
pub(crate) const WITHOUT: usize = 1 << 16;

/// Whether no processor has both.
pub(crate) fn exclusive(a: &Needs, b: &Needs) -> bool {
    a.iter().any(|feature| b.contains(&(feature ^ WITHOUT)))
}

#[derive(Default)]
pub(crate) struct FeatureSet {
    pub names: Vec<String>,
    /// For each feature, itself and all that follows from it.
    pub implied: Vec<Needs>,
    pub cpus: Vec<(String, Needs)>,
}

impl FeatureSet {
    /// Declares the features of `names: implied`. A star implies every feature so far.
    pub(crate) fn declare(&mut self, text: &str) -> Unplaced<()> {
        let (names, implied) = self.split(text)?;
        for name in names {
            if self.names.contains(&name) {
                return Err(format!("the feature `{name}` is declared twice"));
            }
            self.implied.push(implied.iter().copied().chain([self.names.len()]).collect());
            self.names.push(name);
        }
        Ok(())
    }

    /// Declares the processors of `names: features`.
    pub(crate) fn declare_cpus(&mut self, text: &str) -> Unplaced<()> {
        let (names, features) = self.split(text)?;
        self.cpus.extend(names.into_iter().map(|name| (name, features.clone())));
        Ok(())
    }

    fn split(&self, text: &str) -> Unplaced<(Vec<String>, Needs)> {
        let (names, list) = text.split_once(':').unwrap_or((text, ""));
        let mut implied = Needs::new();
        for name in Words::new(list).finish()? {
            match name.as_str() {
                "*" => implied.extend(0..self.names.len()),
                name => implied.extend(&self.implied[self.find(name)?]),
            }
        }
        Ok((Words::new(names).finish()?, implied))
    }

    fn find(&self, name: &str) -> Unplaced<usize> {
        self.names.iter().position(|known| known == name).ok_or_else(|| format!("unknown feature `{name}`"))
    }

    pub(crate) fn needs(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Unplaced<Needs> {
        let find =
            |name: &str| name.strip_prefix('!').map_or_else(|| self.find(name), |name| Ok(self.find(name)? + WITHOUT));
        names.into_iter().map(|name| find(name.as_ref())).collect()
    }
}
