//! ELF's calls for thread-local variables. The linker knows these sequences by their bytes, and writes faster ones over them.

use mclower_emit::x86_64::isa::op;
use mclower_emit::x86_64::isa::reg::{RAX, RDI};
use mclower_emit::x86_64::modifier::{GOTPCREL, PLT, TLSCALL, TLSDESC, TLSGD, TLSLD};
use mclower_emit::{Expr, Result};

use super::Pass;
use super::code::{emit, load, memory, rip};
use super::pseudo::{Pseudo, ThreadLocal};
use crate::ir::MachineInstr;
use crate::printer::Body;

pub(super) fn lower(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    let variable = body.plain_address(ThreadLocal::view(instr)?.variable.with_offset(0))?;
    // Nops cannot go inside a sequence, so its call can end a shadow only if they come first.
    body.end_shadow_before::<Pass>(sequence_size(body, pseudo))?;
    match pseudo {
        Pseudo::TLS_addr64 => general_dynamic(body, variable),
        Pseudo::TLS_base_addr64 => local_dynamic(body, variable),
        _ => {
            emit(body, op::LEA64r, &load(RAX, rip(variable.with(TLSDESC))))?;
            emit(body, op::CALL64m, &memory(RAX.reg(), variable.with(TLSCALL)))
        }
    }
}

fn sequence_size(body: &Body<'_>, pseudo: Pseudo) -> u32 {
    match pseudo {
        Pseudo::TLS_addr64 => 16,
        Pseudo::TLS_base_addr64 => 12 + u32::from(avoids_plt(body)),
        _ => 9,
    }
}

/// Leaves the variable's address in `rax`. Prefixes that do nothing make the sequence 16 bytes long.
pub(super) fn general_dynamic(body: &mut Body<'_>, variable: Expr) -> Result<()> {
    emit(body, op::DATA16_PREFIX, &[])?;
    emit(body, op::LEA64r, &load(RDI, rip(variable.with(TLSGD))))?;
    if !avoids_plt(body) {
        emit(body, op::DATA16_PREFIX, &[])?;
    }
    emit(body, op::DATA16_PREFIX, &[])?;
    emit(body, op::REX64_PREFIX, &[])?;
    get_address(body)
}

/// Leaves in `rax` the address of all thread-local variables of the image that has this one.
pub(super) fn local_dynamic(body: &mut Body<'_>, variable: Expr) -> Result<()> {
    emit(body, op::LEA64r, &load(RDI, rip(variable.with(TLSLD))))?;
    get_address(body)
}

fn get_address(body: &mut Body<'_>) -> Result<()> {
    let routine = body.external("__tls_get_addr");
    match avoids_plt(body) {
        true => emit(body, op::CALL64m, &rip(routine.with(GOTPCREL))),
        false => emit(body, op::CALL64pcrel32, &[routine.with(PLT).into()]),
    }
}

fn avoids_plt(body: &Body<'_>) -> bool {
    body.scope.module.module_attributes().avoids_plt
}
