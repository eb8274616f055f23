//! Compact unwind entries, and `__eh_frame` for the functions that one word cannot describe.

use alloc::vec::Vec;

use crate::architecture::{FrameSummary, MachOUnwind};
use crate::error::Locate;
use crate::object::Assembly;
use crate::section::MachOSection;
use crate::unwind::{Cfi, Frame, Frames, eh_frame};
use crate::{Align, Context, Expr, Result, Section, error};

const UNWIND_HAS_LSDA: u32 = 0x4000_0000;
const DW_EH_PE_PCREL: u8 = 0x10;

/// A linked image has room for three personality routines in its compact table, so others are kept out of it.
const USUAL_PERSONALITIES: [&str; 2] = ["___gxx_personality_v0", "___objc_personality_v0"];

pub(super) fn write(assembly: &mut Assembly, context: &mut Context, frames: &Frames) -> Result<()> {
    let (target, mut steps, mut in_dwarf) = (context.architecture.macho()?, Vec::<&Cfi>::new(), Vec::new());
    let (tables, mut is_started) = ((target.unwind_tables)(&context.triple), false);
    for frame in frames.all()? {
        steps.clear();
        steps.extend(frames.steps(frame));
        let has_usual_personality = frame.kind.personality.is_none_or(|routine| {
            context.symbols.written_name(routine.symbol).is_some_and(|name| USUAL_PERSONALITIES.contains(&name))
        });
        let code = assembly.offset_of(frame.start) as usize..assembly.offset_of(frame.end) as usize;
        let code = assembly.sections[frame.start.section].bytes.get(code).unwrap_or_default();
        let summary = FrameSummary { steps: &steps, code, tags_memory: frame.kind.mte_tagged };
        let encoding = (target.compact_unwind)(summary).filter(|_| has_usual_personality || steps.is_empty());
        if encoding.is_none() || tables != MachOUnwind::Compact {
            in_dwarf.push(frame);
        }
        if encoding == Some(0) || tables == MachOUnwind::Dwarf {
            continue;
        }
        if !core::mem::replace(&mut is_started, true) {
            let section = table(assembly, context, "__LD,__compact_unwind")?;
            assembly.enter(context, section);
            assembly.align(context, Align::of(context.architecture.pointer_size.into()).into())?;
        }
        context.origin = frame.origin;
        entry(assembly, context, frame, encoding.ok_or(target.unwind_in_dwarf))
            .map_err(|error| error.at_origin(frame.origin))?;
    }
    if in_dwarf.is_empty() {
        return Ok(());
    }
    let section = table(assembly, context, "__TEXT,__eh_frame")?;
    let style = eh_frame::Style { code_encoding: DW_EH_PE_PCREL, indirect: target.got };
    eh_frame::write_some(assembly, context, frames, in_dwarf, section, style)
}

/// A section with gaps cannot grow after layout.
fn table(assembly: &Assembly, context: &mut Context, name: &str) -> Result<Section> {
    let section = context.sections.get_or_add(MachOSection::standard(name));
    if assembly.sections[section].gaps.is_empty() {
        return Ok(section);
    }
    Err(error::unsupported(format_args!("`.cfi_` directives beside data of changing size in `{name}`")))
}

/// `encoding` is the function's description, or the word that sends the unwinder to `__eh_frame`.
fn entry(assembly: &mut Assembly, context: &mut Context, frame: &Frame, encoding: Result<u32, u32>) -> Result<()> {
    let (start, pointer) = (context.symbols.temporary(), context.architecture.pointer_size);
    assembly.define_at(context, start, frame.start)?;
    let length = assembly.offset_of(frame.end) - assembly.offset_of(frame.start);
    let (word, personality, lsda) = match encoding {
        Ok(word) => {
            let flag = if frame.lsda.is_some() { UNWIND_HAS_LSDA } else { 0 };
            (word | flag, frame.kind.personality.map(|routine| routine.symbol), frame.lsda)
        }
        Err(word) => (word, None, None),
    };
    let [personality, lsda] = [personality, lsda].map(|symbol| symbol.map_or(Expr::constant(0), Expr::from));
    let (length, word) = (length.cast_signed().into(), i64::from(word).into());
    let fields = [(pointer, start.into()), (4, length), (4, word), (pointer, personality), (pointer, lsda)];
    fields.into_iter().try_for_each(|(size, value)| assembly.value(context, size, value))
}
