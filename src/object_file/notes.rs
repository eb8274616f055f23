//! What a listing says beside an instruction: its relocations, and the sites of maps.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use mclower_emit::disassembly::RelocationNames;

use super::ObjectFile;
use super::maps::{Maps, as_statepoint, fault_kind_name, fault_offsets};
use super::symbols::{Place, Reference};
use crate::Result;
use crate::runtime::FaultKind;

pub(super) struct Note<'a> {
    pub offset: u64,
    /// Whether it belongs to the code before it, should a function start at its offset.
    pub closes: bool,
    pub subject: Subject<'a>,
}

pub(super) enum Subject<'a> {
    Relocation { number: u32, target: Reference<'a> },
    StackMap { id: u64 },
    Statepoint { id: u64 },
    Fault { kind: FaultKind, handler: Place<'a> },
    Handler { fault: Place<'a> },
}

impl Subject<'_> {
    pub(super) fn text(&self, relocations: RelocationNames) -> impl Display {
        fmt::from_fn(move |f| match *self {
            Self::Relocation { number, target } => write!(f, "{} {target}", relocations.of(number)),
            Self::StackMap { id } => write!(f, "stack map {id}"),
            Self::Statepoint { id } => write!(f, "statepoint {id} returns here"),
            Self::Fault { kind, handler } => {
                write!(f, "faulting {}, handler at {:#x}", fault_kind_name(kind), handler.address())
            }
            Self::Handler { fault } => write!(f, "handler of the fault at {:#x}", fault.address()),
        })
    }
}

/// The notes on each section of the file, in order of their offsets.
pub(super) fn by_section<'a>(file: &'a ObjectFile<'a>) -> Result<Vec<Vec<Note<'a>>>> {
    let mut notes: Vec<Vec<Note<'a>>> = file.sections.iter().map(|_| Vec::new()).collect();
    let maps = Maps::read(file)?;
    let site = |function, distance| {
        let Place { section, offset } = maps.function(function)?;
        section.place(offset.checked_add(distance)?)
    };
    let mut add = |place: Place<'_>, closes, subject| {
        let note = Note { offset: place.offset, closes, subject };
        file.position(place.section.index).map(|position| notes[position].push(note))
    };
    for record in maps.functions().flat_map(|(_, function)| function.records().flatten()) {
        let Some(place) = site(record.function_address(), record.offset().into()) else { continue };
        let (id, is_statepoint) = (record.id(), as_statepoint(&record).is_some());
        add(
            place,
            record.offset() > 0,
            if is_statepoint { Subject::Statepoint { id } } else { Subject::StackMap { id } },
        )?;
    }
    for entry in maps.faults() {
        let places = fault_offsets(&entry).map(|distance| site(entry.function_address(), distance));
        let [Some(fault), Some(handler)] = places else { continue };
        add(fault, false, Subject::Fault { kind: entry.kind(), handler })?;
        add(handler, false, Subject::Handler { fault })?;
    }
    for (section, notes) in file.sections.iter().zip(&mut notes).filter(|(section, _)| section.is_code) {
        notes.extend(file.relocation_notes(section)?);
        notes.sort_by_key(|note| (note.offset, !note.closes));
    }
    Ok(notes)
}
