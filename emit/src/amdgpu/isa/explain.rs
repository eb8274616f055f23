//! The errors of the encoder and the parser. Each names the GPU, and the operand where there is one.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::codecs::{Misfit, Site};
use super::encode::Fault;
use super::parse::{Failure, Reason, rows_of};
use super::reader::Reader;
use super::tables::{Implicit, Piece, Row, Slot, Template};
use super::{Gpu, ISA};
use crate::error::{self, Locate};
use crate::{Error, Inst};

/// The error for operands that no row holds.
#[cold]
pub(super) fn instruction(inst: Inst, gpu: Gpu, fault: Option<(Row, Fault)>) -> Error {
    let Some(name) = ISA.opcode_name(inst.opcode) else {
        return crate::isa::not_real(inst.opcode);
    };
    let error = match fault {
        None => lacking("this instruction", Row::of_opcode(inst.opcode), gpu),
        Some((row, Fault::Count)) => {
            let names: Vec<&str> = row.form().operands().map(Slot::name).collect();
            error::operand_count(names.join(", "), inst.operands.len())
        }
        Some((row, fault @ (Fault::Operand(index, _) | Fault::Bus(index)))) => {
            let found = inst.operands.get(index).map(|&operand| ISA.describe(operand));
            refusal(row, fault, found, gpu).at_operand(index)
        }
        Some((row, fault)) => refusal(row, fault, None, gpu),
    };
    error.in_instruction(name)
}

/// The error for a mnemonic that has no row on the GPU.
#[cold]
pub(super) fn mnemonic(text: &str, span: Range<usize>, gpu: Gpu) -> Error {
    let name = text.get(span.clone()).unwrap_or_default();
    match rows_of(name).next() {
        Some(_) => lacking(&format!("`{name}`"), rows_of(name), gpu).at_span(span),
        None => ISA.unknown_mnemonic(text, span),
    }
}

fn lacking(what: &str, mut rows: impl Iterator<Item = Row>, gpu: Gpu) -> Error {
    let lanes = if gpu.is_wave32() { " with waves of 32 lanes" } else { " with waves of 64 lanes" };
    match (gpu.name(), rows.any(|row| gpu.meets_with_other_wave(row.needs()))) {
        ("", _) => Gpu::unknown(""),
        (name, by_wave) => {
            error::invalid(format!("{what} is not available on {name}{}", if by_wave { lanes } else { "" }))
        }
    }
}

fn refusal(row: Row, fault: Fault, found: Option<String>, gpu: Gpu) -> Error {
    let (form, name) = (row.form(), gpu.name());
    let slot = |index| form.operands().nth(index);
    match fault {
        Fault::Operand(index, misfit) if let Some(slot) = slot(index) => {
            operand(row, slot, misfit, found.unwrap_or_else(|| "what the text makes it".into()), gpu)
        }
        Fault::Bus(index) => {
            let (operand, limit) = (slot(index).map_or("", Slot::name), form.bus);
            let implicit = match form.implicit {
                Implicit::Nothing => "",
                Implicit::Vcc => ", and vcc is one",
                Implicit::M0 => ", and m0 is one",
            };
            error::invalid(format!(
                "operand `{operand}` is one scalar source too many: on {name} this instruction reads at most {limit} \
                 among its scalar registers and its literal{implicit}"
            ))
        }
        Fault::Rule(sentence) => error::invalid(format!("{sentence} on {name}")),
        _ => error::invalid(format!("these operands are not available on {name}")),
    }
}

pub(super) fn operand(row: Row, slot: &Slot, misfit: Misfit, found: String, gpu: Gpu) -> Error {
    let mut site = Site { takes_literal: row.form().takes_literal, ..Site::new(gpu) };
    let first = slot.tied_to.and_then(|first| row.form().operands().nth(first.into()));
    let allowed = match (misfit, first) {
        (_, Some(first)) => format!("the same register as `{}`", first.name()),
        (Misfit::Lacking, _) => {
            return error::invalid(format!(
                "operand `{}` is {found}, which is not available on {}",
                slot.name(),
                gpu.name()
            ));
        }
        (Misfit::Must(allowed), _) => allowed.into(),
        _ => slot.codec(&mut site).expected(&site),
    };
    error::operand(slot.name(), found, format_args!("{allowed} on {}", gpu.name()))
}

/// The error for text that no template matches.
#[cold]
pub(super) fn text(
    Failure { row, position, reason, .. }: Failure,
    mnemonic: Range<usize>,
    reader: Reader,
    gpu: Gpu,
) -> Error {
    let (text, name) = (reader.text, gpu.name());
    let (span, whole) = (operand_span(text, position), mnemonic.start..text.trim_end().len());
    let found = match text.get(span.clone()) {
        None | Some("") => "nothing".into(),
        Some(written) => format!("`{}`", written.escape_debug()),
    };
    let error = match reason {
        Reason::Operand(..) if let Some((start, complaint)) = reader.complaint.filter(|(at, _)| span.contains(at)) => {
            complaint.map_span(|own| Some(start + own.start..start + own.end))
        }
        Reason::Operand(slot, misfit) => operand(row, slot, misfit, found, gpu),
        Reason::Literal(literal) => {
            error::syntax(format!("expected `{}` on {name}, not {found}", literal.trim_matches([',', ' '])))
        }
        Reason::Wrapper(slot, wrapper) => {
            error::invalid(format!("operand `{}` cannot take `{wrapper}` on {name}", slot.name()))
        }
        Reason::Surplus(template) => surplus(template, &found, name),
        Reason::Missing(modifier) => {
            error::syntax(format!("these operands need `{}` on {name}", modifier_name(modifier))).at_span(whole)
        }
        Reason::Refused(fault) => refusal(row, fault, None, gpu).at_span(whole),
    };
    if error.span().is_some() { error } else { error.at_span(span) }
}

fn modifier_name(modifier: &Piece) -> &'static str {
    modifier.slot().map_or(modifier.literal(), Slot::name)
}

fn surplus(template: &Template, found: &str, gpu: &str) -> Error {
    error::syntax(match template.modifiers().map(modifier_name).collect::<Vec<_>>().join(", ").as_str() {
        "" => format!("unexpected {found}: on {gpu} this instruction takes nothing more"),
        known => format!("unexpected {found}: on {gpu} this form takes only the modifiers {known}, once each"),
    })
}

/// The text from `start` to the next space or comma outside brackets.
pub(super) fn operand_span(text: &str, start: usize) -> Range<usize> {
    let mut depth = 0usize;
    let ends = |byte: &u8| {
        depth = (depth + usize::from(matches!(byte, b'[' | b'('))).saturating_sub(matches!(byte, b']' | b')').into());
        depth == 0 && (*byte == b',' || byte.is_ascii_whitespace())
    };
    let rest = text.as_bytes().get(start..).unwrap_or_default();
    start..start + rest.iter().position(ends).unwrap_or(rest.len())
}
