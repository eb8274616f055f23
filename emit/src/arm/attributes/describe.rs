//! The attributes of compiled code, from its processor and its ABI.

use super::Attribute;
use super::names::FPUS;
use super::tag::*;
use crate::arm::emit;
use crate::arm::isa::ISA;
use crate::isa::{Features, UnknownName};
use crate::{Output, Result};

/// What compiled code assumes, besides its processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abi {
    /// Whether it is position-independent, and reaches other images through a GOT.
    pub is_pic: bool,
    /// Whether it reaches read-only data relative to the program counter.
    pub is_ropi: bool,
    /// Whether it reaches writable data relative to `r9`.
    pub is_rwpi: bool,
    /// Whether floating-point arguments go in VFP registers.
    pub is_hard_float: bool,
    /// What it needs of denormal numbers.
    pub denormals: Denormals,
    /// Whether it never looks at floating-point exceptions.
    pub ignores_float_exceptions: bool,
    /// Whether it uses neither infinities nor NaNs.
    pub is_finite_math: bool,
    /// The size of `wchar_t` in bytes, if it is known.
    pub wchar_size: Option<u32>,
    /// The least size of an enumeration in bytes, if it is known.
    pub enum_size: Option<u32>,
    /// Whether it signs return addresses.
    pub signs_return_addresses: bool,
    /// Whether it marks the targets of indirect branches.
    pub marks_branch_targets: bool,
}

/// The values of `Tag_ABI_FP_denormal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Denormals {
    /// They may become zero.
    PositiveZero = 0,
    /// They are kept.
    #[default]
    Ieee = 1,
    /// They may become zero of the same sign.
    PreserveSign = 2,
}

/// The features of a processor, by their names.
#[derive(Clone, Copy)]
struct Processor<'a>(&'a Features);

impl Processor<'_> {
    /// Whether it has all of a list with commas.
    fn has(self, names: &str) -> bool {
        names.split(',').all(|name| ISA.feature(name).is_some_and(|feature| self.0.contains(feature)))
    }

    /// The value of the first choice that it has.
    fn first(self, choices: &[(&str, u32)]) -> Option<u32> {
        choices.iter().find(|(names, _)| self.has(names)).map(|&(_, value)| value)
    }
}

/// Emits the attributes that start a compiled file. `cpu` is named only if it is known, and not `generic`.
pub fn describe(out: &mut Output<'_>, cpu: &str, features: &Features, abi: &Abi) -> Result<()> {
    let processor = Processor(features);
    emit(out, Attribute::Text(CONFORMANCE, "2.09".into()))?;
    let mut is_known = !matches!(cpu, "" | "generic");
    ISA.features(cpu, "", |unknown| is_known &= !matches!(unknown, UnknownName::Cpu(_)));
    if is_known {
        emit(out, Attribute::Cpu(cpu.into()))?;
    }
    numbers(out, instruction_sets(processor))?;
    if let Some(&fpu) = FPUS.iter().find(|fpu| processor.has(fpu.features)) {
        emit(out, Attribute::Fpu(fpu))?;
    }
    numbers(out, extensions(processor))?;
    numbers(out, conventions(processor, abi))
}

fn numbers<const N: usize>(out: &mut Output<'_>, values: [(u32, Option<u32>); N]) -> Result<()> {
    values
        .into_iter()
        .filter_map(|(tag, value)| Some(Attribute::Number(tag, value?)))
        .try_for_each(|number| emit(out, number))
}

fn is_v8_m(processor: Processor<'_>) -> bool {
    processor.has("v8m.main") || processor.has("v8m") && !processor.has("v6t2")
}

