//! The `.amdhsa_` directives: which GPUs have each, and where its value goes.

use super::super::isa::{Gpu, feature};

/// The 32-bit words of a descriptor that hold settings, by their index.
pub(super) mod word {
    pub(crate) const GROUP_SEGMENT: u8 = 0;
    pub(crate) const PRIVATE_SEGMENT: u8 = 1;
    pub(crate) const KERNARG: u8 = 2;
    pub(crate) const RSRC3: u8 = 11;
    pub(crate) const RSRC1: u8 = 12;
    pub(crate) const RSRC2: u8 = 13;
    pub(crate) const PROPERTIES: u8 = 14;
}

use self::word::*;

/// Some bits of a descriptor.
#[derive(Clone, Copy)]
pub(super) struct Bits {
    word: u8,
    shift: u8,
    width: u8,
}

impl Bits {
    pub(super) const fn new(word: u8, shift: u8, width: u8) -> Self {
        Self { word, shift, width }
    }

    pub(super) fn most(self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    pub(super) fn read(self, words: &[u32; 16]) -> u32 {
        words[usize::from(self.word)] >> self.shift & self.most()
    }

    pub(super) fn write(self, words: &mut [u32; 16], value: u32) {
        words[usize::from(self.word)] |= value << self.shift;
    }
}

/// Where the value of a setting goes.
#[derive(Clone, Copy)]
pub(super) enum Place {
    At(Bits),
    /// Into a computed field. It is at most this.
    Counted(u32),
}

const fn at(word: u8, shift: u8, width: u8) -> Place {
    Place::At(Bits::new(word, shift, width))
}

use Place::Counted;

/// The GPUs that have a setting.
#[derive(Clone, Copy)]
enum On {
    All,
    Gfx90a,
    UpToGfx10,
    FromGfx10,
    Gfx11,
}

macro_rules! settings {
    ($($setting:ident $name:literal $on:ident $place:expr,)*) => {
        /// What one `.amdhsa_` directive sets.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = concat!("`.amdhsa_", $name, "`.")] $setting,)*
        }

        pub(super) const COUNT: usize = [$($name),*].len();
        const TABLE: [(Setting, &str, On, Place); COUNT] = [$((Setting::$setting, $name, On::$on, $place),)*];
    };
}

