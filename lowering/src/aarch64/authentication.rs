//! Pointer authentication: the pseudo-instructions that sign, check and call through signed pointers.
//!
//! Each stays one instruction until here so that no bare pointer is ever spilled between its steps.

use alloc::format;

use mclower_emit::aarch64::isa::reg::{LR, X16, X17, XZR};
use mclower_emit::aarch64::isa::{Cond, X, feature, op};
use mclower_emit::{Expr, Opcode, Operand as McOperand, Output, Reg, Result, Symbol, error};

use super::addresses;
use super::code::{branch_if, copy};
use crate::ir::{Address, JumpTable, Operand, Referent};
use crate::printer::{Body, TableLayout};
use crate::pseudo::opcodes;
use crate::view::{fields, views};

/// The `brk` code of a failed check. The key goes into its low bits.
const FAILURE_TRAP: i64 = 0xc470;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    CodeA,
    CodeB,
    DataA,
    DataB,
}

/// The register that a discriminator is made from, if there is one.
#[derive(Clone, Copy)]
pub(super) struct Storage(Option<X>);

fields! {
    Key, "a key, 0 to 3": Operand::Imm(key) => {
        [Key::CodeA, Key::CodeB, Key::DataA, Key::DataB].get(usize::try_from(key).ok()?).copied()
    };
    Storage, "a 64-bit general register, or `$noreg`": Operand::Reg(register) => match X::from_reg(register) {
        Some(register) => Some(Storage(Some(register).filter(|&register| register != XZR))),
        None => (register == Reg::NONE).then_some(Storage(None)),
    };
}

views! {
    /// `PAC`.
    Sign { dest: X, pointer: X, key: Key, constant: u16, storage: Storage }
    /// `AUTxMxN`.
    Authenticate { dest: X, scratch: X, pointer: X, key: Key, constant: u16, storage: Storage }
    /// `AUTx16x17`.
    AuthenticateX16 { key: Key, constant: u16, storage: Storage }
    /// `AUTPAC`, which works on `x16`.
    Resign { key: Key, constant: u16, storage: Storage, new_key: Key, new_constant: u16, new_storage: Storage }
    /// `BLRA` and `BRA`.
    SignedBranch { target: X, key: Key, constant: u16, storage: Storage }
    /// `AUTH_TCRETURN` and `AUTH_TCRETURN_BTI`.
    SignedTailCall { target: X, stack_change: i64, key: Key, constant: u16, storage: Storage }
    /// `BR_JumpTable`, which finds its index in `x16`.
    CheckedJump { table: JumpTable }
    /// `MOVaddrPAC` and `LOADgotPAC`, which leave their result in `x16`.
    SignedAddress { address: Address, key: Key, storage: Storage, constant: u16 }
}

/// What the checks of one module share.
#[derive(Default)]
pub(super) struct Checks {
    passed_labels: u32,
    resigned_labels: u32,
    /// The last function that was asked about, and whether it signs its return address.
    signer: Option<(Symbol, bool)>,
}

/// The next of a family of labels that have LLVM's names.
fn next_label(out: &mut Output<'_>, stem: &str, count: &mut u32) -> Symbol {
    let (symbols, number) = (&mut out.context.symbols, core::mem::replace(count, *count + 1));
    symbols.named(&format!("{}{stem}_{number}", symbols.private_prefix()))
}

/// How a pointer is signed.
#[derive(Clone, Copy)]
struct Schema(Key, u16, Storage);

/// An operation's opcodes for each key: with a discriminator, and with zero for one.
type Opcodes = [[Opcode; 2]];

const SIGN: &Opcodes = opcodes![PACIA, PACIZA, PACIB, PACIZB, PACDA, PACDZA, PACDB, PACDZB].as_chunks().0;
const AUTHENTICATE: &Opcodes = opcodes![AUTIA, AUTIZA, AUTIB, AUTIZB, AUTDA, AUTDZA, AUTDB, AUTDZB].as_chunks().0;
const CALL: &Opcodes = opcodes![BLRAA, BLRAAZ, BLRAB, BLRABZ].as_chunks().0;
const JUMP: &Opcodes = opcodes![BRAA, BRAAZ, BRAB, BRABZ].as_chunks().0;

impl Schema {
    /// Forms the discriminator, in `scratch` if it is not in a register yet, and then applies one of `opcodes`.
    fn apply(self, out: &mut Output<'_>, opcodes: &Opcodes, pointer: &[McOperand], scratch: X) -> Result<()> {
        let Self(key, constant, Storage(storage)) = self;
        let &[with, zero] = opcodes.get(key as usize).ok_or_else(|| error::invalid("a branch needs key 0 or 1"))?;
        let discriminator = match (storage, i64::from(constant)) {
            (None, 0) => return out.instruction(zero, pointer),
            (Some(storage), 0) => storage,
            (None, constant) => {
                out.instruction(op::MOVZXi, &[scratch.into(), constant.into(), 0.into()]).map(|()| scratch)?
            }
            (Some(storage), constant) => {
                if storage != scratch {
                    copy(out, scratch, storage)?;
                }
                out.instruction(op::MOVKXi, &[scratch.into(), scratch.into(), constant.into(), 48.into()])?;
                scratch
            }
        };
        let mut operands = [discriminator.into(); 3];
        operands.iter_mut().zip(pointer).for_each(|(slot, operand)| *slot = *operand);
        out.instruction(with, &operands[..=pointer.len()])
    }

