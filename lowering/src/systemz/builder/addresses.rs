//! Expands the builder's own pseudo-instructions, whose code depends on linkage and on the kind of output.

use mclower_emit::systemz::isa::reg::{R0D, R2D, R12D};
use mclower_emit::systemz::isa::{GR64, op};
use mclower_emit::systemz::modifier::*;
use mclower_emit::{Align, Expr, Modifier, Result, error};

use crate::ir::{Address, CodeModel, Definition, Global, MachineInstr, Referent, TlsModel};
use crate::printer::Body;
use crate::systemz::runtime;
use crate::view::views;

views! {
    LoadAddress { dest: GR64, address: Address }
    LoadTlsOffset { variable: Global }
}

/// `larl` counts in halfwords, so it takes only an address that is near and known to be even.
pub(in crate::systemz) fn load_address(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let LoadAddress { dest, address } = LoadAddress::view(instr)?;
    body.require_fixed(address)?;
    let (expr, module) = (body.plain_address(address)?, body.scope.module);
    let is_direct = match address.referent() {
        Referent::Global(global) => {
            let is_function = matches!(module.definition(global), Some(Definition::Function(_)));
            (is_function || module.attributes(global)?.align > Align::BYTE)
                && module.module_attributes().code_model != CodeModel::Large
                && body.scope.is_in_reach(global)?
        }
        Referent::Constant(constant) => body.function.constant(constant)?.align > Align::BYTE,
        Referent::External(_) | Referent::Label(_) => false,
        _ => true,
    };
    match is_direct {
        true => body.out.instruction(op::LARL, &[dest.into(), expr.into()]),
        false if address.offset() == 0 => body.out.instruction(op::LGRL, &[dest.into(), expr.with(GOTENT).into()]),
        false => Err(error::operand("address", address.offset(), "without an offset, as it comes from the GOT")),
    }
}

/// Leaves in `r2` the offset of a variable from the thread pointer.
pub(in crate::systemz) fn load_tls_offset(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let LoadTlsOffset { variable } = LoadTlsOffset::view(instr)?;
    let symbol = Expr::from(body.scope.symbol(variable)?);
    match body.scope.tls_model(variable)? {
        TlsModel::GeneralDynamic => ask_loader(body, symbol, TLSGD, TLS_GDCALL),
        TlsModel::LocalDynamic => {
            ask_loader(body, symbol, TLSLDM, TLS_LDCALL)?;
            load_word(body, R0D, symbol.with(DTPOFF))?;
            body.out.instruction(op::AGR, &[R2D.into(), R2D.into(), R0D.into()])
        }
        TlsModel::InitialExec => body.out.instruction(op::LGRL, &[R2D.into(), symbol.with(INDNTPOFF).into()]),
        TlsModel::LocalExec => load_word(body, R2D, symbol.with(NTPOFF)),
    }
}

/// `__tls_get_offset` takes the GOT in `r12`, and the offset of an entry of it in `r2`.
fn ask_loader(body: &mut Body<'_>, symbol: Expr, entry: Modifier, mark: Modifier) -> Result<()> {
    let table = body.external("_GLOBAL_OFFSET_TABLE_");
    body.out.instruction(op::LARL, &[R12D.into(), table.into()])?;
    load_word(body, R2D, symbol.with(entry))?;
    runtime::thread_local_call(body, symbol.with(mark))
}

fn load_word(body: &mut Body<'_>, dest: GR64, value: Expr) -> Result<()> {
    let word = Expr::from(body.pooled_word(value));
    body.out.instruction(op::LGRL, &[dest.into(), word.into()])
}
