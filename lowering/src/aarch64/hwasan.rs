//! HWASan's outlined checks. Each access calls a small routine for its register and kind of access, and the linker
//! keeps one copy of each routine.
//!
//! A pointer's top byte is a tag, and shadow memory holds the tag of each 16-byte granule. With short granules, a
//! shadow value below 16 is instead the number of bytes in use, and the tag is in the granule's last byte.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;

use mclower_emit::aarch64::isa::reg::*;
use mclower_emit::aarch64::isa::{Cond, X, encode_logical_immediate, op};
use mclower_emit::section::{ElfGroup, ElfSection};
use mclower_emit::{
    Binding, Expr, ObjectFormat, Operand, Output, Result, Symbol, SymbolAttribute, SymbolKind, Visibility, error,
};

use super::addresses::got_entry;
use super::code::{branch_if, copy};

/// `lsr #56`, which leaves a pointer's tag.
const TO_TAG: i64 = 1 << 6 | 56;

/// The parts of the sanitizer's description of an access. The lowest four bits are the logarithm of its size.
pub(super) const WRITE: u32 = 1 << 4;
pub(super) const RECOVER: u32 = 1 << 5;
pub(super) const MATCH_ALL_TAG_SHIFT: u32 = 16;
pub(super) const HAS_MATCH_ALL_TAG: u32 = 1 << 24;
pub(super) const KERNEL: u32 = 1 << 25;

/// What tells one routine from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Check {
    pub(super) pointer: X,
    pub(super) short_granules: bool,
    /// The sanitizer's packed description of the access.
    pub(super) access: u32,
    /// The address of shadow memory, if it is not passed in a register.
    pub(super) fixed_shadow: Option<i64>,
}

impl Check {
    fn size(self) -> i64 {
        1 << (self.access & 0xf)
    }

    /// The part of the description that the runtime gets: the size, whether it writes, and whether to recover.
    fn for_runtime(self) -> i64 {
        (self.access & 0xffff).into()
    }

    /// A tag that passes every check.
    fn match_all_tag(self) -> Option<i64> {
        (self.access & HAS_MATCH_ALL_TAG != 0).then_some((self.access >> MATCH_ALL_TAG_SHIFT & 0xff).into())
    }

    fn in_kernel(self) -> bool {
        self.access & KERNEL != 0
    }

    /// The register's number in the routine's name and in the order of routines. LLVM counts from `x0` in its own list of
    /// registers, where `fp` comes long before.
    fn register_rank(self) -> i32 {
        if self.pointer == FP { -237 } else { self.pointer.number().into() }
    }

    fn name(self) -> String {
        let fixed = self.fixed_shadow.map(|base| format!("_fixed_{}", base.cast_unsigned())).unwrap_or_default();
        let short = if self.short_granules { "_short_v2" } else { "" };
        format!("__hwasan_check_x{}_{}{fixed}{short}", self.register_rank().cast_unsigned(), self.access)
    }
}

/// The routines that a module calls.
#[derive(Default)]
pub(super) struct Routines(BTreeMap<(i32, Check), Symbol>);

impl Routines {
    pub(super) fn call(&mut self, out: &mut Output<'_>, check: Check) -> Result<()> {
        if out.context.triple.format() != ObjectFormat::Elf {
            return Err(error::unsupported("outlined HWASan checks outside ELF"));
        }
        if [X16, X17, LR, SP].contains(&check.pointer) {
            return Err(error::operand(
                "pointer",
                format_args!("{:?}", check.pointer),
                "a register that a call preserves",
            ));
        }
        if let Some(base) = check.fixed_shadow.filter(|base| base & !(0xffff << 32) != 0) {
            return Err(error::operand("shadow", base, "a multiple of 2^32 below 2^48"));
        }
        // A null pointer's tag always matches.
        if check.pointer == XZR {
            return Ok(());
        }
        let routine =
            *self.0.entry((check.register_rank(), check)).or_insert_with(|| out.context.symbols.named(&check.name()));
        out.instruction(op::BL, &[Expr::from(routine).into()])
    }

