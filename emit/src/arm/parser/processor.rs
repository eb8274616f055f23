//! The directives that decide what instructions may follow, and those that set build attributes.

use alloc::format;

use super::switch_processor;
use crate::arm::attributes::{Arch, Attribute, Fpu, tag};
use crate::arm::emit;
use crate::arm::isa::ISA;
use crate::asm::Statement;
use crate::{Directive, Result, error};

/// Takes away every floating-point unit, but not the registers that MVE shares with them.
const NO_FPU: &str = "-vfp2sp,-fp16,-fp64,-d32";

pub(super) fn directive(name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
    let attribute = match name {
        "cpu" => processor(statement),
        "arch" => architecture(statement).and_then(|arch| {
            switch_processor(statement, ISA.features("", arch.name, |_| {})).map(|()| Attribute::Arch(arch))
        }),
        "object_arch" => architecture(statement).map(Attribute::ObjectArch),
        "fpu" => unit(statement),
        "eabi_attribute" => attribute(statement),
        "arch_extension" => return Some(extension(statement)),
        _ => return None,
    };
    Some(attribute.and_then(|attribute| emit(&mut statement.out, attribute)))
}

fn change_features(statement: &mut Statement<'_>, list: &str) {
    ISA.change_features(&mut statement.out.context.features, list, |_| {});
}

fn processor(statement: &mut Statement<'_>) -> Result<Attribute> {
    let name = statement.text.operand().to_ascii_lowercase();
    switch_processor(statement, ISA.processor(&name, None)?).map(|()| Attribute::Cpu(name))
}

fn architecture(statement: &mut Statement<'_>) -> Result<Arch> {
    let name = statement.text.operand().to_ascii_lowercase();
    Arch::find(&name)
        .ok_or_else(|| error::unknown("architecture", name, Some("expected a name such as `armv7-a`".into())))
}

fn unit(statement: &mut Statement<'_>) -> Result<Attribute> {
    let name = statement.text.operand().to_ascii_lowercase();
    let hint = || Some("expected a name such as `vfpv3-d16` or `neon`".into());
    let fpu = Fpu::find(&name).ok_or_else(|| error::unknown("floating-point unit", name, hint()))?;
    let before = statement.out.context.features;
    change_features(statement, NO_FPU);
    change_features(statement, fpu.features);
    // A directive cannot name the extensions of a unit, so they last while their base does.
    for (extension, base) in [("mve.fp", "fullfp16"), ("dotprod", "neon"), ("bf16", "neon"), ("i8mm", "neon")] {
        let has =
            |features: &crate::isa::Features, name| ISA.feature(name).is_some_and(|feature| features.contains(feature));
        if has(&before, extension) && has(&statement.out.context.features, base) {
            change_features(statement, extension);
        }
    }
    Ok(Attribute::Fpu(fpu))
}

fn extension(statement: &mut Statement<'_>) -> Result<()> {
    let written = statement.text.operand().to_ascii_lowercase();
    let name = written.strip_prefix("no").unwrap_or(&written);
    let (added, removed) = match name {
        "crypto" => ("crypto,fp-armv8", "-aes,-sha2"),
        "aes" => ("aes,fp-armv8", "-aes"),
        "sha2" => ("sha2,fp-armv8", "-sha2"),
        "simd" => ("neon,fp-armv8", "-neon"),
        "fp" => ("fp-armv8", "-vfp2sp"),
        "fp.dp" => ("fp64", "-fp64"),
        "fp16" => ("fullfp16,fp-armv8", "-fullfp16"),
        "idiv" => ("hwdiv,hwdiv-arm", "-hwdiv,-hwdiv-arm"),
        "sec" => ("trustzone", "-trustzone"),
        "virt" => ("virtualization", "-virtualization"),
        "bf16" | "crc" | "dotprod" | "dsp" | "fp16fml" | "i8mm" | "lob" | "mp" | "mve" | "mve.fp" | "pacbti"
        | "ras" | "sb" => (name, &*format!("-{name}")),
        _ => return Err(error::unknown("extension", written, None)),
    };
    change_features(statement, if name == written { added } else { removed });
    statement.out.directive(Directive::Target { statement: &format!(".arch_extension\t{written}"), code: &[] })
}

fn attribute(statement: &mut Statement<'_>) -> Result<Attribute> {
    let mut after_name = statement.text;
    let tag = match tag::find(after_name.word()) {
        Some(tag) => {
            statement.text = after_name;
            tag
        }
        None => statement.number_in("a tag", tag::CPU_RAW_NAME, u32::MAX)?,
    };
    statement.text.expect(b',')?;
    if tag::holds_text(tag) {
        return statement.text.utf8_string().map(|text| Attribute::Text(tag, text));
    }
    let number = statement.number_in("the value of an attribute", 0, u32::MAX)?;
    if tag != tag::COMPATIBILITY {
        return Ok(Attribute::Number(tag, number));
    }
    statement.text.expect(b',')?;
    statement.text.utf8_string().map(|vendor| Attribute::Compatibility(number, vendor))
}
