//! `.arch`, `.arch_extension` and `.cpu`, which decide what instructions may follow.

use alloc::format;

use crate::aarch64::isa::ISA;
use crate::asm::Statement;
use crate::isa::Features;
use crate::{Directive, Result, error};

pub(super) fn directive(directive: &str, statement: &mut Statement<'_>) -> Result<()> {
    let operand = statement.text.operand().to_ascii_lowercase();
    let mut parts = operand.split('+').peekable();
    let mut features = match parts.next_if(|_| directive != "arch_extension") {
        Some(name) if directive == "arch" => architecture(name)?,
        Some(name) => ISA.processor(name, None)?,
        None => statement.out.context.features,
    };
    parts.try_for_each(|name| extension(&mut features, name))?;
    statement.out.context.features = features;
    statement.out.directive(Directive::Target { statement: &format!(".{directive}\t{operand}"), code: &[] })
}

fn architecture(name: &str) -> Result<Features> {
    let version = name.strip_prefix("arm").map(|version| version.replace('-', ""));
    let version = version.filter(|version| version.starts_with(['v']) && ISA.feature(version).is_some());
    let hint = || Some("expected a name such as `armv8.2-a`".into());
    let version = version.ok_or_else(|| error::unknown("architecture", name, hint()))?;
    let extras = match &*version {
        "v8r" => "dotprod,fp16fml,rdm,sb,ssbs",
        _ if version.starts_with("v9") => "sve2",
        _ => "",
    };
    Ok(ISA.features("", &format!("{version},{extras}"), |_| {}))
}

fn extension(features: &mut Features, written: &str) -> Result<()> {
    let name = written.strip_prefix("no").unwrap_or(written);
    let is_enabled = name == written;
    let has_v8_4 = ISA.feature("v8.4a").is_some_and(|version| features.contains(version));
    let names: &[&str] = match name {
        "crypto" if has_v8_4 => &["aes", "sha2", "sha3", "sm4"],
        "crypto" => &["aes", "sha2"],
        "fcma" => &["complxnum"],
        "flagm2" => &["altnzcv"],
        "fp" => &["fp-armv8"],
        "fp16" => &["fullfp16"],
        "frintts" => &["fptoint"],
        "jscvt" => &["jsconv"],
        "memtag" => &["mte"],
        "pmuv3" => &["perfmon"],
        "predres2" => &["specres2"],
        "profile" => &["spe"],
        "rcpc2" => &["rcpc-immo"],
        "rdma" => &["rdm"],
        "rng" => &["rand"],
        "simd" => &["neon"],
        _ => &[name],
    };
    for name in names {
        let feature = ISA.feature(name).ok_or_else(|| error::unknown("extension", written, None))?;
        ISA.set_feature(features, feature, is_enabled);
    }
    Ok(())
}