    pub(super) fn write(&self, out: &mut Output<'_>) -> Result<()> {
        for (&(_, check), &routine) in &self.0 {
            let group = Some(ElfGroup { signature: routine, comdat: true });
            out.section(ElfSection { group, ..ElfSection::TEXT }.named(".text.hot"))?;
            out.attribute(routine, SymbolAttribute::Kind(SymbolKind::Function))?;
            out.attribute(routine, SymbolAttribute::Binding(Binding::Weak))?;
            out.attribute(routine, SymbolAttribute::Visibility(Visibility::Hidden))?;
            out.label(routine)?;
            compare_tags(out, check)?;
            report_mismatch(out, check)?;
        }
        Ok(())
    }
}

/// Returns if the access is good, and otherwise falls through.
fn compare_tags(out: &mut Output<'_>, check: Check) -> Result<()> {
    let pointer = Operand::from(check.pointer);
    let compare_with_pointer_tag = [XZR.into(), X16.into(), pointer, TO_TAG.into()];
    out.instruction(op::SBFMXri, &[X16.into(), pointer, 4.into(), 55.into()])?;
    let shadow = match check.fixed_shadow {
        Some(base) => out.instruction(op::MOVZXi, &[X17.into(), (base >> 32).into(), 32.into()]).map(|()| X17)?,
        None if check.short_granules => X20,
        None => X9,
    };
    out.instruction(op::LDRBBroX, &[W16.into(), shadow.into(), X16.into(), 0.into(), 0.into()])?;
    out.instruction(op::SUBSXrs, &compare_with_pointer_tag)?;
    let differs = out.context.symbols.temporary();
    branch_if(out, Cond::Ne, differs)?;
    let good = out.here()?;
    out.instruction(op::RET, &[LR.into()])?;
    out.label(differs)?;

    if let Some(tag) = check.match_all_tag() {
        out.instruction(op::UBFMXri, &[X17.into(), pointer, 56.into(), 63.into()])?;
        out.instruction(op::SUBSXri, &[XZR.into(), X17.into(), tag.into(), 0.into()])?;
        branch_if(out, Cond::Eq, good)?;
    }
    if !check.short_granules {
        return Ok(());
    }
    let (bad, in_granule) = (out.context.symbols.temporary(), encode_logical_immediate(0xf, 64).unwrap_or_default());
    out.instruction(op::SUBSWri, &[WZR.into(), W16.into(), 15.into(), 0.into()])?;
    branch_if(out, Cond::Hi, bad)?;
    out.instruction(op::ANDXri, &[X17.into(), pointer, in_granule.into()])?;
    if check.size() > 1 {
        out.instruction(op::ADDXri, &[X17.into(), X17.into(), (check.size() - 1).into(), 0.into()])?;
    }
    out.instruction(op::SUBSWrs, &[WZR.into(), W16.into(), W17.into(), 0.into()])?;
    branch_if(out, Cond::Ls, bad)?;
    out.instruction(op::ORRXri, &[X16.into(), pointer, in_granule.into()])?;
    out.instruction(op::LDRBBui, &[W16.into(), X16.into(), 0.into()])?;
    out.instruction(op::SUBSXrs, &compare_with_pointer_tag)?;
    branch_if(out, Cond::Eq, good)?;
    out.label(bad)
}

/// Starts the 256-byte frame in which the runtime saves all registers, and goes to it.
fn report_mismatch(out: &mut Output<'_>, check: Check) -> Result<()> {
    out.instruction(op::STPXpre, &[SP.into(), X0.into(), X1.into(), SP.into(), (-32).into()])?;
    out.instruction(op::STPXi, &[FP.into(), LR.into(), SP.into(), 29.into()])?;
    if check.pointer != X0 {
        copy(out, X0, check.pointer)?;
    }
    out.instruction(op::MOVZXi, &[X1.into(), check.for_runtime().into(), 0.into()])?;
    let name = if check.short_granules { "__hwasan_tag_mismatch_v2" } else { "__hwasan_tag_mismatch" };
    let handler = Expr::from(out.context.symbols.named(name));
    if check.in_kernel() {
        return out.instruction(op::B, &[handler.into()]);
    }
    // Lazy binding through the PLT would change registers that are not saved yet.
    got_entry(out, X16, handler)?;
    out.instruction(op::BR, &[X16.into()])
}
