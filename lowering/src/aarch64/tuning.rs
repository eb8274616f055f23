//! What llc decides from the processor that a function is tuned for, and leaves out of its MIR.

use mclower_emit::aarch64::isa::{ISA, feature};
use mclower_emit::isa::Features;

use crate::ir::FunctionAttributes;

/// Arm's cores that fetch 16 bytes at a time. Their loops are worth 8 bytes of padding.
const NARROW_CORES: &str = "c1-nano cortex-a320 cortex-a34 cortex-a35 cortex-a510 cortex-a520 cortex-a520ae \
    cortex-a53 cortex-a55 cortex-a57 cortex-a72 cortex-a73 cortex-a75 cortex-r82 cortex-r82ae";

/// The cores that fetch 32 bytes at a time. Their loops are worth 16.
const WIDE_CORES: &str = "c1-premium c1-pro c1-ultra cobalt-100 cortex-a710 cortex-a715 cortex-a720 cortex-a720ae \
    cortex-a725 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-x1 cortex-x1c \
    cortex-x2 cortex-x3 cortex-x4 cortex-x925 gb10 grace neoverse-n1 neoverse-n2 neoverse-n3 neoverse-v1 \
    neoverse-v2 neoverse-v3 neoverse-v3ae olympus";

pub(super) fn max_loop_padding(function: &FunctionAttributes) -> Option<u32> {
    let cpu = if function.tune_cpu.is_empty() { &function.cpu } else { &function.tune_cpu };
    let among = |(cores, _): &(&str, u32)| cores.split(' ').any(|core| core == cpu);
    [(NARROW_CORES, 8), (WIDE_CORES, 16)].into_iter().find(among).map(|(_, bytes)| bytes)
}

/// The cheapest way to put zero into a floating-point register.
#[derive(Clone, Copy)]
pub(super) enum Zeroing {
    /// `movi d0, #0`.
    Double,
    /// `movi v0.2d, #0`.
    Vector,
    /// `fmov d0, xzr`.
    FromZeroRegister,
}

pub(super) fn zeroing(function: &FunctionAttributes, features: &Features) -> Zeroing {
    let tuning = match function.tune_cpu.as_str() {
        "" => *features,
        cpu => ISA.features(cpu, &function.features, |_| {}),
    };
    match () {
        () if !features.contains(feature::NEON) || tuning.contains(feature::ZCZ_FP_WORKAROUND) => {
            Zeroing::FromZeroRegister
        }
        () if !tuning.contains(feature::NO_ZCZ_FPR64) => Zeroing::Double,
        () if tuning.contains(feature::ZCZ_FPR128) => Zeroing::Vector,
        () => Zeroing::FromZeroRegister,
    }
}
