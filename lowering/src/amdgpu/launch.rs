//! What a kernel is launched with, and the descriptor that tells the hardware so.

use mclower_emit::amdgpu::TargetId;
use mclower_emit::amdgpu::descriptor::{Descriptor, Setting, extra_sgprs, total_vgprs};
use mclower_emit::amdgpu::isa::{Gpu, feature};
use mclower_emit::isa::Features;
use mclower_emit::{Result, error};

use super::arguments::Segment;
use super::inputs;
use super::occupancy::{LOCAL_MEMORY, Unit, wave_size};
use super::processor;
use super::usage::Usage;
use crate::ir::{Kernel, KernelInput, MachineModule};

const MAX_WORKGROUP_ITEMS: u32 = 1024;
const MAX_USER_REGISTERS: u32 = 16;

/// The numbers that a kernel's descriptor and its metadata must agree on.
pub(super) struct Launch<'a> {
    pub(super) kernel: &'a Kernel,
    pub(super) gpu: Gpu,
    features: Features,
    pub(super) usage: Usage,
    pub(super) segment: Segment,
    /// Whether the runtime adds to the stack of a kernel that says it needs more than it knows.
    pub(super) grows_stacks: bool,
    /// The scalar registers that follow the numbered ones, such as `vcc`.
    extra_scalars: u32,
}

impl<'a> Launch<'a> {
    pub(super) fn new(module: &MachineModule, kernel: &'a Kernel, usage: Usage, features: &Features) -> Result<Self> {
        let (gpu, may_replay) = (Gpu::new(features), TargetId::new(features)?.may_replay());
        let launch = Self {
            kernel,
            gpu,
            features: *features,
            usage,
            segment: Segment::of(module, kernel, processor::version(module)),
            grows_stacks: processor::grows_stacks(module),
            extra_scalars: extra_sgprs(gpu, usage.uses_vcc, usage.uses_flat_scratch, may_replay),
        };
        launch.check().map(|()| launch)
    }

    fn check(&self) -> Result<()> {
        let (kernel, gpu) = (self.kernel, self.gpu);
        // The size of a wave's scratch memory is held in 13 bits of kilobytes, or in 15 of a quarter of one.
        let wave_scratch = if gpu.generation() < 11 { 0x1fff * 1024 } else { 0x7fff * 256 };
        let (least_items, most_items) = kernel.workgroup_items;
        let required =
            kernel.workgroup_size.map_or(1, |size| size.iter().fold(1u64, |items, &n| items.saturating_mul(n.into())));
        let preloadable = if gpu.has(feature::KERNARG_PRELOAD) { MAX_USER_REGISTERS } else { 0 };
        let limits: [(_, u64, _); 8] = [
            ("the bytes of LDS", kernel.local_memory.into(), 0..=LOCAL_MEMORY),
            ("the bytes of scratch memory", self.usage.stack(), 0..=wave_scratch / wave_size(gpu)),
            ("the bytes of arguments", self.segment.size, 0..=u32::MAX),
            ("the most work-items of a workgroup", most_items.into(), 1..=MAX_WORKGROUP_ITEMS),
            ("the fewest work-items of a workgroup", least_items.into(), 1..=most_items),
            ("the work-items of the required workgroup", required, 1..=MAX_WORKGROUP_ITEMS),
            ("the number of preloaded words", kernel.preloaded_words.into(), 0..=preloadable),
            (
                "the number of registers for inputs",
                inputs::filled_user_registers(kernel).into(),
                0..=MAX_USER_REGISTERS,
            ),
        ];
        match limits
            .into_iter()
            .find(|(_, value, allowed)| !u32::try_from(*value).is_ok_and(|it| allowed.contains(&it)))
        {
            Some((what, value, allowed)) => {
                let allowed = format_args!("from {} to {} on {}", allowed.start(), allowed.end(), gpu.name());
                Err(error::out_of_range(what, value, allowed))
            }
            None => Ok(()),
        }
    }

    /// The scalar registers in use, the special ones among them.
    pub(super) fn scalars(&self) -> u32 {
        let preloaded = if self.kernel.preloaded_words > 0 { inputs::filled_user_registers(self.kernel) } else { 0 };
        self.usage.registers.scalars.max(preloaded) + self.extra_scalars
    }

