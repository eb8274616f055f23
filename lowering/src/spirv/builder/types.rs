//! Types and constants.

use mclower_emit::spirv::enums::StorageClass;
use mclower_emit::spirv::op;

use super::{Builder, Id, Operands};

impl Builder {
    /// The type of no value.
    pub fn void(&mut self) -> Id {
        self.once(op::OpTypeVoid, (0, 0), ())
    }

    /// The type of conditions.
    pub fn bool(&mut self) -> Id {
        self.once(op::OpTypeBool, (0, 0), ())
    }

    /// An integer type with no sign. OpenCL has no others: its instructions say how they take the sign.
    pub fn uint(&mut self, bits: u32) -> Id {
        self.once(op::OpTypeInt, (bits, 0), (bits, 0))
    }

    /// A signed integer type.
    pub fn int(&mut self, bits: u32) -> Id {
        self.once(op::OpTypeInt, (bits, 1), (bits, 1))
    }

    /// An IEEE 754 type.
    pub fn float(&mut self, bits: u32) -> Id {
        self.once(op::OpTypeFloat, (bits, 0), bits)
    }

    /// A vector type.
    pub fn vector(&mut self, element: Id, count: u32) -> Id {
        self.once(op::OpTypeVector, (element.as_u32(), count.into()), (element, count))
    }

    /// An array type.
    pub fn array(&mut self, element: Id, length: u32) -> Id {
        let length = self.u32(length);
        self.declare(op::OpTypeArray, (element, length))
    }

    /// The type of an array that is as long as its buffer allows.
    pub fn runtime_array(&mut self, element: Id) -> Id {
        self.declare(op::OpTypeRuntimeArray, element)
    }

    /// A structure type.
    pub fn structure(&mut self, members: &[Id]) -> Id {
        self.declare(op::OpTypeStruct, members)
    }

    /// A pointer type.
    pub fn pointer(&mut self, class: StorageClass, pointee: Id) -> Id {
        self.declare(op::OpTypePointer, (class, pointee))
    }

    /// A constant of an integer type from an integer, or of a float type from a float, which is rounded to fit.
    pub fn constant(&mut self, ty: Id, value: impl Operands) -> Id {
        self.value(op::OpConstant, ty, value)
    }

    /// A constant of the 32-bit integer type with no sign, as indices, scopes and memory semantics are.
    pub fn u32(&mut self, value: u32) -> Id {
        let ty = self.uint(32);
        self.once(op::OpConstant, (ty.as_u32(), value.into()), (ty, value))
    }

    /// A constant condition.
    pub fn truth(&mut self, value: bool) -> Id {
        let ty = self.bool();
        self.once(if value { op::OpConstantTrue } else { op::OpConstantFalse }, (0, 0), ty)
    }
}
