//! Addresses. The way to one depends on linkage and on the kind of output, which the builder does not know. So it
//! loads a literal and then marks an anchor, and both get their contents when the module is emitted.

use mclower_emit::arm::isa::reg::{PC, R0, R1, SP};
use mclower_emit::arm::isa::{GPR, feature, is_thumb, op};
use mclower_emit::arm::modifier::{GOT_PREL, GOTTPOFF, LOWER16, TLSGD, TPOFF, UPPER16};
use mclower_emit::{Expr, Modifier, Opcode, Operand, Result, error};

use super::pools::Literal;
use super::{Builder, WORD, reg};
use crate::arm::code::{AL, NONE, call, copy, move_halves, pc_at};
use crate::arm::pseudo::Pseudo;
use crate::ir::{Address, Block, Global, MachineInstr, Referent, TlsModel};
use crate::printer::Body;
use crate::view::views;

/// The most that the code at an anchor takes.
const ANCHOR_SIZE: u64 = 4 * WORD;

impl Builder {
    /// Puts the address of a global, block or constant into `dest`, through the GOT where the symbol needs that. The
    /// address of Thumb code has bit 0 set, as `bx` needs it.
    pub fn load_address(&mut self, dest: GPR, address: impl Into<Address>) {
        let address = address.into();
        if !self.is_none_of("dest", dest, &[SP]) {
            return;
        }
        self.as_one(|builder| {
            let start = address.with_offset(0);
            if builder.has(feature::EXECUTE_ONLY) {
                builder.push(Pseudo::ADDRESS_HALVES, 1, &[reg(dest), start.into()]);
            } else {
                builder.load_pooled_address(dest, start, false);
            }
            builder.add_immediate(dest, dest, address.offset());
        });
    }

    /// Puts the address of this thread's copy of `variable` into `r0`. It may change all that a call changes.
    pub fn load_thread_local_address(&mut self, variable: Global) {
        self.note_call();
        if self.has(feature::EXECUTE_ONLY) {
            return self.fail(error::unsupported("a thread-local variable in execute-only code"));
        }
        self.as_one(|builder| builder.load_pooled_address(R1, variable.into(), true));
    }

    fn load_pooled_address(&mut self, dest: GPR, address: Address, is_thread_local: bool) {
        let anchor = self.label();
        self.load_literal(dest, Literal::Address { address, anchor, is_thread_local });
        self.make_room(ANCHOR_SIZE);
        self.bind(anchor);
        self.append(
            Pseudo::ADDRESS_ANCHOR,
            ANCHOR_SIZE,
            &[reg(dest), address.into(), i64::from(is_thread_local).into()],
        );
    }
}

views! {
    PooledAddress { address: Address, anchor: Block, is_thread_local: u16 }
    Anchor { dest: GPR, address: Address, is_thread_local: u16 }
    AddressHalves { dest: GPR, address: Address }
}

/// The way from a literal to an address.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Absolute,
    Relative,
    Table,
    ThreadLocal(TlsModel),
}

fn route(body: &Body<'_>, address: Address, is_thread_local: bool) -> Result<Route> {
    if let (Referent::Global(global), true) = (address.referent(), is_thread_local) {
        return body.scope.tls_model(global).map(Route::ThreadLocal);
    }
    body.require_fixed(address)?;
    Ok(match address.referent() {
        _ if !body.scope.is_pic() => Route::Absolute,
        Referent::Global(global) if !body.scope.is_in_reach(global)? => Route::Table,
        Referent::External(_) | Referent::Label(_) => Route::Table,
        _ => Route::Relative,
    })
}

/// The linker sets bit 0 for a function's symbol, but not for a label.
fn with_mode_bit(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let is_label = matches!(address.referent(), Referent::Block(_) | Referent::BlockAddress(_));
    Ok(body.plain_address(address)?.plus((is_label && is_thumb(&body.out.context.features)).into()))
}

pub(in crate::arm) fn pooled_address(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let PooledAddress { address, anchor, is_thread_local } = PooledAddress::view(instr)?;
    let symbol = with_mode_bit(body, address)?;
    let pc = pc_at(&body.out, body.block(anchor)?);
    // These relocations count from the literal, and the code adds `pc`.
    let entry = |body: &mut Body<'_>, modifier: Modifier| {
        let here = body.out.here()?;
        let back = body.out.context.exprs.difference(pc, here)?;
        body.out.difference(WORD as u8, symbol.with(modifier), back)
    };
    match route(body, address, is_thread_local != 0)? {
        Route::Absolute => body.out.pointer(symbol),
        Route::Relative => body.out.difference(WORD as u8, symbol, pc),
        Route::Table => entry(body, GOT_PREL),
        Route::ThreadLocal(TlsModel::GeneralDynamic | TlsModel::LocalDynamic) => entry(body, TLSGD),
        Route::ThreadLocal(TlsModel::InitialExec) => entry(body, GOTTPOFF),
        Route::ThreadLocal(TlsModel::LocalExec) => body.out.pointer(symbol.with(TPOFF)),
    }
}

/// Turns the literal in `dest` into the address. That of a thread-local variable ends in `r0`.
pub(in crate::arm) fn anchor(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let Anchor { dest: register, address, is_thread_local } = Anchor::view(instr)?;
    let route = route(body, address, is_thread_local != 0)?;
    let (is_thumb, dest) = (is_thumb(&body.out.context.features), Operand::from(register));
    let add = |body: &mut Body<'_>, sum: Operand, other: Operand| match is_thumb {
        true => body.out.instruction(op::tADDhirr, &[sum, sum, other, AL, NONE]),
        false => body.out.instruction(op::ADDrr, &[sum, other, sum, AL, NONE, NONE]),
    };
    let call = |body: &mut Body<'_>, name: &str| {
        let routine = body.external(name);
        call(&mut body.out, routine)
    };
    if !matches!(route, Route::Absolute | Route::ThreadLocal(TlsModel::LocalExec)) {
        add(body, dest, PC.into())?;
    }
    if matches!(route, Route::Table | Route::ThreadLocal(TlsModel::InitialExec)) {
        let load: Opcode = if is_thumb { op::t2LDRi12.into() } else { op::LDRi12.into() };
        body.out.instruction(load, &[dest, dest, 0.into(), AL, NONE])?;
    }
    match route {
        Route::ThreadLocal(TlsModel::GeneralDynamic | TlsModel::LocalDynamic) => {
            copy(&mut body.out, R0, register)?;
            call(body, "__tls_get_addr")
        }
        // This routine preserves `r1`.
        Route::ThreadLocal(_) => call(body, "__aeabi_read_tp").and_then(|()| add(body, R0.into(), dest)),
        _ => Ok(()),
    }
}

/// `movw` and `movt`, for code that cannot hold a literal.
pub(in crate::arm) fn load_address_halves(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let AddressHalves { dest, address } = AddressHalves::view(instr)?;
    if route(body, address, false)? != Route::Absolute {
        return Err(error::unsupported("an address in execute-only code that is position-independent"));
    }
    let value = with_mode_bit(body, address)?;
    move_halves(&mut body.out, dest, value.with(LOWER16).into(), value.with(UPPER16).into())
}
