//! Unwind tables. Each format has a reader, and all give the same [`Entry`] for a function.

mod compact;
mod compact_arm64;
mod compact_x86_64;
mod dwarf;
mod ehabi;
mod report;
#[cfg(feature = "aarch64")]
mod windows_arm64;
#[cfg(feature = "x86_64")]
mod windows_x86_64;

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry::{Occupied, Vacant};
use mclower_emit::Endian;
use mclower_emit::error::{self, Locate};
use object::{Architecture, Object, SectionIndex};

pub(super) use self::report::{json, write_tables};
use crate::object_file::{ObjectFile, Section, damaged};
use crate::{ErrorKind, Result};

/// Entries share their parts, so a small section can stand for any number of rules.
const MAX_RULES: usize = 50_000_000;

/// The entries of one section.
pub(super) struct Table<'a> {
    section: &'a Section<'a>,
    entries: Vec<Entry>,
}

/// How to unwind one function. Addresses are those of the flat space.
#[derive(Default)]
struct Entry {
    function: u64,
    size: u64,
    form: &'static str,
    notes: Vec<&'static str>,
    personality: Option<u64>,
    /// What the personality routine reads.
    data: Option<u64>,
    rows: Vec<Row>,
    sequences: Vec<Sequence>,
}

/// Where the caller's registers are, from an offset on.
#[derive(PartialEq)]
struct Row {
    /// Absent if the row describes only the function's body.
    offset: Option<u64>,
    /// The caller's stack pointer.
    cfa: Rule,
    /// By DWARF number.
    registers: Vec<(u16, Rule)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    RegisterPlus(u16, i64),
    Register(u16),
    AtCfa(i64),
    CfaPlus(i64),
    Signed(bool),
    Other(&'static str),
}

/// A prologue or an epilogue, with its codes in the order of their instructions.
struct Sequence {
    kind: &'static str,
    offset: u64,
    codes: Vec<String>,
}

/// The sections that entries point into.
struct Sections<'a> {
    file: &'a ObjectFile<'a>,
    relocated: HashMap<SectionIndex, Vec<u8>>,
}

impl Sections<'_> {
    /// The relocated bytes of the section at a flat address, and the offset of that address in them.
    fn at(&mut self, address: u64) -> Result<(&[u8], u64)> {
        let place =
            self.file.place(address).ok_or_else(|| damaged("a function's unwind data lies outside the file"))?;
        let bytes = match self.relocated.entry(place.section.index) {
            Occupied(known) => known.into_mut(),
            Vacant(new) => new.insert(self.file.relocated_with_imports(place.section)?),
        };
        Ok((bytes, place.offset))
    }
}

/// How many more rules the file may have.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, rules: usize) -> Result<()> {
        self.0 =
            self.0.checked_sub(rules).ok_or_else(|| error::limit("the number of unwind rules", MAX_RULES as u64))?;
        Ok(())
    }
}

/// Reads and checks every table. One that is sound but not understood is left out, with a warning.
pub(super) fn read<'a>(file: &'a ObjectFile<'a>) -> Result<Vec<Table<'a>>> {
    let (mut tables, budget) = (Vec::new(), &mut Budget(MAX_RULES));
    let sections = &mut Sections { file, relocated: HashMap::new() };
    let read_word: Option<compact::ReadWord> = match file.file.architecture() {
        Architecture::Aarch64 => Some(compact_arm64::frame),
        Architecture::X86_64 => Some(compact_x86_64::frame),
        _ => None,
    };
    for section in file.sections.iter().filter(|section| !section.bytes.is_empty()) {
        let stem = section.name.0.split(|&byte| byte == b'$').next().unwrap_or_default();
        let entries = match (stem, file.file.architecture()) {
            (b".eh_frame", _) => dwarf::read(file, section, budget),
            (b"__eh_frame", _) if read_word.is_some() => dwarf::read(file, section, budget),
            #[cfg(feature = "aarch64")]
            (b".pdata", Architecture::Aarch64) => windows_arm64::read(sections, section, budget),
            #[cfg(feature = "x86_64")]
            (b".pdata", Architecture::X86_64) => windows_x86_64::read(sections, section, budget),
            (b"__compact_unwind", _) if let Some(read_word) = read_word => {
                compact::read_object(file, section, read_word)
            }
            (b"__unwind_info", _) if let Some(read_word) = read_word => {
                compact::read_linked(file, section, read_word, budget)
            }
            (_, Architecture::Arm) if stem.starts_with(b".ARM.exidx") && file.endian() == Endian::Little => {
                ehabi::read(sections, section, budget)
            }
            (b".pdata" | b"__eh_frame" | b"__compact_unwind" | b"__unwind_info" | b".ARM.exidx", machine) => {
                Err(error::unsupported(format_args!("this table for the architecture {machine:?}")))
            }
            _ => continue,
        };
        match entries {
            Ok(entries) if entries.is_empty() => {}
            Ok(entries) => tables.push(Table { section, entries }),
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported { .. }) => {
                log::warn!("{} is not shown: {error}", section.name);
            }
            Err(error) => return Err(error.in_symbol(&String::from_utf8_lossy(section.name.0))),
        }
    }
    Ok(tables)
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: u64, size: usize) -> Result<u64> {
    let field = usize::try_from(offset).ok().and_then(|offset| bytes.get(offset..)?.get(..size));
    Ok(Endian::Little.read(field.ok_or_else(|| damaged("an unwind table is cut short"))?))
}

/// The `width` bits from the bit `first` up.
fn bits(word: u64, first: u32, width: u32) -> u64 {
    word >> first & ((1 << width) - 1)
}
