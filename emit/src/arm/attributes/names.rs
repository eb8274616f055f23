//! The architectures and floating-point units that directives name, and the attributes that they imply.

use alloc::string::String;

use super::tag::*;
use crate::arm::isa::ISA;
use crate::arm::triple;

/// A version of the architecture, as `.arch` names it.
#[derive(Clone, Copy, Debug)]
pub struct Arch {
    /// Its name, which is also that of its feature.
    pub(in crate::arm) name: &'static str,
    /// Its `Tag_CPU_arch`.
    pub(super) number: u32,
    pub(super) implied: &'static [(u32, u32)],
}

const ARM: (u32, u32) = (ARM_ISA_USE, 1);
const THUMB: (u32, u32) = (THUMB_ISA_USE, 1);
const THUMB2: (u32, u32) = (THUMB_ISA_USE, 2);
const A: (u32, u32) = (CPU_ARCH_PROFILE, b'A' as u32);
const R: (u32, u32) = (CPU_ARCH_PROFILE, b'R' as u32);
const M: (u32, u32) = (CPU_ARCH_PROFILE, b'M' as u32);
const V8_A: &[(u32, u32)] = &[A, ARM, THUMB2, (MPEXTENSION_USE, 1), (VIRTUALIZATION_USE, 3)];
const V8_M: &[(u32, u32)] = &[M, (THUMB_ISA_USE, 3)];

/// Names with spaces between them, and the fields of an [`Arch`].
type Family = (&'static str, u32, &'static [(u32, u32)]);

const ARCHITECTURES: &[Family] = &[
    ("armv4", 1, &[ARM]),
    ("armv4t", 2, &[ARM, THUMB]),
    ("armv5t", 3, &[ARM, THUMB]),
    ("armv5te xscale", 4, &[ARM, THUMB]),
    ("armv5tej", 5, &[ARM, THUMB]),
    ("armv6", 6, &[ARM, THUMB]),
    ("armv6kz", 7, &[ARM, THUMB, (VIRTUALIZATION_USE, 1)]),
    ("armv6t2", 8, &[ARM, THUMB2]),
    ("armv6k", 9, &[ARM, THUMB, (VIRTUALIZATION_USE, 1)]),
    ("armv7-a", 10, &[A, ARM, THUMB2]),
    ("armv7ve", 10, &[A, ARM, THUMB2, (MPEXTENSION_USE, 1), (DIV_USE, 2), (VIRTUALIZATION_USE, 3)]),
    ("armv7-r", 10, &[R, ARM, THUMB2]),
    ("armv7-m", 10, &[M, THUMB2]),
    ("armv6-m", 11, &[THUMB]),
    ("armv7e-m", 13, &[M, THUMB2]),
    ("armv8-a armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a armv8.7-a armv8.8-a armv8.9-a", 14, V8_A),
    ("armv8-r", 15, &[R, ARM, THUMB2, (MPEXTENSION_USE, 1), (VIRTUALIZATION_USE, 2)]),
    ("armv8-m.base", 16, V8_M),
    ("armv8-m.main", 17, V8_M),
    ("armv8.1-m.main", 21, V8_M),
    ("armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a armv9.5-a armv9.6-a armv9.7-a", 22, V8_A),
];

impl Arch {
    /// The architecture of this name. Its hyphen may be left out.
    pub fn find(name: &str) -> Option<Self> {
        let name = if name == "armv6j" { "armv6" } else { &name.replace("6s-m", "6-m") };
        let whole = ISA.feature(name).or_else(|| triple::architecture(name.strip_prefix("arm")?))?;
        ARCHITECTURES.iter().find_map(|&(names, number, implied)| {
            let name = names.split(' ').find(|known| ISA.feature(known) == Some(whole))?;
            Some(Self { name, number, implied })
        })
    }

    /// Its `Tag_CPU_name`, such as `7-A`.
    pub(super) fn cpu_name(self) -> String {
        let version = self.name.strip_prefix("armv").map(str::to_ascii_uppercase);
        version.map_or(self.name.into(), |version| version.replace("BASE", "Baseline").replace("MAIN", "Mainline"))
    }
}

/// A floating-point unit, as `.fpu` names it.
#[derive(Clone, Copy, Debug)]
pub struct Fpu {
    pub(super) name: &'static str,
    /// The features that it has, with commas between them.
    pub(in crate::arm) features: &'static str,
    pub(super) implied: &'static [(u32, u32)],
}

const HALF: (u32, u32) = (FP_HP_EXTENSION, 1);

const fn fpu(name: &'static str, features: &'static str, implied: &'static [(u32, u32)]) -> Fpu {
    Fpu { name, features, implied }
}

/// Each comes before those that have less.
pub(super) const FPUS: &[Fpu] = &[
    fpu("crypto-neon-fp-armv8", "neon,fp-armv8,sha2,aes", &[(FP_ARCH, 7)]),
    fpu("neon-fp-armv8", "neon,fp-armv8", &[(FP_ARCH, 7)]),
    fpu("neon-vfpv4", "neon,vfp4", &[(FP_ARCH, 5), (ADVANCED_SIMD_ARCH, 2)]),
    fpu("neon-fp16", "neon,fp16", &[(FP_ARCH, 3), (ADVANCED_SIMD_ARCH, 1), HALF]),
    fpu("neon", "neon", &[(FP_ARCH, 3), (ADVANCED_SIMD_ARCH, 1)]),
    fpu("fp-armv8", "fp-armv8", &[(FP_ARCH, 7)]),
    fpu("fp-armv8-fullfp16-d16", "fp-armv8d16,fullfp16", &[(FP_ARCH, 8)]),
    fpu("fpv5-d16", "fp-armv8d16", &[(FP_ARCH, 8)]),
    fpu("fp-armv8-fullfp16-sp-d16", "fp-armv8d16sp,fullfp16", &[(FP_ARCH, 8)]),
    fpu("fpv5-sp-d16", "fp-armv8d16sp", &[(FP_ARCH, 8)]),
    fpu("vfpv4", "vfp4", &[(FP_ARCH, 5)]),
    fpu("vfpv4-d16", "vfp4d16", &[(FP_ARCH, 6)]),
    fpu("fpv4-sp-d16", "vfp4d16sp", &[(FP_ARCH, 6)]),
    fpu("vfpv3-fp16", "vfp3,fp16", &[(FP_ARCH, 3), HALF]),
    fpu("vfpv3", "vfp3", &[(FP_ARCH, 3)]),
    fpu("vfpv3-d16-fp16", "vfp3d16,fp16", &[(FP_ARCH, 4), HALF]),
    fpu("vfpv3-d16", "vfp3d16", &[(FP_ARCH, 4)]),
    fpu("vfpv3xd-fp16", "vfp3d16sp,fp16", &[(FP_ARCH, 4), HALF]),
    fpu("vfpv3xd", "vfp3d16sp", &[(FP_ARCH, 4)]),
    fpu("vfpv2", "vfp2", &[(FP_ARCH, 2)]),
    fpu("none", "", &[]),
];

impl Fpu {
    /// The unit of this name.
    pub fn find(name: &str) -> Option<Self> {
        let name = match name {
            "vfp" | "vfp2" => "vfpv2",
            "vfp3" => "vfpv3",
            "vfp3-d16" => "vfpv3-d16",
            "vfp4" => "vfpv4",
            "vfp4-d16" => "vfpv4-d16",
            "neon-vfpv3" => "neon",
            "softvfp" => "none",
            name => name,
        };
        FPUS.iter().find(|fpu| fpu.name == name).copied()
    }
}
