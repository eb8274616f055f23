//! From an instruction's bits to its text.

use super::codecs::{Printer, Site};
use super::tables::{Dwords, Piece, Row, SUFFIXES, Slot, Type, Word};
use super::{Half, Register};
use crate::Operand;

pub(super) fn print(row: Row, operands: &[Operand], word: &Word, out: &mut Printer) {
    let (form, mut site) = (row.form(), word.site);
    out.push_str(row.mnemonic());
    if form.prints_suffix {
        out.push_str(SUFFIXES[usize::from(form.suffix)]);
    }
    let Some(template) = form.templates().first() else { return };
    if template.pieces.len() != 0 {
        out.push(' ');
    }
    for piece in template.pieces() {
        out.push_str(piece.literal());
        if let Some(slot) = piece.slot() {
            operand(piece, slot, &word.dwords, &mut site, out);
        }
    }
    let stated = without_high_halves(row, operands, site).unwrap_or(word.dwords);
    for modifier in template.modifiers() {
        let Some(slot) = modifier.slot() else {
            out.extend([" ", modifier.literal()]);
            continue;
        };
        let (codec, field) = (slot.codec(&mut site), slot.view.extract(&stated));
        if codec.is_shown(field) {
            out.push(' ');
            codec.print(field, &site, out);
        }
    }
}

/// The bits of the other operands, if some are registers such as `v1.h`. The decoder repeats that choice in the sources'
/// modifiers and a compiler does not, so only the decoder's text has it in `op_sel` too.
fn without_high_halves(row: Row, operands: &[Operand], mut site: Site) -> Option<Dwords> {
    let is_high = |operand: &Operand| matches!(*operand, Operand::Reg(reg) if Register::unchecked(reg).half() == Some(Half::High));
    let mut dwords = operands.iter().any(is_high).then(|| row.bits())?;
    for (slot, &operand) in row.form().operands().zip(operands).filter(|(_, operand)| !is_high(operand)) {
        slot.view.place(slot.codec(&mut site).encode(operand, &mut site).unwrap_or(0), &mut dwords);
    }
    Some(dwords)
}

fn operand(piece: &Piece, slot: &Slot, dwords: &Dwords, site: &mut Site, out: &mut Printer) {
    let [neg, abs, sext] = piece.wrappers().map(|bit| bit.is_some_and(|bit| bit.view.extract(dwords) != 0));
    let (codec, field) = (slot.codec(site), slot.view.extract(dwords));
    // `-1` is another number than `neg(1)`.
    let is_call = neg && !abs && matches!(slot.ty(), Type::Source(source) if source.is_constant(field, site));
    let wrappers = [(is_call, "neg(", ")"), (neg && !is_call, "-", ""), (abs, "|", "|"), (sext, "sext(", ")")];
    let present = || wrappers.iter().filter(|wrapper| wrapper.0);
    out.extend(present().map(|wrapper| wrapper.1));
    codec.print(field, site, out);
    out.extend(present().rev().map(|wrapper| wrapper.2));
}
