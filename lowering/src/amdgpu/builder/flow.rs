//! Addresses, calls and branches, and the code that they become once linkage and distances are known.

use mclower_emit::amdgpu::isa::{self, File, Gpu, op};
use mclower_emit::amdgpu::modifier::{GOTPCREL32_HI, GOTPCREL32_LO, REL32_HI, REL32_LO};
use mclower_emit::expr::Operator;
use mclower_emit::{Expr, Opcode, Reg, Result, error};

use super::{Builder, Register};
use crate::amdgpu::expand::return_address;
use crate::amdgpu::pseudo::Pseudo;
use crate::ir::{Address, Block, MachineInstr, Operand, Referent};
use crate::printer::{Body, ShortBranch};
use crate::view::views;

views! {
    LoadAddress { dest: Reg, address: Address }
}

/// The conditional branches, in pairs of opposites.
const OPPOSITES: [[Opcode; 2]; 3] = [
    [op::S_CBRANCH_SCC0, op::S_CBRANCH_SCC1],
    [op::S_CBRANCH_VCCZ, op::S_CBRANCH_VCCNZ],
    [op::S_CBRANCH_EXECZ, op::S_CBRANCH_EXECNZ],
];

impl Builder {
    /// Puts the address of a global, label or constant into a pair of scalar registers, and changes `scc`. Where the
    /// symbol needs that, it loads the address from the GOT and waits for it.
    pub fn load_address(&mut self, dest: Register, address: impl Into<Address>) {
        let (address, Some(pair)) = (address.into(), self.pair("dest", dest)) else { return };
        self.push_address(pair, address.with_offset(0));
        if address.offset() != 0 {
            self.ins(op::S_ADD_U32, (dest.member(0), dest.member(0), address.offset() as i32));
            self.ins(op::S_ADDC_U32, (dest.member(1), dest.member(1), address.offset() >> 32));
        }
    }

    /// Calls a function, with the return address in `s[30:31]`. A caller that is no kernel must keep its own elsewhere.
    /// A kernel claims the registers and the scratch memory of all that it calls.
    pub fn call(&mut self, callee: impl Into<Address>) {
        let (callee, link) = (callee.into(), return_address());
        self.push_address(link, callee);
        self.code.push(Pseudo::SI_CALL, 1, &[link.into(), link.into(), callee.into()]);
    }

    /// Calls the function whose address is in a pair of scalar registers. It may be any of the module's.
    pub fn call_indirect(&mut self, target: Register) {
        if let Some(target) = self.pair("target", target) {
            self.code.push(Pseudo::SI_CALL, 1, &[return_address().into(), target.into(), 0.into()]);
        }
    }

    /// Goes to a function that then returns in this one's place. It changes `spare`, a pair of scalar registers.
    pub fn tail_call(&mut self, callee: impl Into<Address>, spare: Register) {
        let (callee, Some(spare)) = (callee.into(), self.pair("spare", spare)) else { return };
        if self.is_kernel() || spare == return_address() {
            self.code.fail(error::invalid("a tail call needs a return address in s[30:31]"));
        }
        self.push_address(spare, callee);
        self.code.push(Pseudo::SI_TCRETURN, 0, &[spare.into(), callee.into(), 0.into()]);
    }

    /// Ends a kernel's wave, or returns from a function to the address in `s[30:31]`.
    pub fn ret(&mut self) {
        if self.is_kernel() { self.ins(op::S_ENDPGM, ()) } else { self.code.push(Pseudo::SI_RETURN, 0, &[]) }
    }

    /// Goes to `target`.
    pub fn jump(&mut self, target: Block) {
        self.ins(op::S_BRANCH, (target,));
    }

    /// Lets the jumps that follow, and the branches on `scc`, `vcc` and `exec`, reach any distance. Those that go
    /// further than 128 KiB change `spare`, a pair of scalar registers, and nothing else. Without it they are errors.
    pub fn allow_far_branches(&mut self, spare: Register) {
        self.far_pair = self.pair("spare", spare);
    }

    fn push_address(&mut self, dest: Reg, address: Address) {
        self.code.push(Pseudo::LOAD_ADDRESS, 1, &[dest.into(), address.into()]);
    }

    fn pair(&mut self, name: &'static str, register: Register) -> Option<Reg> {
        let (own, gpu) = (self.checked(register.existing())?, self.gpu);
        let allowed = format_args!("2 SGPRs that start at an even one on {}", gpu.name());
        self.checked(members(own.reg()).map(|_| own.reg()).ok_or_else(|| error::operand(name, own, allowed)))
    }
}

