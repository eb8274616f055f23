//! ARM's exception-handling ABI: the directives that describe a prologue, and the tables that they become.
//!
//! Each function has two words in `.ARM.exidx`. The second says that it cannot be unwound, or holds up to three bytes of
//! unwinding instructions, or points to a longer entry in `.ARM.extab`. Nothing in them depends on layout.

mod program;
mod tables;

use alloc::vec::Vec;
use core::fmt::{self, Display};

pub(super) use self::tables::Functions;
use crate::text::symbol_name;
use crate::{Context, Symbol};

/// The number of the stack pointer.
pub const SP: u8 = 13;
/// The bit of [`Unwind::Save`] for the authentication code of the return address, which is pushed in place of `r12`.
pub const RA_AUTH_CODE: u32 = 1 << 16;

/// A directive that describes a function's frame. Registers go by their numbers, and sets of them have a bit for each.
#[derive(Clone, Debug)]
pub enum Unwind {
    /// `.fnstart`.
    Start,
    /// `.fnend`, which goes back to the section of `.fnstart`.
    End,
    /// `.cantunwind`.
    CannotUnwind,
    /// `.personality`.
    Personality(Symbol),
    /// `.personalityindex`: one of the ABI's three routines.
    PersonalityIndex(u8),
    /// `.handlerdata`: what follows goes into the function's entry in `.ARM.extab`.
    HandlerData,
    /// `.save`: these core registers are pushed.
    Save(u32),
    /// `.vsave`: these `d` registers are pushed.
    SaveVector(u32),
    /// `.pad`: the stack grows by this many bytes.
    Pad(i64),
    /// `.setfp`: `frame` becomes `base + offset`.
    SetFrame {
        /// The frame pointer.
        frame: u8,
        /// The stack pointer, or the last frame pointer.
        base: u8,
        /// What is added.
        offset: i64,
    },
    /// `.movsp`: this register becomes the stack pointer plus this offset.
    MoveStack(u8, i64),
    /// `.unwind_raw`: the stack grows by this many bytes, and these instructions undo that.
    Raw(i64, Vec<u8>),
}

impl Unwind {
    pub(super) fn write(&self, out: &mut dyn fmt::Write, context: &Context) -> fmt::Result {
        let added = |offset: i64| fmt::from_fn(move |f| if offset == 0 { Ok(()) } else { write!(f, ", #{offset}") });
        match *self {
            Self::Start => out.write_str(".fnstart"),
            Self::End => out.write_str(".fnend"),
            Self::CannotUnwind => out.write_str(".cantunwind"),
            Self::Personality(routine) => write!(out, ".personality\t{}", symbol_name(context, routine)),
            Self::PersonalityIndex(index) => write!(out, ".personalityindex\t{index}"),
            Self::HandlerData => out.write_str(".handlerdata"),
            Self::Save(set) => write!(out, ".save\t{}", core_list(set)),
            Self::SaveVector(set) => write!(out, ".vsave\t{}", numbered_list("d", set)),
            Self::Pad(size) => write!(out, ".pad\t#{size}"),
            Self::SetFrame { frame, base, offset } => {
                write!(out, ".setfp\t{}, {}{}", core_name(frame), core_name(base), added(offset))
            }
            Self::MoveStack(register, offset) => write!(out, ".movsp\t{}{}", core_name(register), added(offset)),
            Self::Raw(size, ref bytes) => {
                write!(out, ".unwind_raw\t{size}")?;
                bytes.iter().try_for_each(|byte| write!(out, ", {byte:#x}"))
            }
        }
    }
}

fn core_name(number: u8) -> impl Display {
    fmt::from_fn(move |f| match number {
        SP => f.write_str("sp"),
        14 => f.write_str("lr"),
        15 => f.write_str("pc"),
        16 => f.write_str("ra_auth_code"),
        _ => write!(f, "r{number}"),
    })
}

fn core_list(set: u32) -> impl Display {
    list((0..13).chain([16, 13, 14, 15]).filter(move |number| set >> number & 1 != 0).map(core_name))
}

fn numbered_list(prefix: &str, set: u32) -> impl Display {
    list(
        (0..32)
            .filter(move |number| set >> number & 1 != 0)
            .map(move |number| fmt::from_fn(move |f| write!(f, "{prefix}{number}"))),
    )
}

fn list(names: impl Iterator<Item = impl Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("{")?;
        names
            .clone()
            .enumerate()
            .try_for_each(|(index, name)| write!(f, "{}{name}", if index == 0 { "" } else { ", " }))?;
        f.write_str("}")
    })
}
