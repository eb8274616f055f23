//! Writes the compact stack map.
//!
//! Only distances in the code wait for layout. They are expressions, so an object and assembly text get the same table.

use alloc::vec::Vec;

use super::lists::{Lists, Shape, tally};
use super::{MAGIC, ORDERED, VERSION, WIDE, entry_size};
use crate::maps::collect::{Function, Record, StackMapTable};
use crate::{Align, Directive, Expr, Output, Result, Symbol, leb128};

/// A lookup decodes half a block on average, and a block costs about 12 bytes.
const RECORDS_IN_A_BLOCK: usize = 16;

/// Some consecutive records of one function.
struct Block<'t> {
    function: &'t Function,
    /// Whether the block before it is of the same function.
    continues: bool,
    records: &'t [Record],
    label: Symbol,
}

/// Writes one table, of these `functions` of `table`, at the current place.
///
/// `ordered` promises that the linker leaves the functions in this order, as it does when they share a section.
pub fn write_compact(
    out: &mut Output<'_>,
    table: &StackMapTable,
    functions: &[&Function],
    ordered: bool,
) -> Result<()> {
    let records = || functions.iter().flat_map(|function| table.records(function));
    let lists = Lists::new(table, records(), out.context.architecture.endian);
    let ids = tally(records().map(|record| record.id));
    let usual_id = ids.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(id, _)| id);
    let mut blocks = Vec::new();
    for &function in functions {
        for (number, records) in table.records(function).chunks(RECORDS_IN_A_BLOCK).enumerate() {
            blocks.push(Block { function, continues: number > 0, records, label: out.context.symbols.temporary() });
        }
    }
    let flags = if ordered { ORDERED } else { 0 } | if out.context.large_code_model { WIDE } else { 0 };

    out.align(Align::of(4))?;
    let (start, end) = (out.here()?, out.context.symbols.temporary());
    out.directive(Directive::Bytes(&MAGIC))?;
    out.numbers([(1, VERSION.into()), (1, flags.into()), (2, 0)])?;
    out.difference(4, end, start)?;
    out.numbers([(4, blocks.len() as i64), (4, lists.shapes.len() as i64), (8, usual_id.cast_signed())])?;
    write_index(out, &blocks, start, entry_size(flags) as u8)?;
    for &Shape { kind, copies, size, register, offset } in &lists.shapes {
        out.numbers([
            (1, kind.into()),
            (1, copies.into()),
            (2, size.into()),
            (2, register.into()),
            (4, offset.into()),
        ])?;
    }
    out.directive(Directive::Bytes(&lists.bytes))?;
    let mut places = lists.places.into_iter();
    blocks.iter().try_for_each(|block| write_block(out, block, &mut places, usual_id))?;
    out.label(end)
}

/// An entry names the label of a record and not its function, which another library might replace.
fn write_index(out: &mut Output<'_>, blocks: &[Block<'_>], start: Symbol, entry_size: u8) -> Result<()> {
    let mut entry = Expr::from(out.here()?);
    for block in blocks {
        let first = Expr::from(block.records[0].label).plus(block.function.mode_bit.into());
        out.difference(entry_size - 4, first, entry)?;
        out.difference(4, block.label, start)?;
        entry = entry.plus(entry_size.into());
    }
    Ok(())
}

fn write_block(
    out: &mut Output<'_>,
    block: &Block<'_>,
    places: impl Iterator<Item = usize>,
    usual_id: u64,
) -> Result<()> {
    out.label(block.label)?;
    out.value(1, (block.records.len() as i64) << 1 | i64::from(block.continues))?;
    let (mut last_label, mut last_place, mut last_id) = (block.function.symbol, 0, 0);
    // The frame's size lies between the first record's distance and the rest of that record.
    let mut bytes = Vec::new();
    leb128::write_unsigned(&mut bytes, block.function.frame_size.map_or(0, |size| size.wrapping_add(1)));
    for (record, place) in block.records.iter().zip(places) {
        let distance = out.context.exprs.difference(record.label, last_label)?;
        out.directive(Directive::Uleb128(distance))?;
        let has_own_id = record.id != usual_id;
        leb128::write_signed(&mut bytes, (place as i64 - last_place) << 1 | i64::from(has_own_id));
        if has_own_id {
            leb128::write_signed(&mut bytes, record.id.wrapping_sub(last_id).cast_signed());
            last_id = record.id;
        }
        out.directive(Directive::Bytes(&bytes))?;
        bytes.clear();
        (last_label, last_place) = (record.label, place as i64);
    }
    Ok(())
}
