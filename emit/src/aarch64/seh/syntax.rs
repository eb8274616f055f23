//! The directives of the unwind codes.

use alloc::string::String;
use core::fmt::{self, Write};

use super::Operation;
use crate::unwind::seh::Step;

pub(super) fn print(out: &mut String, step: Step) -> fmt::Result {
    let form = Operation::of(step).form();
    out.push_str(form.name);
    match (form.registers, form.offset) {
        (Some(registers), _) => write!(out, "\t{}{}, {}", registers.bank, step.register, step.offset),
        (None, Some(_)) => write!(out, "\t{}", step.offset),
        (None, None) => Ok(()),
    }
}
