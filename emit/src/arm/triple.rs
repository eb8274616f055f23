//! What a triple such as `thumbv7em-none-eabi` says about the processor.

use alloc::format;

use super::isa::{ISA, feature};
use crate::Triple;
use crate::isa::{Feature, Features};

/// The version in the first part of `triple`, such as `v7em`. It may be empty.
pub fn version(triple: &Triple) -> &str {
    let name = triple.architecture();
    name.strip_prefix("arm").or_else(|| name.strip_prefix("thumb")).unwrap_or(name)
}

/// The feature that stands for the whole architecture of a version, as a triple or `.arch` spells it.
pub fn architecture(version: &str) -> Option<Feature> {
    let version = match version {
        "v5" => "v5t",
        "v5e" => "v5te",
        "v6l" | "v6j" => "v6",
        "v6hl" => "v6k",
        "v6z" | "v6zk" => "v6kz",
        "v6sm" | "v6s-m" => "v6m",
        "v7" | "v7l" | "v7hl" => "v7a",
        "v7em" => "v7e-m",
        "v8l" => "v8a",
        other => other,
    };
    let (number, profile) = version.split_at(version.rfind(|c: char| c.is_ascii_digit())? + 1);
    let dashed = || ISA.feature(&format!("arm{number}-{}", if profile.is_empty() { "a" } else { profile }));
    ISA.feature(&format!("arm{version}")).or_else(dashed)
}

/// The mode, and for the generic processor the architecture.
pub(super) fn features(triple: &Triple, cpu: &str) -> Features {
    let mut features = Features::default();
    let whole = architecture(version(triple)).filter(|_| matches!(cpu, "" | "generic"));
    let mode = triple.architecture().starts_with("thumb").then_some([feature::THUMB_MODE, feature::V4T]);
    for feature in whole.into_iter().chain(mode.into_iter().flatten()) {
        ISA.set_feature(&mut features, feature, true);
    }
    features
}