/// The members of an aligned pair of scalar registers.
fn members(pair: Reg) -> Option<[isa::Register; 2]> {
    let pair =
        isa::Register::from_reg(pair).filter(|it| (it.file(), it.words(), it.index() % 2) == (File::Scalar, 2, 0))?;
    let member = |index| isa::Register::new(File::Scalar, pair.index() + index, 1);
    Some([member(0)?, member(1)?])
}

/// Adds two halves to `pair`. The low half is added by `first`.
fn add(body: &mut Body<'_>, first: Opcode, pair: Reg, halves: [Expr; 2]) -> Result<()> {
    let members = members(pair).ok_or_else(|| error::invalid("an address needs an even pair of scalar registers"))?;
    let mut steps = [first, op::S_ADDC_U32].into_iter().zip(members).zip(halves);
    steps.try_for_each(|((opcode, member), half)| {
        body.out.instruction(opcode, &[member.into(), member.into(), half.into()])
    })
}

pub(in crate::amdgpu) fn load_address(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let LoadAddress { dest, address } = LoadAddress::view(instr)?;
    let is_direct = match address.referent() {
        Referent::Global(global) => body.scope.is_in_reach(global)?,
        Referent::External(_) | Referent::Label(_) => false,
        _ => true,
    };
    if address.offset() != 0 {
        return Err(error::operand("address", address.offset(), "without an offset"));
    }
    let (low, high) = if is_direct { (REL32_LO, REL32_HI) } else { (GOTPCREL32_LO, GOTPCREL32_HI) };
    // A relocation counts from its own literal, and the two lie this far beyond the end of `s_getpc_b64`.
    let halves = [
        body.plain_address(address.with_offset(4))?.with(low),
        body.plain_address(address.with_offset(12))?.with(high),
    ];
    body.out.instruction(op::S_GETPC_B64, &[dest.into()])?;
    add(body, op::S_ADD_U32, dest, halves)?;
    if is_direct {
        return Ok(());
    }
    let lgkmcnt_0 = if Gpu::new(&body.out.context.features).generation() < 11 { 0xc07f } else { 0xfc07 };
    body.out.instruction(op::S_LOAD_DWORDX2_IMM, &[dest.into(), dest.into(), 0.into(), 0.into()])?;
    body.out.instruction(op::S_WAITCNT, &[lgkmcnt_0.into()])
}

/// Whether it is a branch that has a far form.
pub(super) fn is_branch(opcode: Opcode) -> bool {
    opcode == op::S_BRANCH || OPPOSITES.as_flattened().contains(&opcode)
}

/// The target of a branch that may become a far one, and the pair that it is given for that.
fn far_parts(instr: MachineInstr<'_>) -> Option<(Block, Reg)> {
    match *instr.operands() {
        [Operand::Address(address), Operand::Implicit(pair)] if is_branch(instr.opcode()) => match address.referent() {
            Referent::Block(target) if address.offset() == 0 => members(pair).map(|_| (target, pair)),
            _ => None,
        },
        _ => None,
    }
}

pub(in crate::amdgpu) fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
    // Its 16 bits count dwords from the next instruction.
    far_parts(instr).map(|(target, _)| ShortBranch { target, reach: (1 << 17) - 4 })
}

pub(in crate::amdgpu) fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    const FAR_DWORDS: i64 = 8;
    let no_form = || error::invalid("this branch has no far form");
    let (target, pair) = far_parts(instr).ok_or_else(no_form)?;
    let [low, _] = members(pair).ok_or_else(no_form)?;
    let mut others = OPPOSITES.iter().filter(|both| both.contains(&instr.opcode())).flatten();
    if let Some(&opposite) = others.find(|&&other| other != instr.opcode()) {
        body.out.instruction(opposite, &[FAR_DWORDS.into()])?;
    }
    let (target, origin) = (body.block(target)?, body.out.context.symbols.temporary());
    body.out.instruction(op::S_GETPC_B64, &[pair.into()])?;
    body.out.label(origin)?;
    let exprs = &mut body.out.context.exprs;
    let distance = exprs.difference(target, origin)?;
    let halves = [
        exprs.binary(Operator::And, distance, i64::from(u32::MAX).into())?,
        exprs.binary(Operator::ShiftRight, distance, 32.into())?,
    ];
    // Bit 0 of the address is free, so `scc` is carried into it and taken out again.
    add(body, op::S_ADDC_U32, pair, halves)?;
    body.out.instruction(op::S_BITCMP1_B32, &[low.into(), 0.into()])?;
    body.out.instruction(op::S_BITSET0_B32, &[low.into(), 0.into(), low.into()])?;
    body.out.instruction(op::S_SETPC_B64, &[pair.into()])
}
