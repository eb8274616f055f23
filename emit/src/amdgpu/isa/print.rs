//! From an instruction's bits to its text.

use super::Gpu;
use super::codecs::{Printer, Site};
use super::tables::{Dwords, Piece, Row, SUFFIXES, Slot, Type, Word};

pub(super) fn print(row: Row, word: &Word, gpu: Gpu, out: &mut Printer) {
    let (form, mut site) = (row.form(), word.site(gpu));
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
    for modifier in template.modifiers() {
        let Some(slot) = modifier.slot() else {
            out.extend([" ", modifier.literal()]);
            continue;
        };
        let (codec, field) = (slot.codec(&mut site), slot.view.extract(&word.dwords));
        if codec.is_shown(field) {
            out.push(' ');
            codec.print(field, &site, out);
        }
    }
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
