//! Control-flow protection: KCFI's checks, and the notes that tell the linker about BTI, PAC and GCS.

use mclower_emit::aarch64::attributes::{self, AttributeValue, Subsection};
use mclower_emit::aarch64::isa::reg::{W9, W16, W17, WZR, X16, XZR};
use mclower_emit::aarch64::isa::{Cond, op};
use mclower_emit::{Output, Result};
use object::elf;

use super::code::{branch_if, copy};
use super::pseudo::KcfiCheck;
use crate::ir::ModuleAttributes;
use crate::printer::{Body, property_note};

/// The `brk` code of a failed KCFI check. The two registers that it compared go into the low bits.
const KCFI_TRAP: i64 = 0x8000;

/// Traps unless the word before the callee, and before its patchable nops, is the expected hash of its type.
pub(super) fn kcfi_check(body: &mut Body<'_>, KcfiCheck { callee, hash }: KcfiCheck) -> Result<()> {
    let offset = -4 - 4 * i64::from(body.function.attributes().patchable_prefix);
    let [found, expected] = [W16, W17].map(|scratch| if scratch == callee.w() { W9 } else { scratch });
    let out = &mut body.out;
    let reported = if callee == XZR {
        copy(out, X16, XZR).map(|()| X16)?
    } else {
        out.instruction(op::LDURWi, &[found.into(), callee.into(), offset.into()]).map(|()| callee)?
    };
    for shift in [0, 16] {
        out.instruction(
            op::MOVKWi,
            &[expected.into(), expected.into(), (hash >> shift & 0xffff).into(), shift.into()],
        )?;
    }
    let passed = out.context.symbols.temporary();
    out.instruction(op::SUBSWrs, &[WZR.into(), found.into(), expected.into(), 0.into()])?;
    branch_if(out, Cond::Eq, passed)?;
    out.instruction(op::BRK, &[(KCFI_TRAP | i64::from(expected.number()) << 5 | i64::from(reported.number())).into()])?;
    out.label(passed)
}

/// Says which protections the whole object supports, in both of the forms that ELF linkers read.
pub(super) fn write_notes(out: &mut Output<'_>, module: &ModuleAttributes) -> Result<()> {
    // The index of each is its bit in the note and its tag among the attributes.
    let features = [module.marks_branch_targets, module.signs_return_addresses, module.supports_shadow_stack];
    let bits = (0..).zip(features).map(|(bit, present)| i64::from(present) << bit).sum();
    if bits == 0 {
        return Ok(());
    }
    property_note(out, elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND, bits)?;

    let attributes = (0..).zip(features.map(|present| AttributeValue::Number(present.into()))).collect();
    let subsection =
        Subsection { name: "aeabi_feature_and_bits".into(), optional: true, holds_text: false, attributes };
    attributes::write(out, &[subsection])
}