settings! {
    GroupSegmentFixedSize "group_segment_fixed_size" All at(GROUP_SEGMENT, 0, 32),
    PrivateSegmentFixedSize "private_segment_fixed_size" All at(PRIVATE_SEGMENT, 0, 32),
    KernargSize "kernarg_size" All at(KERNARG, 0, 32),
    UserSgprCount "user_sgpr_count" All at(RSRC2, 1, 5),
    UserSgprPrivateSegmentBuffer "user_sgpr_private_segment_buffer" UpToGfx10 at(PROPERTIES, 0, 1),
    UserSgprDispatchPtr "user_sgpr_dispatch_ptr" All at(PROPERTIES, 1, 1),
    UserSgprQueuePtr "user_sgpr_queue_ptr" All at(PROPERTIES, 2, 1),
    UserSgprKernargSegmentPtr "user_sgpr_kernarg_segment_ptr" All at(PROPERTIES, 3, 1),
    UserSgprDispatchId "user_sgpr_dispatch_id" All at(PROPERTIES, 4, 1),
    UserSgprFlatScratchInit "user_sgpr_flat_scratch_init" UpToGfx10 at(PROPERTIES, 5, 1),
    UserSgprKernargPreloadLength "user_sgpr_kernarg_preload_length" Gfx90a at(PROPERTIES, 16, 7),
    UserSgprKernargPreloadOffset "user_sgpr_kernarg_preload_offset" Gfx90a at(PROPERTIES, 23, 9),
    UserSgprPrivateSegmentSize "user_sgpr_private_segment_size" All at(PROPERTIES, 6, 1),
    WavefrontSize32 "wavefront_size32" FromGfx10 at(PROPERTIES, 10, 1),
    UsesDynamicStack "uses_dynamic_stack" All at(PROPERTIES, 11, 1),
    SystemSgprPrivateSegmentWavefrontOffset "system_sgpr_private_segment_wavefront_offset" All at(RSRC2, 0, 1),
    SystemSgprWorkgroupIdX "system_sgpr_workgroup_id_x" All at(RSRC2, 7, 1),
    SystemSgprWorkgroupIdY "system_sgpr_workgroup_id_y" All at(RSRC2, 8, 1),
    SystemSgprWorkgroupIdZ "system_sgpr_workgroup_id_z" All at(RSRC2, 9, 1),
    SystemSgprWorkgroupInfo "system_sgpr_workgroup_info" All at(RSRC2, 10, 1),
    SystemVgprWorkitemId "system_vgpr_workitem_id" All at(RSRC2, 11, 2),
    NextFreeVgpr "next_free_vgpr" All Counted(512),
    NextFreeSgpr "next_free_sgpr" All Counted(u32::MAX),
    AccumOffset "accum_offset" Gfx90a Counted(256),
    ReserveVcc "reserve_vcc" All Counted(1),
    ReserveFlatScratch "reserve_flat_scratch" UpToGfx10 Counted(1),
    FloatRoundMode32 "float_round_mode_32" All at(RSRC1, 12, 2),
    FloatRoundMode1664 "float_round_mode_16_64" All at(RSRC1, 14, 2),
    FloatDenormMode32 "float_denorm_mode_32" All at(RSRC1, 16, 2),
    FloatDenormMode1664 "float_denorm_mode_16_64" All at(RSRC1, 18, 2),
    Dx10Clamp "dx10_clamp" All at(RSRC1, 21, 1),
    IeeeMode "ieee_mode" All at(RSRC1, 23, 1),
    Fp16Overflow "fp16_overflow" All at(RSRC1, 26, 1),
    TgSplit "tg_split" Gfx90a at(RSRC3, 16, 1),
    WorkgroupProcessorMode "workgroup_processor_mode" FromGfx10 at(RSRC1, 29, 1),
    MemoryOrdered "memory_ordered" FromGfx10 at(RSRC1, 30, 1),
    ForwardProgress "forward_progress" FromGfx10 at(RSRC1, 31, 1),
    SharedVgprCount "shared_vgpr_count" FromGfx10 at(RSRC3, 0, 4),
    InstPrefSize "inst_pref_size" Gfx11 at(RSRC3, 4, 6),
    ExceptionFpIeeeInvalidOp "exception_fp_ieee_invalid_op" All at(RSRC2, 24, 1),
    ExceptionFpDenormSrc "exception_fp_denorm_src" All at(RSRC2, 25, 1),
    ExceptionFpIeeeDivZero "exception_fp_ieee_div_zero" All at(RSRC2, 26, 1),
    ExceptionFpIeeeOverflow "exception_fp_ieee_overflow" All at(RSRC2, 27, 1),
    ExceptionFpIeeeUnderflow "exception_fp_ieee_underflow" All at(RSRC2, 28, 1),
    ExceptionFpIeeeInexact "exception_fp_ieee_inexact" All at(RSRC2, 29, 1),
    ExceptionIntDivZero "exception_int_div_zero" All at(RSRC2, 30, 1),
}

/// From GFX11 on the hardware finds the private segment itself, and the bit that asked for its offset has this name.
const ENABLE_PRIVATE_SEGMENT: &str = "enable_private_segment";

impl Setting {
    /// Those that `gpu` has, in the order in which they are written.
    pub(super) fn all(gpu: Gpu) -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(setting, ..)| setting).filter(move |setting| setting.is_on(gpu))
    }

    /// Whether any GPU has a setting of this name.
    pub(super) fn exists(name: &str) -> bool {
        name == ENABLE_PRIVATE_SEGMENT || TABLE.iter().any(|&(_, known, ..)| known == name)
    }

    /// What follows `.amdhsa_` in its directive.
    pub(super) fn name(self, gpu: Gpu) -> &'static str {
        match self {
            Self::SystemSgprPrivateSegmentWavefrontOffset if gpu.generation() >= 11 => ENABLE_PRIVATE_SEGMENT,
            _ => TABLE[self as usize].1,
        }
    }

    pub(super) fn is_on(self, gpu: Gpu) -> bool {
        match TABLE[self as usize].2 {
            On::All => true,
            On::Gfx90a => gpu.has(feature::GFX90A_INSTS),
            On::UpToGfx10 => gpu.generation() <= 10,
            On::FromGfx10 => gpu.generation() >= 10,
            On::Gfx11 => gpu.generation() == 11,
        }
    }

    pub(super) fn place(self) -> Place {
        TABLE[self as usize].3
    }
}
