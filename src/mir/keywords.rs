//! LLVM's spellings of the IR's enumerations, for the reader and the printer alike.

use mclower_emit::{Result, error};
use mclower_lowering::ir::{
    CodeModel, ComdatSelection, Denormals, DllStorage, JumpTableKind, Linkage, TlsModel, Visibility,
};

/// The format that the printer writes, and the newest that the reader takes.
pub(super) const FORMAT: u32 = 1;
/// What comes before the format's number in the first line of printed text.
pub(super) const FORMAT_COMMENT: &str = "# mclower MIR, format ";

/// Attributes that state what LLVM would work out, for modules in which it would come to another answer.
pub(super) mod stated {
    pub(in crate::mir) const DYNAMIC_LOCAL_SIZE: &str = "mclower-dynamic-local-size";
    pub(in crate::mir) const ELEMENT_SIZE: &str = "mclower-element-size";
    pub(in crate::mir) const FUNCTION: &str = "mclower-function";
    pub(in crate::mir) const CPU: &str = "mclower-cpu";
    pub(in crate::mir) const FEATURES: &str = "mclower-features";
    pub(in crate::mir) const UNWIND_TABLE: &str = "mclower-unwind-table";
}

/// Whether the first word of a function's header is a calling convention, not a part of its result.
pub(super) fn is_calling_convention(word: &str) -> bool {
    (word.ends_with("cc") || word.contains('_'))
        && !matches!(word, "cc" | "dereferenceable_or_null" | "x86_fp80" | "x86_amx" | "ppc_fp128")
}

