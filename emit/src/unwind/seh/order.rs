//! Checks that the directives come in an order that means something.

use super::{Conventions, SehDirective};
use crate::error::{Locate, Origin};
use crate::{Context, Result, Section, error};

/// Where in a function's description a streamer is.
#[derive(Debug, Default)]
pub(crate) struct Order {
    part: Part,
    /// Where that part was opened.
    origin: Origin,
    /// The function's section.
    home: Option<Section>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Outside,
    /// A prologue with no step yet. A function that ends here needs no unwind data.
    Entry,
    Prologue,
    Body,
    Epilogue,
    AfterCode,
    HandlerData,
}

impl Order {
    /// Takes the next directive. One that changes the section sets `context.section`, to `None` for `.xdata`.
    pub(crate) fn advance(&mut self, context: &mut Context, directive: SehDirective) -> Result<()> {
        use SehDirective::*;
        Conventions::of(context)?;
        let next = self.part_after(directive);
        // A faulty function still ends, so that those after it are judged on their own.
        let part = if directive == End { Part::Outside } else { *next.as_ref().unwrap_or(&self.part) };
        if core::mem::replace(&mut self.part, part) != part {
            self.origin = context.origin;
        }
        next?;
        match directive {
            Start(_) => self.home = context.section,
            HandlerData => context.section = None,
            End => context.section = self.home,
            _ => {}
        }
        Ok(())
    }

    fn part_after(&self, directive: SehDirective) -> Result<Part> {
        use SehDirective::*;
        let refuse = |message| Err(error::invalid(message));
        let unclosed = |message| Err(error::invalid(message).at_origin(self.origin));
        match (self.part, directive) {
            (Part::Outside, Start(_)) => Ok(Part::Entry),
            (Part::Outside, _) => refuse("Windows unwind information outside `.seh_proc` and `.seh_endproc`"),
            (_, Start(_)) => refuse("the function before this one has no `.seh_endproc`"),
            (Part::HandlerData, End) => Ok(Part::Outside),
            (Part::HandlerData, EndCode) => Ok(Part::HandlerData),
            (Part::HandlerData, _) => refuse("`.seh_handlerdata` has ended this function's unwind information"),
            (part, Handler(_)) => Ok(part),

            (Part::Entry | Part::Prologue, Step(_)) => Ok(Part::Prologue),
            (Part::Entry | Part::Prologue, EndPrologue) => Ok(Part::Body),
            (Part::Entry | Part::Prologue, StartEpilogue) => refuse("an epilogue starts before the prologue has ended"),
            (Part::Body, StartEpilogue) | (Part::Epilogue, Step(_)) => Ok(Part::Epilogue),
            (Part::Epilogue, EndEpilogue) => Ok(Part::Body),
            (_, EndEpilogue) => refuse("the end of an epilogue that was never started"),
            (_, EndPrologue) => refuse("the prologue has already ended"),
            (Part::Prologue, _) => unclosed("the prologue that starts here is never ended"),
            (Part::Epilogue, _) => unclosed("the epilogue that starts here is never ended"),
            (_, Step(_)) => refuse("an unwind code outside the prologue and the epilogues"),
            (_, StartEpilogue) => refuse("an epilogue after the end of the function's code"),

            (_, EndCode) => Ok(Part::AfterCode),
            (_, HandlerData) => Ok(Part::HandlerData),
            (_, End) => Ok(Part::Outside),
        }
    }

    /// Checks that the last function has ended.
    pub(crate) fn finish(&self) -> Result<()> {
        match self.part {
            Part::Outside => Ok(()),
            _ => Err(error::invalid("this function has no `.seh_endproc`").at_origin(self.origin)),
        }
    }
}
