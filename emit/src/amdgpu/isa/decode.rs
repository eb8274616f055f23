//! From bytes to operands: the first row with the instruction's number in which every field has a meaning.

use super::Gpu;
use super::codecs::{Literal, Site};
use super::tables::{Dwords, Piece, Row};
use crate::isa::InstBuf;

pub(super) fn decode(bytes: &[u8], gpu: Gpu) -> Option<(InstBuf, usize)> {
    let (available, mut dwords, mut inst) = (bytes.as_chunks().0, Dwords::default(), InstBuf::blank());
    dwords.iter_mut().zip(available).for_each(|(dword, bytes)| *dword = u32::from_le_bytes(*bytes));
    let rows = Row::of_bits(u64::from(dwords[1]) << 32 | u64::from(dwords[0]));
    let size = rows.filter(|row| row.is_on(gpu) && row.matches(&dwords)).find_map(|row| {
        let form = row.form();
        let next = available.get(usize::from(form.dwords)..)?.first();
        let literal = next.map(|bytes| Literal::Number(u32::from_le_bytes(*bytes).into()));
        let mut site = Site { literal, takes_literal: form.takes_literal, ..Site::new(gpu) };
        row.checks().filter(|check| check.binds_decoder).try_for_each(|check| check.apply(&dwords, gpu)).ok()?;
        unpack(row, &dwords, &mut site, &mut inst).ok()?;
        let template = form.templates().first()?;
        let views = template.pieces().chain(template.modifiers()).filter_map(Piece::slot);
        for slot in views.filter(|&slot| !form.operands().any(|operand| core::ptr::eq(operand, slot))) {
            slot.codec(&mut site).decode(slot.view.extract(&dwords), &mut site)?;
        }
        Some(4 * (usize::from(form.dwords) + usize::from(site.uses_literal)))
    })?;
    Some((inst, size))
}

/// Gives `inst` the operands in `dwords`. The error is the index of one whose field has no meaning.
pub(super) fn unpack(row: Row, dwords: &Dwords, site: &mut Site, inst: &mut InstBuf) -> Result<(), usize> {
    inst.restart(row.opcode());
    for (index, slot) in row.form().operands().enumerate() {
        let operand = match slot.tied_to {
            Some(first) => inst.inst().operands.get(usize::from(first)).copied(),
            None => slot.codec(site).decode(slot.view.extract(dwords), site),
        };
        inst.push(operand.ok_or(index)?);
    }
    Ok(())
}