/// Values with their spellings.
pub(super) struct Keywords<T: 'static>(&'static [(&'static str, T)]);

impl<T: Copy + PartialEq + core::fmt::Debug> Keywords<T> {
    pub(super) fn value(&self, word: &str) -> Option<T> {
        self.0.iter().find(|(spelling, _)| *spelling == word).map(|&(_, value)| value)
    }

    pub(super) fn spelling(&self, value: T) -> Result<&'static str> {
        let found = self.0.iter().find(|(_, other)| *other == value).map(|&(spelling, _)| spelling);
        found.ok_or_else(|| error::unsupported(format_args!("`{value:?}` in MIR")))
    }
}

/// External linkage has no keyword: `external` marks a variable as a declaration.
pub(super) const LINKAGES: Keywords<Linkage> = Keywords(&[
    ("internal", Linkage::Internal),
    ("private", Linkage::Private),
    ("weak", Linkage::Weak),
    ("weak_odr", Linkage::WeakOdr),
    ("linkonce", Linkage::LinkOnce),
    ("linkonce_odr", Linkage::LinkOnceOdr),
    ("common", Linkage::Common),
]);

pub(super) const VISIBILITIES: Keywords<Visibility> =
    Keywords(&[("default", Visibility::Default), ("hidden", Visibility::Hidden), ("protected", Visibility::Protected)]);

pub(super) const DLL_STORAGES: Keywords<DllStorage> =
    Keywords(&[("dllimport", DllStorage::Import), ("dllexport", DllStorage::Export)]);

/// The general model is `thread_local` with no argument.
pub(super) const TLS_MODELS: Keywords<TlsModel> = Keywords(&[
    ("localdynamic", TlsModel::LocalDynamic),
    ("initialexec", TlsModel::InitialExec),
    ("localexec", TlsModel::LocalExec),
]);

pub(super) const COMDAT_SELECTIONS: Keywords<ComdatSelection> = Keywords(&[
    ("any", ComdatSelection::Any),
    ("exactmatch", ComdatSelection::ExactMatch),
    ("largest", ComdatSelection::Largest),
    ("nodeduplicate", ComdatSelection::NoDeduplicate),
    ("samesize", ComdatSelection::SameSize),
]);

pub(super) const JUMP_TABLE_KINDS: Keywords<JumpTableKind> = Keywords(&[
    ("label-difference32", JumpTableKind::LabelDifference32),
    ("label-difference64", JumpTableKind::LabelDifference64),
    ("block-address", JumpTableKind::BlockAddress),
    ("inline", JumpTableKind::Inline),
]);

pub(super) const DENORMALS: Keywords<Denormals> = Keywords(&[
    ("ieee", Denormals::Kept),
    ("preserve-sign", Denormals::SignedZero),
    ("positive-zero", Denormals::PositiveZero),
    ("dynamic", Denormals::Dynamic),
]);

/// The values of the module flag `Code Model`.
pub(super) const CODE_MODELS: Keywords<CodeModel> = Keywords(&[
    ("0", CodeModel::Tiny),
    ("1", CodeModel::Small),
    ("2", CodeModel::Kernel),
    ("3", CodeModel::Medium),
    ("4", CodeModel::Large),
]);

/// The words of a GPU kernel's declaration.
pub(super) mod gpu {
    use mclower_lowering::ir::{Access, AddressSpace, ArgumentKind, FloatMode, HiddenArguments, Kernel, KernelInput};

    use super::Keywords;

    pub(in crate::mir) const KERNEL_CONVENTION: &str = "amdgpu_kernel";
    /// The address space of LDS.
    pub(in crate::mir) const LOCAL_SPACE: u64 = 3;
    /// The address spaces in which 0 is an address like any other, and null is all ones.
    pub(in crate::mir) const SEGMENT_SPACES: [u64; 3] = [2, LOCAL_SPACE, 5];

    pub(in crate::mir) const BUFFER_SPACES: Keywords<AddressSpace> = Keywords(&[
        ("0", AddressSpace::Generic),
        ("1", AddressSpace::Global),
        ("2", AddressSpace::Region),
        ("4", AddressSpace::Constant),
        ("5", AddressSpace::Private),
    ]);

    pub(in crate::mir) const ACCESSES: Keywords<Access> = Keywords(&[
        ("read_only", Access::ReadOnly),
        ("write_only", Access::WriteOnly),
        ("read_write", Access::ReadWrite),
    ]);

    pub(in crate::mir) const OBJECT_TYPES: Keywords<ArgumentKind> = Keywords(&[
        ("image2d_t", ArgumentKind::Image),
        ("sampler_t", ArgumentKind::Sampler),
        ("queue_t", ArgumentKind::Queue),
    ]);

    /// The keys of `argumentInfo`.
    pub(in crate::mir) const INPUTS: Keywords<KernelInput> = Keywords(&[
        ("privateSegmentBuffer", KernelInput::ScratchBuffer),
        ("dispatchPtr", KernelInput::Dispatch),
        ("queuePtr", KernelInput::Queue),
        ("kernargSegmentPtr", KernelInput::Arguments),
        ("dispatchID", KernelInput::DispatchId),
        ("flatScratchInit", KernelInput::FlatScratch),
        ("privateSegmentSize", KernelInput::ScratchSize),
        ("LDSKernelId", KernelInput::KernelId),
        ("workGroupIDX", KernelInput::WorkgroupX),
        ("workGroupIDY", KernelInput::WorkgroupY),
        ("workGroupIDZ", KernelInput::WorkgroupZ),
        ("workGroupInfo", KernelInput::WorkgroupInfo),
        ("privateSegmentWaveByteOffset", KernelInput::ScratchOffset),
        ("workItemIDX", KernelInput::WorkItemX),
        ("workItemIDY", KernelInput::WorkItemY),
        ("workItemIDZ", KernelInput::WorkItemZ),
    ]);

    /// The keys of `mode`.
    pub(in crate::mir) fn float_settings(mode: &mut FloatMode) -> [(&'static str, &mut bool); 6] {
        [
            ("ieee", &mut mode.is_ieee),
            ("dx10-clamp", &mut mode.clamps_nan),
            ("fp32-input-denormals", &mut mode.keeps_single_inputs),
            ("fp32-output-denormals", &mut mode.keeps_single_results),
            ("fp64-fp16-input-denormals", &mut mode.keeps_other_inputs),
            ("fp64-fp16-output-denormals", &mut mode.keeps_other_results),
        ]
    }

    /// Keys of `machineFunctionInfo` that LLVM lacks.
    pub(in crate::mir) fn spill_counts(kernel: &mut Kernel) -> [(&'static str, &mut u32); 2] {
        [("numSpilledSGPRs", &mut kernel.scalar_spills), ("numSpilledVGPRs", &mut kernel.vector_spills)]
    }

    /// The attribute by which a kernel does without each hidden argument.
    pub(in crate::mir) fn hidden_refusals(hidden: &mut HiddenArguments) -> [(&'static str, &mut bool); 5] {
        [
            ("amdgpu-no-hostcall-ptr", &mut hidden.host_calls),
            ("amdgpu-no-multigrid-sync-arg", &mut hidden.multigrid_sync),
            ("amdgpu-no-heap-ptr", &mut hidden.heap),
            ("amdgpu-no-default-queue", &mut hidden.default_queue),
            ("amdgpu-no-completion-action", &mut hidden.completion_action),
        ]
    }
}
