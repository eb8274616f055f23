//! The unwind codes: their names, their ranges and their bits.

pub(super) mod read;

use crate::unwind::seh::Step;
use crate::{Result, error};

pub(super) const FP: u8 = 29;
pub(super) const LR: u8 = 30;
/// The least sizes that `alloc_m` and `alloc_l` are used for.
const MEDIUM_ALLOCATION: u32 = 512;
pub(super) const LARGE_ALLOCATION: u32 = 16384;

/// An operation with its register and its offset, each zero if it has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Code(pub(super) Operation, pub(super) u8, pub(super) u32);

/// How one operation is written and encoded.
pub(super) struct Form {
    /// The directive, after `.seh_`.
    pub(super) name: &'static str,
    /// The code with zeros in its fields.
    bits: u32,
    pub(super) registers: Option<Registers>,
    pub(super) offset: Option<Offset>,
}

/// The registers that a code can name: from `first` to `last`, every `stride`th one.
#[derive(Clone, Copy)]
pub(super) struct Registers {
    pub(super) bank: char,
    first: u8,
    last: u8,
    stride: u8,
}

/// The field in the lowest `width` bits of a code. It counts units, less `bias`.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    unit: u32,
    width: u32,
    bias: u32,
}

const fn registers(bank: char, first: u8, last: u8) -> Option<Registers> {
    Some(Registers { bank, first, last, stride: 1 })
}

const fn offset(unit: u32, width: u32) -> Option<Offset> {
    Some(Offset { unit, width, bias: 0 })
}

/// How far a store first moves the stack pointer down, which is never by nothing.
const fn push(unit: u32, width: u32) -> Option<Offset> {
    Some(Offset { unit, width, bias: 1 })
}

macro_rules! operations {
    ($($operation:ident $name:literal $bits:literal $registers:expr, $offset:expr;)*) => {
        /// What an instruction of a prologue does, and one of an epilogue undoes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
            $(#[doc = concat!("`.seh_", $name, "`.")] $operation,)*
        }

        impl Operation {
            pub(super) const ALL: &[Self] = &[$(Self::$operation),*];

            pub(super) fn form(self) -> &'static Form {
                static FORMS: &[Form] = &[$(Form { name: $name, bits: $bits, registers: $registers, offset: $offset }),*];
                &FORMS[self as usize]
            }
        }
    };
}

operations! {
    Allocate        "stackalloc"            0xe000_0000 None, offset(16, 24);
    PushX19X20      "save_r19r20_x"         0x20        None, offset(8, 5);
    SaveFpLr        "save_fplr"             0x40        None, offset(8, 6);
    PushFpLr        "save_fplr_x"           0x80        None, push(8, 6);
    SavePair        "save_regp"             0xc800      registers('x', 19, 29), offset(8, 6);
    PushPair        "save_regp_x"           0xcc00      registers('x', 19, 29), push(8, 6);
    Save            "save_reg"              0xd000      registers('x', 19, 30), offset(8, 6);
    Push            "save_reg_x"            0xd400      registers('x', 19, 30), push(8, 5);
    SaveWithLr      "save_lrpair"           0xd600      Some(Registers { bank: 'x', first: 19, last: 29, stride: 2 }), offset(8, 6);
    SaveFloatPair   "save_fregp"            0xd800      registers('d', 8, 14), offset(8, 6);
    PushFloatPair   "save_fregp_x"          0xda00      registers('d', 8, 14), push(8, 6);
    SaveFloat       "save_freg"             0xdc00      registers('d', 8, 15), offset(8, 6);
    PushFloat       "save_freg_x"           0xde00      registers('d', 8, 15), push(8, 5);
    SetFp           "set_fp"                0xe1        None, None;
    AddFp           "add_fp"                0xe200      None, offset(8, 8);
    Nop             "nop"                   0xe3        None, None;
    SaveNext        "save_next"             0xe6        None, None;
    SaveAnyX        "save_any_reg"          0xe7_0000   registers('x', 0, 30), offset(8, 6);
    SaveAnyD        "save_any_reg"          0xe7_0040   registers('d', 0, 31), offset(8, 6);
    SaveAnyQ        "save_any_reg"          0xe7_0080   registers('q', 0, 31), offset(16, 6);
    PushAnyX        "save_any_reg_x"        0xe7_2000   registers('x', 0, 30), push(16, 6);
    PushAnyD        "save_any_reg_x"        0xe7_2040   registers('d', 0, 31), push(16, 6);
    PushAnyQ        "save_any_reg_x"        0xe7_2080   registers('q', 0, 31), push(16, 6);
    SaveAnyXPair    "save_any_reg_p"        0xe7_4000   registers('x', 0, 29), offset(16, 6);
    SaveAnyDPair    "save_any_reg_p"        0xe7_4040   registers('d', 0, 30), offset(16, 6);
    SaveAnyQPair    "save_any_reg_p"        0xe7_4080   registers('q', 0, 30), offset(16, 6);
    PushAnyXPair    "save_any_reg_px"       0xe7_6000   registers('x', 0, 29), push(16, 6);
    PushAnyDPair    "save_any_reg_px"       0xe7_6040   registers('d', 0, 30), push(16, 6);
    PushAnyQPair    "save_any_reg_px"       0xe7_6080   registers('q', 0, 30), push(16, 6);
    TrapFrame       "trap_frame"            0xe8        None, None;
    MachineFrame    "pushframe"             0xe9        None, None;
    Context         "context"               0xea        None, None;
    EcContext       "ec_context"            0xeb        None, None;
    ClearUnwound    "clear_unwound_to_call" 0xec        None, None;
    SignLr          "pac_sign_lr"           0xfc        None, None;
}

