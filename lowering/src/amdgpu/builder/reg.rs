//! The registers: `v(1)`, `s(4).tuple(4)`, `v(2).high()`, `VCC`.

use mclower_emit::amdgpu::isa::{self, File, Half};
use mclower_emit::{Result, error};

/// A register, a tuple of them or a half of one. One that does not exist is an error of the instruction that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(Result<isa::Register, Missing>);

/// What was asked for and does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Missing {
    Numbered { file: File, first: u32, count: u32 },
    Member(isa::Register, u32),
    Tuple(isa::Register),
    Half(isa::Register),
}

/// The scalar register `s{index}`.
pub fn s(index: u32) -> Register {
    Register::numbered(File::Scalar, index, 1)
}

/// The vector register `v{index}`.
pub fn v(index: u32) -> Register {
    Register::numbered(File::Vector, index, 1)
}

/// The accumulator `a{index}`.
pub fn a(index: u32) -> Register {
    Register::numbered(File::Accumulator, index, 1)
}

/// The trap handler's register `ttmp{index}`.
pub fn ttmp(index: u32) -> Register {
    Register::numbered(File::Trap, index, 1)
}

macro_rules! special {
    ($($name:ident)*) => {$(
        #[doc = concat!("The special register `", stringify!($name), "`.")]
        pub const $name: Register = Register(Ok(isa::Register::$name));
    )*};
}
special! {
    VCC VCC_LO VCC_HI EXEC EXEC_LO EXEC_HI M0 NULL FLAT_SCRATCH FLAT_SCRATCH_LO FLAT_SCRATCH_HI
    XNACK_MASK XNACK_MASK_LO XNACK_MASK_HI SHARED_BASE SHARED_LIMIT PRIVATE_BASE PRIVATE_LIMIT
    POPS_EXITING_WAVE_ID VCCZ EXECZ SRC_SCC LDS_DIRECT
}

/// The special registers that have two members.
const PAIRS: [(Register, [Register; 2]); 4] = [
    (VCC, [VCC_LO, VCC_HI]),
    (EXEC, [EXEC_LO, EXEC_HI]),
    (FLAT_SCRATCH, [FLAT_SCRATCH_LO, FLAT_SCRATCH_HI]),
    (XNACK_MASK, [XNACK_MASK_LO, XNACK_MASK_HI]),
];

impl Register {
    /// The `count` registers from this one on: `s(4).tuple(2)` is `s[4:5]`. A tuple has 1 to 12, 16 or 32.
    #[must_use]
    pub fn tuple(self, count: u32) -> Self {
        self.then(|own| match (own.file(), own.half()) {
            (File::Special, _) | (_, Some(_)) => Self(Err(Missing::Tuple(own))),
            (file, None) => Self::numbered(file, own.index().into(), count),
        })
    }

    /// One register of a tuple, counted from 0.
    #[must_use]
    pub fn member(self, index: u32) -> Self {
        self.then(|own| match PAIRS.iter().find(|(pair, _)| *pair == self) {
            Some((_, members)) if let Some(&member) = members.get(index as usize) => member,
            _ if (index, own.words()) == (0, 1) => self,
            _ if index >= own.words().into() || own.file() == File::Special => Self(Err(Missing::Member(own, index))),
            _ => Self::numbered(own.file(), u32::from(own.index()) + index, 1),
        })
    }

    /// The low 16 bits of a vector register, for GFX11's `_t16` instructions.
    #[must_use]
    pub fn low(self) -> Self {
        self.half(Half::Low)
    }

    /// Its high 16 bits.
    #[must_use]
    pub fn high(self) -> Self {
        self.half(Half::High)
    }

    fn half(self, half: Half) -> Self {
        self.then(|own| match (own.file(), own.words(), own.half(), u8::try_from(own.index())) {
            (File::Vector, 1, None, Ok(index)) => Self(Ok(isa::Register::new_half(index, half))),
            _ => Self(Err(Missing::Half(own))),
        })
    }

    fn numbered(file: File, first: u32, count: u32) -> Self {
        let found = || isa::Register::new(file, first.try_into().ok()?, count.try_into().ok()?);
        Self(found().ok_or(Missing::Numbered { file, first, count }))
    }

    fn then(self, next: impl FnOnce(isa::Register) -> Self) -> Self {
        self.0.map_or(self, next)
    }

    pub(super) fn existing(self) -> Result<isa::Register> {
        self.0.map_err(|missing| match missing {
            Missing::Numbered { file, first, count } => {
                let prefix = match file {
                    File::Scalar => "s",
                    File::Vector => "v",
                    File::Accumulator => "a",
                    _ => "ttmp",
                };
                match count {
                    1 => error::invalid(format_args!("there is no register {prefix}{first}")),
                    _ => error::invalid(format_args!("there is no tuple of {count} registers from {prefix}{first}")),
                }
            }
            Missing::Member(own, index) => error::invalid(format_args!("{own} has no member {index}")),
            Missing::Tuple(own) => error::invalid(format_args!("no tuple starts at {own}")),
            Missing::Half(own) => error::invalid(format_args!("{own} has no halves")),
        })
    }
}
