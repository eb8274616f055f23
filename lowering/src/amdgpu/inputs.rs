//! The scalar registers that a kernel's inputs arrive in.

use mclower_emit::amdgpu::isa::{Gpu, feature};

use crate::ir::{Kernel, KernelInput};

/// The inputs that come before the preloaded arguments, in order, each with its number of registers.
pub(super) const USER_INPUTS: [(KernelInput, u32); 8] = [
    (KernelInput::ScratchBuffer, 4),
    (KernelInput::Dispatch, 2),
    (KernelInput::Queue, 2),
    (KernelInput::Arguments, 2),
    (KernelInput::DispatchId, 2),
    (KernelInput::FlatScratch, 2),
    (KernelInput::ScratchSize, 1),
    (KernelInput::KernelId, 1),
];

/// The inputs that follow all user registers, in order, in one register each.
pub(super) const SYSTEM_INPUTS: [KernelInput; 4] =
    [KernelInput::WorkgroupX, KernelInput::WorkgroupY, KernelInput::WorkgroupZ, KernelInput::WorkgroupInfo];

/// How many registers the user inputs and the preloaded arguments fill.
pub(super) fn filled_user_registers(kernel: &Kernel) -> u32 {
    let inputs = USER_INPUTS.iter().filter(|&&(input, _)| kernel.has(input));
    inputs.map(|(_, count)| count).sum::<u32>() + u32::from(kernel.preloaded_words)
}

/// How many registers come before the workgroup's first coordinate.
pub(super) fn user_registers(kernel: &Kernel, gpu: Gpu) -> u32 {
    // Some GPUs start a wave of 32 wrongly unless it has at least 16 inputs.
    let least = if gpu.has(feature::USER_SGPR_INIT16_BUG) && gpu.is_wave32() { 16 } else { 0u32 };
    let system = SYSTEM_INPUTS.iter().filter(|&&input| kernel.has(input)).count() as u32;
    filled_user_registers(kernel).max(least.saturating_sub(system))
}
