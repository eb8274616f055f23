//! Expands the builder's own pseudo-instructions, whose code depends on linkage and on the kind of output.

use mclower_emit::x86_64::isa::reg::{EAX, FS, GS, R11, RAX, RDI};
use mclower_emit::x86_64::isa::{GR64, Segment, op};
use mclower_emit::x86_64::modifier::*;
use mclower_emit::{Expr, Opcode, Operand, Reg, Result, error};

use crate::ir::{Address, CodeModel, Global, MachineInstr, Referent, TlsModel};
use crate::printer::Body;
use crate::view::views;
use crate::x86_64::code::{self, memory, rip};
use crate::x86_64::{Pass, tls};

/// Where a thread's environment block on Windows points to the array of each image's thread-local storage.
const TLS_ARRAY: i64 = 0x58;

views! {
    LoadAddress { dest: GR64, address: Address }
    LoadTlsAddress { variable: Global }
    WindowsBranch { callee: Address }
}

type Place = [Operand; 5];

fn in_segment(segment: Segment, offset: i64) -> Place {
    [Reg::NONE.into(), 1.into(), Reg::NONE.into(), offset.into(), segment.into()]
}

/// An instruction that sets a register from memory, or from its address.
fn set(body: &mut Body<'_>, opcode: impl Into<Opcode>, dest: impl Into<Operand>, place: Place) -> Result<()> {
    code::emit(body, opcode, &code::load(dest, place))
}

pub(in crate::x86_64) fn load_address(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let LoadAddress { dest, address } = LoadAddress::view(instr)?;
    body.require_fixed(address)?;
    let (expr, scope) = (body.plain_address(address)?, body.scope);
    let in_reach = match address.referent() {
        Referent::Global(global) => scope.is_in_reach(global)?,
        _ => !scope.is_pic(),
    };
    let is_far = matches!(scope.module.module_attributes().code_model, CodeModel::Medium | CodeModel::Large);
    let pointer = match scope.is_coff() {
        true => body.needed_pointer(address, false)?.map(Expr::from),
        false if in_reach && !(is_far && scope.is_pic()) => None,
        false => Some(body.plain_address(address.with_offset(0))?.with(GOTPCREL)),
    };
    match pointer {
        None if is_far => code::emit(body, op::MOV64ri, &[dest.into(), expr.into()]),
        None => set(body, op::LEA64r, dest, rip(expr)),
        Some(pointer) => load_pointer(body, dest, pointer, address.offset()),
    }
}

/// A pointer holds the symbol's own address, so the offset is added afterwards.
fn load_pointer(body: &mut Body<'_>, dest: GR64, pointer: Expr, offset: i64) -> Result<()> {
    set(body, op::MOV64rm, dest, rip(pointer))?;
    if offset == 0 { Ok(()) } else { set(body, op::LEA64r, dest, memory(dest.reg(), offset)) }
}

/// A call or a tail call on Windows, where a function of another DLL is reached through a pointer.
pub(in crate::x86_64) fn windows_branch(body: &mut Body<'_>, instr: MachineInstr<'_>, is_tail: bool) -> Result<()> {
    let WindowsBranch { callee } = WindowsBranch::view(instr)?;
    let (direct, indirect) = match is_tail {
        true => (op::JMP_1.opcode(), op::JMP64m_REX.opcode()),
        false => (op::CALL64pcrel32.opcode(), op::CALL64m.opcode()),
    };
    match body.needed_pointer(callee, true)? {
        Some(pointer) if callee.offset() == 0 => code::call(body, indirect, &rip(pointer.into())),
        Some(_) => Err(error::operand("callee", callee.offset(), "without an offset, as it comes from a pointer")),
        None => {
            let callee = body.plain_address(callee)?;
            code::call(body, direct, &[callee.into()])
        }
    }
}

/// Leaves in `rax` the address of this thread's copy of a variable. Linkers rewrite exactly these sequences when they
/// know a faster way.
pub(in crate::x86_64) fn load_tls_address(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let LoadTlsAddress { variable } = LoadTlsAddress::view(instr)?;
    let (model, symbol) = (body.scope.tls_model(variable)?, Expr::from(body.scope.symbol(variable)?));
    // Nops cannot go inside a sequence.
    body.end_shadow::<Pass>()?;
    let offset = match model {
        _ if body.scope.is_mach_o() => {
            // The first word of the variable's descriptor is the function that finds it.
            set(body, op::MOV64rm, RDI, rip(symbol.with(TLVP)))?;
            return code::call(body, op::CALL64m, &memory(RDI.reg(), 0));
        }
        _ if body.scope.is_coff() => windows_storage(body, variable).map(|()| SECREL32)?,
        TlsModel::GeneralDynamic => return tls::general_dynamic(body, symbol),
        TlsModel::LocalDynamic => tls::local_dynamic(body, symbol).map(|()| DTPOFF)?,
        TlsModel::InitialExec => {
            set(body, op::MOV64rm, RAX, rip(symbol.with(GOTTPOFF)))?;
            let [base, scale, index, offset, segment] = in_segment(FS, 0);
            return code::emit(body, op::ADD64rm, &[RAX.into(), RAX.into(), base, scale, index, offset, segment]);
        }
        TlsModel::LocalExec => set(body, op::MOV64rm, RAX, in_segment(FS, 0)).map(|()| TPOFF)?,
    };
    set(body, op::LEA64r, RAX, memory(RAX.reg(), symbol.with(offset)))
}

/// Leaves in `rax` the start of this image's thread-local storage, and changes `r11`.
fn windows_storage(body: &mut Body<'_>, variable: Global) -> Result<()> {
    let index = body.tls_index(Referent::Global(variable))?;
    set(body, op::MOV32rm, EAX, rip(index))?;
    set(body, op::MOV64rm, R11, in_segment(GS, TLS_ARRAY))?;
    set(body, op::MOV64rm, RAX, [R11.into(), 8.into(), RAX.into(), 0.into(), Reg::NONE.into()])
}
