//! Checks the order of a function's directives, and writes its entries.

use alloc::format;

use hashbrown::HashMap;
use object::elf;

use super::Unwind;
use super::program::Program;
use crate::arm::modifier::{DEPENDENCY, PREL31};
use crate::error::{self, Locate, Origin};
use crate::section::ElfSection;
use crate::{Align, Directive, Expr, Output, Result, Section, Symbol};

const EXIDX_CANTUNWIND: i64 = 1;
const STANDARD_ROUTINES: [&str; 3] = ["__aeabi_unwind_cpp_pr0", "__aeabi_unwind_cpp_pr1", "__aeabi_unwind_cpp_pr2"];
/// Marks the first word of an entry for one of those.
const COMPACT: u8 = 0x80;

/// Who unwinds a function.
#[derive(Clone, Copy, PartialEq)]
enum Routine {
    Nobody,
    Standard(u8),
    Named(Symbol),
}

#[derive(Clone, Copy)]
struct Function {
    start: Symbol,
    section: Section,
    origin: Origin,
    routine: Option<Routine>,
    /// Its entry in `.ARM.extab`, once that is written.
    entry: Option<Symbol>,
}

/// The unwind tables of one object.
#[derive(Default)]
pub(in crate::arm) struct Functions {
    open: Option<Function>,
    program: Program,
    /// The `.ARM.exidx` of each section of code.
    indices: HashMap<Section, Section>,
}

impl Functions {
    pub(in crate::arm) fn record(&mut self, out: &mut Output<'_>, step: &Unwind) -> Result<()> {
        let (Some(function), program) = (&mut self.open, &mut self.program) else {
            let (Unwind::Start, Some(section)) = (step, out.context.section) else {
                return Err(error::invalid("this directive belongs between `.fnstart` and `.fnend`"));
            };
            self.open =
                Some(Function { start: out.here()?, section, origin: out.context.origin, routine: None, entry: None });
            self.program.clear();
            return Ok(());
        };
        match *step {
            Unwind::Start => Err(error::invalid("the last `.fnstart` has no `.fnend`")),
            Unwind::End => self.end(out),
            _ if function.entry.is_some() => Err(error::invalid("this directive must come before `.handlerdata`")),
            Unwind::CannotUnwind => function.choose(Routine::Nobody),
            Unwind::Personality(symbol) => function.choose(Routine::Named(symbol)),
            Unwind::PersonalityIndex(index @ 0..=2) => function.choose(Routine::Standard(index)),
            Unwind::PersonalityIndex(index) => Err(error::out_of_range("the index of a personality", index, "0 to 2")),
            Unwind::HandlerData if function.routine == Some(Routine::Nobody) => {
                Err(error::invalid("a function with `.cantunwind` has no `.handlerdata`"))
            }
            Unwind::HandlerData => function.close(program).and_then(|size| function.write_entry(out, program, size)),
            Unwind::Save(set) => program.save(set),
            Unwind::SaveVector(set) => program.save_vector(set),
            Unwind::Pad(size) => program.pad(size),
            Unwind::SetFrame { frame, base, offset } => program.set_frame(frame, base, offset),
            Unwind::MoveStack(register, offset) => program.move_stack(register, offset),
            Unwind::Raw(size, ref bytes) => program.raw(size, bytes),
        }
    }

    pub(in crate::arm) fn finish(&self) -> Result<()> {
        self.open.map_or(Ok(()), |open| Err(error::invalid("this `.fnstart` has no `.fnend`").at_origin(open.origin)))
    }

    fn end(&mut self, out: &mut Output<'_>) -> Result<()> {
        let Some(mut function) = self.open.take() else { return Ok(()) };
        if function.entry.is_none() && function.routine != Some(Routine::Nobody) {
            let size = function.close(&mut self.program)?;
            if function.routine != Some(Routine::Standard(0)) {
                function.write_entry(out, &self.program, size)?;
            }
            if let Some(Routine::Standard(1..)) = function.routine {
                // An empty list of handlers.
                out.value(4, 0)?;
            }
        }
        let index = *self.indices.entry(function.section).or_insert_with(|| {
            let kind = ElfSection::new(elf::SHT_ARM_EXIDX, elf::SHF_ALLOC | elf::SHF_LINK_ORDER);
            function.table(out, ".ARM.exidx", ElfSection { linked_to: Some(function.start), ..kind })
        });
        enter(out, index)?;
        // This keeps the routine in a static link. Android's unwinder needs no such help.
        if let Some(Routine::Standard(number)) = function.routine
            && !out.context.triple.has("android")
        {
            let routine = out.context.symbols.named(STANDARD_ROUTINES[usize::from(number)]);
            out.directive(Directive::Marker(Expr::from(routine).with(DEPENDENCY)))?;
        }
        point_to(out, function.start)?;
        match (function.entry, function.routine) {
            (Some(entry), _) => point_to(out, entry)?,
            (None, Some(Routine::Nobody)) => out.value(4, EXIDX_CANTUNWIND)?,
            (None, _) => write_words(out, &self.program, &[COMPACT])?,
        }
        out.directive(Directive::Section(function.section))
    }
}

impl Function {
    fn choose(&mut self, routine: Routine) -> Result<()> {
        match *self.routine.get_or_insert(routine) == routine {
            true => Ok(()),
            false => {
                Err(error::invalid("a function has only one of `.cantunwind`, `.personality` and `.personalityindex`"))
            }
        }
    }

    /// Ends the prologue and settles the routine. Gives the number of bytes of the instructions.
    fn close(&mut self, program: &mut Program) -> Result<usize> {
        let size = program.close()?;
        if *self.routine.get_or_insert(Routine::Standard((size > 3).into())) == Routine::Standard(0) && size > 3 {
            return Err(error::out_of_range("the bytes that unwind with personality 0", size as u64, "at most 3"));
        }
        Ok(size)
    }

    fn write_entry(&mut self, out: &mut Output<'_>, program: &Program, size: usize) -> Result<()> {
        let table = self.table(out, ".ARM.extab", ElfSection::READ_ONLY);
        enter(out, table)?;
        self.entry = Some(out.here()?);
        let further_words = |head: usize| ((head + size - 1) / 4) as u8;
        match self.routine {
            Some(Routine::Named(routine)) => {
                point_to(out, routine).and_then(|()| write_words(out, program, &[further_words(1)]))
            }
            Some(Routine::Standard(number @ 1..)) => write_words(out, program, &[COMPACT | number, further_words(2)]),
            _ => write_words(out, program, &[COMPACT]),
        }
    }

    /// The section of a table that the linker keeps or drops with the function's own.
    fn table(&self, out: &mut Output<'_>, prefix: &str, kind: ElfSection) -> Section {
        let code = &out.context.sections[self.section];
        let name = format!("{prefix}{}", if code.name == ".text" { "" } else { &code.name });
        let ElfSection { group, unique, .. } = code.elf();
        out.context.sections.get_or_add(ElfSection { group, unique, ..kind }.named(name))
    }
}

fn enter(out: &mut Output<'_>, table: Section) -> Result<()> {
    out.directive(Directive::Section(table))?;
    out.align(Align::of(4))
}

fn point_to(out: &mut Output<'_>, symbol: Symbol) -> Result<()> {
    out.value(4, Expr::from(symbol).with(PREL31))
}

fn write_words(out: &mut Output<'_>, program: &Program, head: &[u8]) -> Result<()> {
    out.numbers(program.words(head).map(|word| (4, word.into())))
}
