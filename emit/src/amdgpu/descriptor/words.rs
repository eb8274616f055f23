//! From settings to the words of a descriptor, and back.

use super::Setting::*;
use super::settings::word::{RSRC1, RSRC2, RSRC3};
use super::settings::{Bits, Place};
use super::{Descriptor, SIZE, Setting, extra_sgprs};
use crate::amdgpu::TargetId;
use crate::amdgpu::isa::feature;
use crate::isa::Features;
use crate::{Result, error};

/// How many numbered scalar registers GFX9 has.
pub(super) const GFX9_SGPRS: u32 = 102;
const SGPR_GRANULE: u32 = 8;
const ACCUM_GRANULE: u32 = 4;

// The first three count granules, less one.
const VGPR_BLOCKS: Bits = Bits::new(RSRC1, 0, 6);
const SGPR_BLOCKS: Bits = Bits::new(RSRC1, 6, 4);
const ACCUM_BLOCKS: Bits = Bits::new(RSRC3, 0, 6);
const USER_SGPRS: Bits = Bits::new(RSRC2, 1, 5);

/// How many registers each unit of these settings takes.
const USER_SGPR_SIZES: [(Setting, u32); 8] = [
    (UserSgprPrivateSegmentBuffer, 4),
    (UserSgprDispatchPtr, 2),
    (UserSgprQueuePtr, 2),
    (UserSgprKernargSegmentPtr, 2),
    (UserSgprDispatchId, 2),
    (UserSgprFlatScratchInit, 2),
    (UserSgprPrivateSegmentSize, 1),
    (UserSgprKernargPreloadLength, 1),
];

fn blocks(count: u32, granule: u32) -> u32 {
    count.saturating_sub(1) / granule
}

impl Descriptor {
    /// Its words, but for the distance to the kernel. All values must be numbers by now.
    pub(in crate::amdgpu) fn encode(&self) -> Result<[u32; 16]> {
        let (gpu, mut words) = (self.gpu(), [0; 16]);
        for setting in Setting::all(gpu) {
            if let Place::At(bits) = setting.place() {
                bits.write(&mut words, self.get(setting)?);
            }
        }
        let user_sgprs = self.user_sgprs()?;
        USER_SGPRS.write(&mut words, user_sgprs);
        VGPR_BLOCKS.write(&mut words, self.vgpr_blocks()?);
        // Preloaded arguments take their registers even if no instruction names them.
        let preloaded = if self.get(UserSgprKernargPreloadLength)? > 0 { user_sgprs } else { 0 };
        let sgprs = self.get(NextFreeSgpr)?.max(preloaded);
        // Later GPUs give every wave all the scalar registers.
        if gpu.generation() == 9 {
            let (vcc, flat_scratch) = (self.get(ReserveVcc)? != 0, self.get(ReserveFlatScratch)? != 0);
            let extra = extra_sgprs(gpu, vcc, flat_scratch, TargetId::new(&self.features)?.may_replay());
            SGPR_BLOCKS.write(&mut words, blocks(sgprs + extra, SGPR_GRANULE));
        }
        if AccumOffset.is_on(gpu) {
            ACCUM_BLOCKS.write(&mut words, blocks(self.accum_offset()?, ACCUM_GRANULE));
        }
        Ok(words)
    }

    /// Settings that make these bytes. A count of registers is the greatest that does.
    pub fn decode(features: &Features, bytes: &[u8; SIZE]) -> Self {
        let mut words = [0; 16];
        words.iter_mut().zip(bytes.as_chunks().0).for_each(|(word, bytes)| *word = u32::from_le_bytes(*bytes));
        let mut this = Self::new(features);
        let gpu = this.gpu();
        for setting in Setting::all(gpu) {
            if let Place::At(bits) = setting.place() {
                this.set(setting, bits.read(&words));
            }
        }
        let count = |bits: Bits, granule| (bits.read(&words) + 1) * granule;
        this.set(NextFreeVgpr, count(VGPR_BLOCKS, this.vgpr_granule()));
        this.set(AccumOffset, count(ACCUM_BLOCKS, ACCUM_GRANULE));
        let sgprs = (count(SGPR_BLOCKS, SGPR_GRANULE) - extra_sgprs(gpu, true, true, true)).min(GFX9_SGPRS);
        this.set(NextFreeSgpr, if gpu.generation() == 9 { sgprs } else { 0 });
        this
    }

    /// Whether its waves have 32 lanes.
    pub fn is_wave32(&self) -> bool {
        self.get(WavefrontSize32).is_ok_and(|value| value != 0)
    }

    fn vgpr_granule(&self) -> u32 {
        if self.is_wave32() || self.gpu().has(feature::GFX90A_INSTS) { 8 } else { 4 }
    }

    fn vgpr_blocks(&self) -> Result<u32> {
        let own = blocks(self.get(NextFreeVgpr)?, self.vgpr_granule());
        let most = if self.is_wave32() { 0 } else { (VGPR_BLOCKS.most() - own) / 2 };
        match self.get(SharedVgprCount)? {
            shared if shared <= most => Ok(own),
            shared => {
                let allowed = format_args!("at most {most} with this size of wave and these registers");
                Err(error::out_of_range("`.amdhsa_shared_vgpr_count`", shared, allowed))
            }
        }
    }

    fn accum_offset(&self) -> Result<u32> {
        let (offset, most) = (self.get(AccumOffset)?, self.get(NextFreeVgpr)?.max(1).next_multiple_of(ACCUM_GRANULE));
        if offset.is_multiple_of(ACCUM_GRANULE) && (1..=most).contains(&offset) {
            return Ok(offset);
        }
        Err(error::out_of_range("`.amdhsa_accum_offset`", offset, format_args!("a multiple of 4 from 4 to {most}")))
    }

    fn user_sgprs(&self) -> Result<u32> {
        let (length, size) = (self.get(UserSgprKernargPreloadLength)?, self.get(KernargSize)?);
        let end = 4 * (self.get(UserSgprKernargPreloadOffset)? + length);
        if length > 0 && (1..end).contains(&size) {
            let allowed = format_args!("at least {end} to hold the preloaded arguments");
            return Err(error::out_of_range("`.amdhsa_kernarg_size`", size, allowed));
        }
        let needed =
            USER_SGPR_SIZES.iter().map(|&(setting, size)| Ok(self.get(setting)? * size)).sum::<Result<u32>>()?;
        match self.values[UserSgprCount as usize].map(|_| self.get(UserSgprCount)).transpose()? {
            Some(count) if count < needed => {
                let allowed = format_args!("at least {needed} to hold the registers that are asked for");
                Err(error::out_of_range("`.amdhsa_user_sgpr_count`", count, allowed))
            }
            count => Ok(count.unwrap_or(needed)),
        }
    }
}
