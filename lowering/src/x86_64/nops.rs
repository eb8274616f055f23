//! The nops that the AsmPrinter writes, and the tuning that says how long one may be.

use mclower_emit::isa::Feature;
use mclower_emit::x86_64::isa::reg::{AX, CS, RAX};
use mclower_emit::x86_64::isa::{ISA, feature, op};
use mclower_emit::x86_64::nops::longest;
use mclower_emit::{Context, Directive, Output, Reg, Result};

use crate::ir::FunctionAttributes;

/// The longest nop that has no spare prefix.
const PLAIN: u32 = 10;
const OPERAND_SIZE_PREFIX: u8 = 0x66;

const TUNINGS: [Feature; 3] = [feature::FAST_7BYTENOP, feature::FAST_11BYTENOP, feature::FAST_15BYTENOP];

/// A function has the instructions of one processor, and the nops of the one that it is tuned for.
pub(super) fn select_processor(context: &mut Context, function: &FunctionAttributes) {
    let tuned_for = match (&*function.tune_cpu, &*function.cpu) {
        ("", "x86-64") => "generic",
        // With no processor named, LLVM tunes for an old one whose nops are those of the baseline.
        ("", "") => "k8",
        ("", cpu) | (cpu, _) => cpu,
    };
    let tuned = ISA.features(tuned_for, &function.features, |_| {});
    context.select_processor(&function.cpu, &function.features);
    for tuning in TUNINGS {
        // Removing a feature scans all the others, which shows in the time of a small module.
        if context.features.contains(tuning) != tuned.contains(tuning) {
            ISA.set_feature(&mut context.features, tuning, tuned.contains(tuning));
        }
    }
}

/// Prints this many bytes in as few nops as run fast.
pub(super) fn fill(out: &mut Output<'_>, bytes: u32) -> Result<()> {
    let longest = longest(&out.context.features) as u32;
    (0..bytes).step_by(longest as usize).try_for_each(|start| one(out, longest.min(bytes - start)))
}

fn one(out: &mut Output<'_>, size: u32) -> Result<()> {
    let (none, rax) = (Reg::NONE, RAX.reg());
    let (opcode, index, displacement, segment) = match size {
        1 => return out.instruction(op::NOOP, &[]),
        2 => return out.instruction(op::XCHG16ar, &[AX.into(), AX.into()]),
        3 => (op::NOOPL, none, 0, none),
        4 => (op::NOOPL, none, 8, none),
        5 => (op::NOOPL, rax, 8, none),
        6 => (op::NOOPW, rax, 8, none),
        7 => (op::NOOPL, none, 512, none),
        8 => (op::NOOPL, rax, 512, none),
        9 => (op::NOOPW, rax, 512, none),
        _ => (op::NOOPW, rax, 512, CS.reg()),
    };
    (PLAIN..size).try_for_each(|_| out.directive(Directive::Bytes(&[OPERAND_SIZE_PREFIX])))?;
    out.instruction(opcode, &[rax.into(), 1.into(), index.into(), displacement.into(), segment.into()])
}
