//! What can stand as the operands of an instruction.

use alloc::string::ToString;
use alloc::vec::Vec;

use mclower_emit::spirv::Enumerant;

use super::{Builder, Id};
use crate::builder::sealed::Seal;
use crate::ir::{Block, Global, Operand};

/// An operand, or several: an [`Id`], a label, a [`Global`], a number, a string or an enum's value, or a tuple, array,
/// slice, `Vec` or `Option` of those. They are in the order of the specification.
pub trait Operands {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    fn append(self, builder: &mut Builder);
}

/// An instruction of an extended set.
pub trait Extended: Operands + Copy {
    #[doc(hidden)]
    fn enumerant(self) -> Enumerant;
}

macro_rules! single {
    ($($($type:ty),* => $convert:expr;)*) => {$($(
        impl Operands for $type {
            const SEAL: Seal = Seal;

            fn append(self, builder: &mut Builder) {
                builder.inputs.push($convert(self));
            }
        }
    )*)*};
}
single! {
    Id => Operand::Virtual;
    Block, Global => Operand::from;
    i32, u32 => |value| Operand::Imm(i64::from(value));
    i64 => Operand::Imm;
    u64 => |value| Operand::Imm(u64::cast_signed(value));
    f32 => |value| Operand::Float(widen(value));
    f64 => Operand::Float;
}

/// A cast may change the bits of a NaN.
fn widen(value: f32) -> f64 {
    let bits = u64::from(value.to_bits());
    if value.is_nan() {
        f64::from_bits(bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29)
    } else {
        value.into()
    }
}

impl Operands for &str {
    const SEAL: Seal = Seal;

    fn append(self, builder: &mut Builder) {
        builder.inputs.push(Operand::Text(builder.function.add_text(self)));
    }
}

impl<Each: Operands + Copy> Operands for &[Each] {
    const SEAL: Seal = Seal;

    fn append(self, builder: &mut Builder) {
        self.iter().for_each(|each| each.append(builder));
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty),*) => {$(
        impl<Each: Operands, $($generics)*> Operands for $list {
            const SEAL: Seal = Seal;

            fn append(self, builder: &mut Builder) {
                self.into_iter().for_each(|each| each.append(builder));
            }
        }
    )*};
}
lists!([] Vec<Each>, [] Option<Each>, [const N: usize] [Each; N]);

impl Operands for () {
    const SEAL: Seal = Seal;

    fn append(self, _: &mut Builder) {}
}

macro_rules! tuples {
    ($(($($index:tt $part:ident),*))*) => {$(
        impl<$($part: Operands),*> Operands for ($($part,)*) {
            const SEAL: Seal = Seal;

            fn append(self, builder: &mut Builder) {
                $(self.$index.append(builder);)*
            }
        }
    )*};
}
tuples! {
    (0 A)
    (0 A, 1 B)
    (0 A, 1 B, 2 C)
    (0 A, 1 B, 2 C, 3 D)
    (0 A, 1 B, 2 C, 3 D, 4 E)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H)
}

impl Builder {
    fn append_name(&mut self, value: Enumerant) {
        let name = self.names.entry(value).or_insert_with(|| self.function.add_text(&value.to_string()));
        self.inputs.push(Operand::Text(*name));
    }
}

macro_rules! enums {
    ($($set:ident)*; $($kind:ident)*) => {
        /// The enums and masks of the specification, and the instructions of the extended sets. A value of an
        /// enum that only an extension has is given by its name, as a string.
        pub mod enums {
            pub use mclower_emit::spirv::enums::{$($set,)* $($kind),*};
        }

        $(impl Extended for enums::$set {
            fn enumerant(self) -> Enumerant {
                self.into()
            }
        })*
        enums!(@operands $($set)* $($kind)*);
    };
    (@operands $($kind:ident)*) => {$(
        impl Operands for enums::$kind {
            const SEAL: Seal = Seal;

            fn append(self, builder: &mut Builder) {
                builder.append_name(self.into());
            }
        }
    )*};
}
enums! {
    Glsl OpenCl;
    AccessQualifier AddressingModel BuiltIn Capability Decoration Dim ExecutionMode ExecutionModel FPFastMathMode
    FPRoundingMode FunctionControl FunctionParameterAttribute GroupOperation ImageChannelDataType ImageChannelOrder
    ImageFormat ImageOperands KernelEnqueueFlags KernelProfilingInfo LinkageType LoopControl MemoryAccess MemoryModel
    MemorySemantics PackedVectorFormat SamplerAddressingMode SamplerFilterMode Scope SelectionControl SourceLanguage
    StorageClass
}
