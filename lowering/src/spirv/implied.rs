//! The needs that the grammar does not list, because they depend on types and on the values of literals.

use alloc::vec::Vec;

use mclower_emit::Opcode;
use mclower_emit::error::Origin;
use mclower_emit::spirv::enums::{AccessQualifier, Capability, Dim, ImageFormat, StorageClass};
use mclower_emit::spirv::{op, read_string};

use super::encode::Encoded;
use super::module::Module;
use super::section::is_named;

type Choice = &'static [Capability];

/// The `Sampled` operand of an image that is read and written without a sampler.
const STORAGE_IMAGE: u32 = 2;

impl Module<'_> {
    pub(super) fn note_implied_needs(&mut self, opcode: Opcode, Encoded { words, ids }: &Encoded, origin: Origin) {
        let choices: [Choice; 2] = match (opcode, &**words) {
            (op::OpTypeInt | op::OpTypeFloat, &[id, width, ref rest @ ..]) => {
                self.fact_mut(id).narrow_widths = if matches!(width, 8 | 16) { width } else { 0 };
                [
                    if opcode == op::OpTypeInt {
                        integer(width)
                    } else if rest.is_empty() {
                        float(width)
                    } else {
                        &[]
                    },
                    &[],
                ]
            }
            (op::OpTypeVector | op::OpTypeMatrix | op::OpTypeArray | op::OpTypeRuntimeArray, &[id, element, ..]) => {
                self.fact_mut(id).narrow_widths = self.fact(element).narrow_widths;
                let is_long = opcode == op::OpTypeVector && matches!(words.last(), Some(8 | 16));
                [if is_long { &[Capability::Vector16] } else { &[] }, &[]]
            }
            (op::OpTypeStruct, &[id, ..]) => {
                self.fact_mut(id).narrow_widths = ids.iter().fold(0, |all, &it| all | self.fact(it).narrow_widths);
                return;
            }
            (op::OpTypePointer, &[_, class, pointee]) => {
                [8, 16].map(|width| narrow_storage(StorageClass(class), self.fact(pointee).narrow_widths & width))
            }
            (op::OpTypeImage, &[_, _, _, _, _, _, _, _, ref access @ ..]) if self.needs.is_kernel() => {
                let is_both = access == [AccessQualifier::ReadWrite.value()];
                [&[Capability::ImageBasic], if is_both { &[Capability::ImageReadWrite] } else { &[] }]
            }
            (op::OpTypeImage, &[_, _, dim, _, arrayed, multisampled, sampled, ..]) => {
                shader_image(Dim(dim), arrayed == 1, multisampled == 1, sampled == STORAGE_IMAGE)
            }
            (op::OpImageRead | op::OpImageSparseRead, &[_, _, image, ..]) if self.lacks_format(image) => {
                [&[Capability::StorageImageReadWithoutFormat], &[]]
            }
            (op::OpImageWrite, &[image, ..]) if self.lacks_format(image) => {
                [&[Capability::StorageImageWriteWithoutFormat], &[]]
            }
            (op::OpExtInstImport, [_, name @ ..]) => {
                let is_non_semantic =
                    read_string(name, &mut Vec::new()).is_ok_and(|it| it.0.starts_with("NonSemantic."));
                if is_non_semantic && self.needs.version.minor() < 6 {
                    self.needs.extension("SPV_KHR_non_semantic_info");
                }
                return;
            }
            (op::OpAtomicStore, &[.., value]) => [self.atomic(opcode, self.fact(value).ty), &[]],
            _ if let (true, Some(&ty)) = (is_named(opcode, "OpAtomic"), ids.first()) => [self.atomic(opcode, ty), &[]],
            _ => return,
        };
        choices.into_iter().for_each(|choice| self.needs.one_of(choice, origin));
    }

    fn lacks_format(&self, image: u32) -> bool {
        let Some((op::OpTypeImage, &[_, _, dim, _, _, _, _, format, ..])) = self.declaration(self.fact(image).ty)
        else {
            return false;
        };
        !self.needs.is_kernel() && ImageFormat(format) == ImageFormat::Unknown && Dim(dim) != Dim::DimSubpassData
    }

    fn atomic(&self, opcode: Opcode, ty: u32) -> Choice {
        match (opcode, self.declaration(ty)) {
            (_, Some((op::OpTypeInt, [_, 64, _]))) => &[Capability::Int64Atomics],
            (op::OpAtomicFAddEXT, Some((op::OpTypeFloat, &[_, width]))) => match width {
                16 => &[Capability::AtomicFloat16AddEXT],
                32 => &[Capability::AtomicFloat32AddEXT],
                _ => &[Capability::AtomicFloat64AddEXT],
            },
            (op::OpAtomicFMinEXT | op::OpAtomicFMaxEXT, Some((op::OpTypeFloat, &[_, width]))) => match width {
                16 => &[Capability::AtomicFloat16MinMaxEXT],
                32 => &[Capability::AtomicFloat32MinMaxEXT],
                _ => &[Capability::AtomicFloat64MinMaxEXT],
            },
            _ => &[],
        }
    }
}

fn integer(width: u32) -> Choice {
    match width {
        8 => &[Capability::Int8],
        16 => &[Capability::Int16],
        64 => &[Capability::Int64],
        _ => &[],
    }
}

fn float(width: u32) -> Choice {
    match width {
        16 => &[Capability::Float16, Capability::Float16Buffer],
        64 => &[Capability::Float64],
        _ => &[],
    }
}

fn narrow_storage(class: StorageClass, width: u32) -> Choice {
    match (class, width) {
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, 8) => {
            &[Capability::StorageBuffer8BitAccess]
        }
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, 16) => {
            &[Capability::StorageBuffer16BitAccess]
        }
        (StorageClass::Uniform, 8) => &[Capability::UniformAndStorageBuffer8BitAccess],
        (StorageClass::Uniform, 16) => &[Capability::UniformAndStorageBuffer16BitAccess],
        (StorageClass::PushConstant, 8) => &[Capability::StoragePushConstant8],
        (StorageClass::PushConstant, 16) => &[Capability::StoragePushConstant16],
        (StorageClass::Input | StorageClass::Output, 16) => &[Capability::StorageInputOutput16],
        _ => &[],
    }
}

fn shader_image(dim: Dim, is_array: bool, is_multisampled: bool, is_storage: bool) -> [Choice; 2] {
    let shape: Choice = match (dim, is_storage) {
        (Dim::Dim1D, true) => &[Capability::Image1D],
        (Dim::DimRect, true) => &[Capability::ImageRect],
        (Dim::DimBuffer, true) => &[Capability::ImageBuffer],
        (Dim::DimCube, true) if is_array => &[Capability::ImageCubeArray],
        (Dim::DimCube, false) if is_array => &[Capability::SampledCubeArray],
        (_, true) if is_array && is_multisampled => &[Capability::ImageMSArray],
        _ => &[],
    };
    let has_samples = is_storage && is_multisampled && dim != Dim::DimSubpassData;
    [shape, if has_samples { &[Capability::StorageImageMultisample] } else { &[] }]
}
