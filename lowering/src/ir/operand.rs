//! The operands of a MachineInstr: small `Copy` values. Whatever is larger lives in the function, behind an id.

use core::ops::BitOr;

use mclower_emit::Reg;

use super::id::entity_impl;
use super::{Block, BlockAddress, Constant, Global, JumpTable};

/// A string of a function: a symbol's name, or inline assembly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TextId(u32);
entity_impl!(TextId, "text");

/// A step of a function's call frame information.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CfiId(u32);
entity_impl!(CfiId, "cfi");

/// A [`RegisterSet`](super::RegisterSet) of a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegisterSetId(u32);
entity_impl!(RegisterSetId, "registers");

/// A value on a target that has no registers to allocate. Each function numbers its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VirtualRegister(u32);
entity_impl!(VirtualRegister, "%");

/// An operand. Liveness flags do not change the output, so the IR has none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand {
    /// A physical register.
    Reg(Reg),
    /// A number, as LLVM holds it: scaled offsets are in units, and shifts and bit masks are in their packed form.
    Imm(i64),
    /// A floating-point number.
    Float(f64),
    /// The address of a block, symbol, constant or jump table.
    Address(Address),
    /// The registers that a call preserves.
    RegMask(RegisterSetId),
    /// The registers that are live after a patchpoint.
    LiveOut(RegisterSetId),
    /// The step that a `CFI_INSTRUCTION` takes.
    Cfi(CfiId),
    /// A virtual register.
    Virtual(VirtualRegister),
    /// A string, or the name of an enum's value.
    Text(TextId),
    /// A register that is used without being named. It follows the other operands, and matters only on a GPU, where
    /// kernels are told how many registers to claim.
    Implicit(Reg),
}

const _: () = assert!(size_of::<Operand>() == 16);

/// What an [`Address`] is the address of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Referent {
    /// A block of this function: `%bb.3`.
    Block(Block),
    /// A global: `@name`.
    Global(Global),
    /// A symbol that the module need not declare, or the text of inline assembly: `&memcpy`.
    External(TextId),
    /// A symbol by its exact name in the object: `<mcsymbol .Lname>`.
    Label(TextId),
    /// A constant of this function: `%const.0`.
    Constant(Constant),
    /// A jump table of this function: `%jump-table.0`.
    JumpTable(JumpTable),
    /// A block of any function: `blockaddress(@f, %ir-block.name)`.
    BlockAddress(BlockAddress),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReferentKind {
    Block,
    Global,
    External,
    Label,
    Constant,
    JumpTable,
    BlockAddress,
}

/// Which part of an address an instruction takes, and by what route. Each target names its own flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TargetFlags(pub(crate) u16);

impl TargetFlags {
    /// The address itself.
    pub const NONE: Self = Self(0);

    pub(crate) const fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }
}

impl BitOr for TargetFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A [`Referent`] with an offset and target flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    // The referent is held in two fields so that an operand fits 16 bytes.
    kind: ReferentKind,
    index: u32,
    flags: TargetFlags,
    offset: i64,
}

impl Address {
    /// The address of `referent`.
    #[inline]
    pub fn new(referent: Referent) -> Self {
        let (kind, index) = match referent {
            Referent::Block(id) => (ReferentKind::Block, id.as_u32()),
            Referent::Global(id) => (ReferentKind::Global, id.as_u32()),
            Referent::External(id) => (ReferentKind::External, id.as_u32()),
            Referent::Label(id) => (ReferentKind::Label, id.as_u32()),
            Referent::Constant(id) => (ReferentKind::Constant, id.as_u32()),
            Referent::JumpTable(id) => (ReferentKind::JumpTable, id.as_u32()),
            Referent::BlockAddress(id) => (ReferentKind::BlockAddress, id.as_u32()),
        };
        Self { kind, index, flags: TargetFlags::NONE, offset: 0 }
    }

    /// This address with another offset from its referent.
    #[inline]
    pub fn with_offset(self, offset: i64) -> Self {
        Self { offset, ..self }
    }

    /// This address with other target flags.
    #[inline]
    pub fn with_flags(self, flags: TargetFlags) -> Self {
        Self { flags, ..self }
    }

    /// What it is the address of.
    #[inline]
    pub fn referent(self) -> Referent {
        match self.kind {
            ReferentKind::Block => Referent::Block(Block::from_u32(self.index)),
            ReferentKind::Global => Referent::Global(Global::from_u32(self.index)),
            ReferentKind::External => Referent::External(TextId(self.index)),
            ReferentKind::Label => Referent::Label(TextId(self.index)),
            ReferentKind::Constant => Referent::Constant(Constant::from_u32(self.index)),
            ReferentKind::JumpTable => Referent::JumpTable(JumpTable::from_u32(self.index)),
            ReferentKind::BlockAddress => Referent::BlockAddress(BlockAddress::from_u32(self.index)),
        }
    }

    /// The distance from the referent, in bytes.
    #[inline]
    pub fn offset(self) -> i64 {
        self.offset
    }

    /// Which part of the address is taken, and by what route.
    #[inline]
    pub fn flags(self) -> TargetFlags {
        self.flags
    }
}

macro_rules! addressable {
    ($($id:ident),*) => {$(
        impl From<$id> for Address {
            #[inline]
            fn from(id: $id) -> Self {
                Self::new(Referent::$id(id))
            }
        }

        impl From<$id> for Operand {
            #[inline]
            fn from(id: $id) -> Self {
                Self::Address(id.into())
            }
        }
    )*};
}
addressable!(Block, Global, Constant, JumpTable, BlockAddress);

#[doc(hidden)]
impl mclower_emit::isa::Packable for Operand {
    #[inline(always)]
    fn lowered(&self) -> Option<mclower_emit::Operand> {
        match *self {
            Self::Reg(register) => Some(register.into()),
            Self::Imm(value) => Some(value.into()),
            _ => None,
        }
    }

    #[inline(always)]
    fn is_symbolic(&self) -> bool {
        matches!(self, Self::Address(_))
    }

    #[inline(always)]
    fn is_left_out(&self) -> bool {
        matches!(self, Self::RegMask(_))
    }
}

impl From<Address> for Operand {
    #[inline]
    fn from(address: Address) -> Self {
        Self::Address(address)
    }
}

impl From<Reg> for Operand {
    #[inline]
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

impl From<i64> for Operand {
    #[inline]
    fn from(value: i64) -> Self {
        Self::Imm(value)
    }
}
