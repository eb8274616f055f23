//! Windows unwind data: the `.seh_` directives, and the `.pdata` and `.xdata` that they become.
//!
//! Functions, prologues, epilogues and handlers are the same on every target. The steps and their encoding are the
//! target's own, and come through its [`Conventions`].

use alloc::string::String;
use core::fmt;

use crate::{Context, ObjectFormat, Result, Symbol, error};

/// A `.seh_` directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SehDirective {
    /// Opens the description of this function, and its prologue.
    Start(Symbol),
    /// Describes one instruction of a prologue or an epilogue.
    Step(Step),
    /// Ends the prologue.
    EndPrologue,
    /// Starts an epilogue.
    StartEpilogue,
    /// Ends an epilogue, before the instruction that leaves the function.
    EndEpilogue,
    /// Names the routine that the unwinder calls.
    Handler(Handler),
    /// Goes on in `.xdata`, where what follows is the handler's data. The function's section must be entered again
    /// before [`End`](Self::End).
    HandlerData,
    /// Ends the function's code.
    EndCode,
    /// Closes the description.
    End,
}

/// The routine that the unwinder calls for a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler {
    /// The routine.
    pub symbol: Symbol,
    /// Whether it is called while frames are unwound.
    pub unwind: bool,
    /// Whether it is called while a frame to catch the exception is sought.
    pub except: bool,
}

/// What one instruction does to the frame. Only the target makes one, and it checks the ranges when it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Which of the target's operations it is.
    pub(crate) operation: u8,
    pub(crate) register: u8,
    pub(crate) offset: u32,
}

/// A target's part of Windows unwind data.
pub struct Conventions {
    /// Writes a step's directive, from after `.seh_`.
    pub(crate) print: fn(&mut String, Step) -> fmt::Result,
}

impl Conventions {
    pub(crate) fn of(context: &Context) -> Result<&'static Self> {
        (context.architecture.seh.filter(|_| context.triple.format() == ObjectFormat::Coff))
            .ok_or_else(|| error::invalid("Windows unwind information needs a Windows target"))
    }
}