    fn change(self, out: &mut Output<'_>, opcodes: &Opcodes, pointer: X, scratch: X) -> Result<()> {
        self.apply(out, opcodes, &[pointer.into(); 2], scratch)
    }

    /// `x16` and `x17` are dead at a branch, so a discriminator that is in one of them is formed there.
    fn branch(self, out: &mut Output<'_>, opcodes: &Opcodes, target: X, scratch: X) -> Result<()> {
        let Self(_, _, Storage(storage)) = self;
        let in_place = storage.filter(|&storage| storage != target && [X16, X17].contains(&storage));
        self.apply(out, opcodes, &[target.into()], in_place.unwrap_or(scratch))
    }
}

/// The one of `x16` and `x17` that is not `taken`.
fn scratch_beside(taken: Option<X>) -> X {
    if taken == Some(X16) { X17 } else { X16 }
}

fn same_register(dest: X, pointer: X) -> Result<X> {
    (dest == pointer).then_some(dest).ok_or_else(|| error::invalid("the result must be in the pointer's register"))
}

pub(super) fn sign(body: &mut Body<'_>, Sign { dest, pointer, key, constant, storage }: Sign) -> Result<()> {
    let pointer = same_register(dest, pointer)?;
    Schema(key, constant, storage).change(&mut body.out, SIGN, pointer, scratch_beside(Some(pointer)))
}

pub(super) fn authenticate(checks: &mut Checks, body: &mut Body<'_>, view: Authenticate) -> Result<()> {
    let Authenticate { dest, scratch, pointer, key, constant, storage } = view;
    check(checks, body, Schema(key, constant, storage), same_register(dest, pointer)?, scratch, None)
}

pub(super) fn authenticate_x16(checks: &mut Checks, body: &mut Body<'_>, view: AuthenticateX16) -> Result<()> {
    check(checks, body, Schema(view.key, view.constant, view.storage), X16, X17, None)
}

pub(super) fn resign(checks: &mut Checks, body: &mut Body<'_>, view: Resign) -> Result<()> {
    let skips =
        !body.function.attributes().traps_on_bad_signature && !body.out.context.features.contains(feature::FPAC);
    let end = skips.then(|| next_label(&mut body.out, "resign_end", &mut checks.resigned_labels));
    check(checks, body, Schema(view.key, view.constant, view.storage), X16, X17, end)?;
    Schema(view.new_key, view.new_constant, view.new_storage).change(&mut body.out, SIGN, X16, X17)?;
    end.map_or(Ok(()), |end| body.out.label(end))
}

/// Authenticates `pointer`. A failure traps if the function asks for that, or else goes to `failed` without a signature.
fn check(
    checks: &mut Checks,
    body: &mut Body<'_>,
    schema: Schema,
    pointer: X,
    scratch: X,
    failed: Option<Symbol>,
) -> Result<()> {
    let (traps, out, Schema(key, ..)) = (body.function.attributes().traps_on_bad_signature, &mut body.out, schema);
    schema.change(out, AUTHENTICATE, pointer, scratch)?;
    // With FPAC the processor traps by itself.
    if out.context.features.contains(feature::FPAC) || !traps && failed.is_none() {
        return Ok(());
    }
    let passed = next_label(out, "auth_success", &mut checks.passed_labels);
    let strip = if matches!(key, Key::CodeA | Key::CodeB) { op::XPACI.opcode() } else { op::XPACD.opcode() };
    copy(out, scratch, pointer)?;
    out.instruction(strip, &[scratch.into(); 2])?;
    out.instruction(op::SUBSXrs, &[XZR.into(), pointer.into(), scratch.into(), 0.into()])?;
    branch_if(out, Cond::Eq, passed)?;
    match failed {
        Some(failed) => copy(out, pointer, scratch).and_then(|()| out.instruction(op::B, &[Expr::from(failed).into()])),
        None => trap(out, key),
    }?;
    out.label(passed)
}

fn trap(out: &mut Output<'_>, key: Key) -> Result<()> {
    out.instruction(op::BRK, &[(FAILURE_TRAP | key as i64).into()])
}

pub(super) fn branch(body: &mut Body<'_>, view: SignedBranch, links: bool) -> Result<()> {
    let schema = Schema(view.key, view.constant, view.storage);
    if links {
        schema.branch(&mut body.out, CALL, view.target, X17)
    } else {
        schema.apply(&mut body.out, JUMP, &[view.target.into()], X17)
    }
}

