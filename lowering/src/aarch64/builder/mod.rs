//! AArch64's conveniences: what takes several instructions, or a choice between them.
//!
//! They use `x16` and `x17` as scratch registers, as the linker's own stubs do.

mod checks;
mod frame;
mod immediates;
mod memory;

use mclower_emit::aarch64::isa::reg::{X0, X1, X16, X17, XZR};
use mclower_emit::aarch64::isa::{Cond, Shift, X, op};
use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::{ObjectFormat, Opcode};

pub use self::checks::TagCheck;
pub use self::frame::Frame;
pub use self::memory::{Memory, Transfer};
use super::flags;
use super::pseudo::Pseudo;
use crate::builder::sealed::{BackendRef, Sealed};
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{Address, Block, Global, Operand};

/// The system register that holds the thread pointer.
const TPIDR_EL0: i64 = 0xde82;

/// The A64 instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AArch64 {}

impl InstructionSet for AArch64 {}

impl Sealed for AArch64 {
    type State = ();

    #[inline]
    fn backend() -> BackendRef {
        BackendRef(&super::BACKEND)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(builder: &mut FunctionBuilder<Self>, opcode: Opcode, encoder: OwnEncoder, given: &[Operand]) {
        builder.add_packed::<mclower_emit::aarch64::isa::Tables>(opcode, encoder, given);
    }
}

/// The 4 KiB page that holds an address: the operand of `ADRP`.
pub fn page(address: impl Into<Address>) -> Address {
    address.into().with_flags(flags::PAGE)
}

/// The low 12 bits of an address: the operand of the addition, load or store that follows `ADRP`.
pub fn page_offset(address: impl Into<Address>) -> Address {
    address.into().with_flags(flags::PAGE_OFFSET | flags::NO_CHECK)
}

impl FunctionBuilder<AArch64> {
    /// Puts the address of a global, block or constant into `dest`, through the GOT or an import pointer where the
    /// symbol needs that.
    pub fn load_address(&mut self, dest: X, address: impl Into<Address>) {
        self.push(Pseudo::LOAD_ADDRESS, 1, &[dest.reg().into(), address.into().into()]);
    }

    /// Puts the address of this thread's copy of `variable` into `x0`. It also changes `x1`, `lr` and the flags, and
    /// on Apple's systems `x16` and `x17`.
    pub fn load_thread_local_address(&mut self, variable: Global) {
        if self.format == ObjectFormat::Coff {
            return self.push(Pseudo::WINDOWS_TLS_ADDRESS, 0, &[Address::from(variable).into()]);
        }
        self.note_call();
        if self.format == ObjectFormat::MachO {
            // The first word of the variable's descriptor is the function that finds it.
            let part = |part| Address::from(variable).with_flags(flags::TLS | part);
            self.ins(op::ADRP, (X0, part(flags::PAGE)));
            self.ins(op::LDRXui, (X0, X0, part(flags::PAGE_OFFSET | flags::NO_CHECK)));
            self.ins(op::LDRXui, (X1, X0, 0));
            return self.ins(op::BLR, (X1,));
        }
        self.push(Pseudo::TLSDESC_CALLSEQ, 0, &[Address::from(variable).with_flags(flags::TLS).into()]);
        self.ins(op::MRS, (X1, TPIDR_EL0));
        self.ins(op::ADDXrs, (X0, X1, X0, Shift::NONE));
    }

    /// Calls a function: a global or an [`Address`], in this module or outside it, or any other [`Callee`].
    pub fn call(&mut self, callee: impl Into<Callee>) {
        self.note_call();
        match self.reachable(callee.into(), X16, Self::load_immediate).0 {
            register @ Operand::Reg(_) => self.push(op::BLR, 0, &[register]),
            symbol if self.format == ObjectFormat::Coff => self.push(Pseudo::WINDOWS_CALL, 0, &[symbol]),
            symbol => self.push(op::BL, 0, &[symbol]),
        }
    }

    /// Goes to `target`.
    pub fn jump(&mut self, target: Block) {
        self.ins(op::B, (target,));
    }

    /// Goes to `target` if `condition` holds.
    pub fn jump_if(&mut self, condition: Cond, target: Block) {
        self.ins(op::Bcc, (condition, target));
    }

    /// Goes to `targets[index]` through a jump table, or to `default` if `index` is past the end as an unsigned number.
    /// It changes the flags.
    pub fn switch(&mut self, index: X, targets: &[Block], default: Block) {
        if !self.is_spared("index", index) || targets.is_empty() {
            return self.jump(default);
        }
        if targets.len() < 1 << 12 {
            self.ins(op::SUBSXri, (XZR, index, targets.len(), 0));
        } else {
            self.load_immediate(X16, targets.len() as i64);
            self.ins(op::SUBSXrs, (XZR, index, X16, Shift::NONE));
        }
        self.ins(op::Bcc, (Cond::Hs, default));
        let table = self.jump_table(targets.iter().copied());
        self.load_address(X17, table);
        let [dest, scratch, index] = [X16, X17, index].map(|register| register.reg().into());
        self.push(Pseudo::JumpTableDest32, 2, &[dest, scratch, scratch, index, table.into()]);
        self.ins(op::BR, (X16,));
    }

    /// Whether `register` survives the use of the scratch registers. If not, that is the function's fault.
    fn is_spared(&mut self, name: &'static str, register: X) -> bool {
        let spared = register != X16 && register != X17;
        if !spared {
            self.fail(mclower_emit::error::operand(
                name,
                format_args!("{register:?}"),
                "a register other than x16 and x17",
            ));
        }
        spared
    }
}