fn instruction_sets(processor: Processor<'_>) -> [(u32, Option<u32>); 4] {
    #[rustfmt::skip]
    const VERSIONS: &[(&str, u32)] = &[
        ("v9a", 22), ("v8,rclass", 15), ("v8", 14), ("v8.1m.main", 21), ("v8m.main", 17), ("v7,mclass,dsp", 13),
        ("v7", 10), ("v6t2", 8), ("v8m", 16), ("v6m", 12), ("v6", 6), ("v5te", 4), ("v5t", 3), ("v4t", 2),
    ];
    let thumb = if is_v8_m(processor) { Some(3) } else { processor.first(&[("thumb2", 2), ("v4t", 1)]) };
    [
        (CPU_ARCH, processor.first(VERSIONS).or(Some(1))),
        (
            CPU_ARCH_PROFILE,
            processor.first(&[("aclass", b'A'.into()), ("rclass", b'R'.into()), ("mclass", b'M'.into())]),
        ),
        (ARM_ISA_USE, Some((!processor.has("noarm")).into())),
        (THUMB_ISA_USE, thumb),
    ]
}

fn extensions(processor: Processor<'_>) -> [(u32, Option<u32>); 11] {
    let has = |names| processor.has(names);
    [
        (ADVANCED_SIMD_ARCH, processor.first(&[("neon,v8.1a", 4), ("neon,v8", 3)])),
        (ABI_HARDFP_USE, (has("vfp2sp") && !has("fp64")).then_some(1)),
        (FP_HP_EXTENSION, has("fp16").then_some(1)),
        (MPEXTENSION_USE, has("mp").then_some(1)),
        (MVE_ARCH, processor.first(&[("mve.fp", 2), ("mve", 1)])),
        (DIV_USE, (has("hwdiv-arm") && !has("v8")).then_some(2)),
        (DSP_EXTENSION, (has("dsp") && is_v8_m(processor)).then_some(1)),
        (CPU_UNALIGNED_ACCESS, Some((!has("strict-align")).into())),
        (
            VIRTUALIZATION_USE,
            processor.first(&[("trustzone,virtualization", 3), ("virtualization", 2), ("trustzone", 1)]),
        ),
        (PAC_EXTENSION, has("pacbti").then_some(2)),
        (BTI_EXTENSION, has("pacbti").then_some(2)),
    ]
}

fn conventions(processor: Processor<'_>, abi: &Abi) -> [(u32, Option<u32>); 17] {
    // Without the extension, its instructions are those that older processors take for nops.
    let as_hints = |is_used: bool| (is_used && !processor.has("pacbti")).then_some(1);
    [
        (ABI_PCS_RW_DATA, abi.is_pic.then_some(1).or(abi.is_rwpi.then_some(2))),
        (ABI_PCS_RO_DATA, (abi.is_pic || abi.is_ropi).then_some(1)),
        (ABI_PCS_GOT_USE, Some(if abi.is_pic { 2 } else { 1 })),
        (ABI_FP_DENORMAL, Some(abi.denormals as u32)),
        (ABI_FP_EXCEPTIONS, Some((!abi.ignores_float_exceptions).into())),
        (ABI_FP_NUMBER_MODEL, Some(if abi.is_finite_math { 1 } else { 3 })),
        (ABI_ALIGN_NEEDED, Some(1)),
        (ABI_ALIGN_PRESERVED, Some(1)),
        (ABI_VFP_ARGS, abi.is_hard_float.then_some(1)),
        (ABI_FP_16BIT_FORMAT, Some(1)),
        (ABI_PCS_WCHAR_T, abi.wchar_size),
        (ABI_ENUM_SIZE, abi.enum_size.map(|size| if size == 1 { 1 } else { 2 })),
        (PAC_EXTENSION, as_hints(abi.signs_return_addresses)),
        (PACRET_USE, abi.signs_return_addresses.then_some(1)),
        (BTI_EXTENSION, as_hints(abi.marks_branch_targets)),
        (BTI_USE, abi.marks_branch_targets.then_some(1)),
        (ABI_PCS_R9_USE, abi.is_rwpi.then_some(1).or(processor.first(&[("reserve-r9", 3)])).or(Some(0))),
    ]
}
