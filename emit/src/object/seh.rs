//! Collects the `.seh_` directives of each function, and makes `.xdata` and `.pdata` of them.
//!
//! A function's record lies among the data of handlers, yet its size depends on the function's length. So it is a gap,
//! which gets its size once the code's own gaps have settled.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Assembly, Place};
use crate::error::{Locate, Origin};
use crate::section::CoffSection;
use crate::sort;
use crate::unwind::seh::{Conventions, Description, Handler, Order, SehDirective, Step, Stretch, Tables, Word};
use crate::{Align, Context, Expr, Result, Symbol, error};

const WORD: u8 = 4;

/// The descriptions of all functions.
#[derive(Debug, Default)]
pub(super) struct Functions {
    order: Order,
    functions: Vec<Function>,
    /// The prologues and epilogues that have ended.
    parts: Vec<Part>,
    steps: Vec<Step>,
    step_ends: Vec<Place>,
}

#[derive(Debug)]
struct Function {
    symbol: Symbol,
    origin: Origin,
    start: Place,
    end: Option<Place>,
    /// The prologue, and then the epilogues.
    parts: Range<usize>,
    /// The place and the first step of the prologue or epilogue that was started last.
    open: (Place, usize),
    handler: Option<Handler>,
    has_handler_data: bool,
    /// The gap for its records.
    room: Option<Place>,
}

#[derive(Debug)]
struct Part {
    code: Range<Place>,
    steps: Range<usize>,
    /// The directive that ends it.
    origin: Origin,
}

impl Functions {
    pub(super) fn record(
        &mut self,
        assembly: &mut Assembly,
        context: &mut Context,
        directive: SehDirective,
    ) -> Result<()> {
        self.order.advance(context, directive)?;
        let (here, origin) = (assembly.here(), context.origin);
        if let SehDirective::Start(symbol) = directive {
            let (parts, open) = (self.parts.len()..self.parts.len(), (here, self.steps.len()));
            let (end, handler, has_handler_data, room) = Default::default();
            self.functions.push(Function {
                symbol,
                origin,
                start: here,
                end,
                parts,
                open,
                handler,
                has_handler_data,
                room,
            });
        }
        let Some(function) = self.functions.last_mut() else { return Ok(()) };
        let covers_all_code = Conventions::of(context)?.covers_all_code;
        let ends_code = matches!(directive, SehDirective::HandlerData | SehDirective::End);
        if covers_all_code && ends_code && function.parts.is_empty() {
            self.parts.push(Part { code: function.start..function.start, steps: 0..0, origin });
            function.parts.end = self.parts.len();
        }
        if covers_all_code && ends_code && here.section == function.start.section {
            function.end = Some(here);
        }
        if here.section != function.start.section && function.end.is_none() {
            return Err(error::invalid("Windows unwind information in another section than its `.seh_proc`"));
        }
        match directive {
            SehDirective::Start(_) => {}
            SehDirective::Step(step) => {
                self.steps.push(step);
                self.step_ends.push(here);
            }
            SehDirective::StartEpilogue => function.open = (here, self.steps.len()),
            SehDirective::EndPrologue | SehDirective::EndEpilogue => {
                let (start, first_step) = function.open;
                self.parts.push(Part { code: start..here, steps: first_step..self.steps.len(), origin });
                function.parts.end = self.parts.len();
            }
            SehDirective::Handler(handler) => function.handler = Some(handler),
            SehDirective::EndCode => _ = function.end.get_or_insert(here),
            SehDirective::HandlerData => {
                function.has_handler_data = true;
                function.close(assembly, context)?;
                context.section = Some(assembly.here().section);
            }
            SehDirective::End => {
                if !function.has_handler_data {
                    function.close(assembly, context)?;
                }
                assembly.enter(context, function.start.section);
            }
        }
        Ok(())
    }

