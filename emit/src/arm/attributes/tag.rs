//! The tags of build attributes, by their names in the ABI.

/// Declares each tag as a constant, and lists their names.
macro_rules! tags {
    ($($name:ident $number:literal)*) => {
        $(
            #[doc = concat!("`Tag_", stringify!($name), "`.")]
            pub const $name: u32 = $number;
        )*

        /// The tag of this name, which may start with `Tag_`.
        pub fn find(name: &str) -> Option<u32> {
            let name = name.strip_prefix("Tag_").unwrap_or(name);
            let mut all = [$((stringify!($name), $name)),*].into_iter().chain(OLD_NAMES);
            all.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, tag)| tag)
        }
    };
}

tags! {
    CPU_RAW_NAME 4 CPU_NAME 5 CPU_ARCH 6 CPU_ARCH_PROFILE 7 ARM_ISA_USE 8 THUMB_ISA_USE 9
    FP_ARCH 10 WMMX_ARCH 11 ADVANCED_SIMD_ARCH 12
    PCS_CONFIG 13 ABI_PCS_R9_USE 14 ABI_PCS_RW_DATA 15 ABI_PCS_RO_DATA 16 ABI_PCS_GOT_USE 17 ABI_PCS_WCHAR_T 18
    ABI_FP_ROUNDING 19 ABI_FP_DENORMAL 20 ABI_FP_EXCEPTIONS 21 ABI_FP_USER_EXCEPTIONS 22 ABI_FP_NUMBER_MODEL 23
    ABI_ALIGN_NEEDED 24 ABI_ALIGN_PRESERVED 25 ABI_ENUM_SIZE 26 ABI_HARDFP_USE 27 ABI_VFP_ARGS 28 ABI_WMMX_ARGS 29
    ABI_OPTIMIZATION_GOALS 30 ABI_FP_OPTIMIZATION_GOALS 31 COMPATIBILITY 32
    CPU_UNALIGNED_ACCESS 34 FP_HP_EXTENSION 36 ABI_FP_16BIT_FORMAT 38 MPEXTENSION_USE 42 DIV_USE 44 DSP_EXTENSION 46
    MVE_ARCH 48 PAC_EXTENSION 50 BTI_EXTENSION 52
    NODEFAULTS 64 ALSO_COMPATIBLE_WITH 65 T2EE_USE 66 CONFORMANCE 67 VIRTUALIZATION_USE 68 BTI_USE 74 PACRET_USE 76
}

const OLD_NAMES: [(&str, u32); 4] = [
    ("VFP_arch", FP_ARCH),
    ("VFP_HP_extension", FP_HP_EXTENSION),
    ("ABI_align8_needed", ABI_ALIGN_NEEDED),
    ("ABI_align8_preserved", ABI_ALIGN_PRESERVED),
];

/// Whether the value of a tag is a string and nothing else.
pub(in crate::arm) fn holds_text(tag: u32) -> bool {
    matches!(tag, CPU_RAW_NAME | CPU_NAME) || tag > COMPATIBILITY && tag % 2 == 1
}
