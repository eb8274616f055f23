//! Windows unwind data: the `.seh_` directives, and the `.pdata` and `.xdata` that they become.
//!
//! Functions, prologues, epilogues and handlers are the same on every target. The steps and their encoding are the
//! target's own, and come through its [`Conventions`].

mod order;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

pub(crate) use self::order::Order;
use crate::asm::Statement;
use crate::error::Origin;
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
    /// Ends the function's code and goes on in `.xdata`, where what follows is the handler's data.
    HandlerData,
    /// Ends the function's code.
    EndCode,
    /// Closes the description, and goes back to the function's section.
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
    /// Reads the operands of the step that has this name after `.seh_`, if there is one.
    pub(crate) parse: fn(&str, &mut Statement<'_>) -> Result<Option<Step>>,
    /// Makes a function's share of the tables.
    pub(crate) encode: fn(&Description<'_>, &mut Tables) -> Result<()>,
    /// Whether an entry covers all from `.seh_proc` to `.seh_endproc`, even with no prologue. Otherwise a function
    /// with none has no entry, and `.seh_handlerdata` and `.seh_endfunclet` end the code.
    pub(crate) covers_all_code: bool,
}

impl Conventions {
    pub(crate) fn of(context: &Context) -> Result<&'static Self> {
        (context.architecture.seh.filter(|_| context.triple.format() == ObjectFormat::Coff))
            .ok_or_else(|| error::invalid("Windows unwind information needs a Windows target"))
    }
}

/// A function after layout. Offsets count from its start.
pub(crate) struct Description<'a> {
    pub(crate) size: u64,
    pub(crate) prologue: &'a Stretch<'a>,
    pub(crate) epilogues: &'a [Stretch<'a>],
    pub(crate) handler: Option<Handler>,
    pub(crate) has_handler_data: bool,
}

/// A prologue or an epilogue.
pub(crate) struct Stretch<'a> {
    pub(crate) code: Range<u64>,
    pub(crate) steps: &'a [Step],
    /// Where the instruction of each step ends.
    pub(crate) step_ends: &'a [u64],
    /// The directive that ends it.
    pub(crate) origin: Origin,
}

/// One function's share of the tables.
#[derive(Default)]
pub(crate) struct Tables {
    pub(crate) pdata: Vec<Word>,
    pub(crate) xdata: Vec<u8>,
    /// The words of `xdata` that refer to a handler, by their offsets.
    pub(crate) handlers: Vec<(u64, Symbol)>,
}

/// A word of `.pdata`.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    /// Refers to this offset in the function.
    Code(u64),
    /// Refers to this offset in the function's `xdata`.
    Record(u64),
    Number(u32),
}

impl Tables {
    pub(crate) fn clear(&mut self) {
        self.pdata.clear();
        self.xdata.clear();
        self.handlers.clear();
    }

    /// Appends a word that refers to `handler` to `xdata`.
    pub(crate) fn refer_to(&mut self, handler: Symbol) {
        self.handlers.push((self.xdata.len() as u64, handler));
        self.xdata.extend([0; 4]);
    }
}
