//! The code of KCFI, the sanitizers and hardening, and the note that tells the linker about control-flow protection.

use alloc::format;

use mclower_emit::isa::Features;
use mclower_emit::section::ElfSection;
use mclower_emit::x86_64::isa::reg::{EAX, R10, R10D, R11D};
use mclower_emit::x86_64::isa::{Cond, ISA, feature, op};
use mclower_emit::{Directive, Expr, ObjectFormat, Opcode, Output, Result, Symbol};
use object::elf;

use super::code::{self, emit, load, memory};
use super::pseudo::{AccessCheck, KcfiCheck, Trap};
use crate::ir::{FunctionAttributes, Global, MachineInstr, ModuleAttributes};
use crate::printer::{Body, ModulePrinter, property_note};
use crate::pseudo::opcodes;

/// The size of the `mov` whose immediate is a function's hash.
const HASH_MOVE: u64 = 5;
/// Each byte of the padding before it is an instruction.
const MAX_PADDED_ALIGN: u64 = 1 << 16;
/// `endbr64` and `endbr32`. A hash with their bytes would be a place to branch to.
const BRANCH_TARGETS: [u32; 2] = [0xfa1e_0ff3, 0xfb1e_0ff3];

pub(super) fn write_note(out: &mut Output<'_>, module: &ModuleAttributes) -> Result<()> {
    match i64::from(module.marks_branch_targets) | i64::from(module.supports_shadow_stack) << 1 {
        0 => Ok(()),
        bits => property_note(out, elf::GNU_PROPERTY_X86_FEATURE_1_AND, bits),
    }
}

/// A check holds the hash negated, so that must be no branch target either.
fn harmless(hash: u32) -> u32 {
    hash + u32::from(BRANCH_TARGETS.iter().any(|target| [hash, hash.wrapping_neg()].contains(target)))
}

/// Prints a function's hash as an instruction with a symbol of its own, after nops that keep the function aligned.
pub(super) fn type_hash(printer: &mut ModulePrinter<'_>, global: Global, function: &FunctionAttributes) -> Result<()> {
    let (module, prefix) = (printer.scope.module, u64::from(function.patchable_prefix));
    let align = module.attributes(global)?.align;
    let pad = |out: &mut Output<'_>, used| (0..align.padding(used)).try_for_each(|_| out.instruction(op::NOOP, &[]));
    if align.bytes() > MAX_PADDED_ALIGN {
        return Err(mclower_emit::error::limit("the alignment of a function with KCFI", MAX_PADDED_ALIGN));
    }
    let Some(hash) = function.kcfi_type else { return pad(&mut printer.out, prefix) };
    let symbol = printer.out.context.symbols.named(&format!("__cfi_{}", module.name(global)?));
    printer.second_name(global, symbol)?;
    pad(&mut printer.out, prefix + HASH_MOVE)?;
    printer.out.instruction(op::MOV32ri, &[EAX.into(), i64::from(harmless(hash)).into()])?;
    printer.end_second_name(symbol)
}

/// `KCFI_CHECK`: traps unless the word before the callee, and before its patchable nops, is the hash of its type.
pub(super) fn callee_type(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let KcfiCheck { callee, hash } = KcfiCheck::view(instr)?;
    let sum = if callee == R10 { R11D } else { R10D };
    let [base, scale, index, offset, segment] =
        memory(callee.reg(), -4 - i64::from(body.function.attributes().patchable_prefix));
    let passed = body.out.context.symbols.temporary();
    emit(body, op::MOV32ri, &[sum.into(), i64::from(harmless(hash.0).wrapping_neg()).into()])?;
    emit(body, op::ADD32rm, &[sum.into(), sum.into(), base, scale, index, offset, segment])?;
    emit(body, op::JCC_1, &[Expr::from(passed).into(), (Cond::E as i64).into()])?;
    let trap = body.out.here()?;
    emit(body, op::TRAP, &[])?;
    list_trap(body, trap)?;
    body.out.label(passed)
}

/// The kernel tells a failed check from other traps by this list.
fn list_trap(body: &mut Body<'_>, trap: Symbol) -> Result<()> {
    let context = &body.out.context;
    let Some(code) = context.section.filter(|_| context.triple.format() == ObjectFormat::Elf) else { return Ok(()) };
    let ElfSection { group, unique, .. } = context.sections[code].elf();
    let linked_to = Some(body.first_function_in(code)?);
    let flags = elf::SHF_ALLOC | elf::SHF_LINK_ORDER;
    let list = ElfSection { group, unique, linked_to, ..ElfSection::new(elf::SHT_PROGBITS, flags) };
    body.out.section(list.named(".kcfi_traps"))?;
    let entry = body.out.here()?;
    body.out.difference(4, trap, entry)?;
    body.out.directive(Directive::Section(code))
}

/// Whether the function asks for [`stop_speculation`].
pub(super) fn is_hardened(features: &Features) -> bool {
    features.contains(feature::HARDEN_SLS_RET) || features.contains(feature::HARDEN_SLS_IJMP)
}

/// A processor may run on past a return or an indirect jump before it knows better. A trap there stops it.
pub(super) fn stop_speculation(body: &mut Body<'_>, after: Opcode) -> Result<()> {
    const RETURNS: [Opcode; 5] = opcodes![RET64, RETI64, LRET64, LRETI64, IRET64];
    const JUMPS: [Opcode; 6] = opcodes![JMP64r, JMP64m, JMP64r_NT, JMP64m_NT, JMP64r_REX, JMP64m_REX];
    let features = &body.out.context.features;
    let is_wanted = features.contains(feature::HARDEN_SLS_RET) && RETURNS.contains(&after)
        || features.contains(feature::HARDEN_SLS_IJMP) && JUMPS.contains(&after);
    if is_wanted { body.out.instruction(op::INT3, &[]) } else { Ok(()) }
}

/// `UBSAN_UD1`: a trap whose displacement says what failed.
pub(super) fn trap(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    emit(body, op::UD1Lm, &load(EAX, memory(EAX.reg(), i64::from(Trap::view(instr)?.kind))))
}

/// `ASAN_CHECK_MEMACCESS`: the runtime has a routine for each kind of access and each register.
pub(super) fn access(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let AccessCheck { address, access } = AccessCheck::view(instr)?;
    let (size, kind) = (1 << (access >> 1 & 0xf), if access >> 5 & 1 == 0 { "load" } else { "store" });
    let register = ISA.register_name(address.reg()).unwrap_or_default().to_ascii_uppercase();
    let routine = body.out.context.symbols.named(&format!("__asan_check_{kind}_add_{size}_{register}"));
    code::call(body, op::CALL64pcrel32, &[Expr::from(routine).into()])
}
