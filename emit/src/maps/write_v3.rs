//! Writes stack maps in LLVM's format, version 3.

use super::collect::{Record, StackMapTable, Value};
use super::read::v3::{POOLED_CONSTANT, VERSION};
use super::{OrderedSet, write_address};
use crate::{Align, Output, Result, Symbol};

/// The numbers that do not fit a location, each once.
type Pool = OrderedSet<i64>;

/// Writes `table` at the current place.
pub fn write_v3(out: &mut Output<'_>, table: &StackMapTable) -> Result<()> {
    let records = || table.functions().iter().flat_map(|function| table.records(function));
    let large = |value: &Value| match *value {
        Value::Constant(number) if i32::try_from(number).is_err() => Some(number),
        _ => None,
    };
    let pool: Pool = records().flat_map(|record| table.values(record)).filter_map(large).collect();

    out.numbers([(1, VERSION.into()), (1, 0), (2, 0)])?;
    out.numbers([table.functions().len(), pool.len(), records().count()].map(|count| (4, count as i64)))?;
    for function in table.functions() {
        write_address(out, function.symbol)?;
        out.numbers([
            (8, function.frame_size.map_or(-1, u64::cast_signed)),
            (8, table.records(function).len() as i64),
        ])?;
    }
    out.numbers(pool.iter().map(|&number| (8, number)))?;
    for function in table.functions() {
        table
            .records(function)
            .iter()
            .try_for_each(|record| write_record(out, table, function.symbol, record, &pool))?;
    }
    Ok(())
}

fn write_record(
    out: &mut Output<'_>,
    table: &StackMapTable,
    function: Symbol,
    record: &Record,
    pool: &Pool,
) -> Result<()> {
    let (values, live_outs) = (table.values(record), table.live_outs(record));
    out.value(8, record.id.cast_signed())?;
    out.difference(4, record.label, function)?;
    out.numbers([(2, 0), (2, values.len() as i64)])?;
    for value in values {
        let (kind, size, register, number) = value.fields();
        let (kind, offset) = pool.get_index_of(&number).map_or((kind, number), |index| (POOLED_CONSTANT, index as i64));
        out.numbers([(1, kind.into()), (1, 0), (2, size.into()), (2, register.into()), (2, 0), (4, offset)])?;
    }
    out.align(Align::of(8))?;
    out.numbers([(2, 0), (2, live_outs.len() as i64)])?;
    live_outs.iter().try_for_each(|live| out.numbers([(2, live.register.into()), (1, 0), (1, live.size.into())]))?;
    out.align(Align::of(8))
}
