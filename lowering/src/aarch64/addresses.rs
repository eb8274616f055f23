//! Turns target flags into relocation modifiers, and whole addresses into instruction sequences.

use mclower_emit::aarch64::isa::reg::{X0, X1};
use mclower_emit::aarch64::isa::{X, op};
use mclower_emit::aarch64::modifier::{self, *};
use mclower_emit::{Directive, Expr, Modifier, ObjectFormat, Output, Result, error};

use super::flags::{self, G0, G1, G2, G3, HI12, PAGE, PAGE_OFFSET};
use super::windows;
use crate::ir::{Address, CodeModel, Referent, TargetFlags, TlsModel};
use crate::printer::{Body, Scope};

pub(super) const WHOLE: TargetFlags = TargetFlags::NONE;

#[inline]
pub(super) fn lower(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let mut expr = body.plain_address(address)?;
    if address.flags() == TargetFlags::NONE {
        return Ok(expr);
    }
    let modifier = if body.scope.is_mach_o() {
        if address.flags().contains(flags::TLS) {
            tls_model(body, address)?;
        }
        mach_o_modifier(address.flags())
    } else if body.scope.is_coff() {
        expr = windows::pointer_or(body, address, expr)?;
        windows::modifier(address.flags())
    } else if address.flags().contains(flags::TLS) {
        thread_local_modifier(tls_model(body, address)?, address.flags())
    } else {
        modifier(address.flags())
    };
    modifier.map(|modifier| expr.with(modifier)).ok_or_else(|| {
        let names: alloc::vec::Vec<_> = body.scope.module.target().flag_names(address.flags()).collect();
        error::invalid(format_args!("no relocation fits the target flags `{}` on this symbol", names.join(", ")))
    })
}

/// The modifier for these flags, if it is the same for every symbol.
#[inline]
pub(super) fn plain_modifier(scope: &Scope<'_>, flags: TargetFlags) -> Option<Modifier> {
    match flags {
        TargetFlags::NONE => Some(Modifier::NONE),
        _ if flags.contains(flags::TLS) || scope.is_coff() => None,
        _ if scope.is_mach_o() => mach_o_modifier(flags),
        _ => modifier(flags),
    }
}

#[inline]
fn modifier(flags: TargetFlags) -> Option<Modifier> {
    let part = flags::part(flags);
    let checked_or = |checked, unchecked| if flags.contains(flags::NO_CHECK) { unchecked } else { checked };
    Some(match part {
        WHOLE | PAGE if flags.contains(flags::GOT) => GOT,
        PAGE_OFFSET if flags.contains(flags::GOT) => GOT_LO12,
        _ if flags.contains(flags::GOT) => return None,
        G3 if flags.contains(flags::RELATIVE) => PREL_G3,
        G2 if flags.contains(flags::RELATIVE) => checked_or(PREL_G2, PREL_G2_NC),
        G1 if flags.contains(flags::RELATIVE) => checked_or(PREL_G1, PREL_G1_NC),
        G0 if flags.contains(flags::RELATIVE) => checked_or(PREL_G0, PREL_G0_NC),
        G2 if flags.contains(flags::SIGNED) => ABS_G2_S,
        G1 if flags.contains(flags::SIGNED) => ABS_G1_S,
        G0 if flags.contains(flags::SIGNED) => ABS_G0_S,
        WHOLE => Modifier::NONE,
        PAGE => checked_or(Modifier::NONE, PG_HI21_NC),
        PAGE_OFFSET => LO12,
        G3 => ABS_G3,
        G2 => checked_or(ABS_G2, ABS_G2_NC),
        G1 => checked_or(ABS_G1, ABS_G1_NC),
        G0 => checked_or(ABS_G0, ABS_G0_NC),
        _ => return None,
    })
}

/// The large code model goes through the GOT, so there are only pages and offsets into them.
fn mach_o_modifier(flags: TargetFlags) -> Option<Modifier> {
    let [page, offset] = match () {
        () if flags.contains(flags::GOT) => [GOTPAGE, GOTPAGEOFF],
        () if flags.contains(flags::TLS) => [TLVPPAGE, TLVPPAGEOFF],
        () => [modifier::PAGE, PAGEOFF],
    };
    match flags::part(flags) {
        PAGE => Some(page),
        PAGE_OFFSET => Some(offset),
        WHOLE if page == modifier::PAGE => Some(Modifier::NONE),
        _ => None,
    }
}

fn tls_model(body: &Body<'_>, address: Address) -> Result<TlsModel> {
    match address.referent() {
        Referent::Global(global) => body.scope.tls_model(global),
        _ => Ok(TlsModel::GeneralDynamic),
    }
}

