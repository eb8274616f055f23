//! How many waves of a kernel may share a SIMD unit, and the registers that a kernel claims to keep further waves out.

use mclower_emit::amdgpu::isa::{Gpu, feature};

use crate::ir::Kernel;

/// The bytes of LDS that one workgroup can have.
pub(super) const LOCAL_MEMORY: u32 = 65536;

/// What the waves on one compute unit, or on a pair of them that work as one, have to share.
pub(super) struct Unit {
    gpu: Gpu,
    wave_size: u32,
    /// The most waves on one SIMD unit.
    slots: u32,
    simds: u32,
    barriers: u32,
    local_memory: u32,
}

impl Unit {
    pub(super) fn of(gpu: Gpu) -> Self {
        let slots = match gpu.generation() {
            9 if gpu.has(feature::GFX90A_INSTS) => 8,
            9 => 10,
            _ if gpu.has(feature::GFX10_3_INSTS) => 16,
            _ => 20,
        };
        let (simds, barriers, local_memory) = match gpu.generation() {
            9 => (4, 16, LOCAL_MEMORY),
            _ if gpu.has(feature::CUMODE) => (2, 16, LOCAL_MEMORY),
            _ => (4, 32, 2 * LOCAL_MEMORY),
        };
        Self { gpu, wave_size: wave_size(gpu), slots, simds, barriers, local_memory }
    }

    /// The most waves of `kernel` that should be on one SIMD unit. A wish that cannot be met is passed over.
    pub(super) fn most_waves(&self, kernel: &Kernel) -> u32 {
        let most = self.most_that_fit(kernel);
        let least = kernel.workgroup_items.1.div_ceil(self.wave_size).div_ceil(self.simds).min(most);
        let wish = kernel.waves_per_unit.map(|(from, to)| (from, if to == u32::MAX { self.slots } else { to }));
        let can_be_met = |&(from, to): &(u32, u32)| (least..=most).contains(&from) && (from..=self.slots).contains(&to);
        wish.filter(can_be_met).map_or(most, |(_, to)| to.min(most))
    }

    /// What LDS and the barriers allow, for the best size of workgroup.
    fn most_that_fit(&self, kernel: &Kernel) -> u32 {
        let all_slots = self.slots * self.simds;
        let groups = |waves: u32| {
            let by_size = if waves == 1 { all_slots } else { (all_slots / waves).min(self.barriers) };
            by_size.min(self.local_memory / kernel.local_memory.max(1)).max(1)
        };
        let (least, most) = kernel.workgroup_items;
        let [small, large] = [least, most].map(|items| items.div_ceil(self.wave_size).max(1));
        let waves = match (small * groups(small), large * groups(large)) {
            (of_small, of_large) if of_small <= of_large => of_large,
            // As many groups may still fit if each is a little larger than the smallest.
            _ => (all_slots / groups(small)).min(large) * groups(small),
        };
        waves.div_ceil(self.simds).clamp(1, self.slots)
    }

    /// The fewest scalar registers with which no more than `waves` fit. From GFX10 on they are no limit.
    pub(super) fn least_scalars(&self, waves: u32) -> u32 {
        const TOTAL: u32 = 800;
        const OF_TRAP_HANDLER: u32 = 16;
        const GRANULE: u32 = 16;
        if self.gpu.generation() > 9 || waves >= self.slots {
            return 0;
        }
        let of_one_more = TOTAL / (waves + 1) - OF_TRAP_HANDLER;
        (of_one_more / GRANULE * GRANULE + 1).min(addressable_scalars(self.gpu))
    }

    /// The same for vector registers.
    pub(super) fn least_vectors(&self, waves: u32) -> u32 {
        let in_wave = if self.gpu.is_wave32() { 2 } else { 1 };
        let (total, granule, addressable) = match self.gpu.generation() {
            9 if self.gpu.has(feature::GFX90A_INSTS) => (512, 8, 512),
            9 => (256, 4, 256),
            _ if self.gpu.has(feature::ALLOCATE1_5XVGPRS) => (768 * in_wave, 12 * in_wave, 256),
            _ if self.gpu.has(feature::GFX10_3_INSTS) => (512 * in_wave, 8 * in_wave, 256),
            _ => (512 * in_wave, 4 * in_wave, 256),
        };
        let share = |waves: u32| total / waves / granule * granule;
        if share(waves) == share(self.slots) {
            return 0;
        }
        // So many fit even if each has all the registers that it can name.
        let waves = waves.max(total / u32::next_multiple_of(addressable, granule));
        (1 + (share(waves) - granule).min(share(waves + 1))).min(addressable)
    }
}

pub(super) fn wave_size(gpu: Gpu) -> u32 {
    if gpu.is_wave32() { 32 } else { 64 }
}

pub(super) fn addressable_scalars(gpu: Gpu) -> u32 {
    if gpu.generation() > 9 { 106 } else { 102 }
}