pub(super) fn tail_call(checks: &mut Checks, body: &mut Body<'_>, view: SignedTailCall) -> Result<()> {
    let Storage(storage) = view.storage;
    check_return_address(checks, body, [Some(view.target), storage].into_iter().flatten().find(|&read| read == X16))?;
    let scratch = scratch_beside(Some(view.target));
    Schema(view.key, view.constant, view.storage).branch(&mut body.out, JUMP, view.target, scratch)
}

/// A tail callee would sign a forged return address afresh, so a function that traps on bad signatures tests it first.
pub(super) fn check_return_address(checks: &mut Checks, body: &mut Body<'_>, in_use: Option<X>) -> Result<()> {
    let attributes = body.function.attributes();
    if !(attributes.authenticates_returns && attributes.traps_on_bad_signature) {
        return Ok(());
    }
    let function = body.symbol()?;
    checks.signer.take_if(|(known, _)| *known != function);
    let signs = || (function, body.function.opcodes().any(|opcode| opcode == op::PACIBSP.opcode()));
    if let (_, false) = checks.signer.get_or_insert_with(signs) {
        return Ok(());
    }
    let (out, scratch) = (&mut body.out, scratch_beside(in_use));
    let passed = next_label(out, "auth_success", &mut checks.passed_labels);
    // A failure makes the two bits below the top one differ.
    out.instruction(op::EORXrs, &[scratch.into(), LR.into(), LR.into(), 1.into()])?;
    out.instruction(op::TBZX, &[scratch.into(), 62.into(), Expr::from(passed).into()])?;
    trap(out, Key::CodeB)?;
    out.label(passed)
}

pub(super) fn address(body: &mut Body<'_>, view: SignedAddress, through_got: bool) -> Result<()> {
    let (whole, offset) = (body.plain_address(view.address)?, view.address.offset());
    let symbol = whole.plus(offset.wrapping_neg());
    if through_got {
        addresses::got_entry(&mut body.out, X16, symbol)?;
    } else {
        addresses::page_and_offset(body, X16, symbol)?;
    }
    add_to_x16(&mut body.out, offset)?;
    Schema(view.key, view.constant, view.storage).change(&mut body.out, SIGN, X16, X17)
}

fn add_to_x16(out: &mut Output<'_>, offset: i64) -> Result<()> {
    if offset.unsigned_abs() >> 24 == 0 {
        let step = if offset < 0 { op::SUBXri } else { op::ADDXri };
        return [0, 12].into_iter().filter(|shift| offset.abs() >> shift != 0).try_for_each(|shift| {
            out.instruction(step, &[X16.into(), X16.into(), (offset.abs() >> shift & 0xfff).into(), shift.into()])
        });
    }
    number_to_x17(out, offset)?;
    out.instruction(op::ADDXrs, &[X16.into(), X16.into(), X17.into(), 0.into()])
}

fn number_to_x17(out: &mut Output<'_>, number: i64) -> Result<()> {
    let (start, fill) = if number < 0 { (op::MOVNXi.opcode(), -1) } else { (op::MOVZXi.opcode(), 0) };
    out.instruction(start, &[X17.into(), ((number ^ fill) & 0xffff).into(), 0.into()])?;
    for shift in [16, 32, 48].into_iter().filter(|shift| number >> shift != fill) {
        out.instruction(op::MOVKXi, &[X17.into(), X17.into(), (number >> shift & 0xffff).into(), shift.into()])?;
    }
    Ok(())
}

/// Jumps through a table. An index that is out of range takes the first entry, even in speculation.
pub(super) fn checked_jump(body: &mut Body<'_>, CheckedJump { table }: CheckedJump) -> Result<()> {
    let last = body.function.jump_table(table)?.len().saturating_sub(1) as i64;
    let start = body.plain_address(Address::new(Referent::JumpTable(table)))?;
    let anchor = body.out.context.symbols.temporary();
    let layout = TableLayout { entry_size: 4, base: Some(anchor), shift: 0 };
    if body.table_layout(table, |_, _| Ok(layout))? != layout {
        return Err(error::invalid(format_args!("{table} is read by another instruction too")));
    }
    if last >> 12 == 0 {
        body.out.instruction(op::SUBSXri, &[XZR.into(), X16.into(), last.into(), 0.into()])?;
    } else {
        number_to_x17(&mut body.out, last)?;
        body.out.instruction(op::SUBSXrs, &[XZR.into(), X16.into(), X17.into(), 0.into()])?;
    }
    body.out.instruction(op::CSELXr, &[X16.into(), X16.into(), XZR.into(), (Cond::Ls as i64).into()])?;
    addresses::page_and_offset(body, X17, start)?;
    let out = &mut body.out;
    out.instruction(op::LDRSWroX, &[X16.into(), X17.into(), X16.into(), 0.into(), 1.into()])?;
    out.label(anchor)?;
    out.instruction(op::ADR, &[X17.into(), Expr::from(anchor).into()])?;
    out.instruction(op::ADDXrs, &[X16.into(), X17.into(), X16.into(), 0.into()])?;
    out.instruction(op::BR, &[X16.into()])
}