    /// The vector registers in use, the accumulators among them.
    pub(super) fn vectors(&self) -> u32 {
        total_vgprs(self.gpu, self.usage.registers.accumulators, self.usage.registers.vectors)
    }

    pub(super) fn has_dynamic_stack(&self) -> bool {
        self.usage.has_dynamic_stack || self.usage.has_recursion
    }

    /// `code_size` gives the bytes of the kernel's instructions, and may stop counting at its argument.
    pub(super) fn descriptor(&self, is_text: bool, code_size: impl FnOnce(u64) -> u64) -> Descriptor {
        const PREFETCH_LINE: u64 = 128;
        const MOST_PREFETCHED: u64 = 63 * PREFETCH_LINE;
        let Self { kernel, gpu, usage, .. } = *self;
        let (unit, mode) = (Unit::of(gpu), kernel.float_mode);
        let waves = unit.most_waves(kernel);
        let prefetched = if gpu.generation() >= 11 { code_size(MOST_PREFETCHED).min(MOST_PREFETCHED) } else { 0 };
        // Version 4 has no use for the bit. LLVM sets it in an object, and leaves it out of assembly.
        let states_stack = self.grows_stacks || !is_text;
        let has = |input| u64::from(kernel.has(input));
        let denormals = |inputs: bool, results: bool| u64::from(inputs) | u64::from(results) << 1;
        let settings: [(Setting, u64); _] = [
            (Setting::GroupSegmentFixedSize, kernel.local_memory.into()),
            (Setting::PrivateSegmentFixedSize, usage.stack()),
            (Setting::KernargSize, self.segment.size),
            (Setting::UserSgprCount, inputs::user_registers(kernel, gpu).into()),
            (Setting::UserSgprPrivateSegmentBuffer, has(KernelInput::ScratchBuffer)),
            (Setting::UserSgprDispatchPtr, has(KernelInput::Dispatch)),
            (Setting::UserSgprQueuePtr, has(KernelInput::Queue)),
            (Setting::UserSgprKernargSegmentPtr, has(KernelInput::Arguments)),
            (Setting::UserSgprDispatchId, has(KernelInput::DispatchId)),
            (Setting::UserSgprFlatScratchInit, has(KernelInput::FlatScratch)),
            (Setting::UserSgprPrivateSegmentSize, has(KernelInput::ScratchSize)),
            (Setting::UserSgprKernargPreloadLength, kernel.preloaded_words.into()),
            (Setting::UsesDynamicStack, (states_stack && self.has_dynamic_stack()).into()),
            (Setting::SystemSgprPrivateSegmentWavefrontOffset, (usage.stack() > 0 || self.has_dynamic_stack()).into()),
            (Setting::SystemSgprWorkgroupIdY, has(KernelInput::WorkgroupY)),
            (Setting::SystemSgprWorkgroupIdZ, has(KernelInput::WorkgroupZ)),
            (Setting::SystemSgprWorkgroupInfo, has(KernelInput::WorkgroupInfo)),
            (Setting::SystemVgprWorkitemId, has(KernelInput::WorkItemY).max(2 * has(KernelInput::WorkItemZ))),
            (Setting::NextFreeVgpr, self.vectors().max(unit.least_vectors(waves)).max(1).into()),
            (Setting::NextFreeSgpr, (self.scalars().max(unit.least_scalars(waves)).max(1) - self.extra_scalars).into()),
            (Setting::AccumOffset, usage.registers.vectors.max(1).next_multiple_of(4).into()),
            (Setting::ReserveVcc, usage.uses_vcc.into()),
            (Setting::ReserveFlatScratch, usage.uses_flat_scratch.into()),
            (Setting::FloatDenormMode32, denormals(mode.keeps_single_inputs, mode.keeps_single_results)),
            (Setting::FloatDenormMode1664, denormals(mode.keeps_other_inputs, mode.keeps_other_results)),
            (Setting::Dx10Clamp, mode.clamps_nan.into()),
            (Setting::IeeeMode, mode.is_ieee.into()),
            (Setting::InstPrefSize, prefetched.div_ceil(PREFETCH_LINE)),
        ];
        let mut descriptor = Descriptor::new(&self.features);
        settings.into_iter().for_each(|(setting, value)| descriptor.set(setting, value.cast_signed()));
        descriptor
    }
}