impl Operation {
    /// The step for a register's number and an offset in bytes. What the operation does not take is ignored.
    ///
    /// The offset of a push is how far it moves the stack pointer down.
    pub fn step(self, register: i64, offset: i64) -> Result<Step> {
        let register = self.check_register(register)?;
        let offset = self.form().offset.map_or(Ok(0), |field| field.check(offset))?;
        Ok(Step { operation: self as u8, register, offset })
    }

    pub(super) fn check_register(self, number: i64) -> Result<u8> {
        self.form().registers.map_or(Ok(0), |registers| registers.check(number))
    }
}

impl From<Step> for Code {
    fn from(step: Step) -> Self {
        Self(Operation::ALL[usize::from(step.operation)], step.register, step.offset)
    }
}

impl Code {
    pub(super) fn bytes(self) -> impl ExactSizeIterator<Item = u8> {
        let Self(operation, register, offset) = self;
        let form = operation.form();
        let mut bits = match (operation, offset) {
            (Operation::Allocate, ..MEDIUM_ALLOCATION) => 0,
            (Operation::Allocate, ..LARGE_ALLOCATION) => 0xc000,
            _ => form.bits,
        };
        let unused_bytes = (bits | 1).leading_zeros() / 8;
        if let Some(Offset { unit, width, bias }) = form.offset {
            bits |= offset / unit - bias;
            if let Some(Registers { first, stride, .. }) = form.registers {
                // The three-byte codes keep the register in their second byte.
                bits |= u32::from((register - first) / stride) << if unused_bytes == 1 { 8 } else { width };
            }
        }
        bits.to_be_bytes().into_iter().skip(unused_bytes as usize)
    }
}

impl Registers {
    fn check(self, number: i64) -> Result<u8> {
        let Self { bank, first, last, stride } = self;
        let fits = |&number: &u8| (first..=last).contains(&number) && (number - first).is_multiple_of(stride);
        u8::try_from(number).ok().filter(fits).ok_or_else(|| {
            let which = if stride == 1 { "" } else { "an odd one from " };
            let allowed = format_args!("{which}{bank}{first} to {bank}{last}");
            error::operand("register", format_args!("{bank}{number}"), allowed)
        })
    }
}

impl Offset {
    fn check(self, bytes: i64) -> Result<u32> {
        let Self { unit, width, bias } = self;
        let (least, most) = (bias * unit, ((1 << width) - 1 + bias) * unit);
        let fits = |bytes: &u32| (least..=most).contains(bytes) && bytes.is_multiple_of(unit);
        u32::try_from(bytes).ok().filter(fits).ok_or_else(|| {
            let what = if bias == 0 { "the offset" } else { "the size of a push" };
            error::out_of_range(what, bytes, format_args!("a multiple of {unit} from {least} to {most}"))
        })
    }
}
