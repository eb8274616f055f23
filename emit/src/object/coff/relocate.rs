//! Which references become relocations. A COFF relocation has no addend: the field itself holds that.

use super::Coff;
use crate::architecture::FieldRule;
use crate::object::relocate::{Reference, Resolution, no_relocation};
use crate::object::{Assembly, Relocation, RelocationTarget};
use crate::{Context, Modifier, Result, error};

impl Coff {
    #[inline]
    pub(super) fn resolve(&self, assembly: &Assembly, context: &Context, reference: Reference) -> Result<Resolution> {
        let (Reference { at, kind, value, .. }, coff) = (reference, context.architecture.coff()?);
        let (rule, mut addend) = reference.without_base(assembly, context)?;
        let Some(symbol) = value.plus else {
            return match rule {
                FieldRule::Absolute => Ok(Resolution::Resolved(addend)),
                _ => Err(error::invalid("COFF has no relocation for the distance to a fixed address")),
            };
        };
        let location = assembly.locate(context, symbol)?;
        if let Some(to) = location.filter(|to| to.section == at.section)
            && (rule, value.minus, value.modifier) == (FieldRule::Relative, None, Modifier::NONE)
            && !assembly.symbols.is_coff_function(symbol)
        {
            return Ok(Resolution::Resolved(addend.wrapping_add_unsigned(to.offset.wrapping_sub(at.offset))));
        }

        let relative = rule != FieldRule::Absolute;
        let relocation_kind = (coff.relocation)(kind, value.modifier, relative)
            .ok_or_else(|| no_relocation(context, kind, value.modifier, relative))?;
        let holds_addend = (coff.holds_addend)(relocation_kind);
        if !holds_addend && addend != 0 {
            return Err(error::invalid("COFF cannot add an offset to a symbol here"));
        }
        let mut relocation = Relocation {
            offset: at.offset,
            kind: relocation_kind.into(),
            target: RelocationTarget::Symbol(symbol),
            addend: 0,
        };
        if let Some(to) = location.filter(|_| !self.is_listed(assembly, context, symbol)) {
            if holds_addend {
                // A field may be too narrow to reach from the section's start, so it counts from a label further on.
                addend = addend.wrapping_add_unsigned(to.offset);
                let last = assembly.sections[to.section].size().saturating_sub(1).cast_signed();
                let landmark = coff.label_interval.map_or(0, |step| addend.clamp(0, last) / step * step);
                (relocation.target, relocation.addend) = (RelocationTarget::Section(to.section), landmark);
                addend -= landmark;
            } else if to.offset == 0 || value.modifier == coff.section_index {
                relocation.target = RelocationTarget::Section(to.section);
            }
        }
        if relocation_kind == coff.distance {
            // The linker counts from the end of the four bytes.
            addend = addend.wrapping_add(4);
        }
        Ok(Resolution::InPlace(relocation, addend))
    }
}