    /// Makes the tables. Layout follows.
    pub(super) fn finish(&self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        self.order.finish()?;
        if self.functions.is_empty() {
            return Ok(());
        }
        assembly.settle_gaps(context)?;
        let sizes: Vec<u64> = self.functions.iter().map(|function| function.size(assembly)).collect();
        let (mut tables, mut stretches, mut with_handlers) = (Tables::default(), Vec::new(), BTreeSet::new());
        let mut step_ends = alloc::vec![0; self.steps.len()];
        for function in &self.functions {
            for step in self.parts[function.parts.clone()].iter().flat_map(|part| part.steps.clone()) {
                step_ends[step] = function.offset_of(assembly, self.step_ends[step]);
            }
        }
        for (function, &size) in self.functions.iter().zip(&sizes) {
            let offset = |place| function.offset_of(assembly, place);
            stretches.clear();
            stretches.extend(self.parts[function.parts.clone()].iter().map(|part| Stretch {
                code: offset(part.code.start)..offset(part.code.end),
                steps: &self.steps[part.steps.clone()],
                step_ends: &step_ends[part.steps.clone()],
                origin: part.origin,
            }));
            let (Some(room), [prologue, epilogues @ ..]) = (function.room, &stretches[..]) else { continue };
            let Function { handler, has_handler_data, .. } = *function;
            let description = Description { size, prologue, epilogues, handler, has_handler_data };
            tables.clear();
            context.origin = function.origin;
            let encoded = (Conventions::of(context)?.encode)(&description, &mut tables);
            encoded.map_err(|error| error.at_origin(function.origin))?;
            function.write(assembly, context, room, &tables)?;
            with_handlers.extend(handler.map(|_| room.section));
        }

        assembly.settle_gaps(context)?;
        // The references to handlers came last, and relocations are listed in the order of their places.
        for section in with_handlers {
            sort::by_number(&mut assembly.sections[section].fixups, |fixup| sort::pair(fixup.gaps, fixup.offset));
        }
        match self.functions.iter().zip(sizes).find(|(function, size)| function.size(assembly) != *size) {
            Some((function, _)) => {
                Err(error::invalid("this function's size depends on that of unwind data").at_origin(function.origin))
            }
            None => Ok(()),
        }
    }
}

impl Function {
    fn offset_of(&self, assembly: &Assembly, place: Place) -> u64 {
        assembly.offset_of(place) - assembly.offset_of(self.start)
    }

    fn size(&self, assembly: &Assembly) -> u64 {
        self.end.map_or(0, |end| self.offset_of(assembly, end))
    }

    /// Ends the code, and keeps room in `.xdata` if there is something to describe.
    fn close(&mut self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        self.end.get_or_insert(assembly.here());
        if self.has_handler_data || !self.parts.is_empty() {
            self.enter(assembly, context, ".xdata");
        }
        if !self.parts.is_empty() {
            assembly.align(context, Align::of(WORD.into()).into())?;
            self.room = Some(assembly.reserve(context));
        }
        Ok(())
    }

    fn enter(&self, assembly: &mut Assembly, context: &mut Context, name: &str) {
        let spec = CoffSection::READ_ONLY.associated_with(name, context, self.start.section);
        let section = context.sections.get_or_add(spec);
        assembly.enter(context, section);
    }

    /// Puts the records in their room, and appends the entries to `.pdata`.
    fn write(&self, assembly: &mut Assembly, context: &mut Context, room: Place, tables: &Tables) -> Result<()> {
        let image_relative = context.architecture.coff()?.image_relative;
        assembly.fill_reserved(room, &tables.xdata);
        for &(offset, handler) in &tables.handlers {
            assembly.refer_from_reserved(context, room, offset, Expr::from(handler).with(image_relative));
        }
        if self.has_handler_data && tables.handlers.len() > 1 {
            let name = context.symbols.name(self.symbol);
            log::warn!("`{name}` is described in fragments, and only the last has the data of its handler");
        }
        self.enter(assembly, context, ".pdata");
        assembly.align(context, Align::of(WORD.into()).into())?;
        for &word in &tables.pdata {
            let (base, offset) = match word {
                Word::Number(number) => {
                    assembly.value(context, WORD, i64::from(number).into())?;
                    continue;
                }
                Word::Code(offset) => (self.start, offset),
                Word::Record(offset) => (room, offset),
            };
            let label = context.symbols.temporary();
            assembly.define_at(context, label, base)?;
            assembly.value(context, WORD, Expr::from(label).plus(offset.cast_signed()).with(image_relative))?;
        }
        Ok(())
    }
}