fn thread_local_modifier(model: TlsModel, flags: TargetFlags) -> Option<Modifier> {
    let checked_or = |checked, unchecked| if flags.contains(flags::NO_CHECK) { unchecked } else { checked };
    Some(match (model, flags::part(flags)) {
        (TlsModel::LocalExec, G2) => TPREL_G2,
        (TlsModel::LocalExec, G1) => checked_or(TPREL_G1, TPREL_G1_NC),
        (TlsModel::LocalExec, G0) => checked_or(TPREL_G0, TPREL_G0_NC),
        (TlsModel::LocalExec, HI12) => TPREL_HI12,
        (TlsModel::LocalExec, PAGE_OFFSET) => checked_or(TPREL_LO12, TPREL_LO12_NC),
        (TlsModel::InitialExec, WHOLE | PAGE) => GOTTPREL,
        (TlsModel::InitialExec, PAGE_OFFSET) => GOTTPREL_LO12,
        (TlsModel::InitialExec, G1) => GOTTPREL_G1,
        (TlsModel::InitialExec, G0) => GOTTPREL_G0_NC,
        (TlsModel::LocalDynamic, HI12) => DTPREL_HI12,
        (TlsModel::LocalDynamic, PAGE_OFFSET) => checked_or(DTPREL_LO12, DTPREL_LO12_NC),
        (TlsModel::GeneralDynamic, PAGE) => TLSDESC,
        (TlsModel::GeneralDynamic, PAGE_OFFSET) => TLSDESC_LO12,
        _ => return None,
    })
}

/// Leaves in `x0` the offset of a variable from the thread pointer. The linker rewrites exactly these four
/// instructions when it knows a faster way.
pub(super) fn tls_descriptor_call(body: &mut Body<'_>, variable: Address) -> Result<()> {
    let variable = body.plain_address(variable)?;
    let (out, low) = (&mut body.out, variable.with(TLSDESC_LO12));
    out.instruction(op::ADRP, &[X0.into(), variable.with(TLSDESC).into()])?;
    out.instruction(op::LDRXui, &[X1.into(), X0.into(), low.into()])?;
    out.instruction(op::ADDXri, &[X0.into(), X0.into(), low.into(), 0.into()])?;
    out.directive(Directive::Marker(variable.with(TLSDESC_CALL)))?;
    out.instruction(op::BLR, &[X1.into()])
}

/// Puts an address into `dest` by the shortest sequence that the symbol and the relocation model allow.
pub(super) fn load(body: &mut Body<'_>, dest: X, address: Address) -> Result<()> {
    body.require_fixed(address)?;
    let (expr, scope) = (body.plain_address(address)?, body.scope);
    let (in_reach, near) = match address.referent() {
        _ if scope.is_coff() => return windows::load(body, dest, address, expr),
        Referent::Global(global) => (scope.is_in_reach(global)?, false),
        Referent::External(_) | Referent::Label(_) => (!scope.is_pic(), false),
        _ => (true, true),
    };
    let large = scope.module.module_attributes().code_model == CodeModel::Large;
    match (in_reach, large) {
        (true, true) if !scope.is_pic() => absolute(body, dest, expr),
        (true, _) if near || !large => page_and_offset(body, dest, expr),
        _ => through_got(body, dest, expr),
    }
}

pub(super) fn page_and_offset(body: &mut Body<'_>, dest: X, address: Expr) -> Result<()> {
    let [page, offset] = if body.scope.is_mach_o() { [modifier::PAGE, PAGEOFF] } else { [Modifier::NONE, LO12] };
    body.out.instruction(op::ADRP, &[dest.into(), address.with(page).into()])?;
    body.out.instruction(op::ADDXri, &[dest.into(), dest.into(), address.with(offset).into(), 0.into()])
}

pub(super) fn got_entry(out: &mut Output<'_>, dest: X, symbol: Expr) -> Result<()> {
    let is_mach_o = out.context.triple.format() == ObjectFormat::MachO;
    table_entry(out, dest, symbol, if is_mach_o { [GOTPAGE, GOTPAGEOFF] } else { [GOT, GOT_LO12] })
}

pub(super) fn table_entry(out: &mut Output<'_>, dest: X, symbol: Expr, [page, offset]: [Modifier; 2]) -> Result<()> {
    out.instruction(op::ADRP, &[dest.into(), symbol.with(page).into()])?;
    out.instruction(op::LDRXui, &[dest.into(), dest.into(), symbol.with(offset).into()])
}

fn absolute(body: &mut Body<'_>, dest: X, address: Expr) -> Result<()> {
    body.out.instruction(op::MOVZXi, &[dest.into(), address.with(ABS_G0_NC).into(), 0.into()])?;
    [(ABS_G1_NC, 16), (ABS_G2_NC, 32), (ABS_G3, 48)].into_iter().try_for_each(|(part, shift)| {
        body.out.instruction(op::MOVKXi, &[dest.into(), dest.into(), address.with(part).into(), shift.into()])
    })
}

/// A GOT entry holds the symbol's own address, so the offset is added afterwards.
fn through_got(body: &mut Body<'_>, dest: X, address: Expr) -> Result<()> {
    got_entry(&mut body.out, dest, address.plus(address.addend.wrapping_neg()))?;
    add_offset(body, dest, address.addend)
}

pub(super) fn add_offset(body: &mut Body<'_>, dest: X, offset: i64) -> Result<()> {
    if offset.unsigned_abs() >> 24 != 0 {
        return Err(error::out_of_range(
            "the offset from a symbol that may lie in another image",
            offset,
            "within 24 bits",
        ));
    }
    let step = if offset < 0 { op::SUBXri } else { op::ADDXri };
    let mut parts = [(offset.abs() >> 12, 12), (offset.abs() & 0xfff, 0)].into_iter().filter(|&(part, _)| part != 0);
    parts.try_for_each(|(part, shift)| {
        body.out.instruction(step, &[dest.into(), dest.into(), part.into(), shift.into()])
    })
}
