//! Writes fault maps in LLVM's format, version 1.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::collect::Fault;
use crate::{Output, Result};

/// Writes `faults`, which are in the order of the code, at the current place. Functions go in order of their names.
pub fn write_faults(out: &mut Output<'_>, faults: &[Fault]) -> Result<()> {
    let by_function = faults.chunk_by(|a, b| a.function == b.function);
    let mut functions: Vec<_> = by_function.filter_map(|faults| Some((faults.first()?.function, faults))).collect();
    functions.sort_by_cached_key(|&(function, _)| out.context.symbols.name(function).to_string());
    out.numbers([(1, 1), (1, 0), (2, 0), (4, functions.len() as i64)])?;
    for (function, faults) in functions {
        super::write_address(out, function)?;
        out.numbers([(4, faults.len() as i64), (4, 0)])?;
        for fault in faults {
            out.value(4, i64::from(fault.kind))?;
            out.difference(4, fault.label, function)?;
            out.difference(4, fault.handler, function)?;
        }
    }
    Ok(())
}
