//! `.eh_frame` and `__eh_frame`: runs each function's program, and keeps the rows where something changes.

use alloc::boxed::Box;
use alloc::vec::Vec;

use gimli::{
    BaseAddresses, CfaRule, CieOrFde, EhFrame, Pointer, Register, RegisterRule, RunTimeEndian, UnwindContext,
    UnwindContextStorage, UnwindSection, UnwindTableRow, Vendor,
};
use hashbrown::HashMap;
use mclower_emit::Endian;
use object::{Architecture, Object};

use super::{Budget, Entry, Row, Rule};
use crate::Result;
use crate::object_file::{ObjectFile, Section, damaged};

/// The letters of an augmentation that take no data. gimli knows only `S`.
const MARKS: [(u8, &str); 3] = [(b'S', "signal frame"), (b'B', "signed with the B key"), (b'G', "tagged stack")];
/// `DW_CFA_AARCH64_negate_ra_state_with_pc`, which gimli cannot run.
const NEGATE_WITH_PC: gimli::DwCfa = gimli::DwCfa(0x2c);

/// Room for more remembered states than gimli's own four.
struct Storage;

impl UnwindContextStorage<usize> for Storage {
    type Rules = Vec<(Register, RegisterRule<usize>)>;
    type Stack = Box<[UnwindTableRow<usize, Self>; 64]>;
}

pub(super) fn read(file: &ObjectFile<'_>, section: &Section<'_>, budget: &mut Budget) -> Result<Vec<Entry>> {
    let mut bytes = file.relocated_with_imports(section)?;
    let marks = take_marks(&mut bytes, file.endian());
    let endian = if file.endian() == Endian::Little { RunTimeEndian::Little } else { RunTimeEndian::Big };
    let mut table = EhFrame::new(&bytes, endian);
    table.set_address_size(file.pointer_size());
    table.set_vendor(if file.file.architecture() == Architecture::Aarch64 { Vendor::AArch64 } else { Vendor::Default });
    let by_own = file.unwinds_by_own_addresses();
    let start = if by_own { section.address } else { section.base };
    let flat = |address| by_own.then(|| file.flat_of(address)).flatten().unwrap_or(address);
    // This always has a relocation.
    let routine = |pointer: Pointer| pointer.pointer().wrapping_sub(start).wrapping_add(section.base);
    let bases = BaseAddresses::default().set_eh_frame(start);
    let (mut context, mut entries) = (UnwindContext::<_, Storage>::new_in(), Vec::new());
    let mut items = table.entries(&bases);
    while let Some(item) = items.next().map_err(damaged)? {
        let CieOrFde::Fde(description) = item else { continue };
        let description = description.parse(EhFrame::cie_from_offset).map_err(damaged)?;
        budget.spend(description.cie().entry_len())?;
        let mut entry = Entry {
            function: flat(description.initial_address()),
            size: description.len(),
            form: "dwarf",
            notes: marks.get(&description.cie().offset()).cloned().unwrap_or_default(),
            personality: description.personality().map(routine),
            data: description.lsda().map(|table| flat(table.pointer())),
            ..Entry::default()
        };
        let mut rows = description.rows(&table, &bases, &mut context).map_err(damaged)?;
        loop {
            let row = match rows.next_row() {
                Ok(Some(row)) => row,
                Ok(None) => break,
                Err(gimli::Error::UnknownCallFrameInstruction(NEGATE_WITH_PC)) => {
                    entry.notes.push("not shown from `negate_ra_state_with_pc` on");
                    break;
                }
                Err(error) => return Err(damaged(error)),
            };
            budget.spend(1 + row.registers().count())?;
            let is_empty = row.start_address() >= row.end_address();
            let row = convert(row, description.initial_address());
            if !is_empty
                && entry.rows.last().is_none_or(|last| (last.cfa, &last.registers) != (row.cfa, &row.registers))
            {
                entry.rows.push(row);
            }
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// The marks of each common entry, by its offset. They are all turned into the one that gimli can pass over.
fn take_marks(bytes: &mut [u8], endian: Endian) -> HashMap<usize, Vec<&'static str>> {
    let (mut marks, mut offset) = (HashMap::<_, Vec<_>>::new(), 0);
    while let Some((length, rest)) = bytes[offset..].split_at_mut_checked(4)
        && let Some(entry) = rest.get_mut(..endian.read(length) as usize)
    {
        let next = offset + 4 + entry.len();
        if let [0, 0, 0, 0, _version, augmentation @ ..] = entry {
            let end = augmentation.iter().position(|&letter| letter == 0).unwrap_or(0);
            for (mark, meaning) in MARKS {
                if let Some(letter) = augmentation[..end].iter_mut().find(|letter| **letter == mark) {
                    *letter = b'S';
                    marks.entry(offset).or_default().push(meaning);
                }
            }
        }
        offset = next;
    }
    marks
}

fn convert(row: &UnwindTableRow<usize, Storage>, function: u64) -> Row {
    let cfa = match *row.cfa() {
        CfaRule::RegisterAndOffset { register, offset } => Rule::RegisterPlus(register.0, offset),
        CfaRule::Expression(_) => Rule::Other("expression"),
    };
    let rule = |rule: &RegisterRule<usize>| match *rule {
        RegisterRule::Offset(offset) => Rule::AtCfa(offset),
        RegisterRule::ValOffset(offset) => Rule::CfaPlus(offset),
        RegisterRule::Register(holder) => Rule::Register(holder.0),
        RegisterRule::Constant(state) => Rule::Signed(state != 0),
        RegisterRule::Expression(_) => Rule::Other("[expression]"),
        RegisterRule::ValExpression(_) => Rule::Other("expression"),
        RegisterRule::SameValue => Rule::Other("same"),
        RegisterRule::Undefined => Rule::Other("undefined"),
        RegisterRule::Architectural => Rule::Other("architectural"),
    };
    let mut registers: Vec<_> = row.registers().map(|(register, found)| (register.0, rule(found))).collect();
    registers.sort_unstable_by_key(|&(register, _)| register);
    Row { offset: Some(row.start_address().wrapping_sub(function)), cfa, registers }
}
