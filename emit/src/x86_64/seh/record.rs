//! Writes a function's entry and its record.

use alloc::vec::Vec;

use super::codes::{self, EPILOG, Operation};
use crate::error::Locate;
use crate::unwind::seh::{Description, Stretch, Tables, Word};
use crate::{Result, error};

const HEADER_SIZE: usize = 4;
const HANDLES_EXCEPTIONS: u8 = 1 << 3;
const HANDLES_UNWINDING: u8 = 2 << 3;
/// In the first code of the epilogues: the last of them ends the function.
const AT_END: u8 = 1 << 4;
const MAX_EPILOGUE_DISTANCE: u64 = 0xfff;

pub(super) fn encode(function: &Description<'_>, tables: &mut Tables) -> Result<()> {
    let (prologue, start) = (function.prologue, tables.xdata.len());
    let (version, frame) = settings(prologue).map_err(|error| error.at_origin(prologue.origin))?;
    let prologue_size = u8::try_from(prologue.code.end).map_err(|_| {
        error::out_of_range("the size of a prologue", prologue.code.end, "at most 255").at_origin(prologue.origin)
    })?;
    let flags = function.handler.map_or(0, |handler| {
        (u8::from(handler.except) * HANDLES_EXCEPTIONS) | (u8::from(handler.unwind) * HANDLES_UNWINDING)
    });
    tables.pdata.extend([Word::Code(0), Word::Code(function.size), Word::Record(start as u64)]);
    let out = &mut tables.xdata;
    out.extend([version | flags, prologue_size, 0, frame]);
    epilogues(out, function, version)?;
    (prologue.steps.iter().zip(prologue.step_ends).rev()).for_each(|(&step, &end)| codes::write(out, step, end as u8));

    let slots = (out.len() - start - HEADER_SIZE) / 2;
    out[start + 2] =
        slots.try_into().map_err(|_| error::limit("the number of slots of unwind codes", u8::MAX.into()))?;
    out.resize(out.len().next_multiple_of(4), 0);
    match function.handler {
        Some(handler) => tables.refer_to(handler.symbol),
        // No record has fewer than eight bytes.
        None if slots == 0 => out.extend([0; 4]),
        None => {}
    }
    Ok(())
}

/// The version, and the byte that names the frame pointer.
fn settings(prologue: &Stretch<'_>) -> Result<(u8, u8)> {
    let (mut version, mut frame, mut has_codes) = (None, None, false);
    for &step in prologue.steps {
        let fault = match Operation::of(step) {
            Operation::UnwindVersion if version.replace(step.offset as u8).is_some() => "has two `.seh_unwindversion`",
            Operation::UnwindVersion => continue,
            Operation::SetFrame if frame.replace(step.offset as u8 | step.register).is_some() => {
                "has two `.seh_setframe`"
            }
            Operation::PushFrame if has_codes => "has a code before `.seh_pushframe`",
            Operation::UnwindV2Start => "has `.seh_unwindv2start`, which belongs in an epilogue",
            _ => {
                has_codes = true;
                continue;
            }
        };
        return Err(error::invalid(format_args!("this prologue {fault}")));
    }
    Ok((version.unwrap_or(1), frame.unwrap_or(0)))
}

/// Version 2 lists the pops of the epilogues, from the last to the first, by their distances from the function's end.
fn epilogues(out: &mut Vec<u8>, function: &Description<'_>, version: u8) -> Result<()> {
    let mut common_size = None;
    for epilogue in function.epilogues.iter().rev() {
        let mut list = || {
            let Some(start) = start_of_pops(epilogue, version)? else { return Ok(()) };
            // The instruction that leaves the function counts as one byte.
            let (size, distance) = (epilogue.code.end - start + 1, function.size - start);
            if distance < size {
                return Err(error::invalid("no instruction follows this epilogue to leave the function"));
            }
            match common_size.replace(size) {
                None => {
                    let byte =
                        u8::try_from(size).map_err(|_| error::limit("the size of an epilogue", u8::MAX.into()))?;
                    out.extend([byte, if distance == size { AT_END | EPILOG } else { EPILOG }]);
                    if distance == size {
                        return Ok(());
                    }
                }
                Some(later) if later == size => {}
                Some(_) => return Err(error::invalid("in version 2, the pops of all epilogues must have one size")),
            }
            if distance > MAX_EPILOGUE_DISTANCE {
                return Err(error::out_of_range("an epilogue's distance from the end", distance, "at most 4095"));
            }
            out.extend([distance as u8, (distance >> 4) as u8 & 0xf0 | EPILOG]);
            Ok(())
        };
        list().map_err(|error| error.at_origin(epilogue.origin))?;
    }
    if !out.len().is_multiple_of(4) {
        out.extend([0, EPILOG]);
    }
    Ok(())
}

/// Where an epilogue's pops start, if the record lists that.
fn start_of_pops(epilogue: &Stretch<'_>, version: u8) -> Result<Option<u64>> {
    match (epilogue.steps, epilogue.step_ends) {
        (&[step], &[start]) if Operation::of(step) == Operation::UnwindV2Start => Ok((version > 1).then_some(start)),
        ([], _) if version == 1 => Ok(None),
        ([], _) => Err(error::invalid("in version 2, an epilogue needs `.seh_unwindv2start`")),
        _ => Err(error::invalid("an epilogue has no unwind codes, and at most one `.seh_unwindv2start`")),
    }
}
