//! The conveniences of x86-64: what takes several instructions, or a choice between them.
//!
//! They use `r10` and `r11` as scratch registers, which no C convention keeps across a call or passes arguments in.

mod addresses;
mod checks;
mod frame;
mod immediates;
mod layout;
mod memory;

use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::x86_64::isa::reg::{R11, RSP};
use mclower_emit::x86_64::isa::{Cond, GR64, ISA, feature, op, operand_sources};
use mclower_emit::{ObjectFormat, Opcode, error};

pub(super) use self::addresses::{load_address, load_tls_address, windows_branch};
pub use self::frame::Frame;
use self::immediates::scratch_beside;
pub use self::memory::{Memory, Transfer};
use super::flags;
use super::pseudo::Pseudo;
use crate::Target;
use crate::builder::sealed::{BackendRef, Sealed};
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{Address, Block, Global, JumpTableKind, Operand, Referent, TargetFlags};

/// The 64-bit x86 instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum X86_64 {}

type Builder = FunctionBuilder<X86_64>;

mod sealed {
    #[derive(Default)]
    pub struct State {
        /// Whether the C library is MinGW's.
        pub(super) is_gnu_windows: bool,
        /// Known from the first call that depends on it.
        pub(super) has_avx: Option<bool>,
    }
}

impl InstructionSet for X86_64 {}

impl Sealed for X86_64 {
    type State = sealed::State;

    const PATCHPOINT_CALLEE: TargetFlags = flags::PLT;

    #[inline]
    fn backend() -> BackendRef {
        BackendRef(&super::BACKEND)
    }

    /// Nearly every instruction has no tied operand or repeats its first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(builder: &mut Builder, opcode: Opcode, encoder: OwnEncoder, given: &[Operand]) {
        let (results, sources) = operand_sources(opcode);
        let mut room = [Operand::Imm(0); MAX_OPERANDS + 1];
        let operands = match (sources, given, room.get_mut(..=given.len())) {
            _ if sources.len() == given.len() => given,
            ([0, 0, ..], [first, ..], Some(all)) if sources.len() == all.len() => {
                all[0] = *first;
                all[1..].copy_from_slice(given);
                all
            }
            _ => return builder.add_slowly(opcode, given),
        };
        if super::real::is_regular(opcode) {
            builder.push_encoded(opcode, encoder, results, operands);
        } else {
            builder.push_real(opcode, results, operands);
        }
    }

    fn finish(builder: &mut Builder) {
        builder.keep_return_address_inside(op::INT3);
    }

    fn start(target: &Target) -> Self::State {
        let is_gnu_windows = target.format() == ObjectFormat::Coff && target.parts().is_gnu_windows();
        sealed::State { is_gnu_windows, has_avx: None }
    }
}

/// The entry of the GOT that holds a symbol's address, on ELF and Mach-O: `ins(CALL64m, (got(function),))`.
pub fn got(symbol: impl Into<Address>) -> Memory {
    symbol.into().with_flags(flags::GOTPCREL).into()
}

impl Builder {
    /// Puts the address of a global, block or constant into `dest`, through the GOT or an import pointer where the
    /// symbol needs that. A large offset is added as by [`add_immediate`](Self::add_immediate).
    pub fn load_address(&mut self, dest: GR64, address: impl Into<Address>) {
        /// The small code model keeps symbols this far from the limits of a 32-bit distance.
        const NEAR: u64 = 1 << 24;
        let address = address.into();
        let rest = if address.offset().unsigned_abs() < NEAR { 0 } else { address.offset() };
        let near = address.with_offset(address.offset() - rest);
        match address.referent() {
            Referent::Global(_) | Referent::External(_) | Referent::Label(_) => {
                self.push(Pseudo::LOAD_ADDRESS, 1, &[dest.reg().into(), near.into()]);
            }
            _ => self.ins(op::LEA64r, (dest, near)),
        }
        self.add_immediate(dest, dest, rest);
    }

    /// Puts the address of this thread's copy of `variable` into `rax`. On Windows it also changes `r11`. Elsewhere it
    /// counts as a call, and so needs a frame.
    pub fn load_thread_local_address(&mut self, variable: Global) {
        if self.format != ObjectFormat::Coff {
            self.note_call();
        }
        self.push(Pseudo::LOAD_TLS_ADDRESS, 0, &[variable.into()]);
    }

    /// Calls a function: a global or an [`Address`], in this module or outside it, or any other [`Callee`].
    #[inline]
    pub fn call(&mut self, callee: impl Into<Callee>) {
        self.note_call();
        match self.reachable(callee.into(), R11, Self::load_immediate).0 {
            register @ Operand::Reg(_) => self.push(op::CALL64r, 0, &[register]),
            symbol if self.format == ObjectFormat::Coff => self.push(Pseudo::WINDOWS_CALL, 0, &[symbol]),
            symbol => self.push(op::CALL64pcrel32, 0, &[symbol]),
        }
    }

    /// Goes to `target`.
    #[inline]
    pub fn jump(&mut self, target: Block) {
        self.ins(op::JMP_1, (target,));
    }

    /// Goes to `target` if `condition` holds.
    #[inline]
    pub fn jump_if(&mut self, condition: Cond, target: Block) {
        self.ins(op::JCC_1, (target, condition));
    }

    /// Goes to `targets[index]` through a jump table, or to `default` if `index` is past the end as an unsigned number.
    /// It changes `r10`, `r11` and the flags.
    pub fn switch(&mut self, index: GR64, targets: &[Block], default: Block) {
        if index == RSP {
            self.fail(error::operand("index", "rsp", "any other register"));
        }
        if targets.is_empty() {
            return self.jump(default);
        }
        self.ins(op::CMP64ri32, (index, targets.len()));
        self.jump_if(Cond::Ae, default);
        self.attributes_mut().jump_table_kind = JumpTableKind::LabelDifference32;
        let (table, base) = (self.jump_table(targets.iter().copied()), scratch_beside(index));
        let entry = scratch_beside(base);
        self.load_address(base, table);
        self.ins(op::MOVSX64rm32, (entry, base + index * 4));
        self.ins(op::ADD64rr, (entry, base));
        self.ins(op::JMP64r, (entry,));
    }

    /// Mixing the two encodings of vector instructions is slow, so the builder's own follow the function's processor.
    fn has_avx(&mut self) -> bool {
        let attributes = self.function.attributes();
        let look_up = || ISA.features(&attributes.cpu, &attributes.features, |_| {}).contains(feature::AVX);
        *self.state.has_avx.get_or_insert_with(look_up)
    }

    #[inline]
    fn form_of(&mut self, [plain, with_avx]: [Opcode; 2]) -> Opcode {
        if plain != with_avx && self.has_avx() { with_avx } else { plain }
    }
}
