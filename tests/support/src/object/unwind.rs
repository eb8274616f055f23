//! Runs the programs in `.eh_frame`, so that two tables that say the same in other words compare equal.

use gimli::{
    BaseAddresses, CfaRule, CieOrFde, EhFrame, RegisterRule, RunTimeEndian, UnwindContext, UnwindExpression,
    UnwindSection, Vendor,
};
use object::{Architecture, File, Object};

/// A line for each function, and one for each place in it where the rules change.
pub(super) fn rows(file: &File, data: &[u8]) -> gimli::Result<Vec<String>> {
    let mut table =
        EhFrame::new(data, if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big });
    table.set_address_size(if file.is_64() { 8 } else { 4 });
    table.set_vendor(if file.architecture() == Architecture::Aarch64 { Vendor::AArch64 } else { Vendor::Default });
    let expression = |place: &UnwindExpression<usize>| &data[place.offset..][..place.length];
    let (bases, mut context) = (BaseAddresses::default().set_eh_frame(0), UnwindContext::new());
    let (mut entries, mut lines) = (table.entries(&bases), Vec::new());
    while let Some(entry) = entries.next()? {
        let CieOrFde::Fde(function) = entry else { continue };
        let function = function.parse(EhFrame::cie_from_offset)?;
        let common = function.cie();
        let handlers = (common.personality_with_encoding().map(|(encoding, _)| encoding), common.lsda_encoding());
        let kind = (common.return_address_register(), common.is_signal_trampoline(), handlers);
        lines.push(format!("a function of {} bytes, {kind:?}", function.len()));
        let (mut rows, mut previous) = (function.rows(&table, &bases, &mut context)?, String::new());
        while let Some(row) = rows.next_row()? {
            let mut registers: Vec<_> = row.registers().collect();
            registers.sort_by_key(|(register, _)| register);
            let mut rules = match row.cfa() {
                CfaRule::Expression(place) => format!("CFA = {:x?}", expression(place)),
                CfaRule::RegisterAndOffset { register, offset } => format!("CFA = r{}{offset:+}", register.0),
            };
            for (register, rule) in registers {
                rules += &match rule {
                    RegisterRule::Expression(place) => format!(", r{} at {:x?}", register.0, expression(place)),
                    RegisterRule::ValExpression(place) => format!(", r{} = {:x?}", register.0, expression(place)),
                    rule => format!(", r{} {rule:?}", register.0),
                };
            }
            if row.start_address() < row.end_address() && rules != previous {
                lines.push(format!("+{}: {rules}", row.start_address() - function.initial_address()));
                previous = rules;
            }
        }
    }
    Ok(lines)
}
