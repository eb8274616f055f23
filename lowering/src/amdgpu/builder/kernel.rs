//! What makes a function a kernel: its arguments, the registers that it starts with, and its memory.

use alloc::boxed::Box;

use mclower_emit::amdgpu::isa::{feature, op};
use mclower_emit::{Align, Result, error};

use super::reg::{FLAT_SCRATCH, s, v};
use super::{Builder, Register};
use crate::amdgpu::inputs::{self, SYSTEM_INPUTS, USER_INPUTS};
use crate::ir::{Kernel, KernelInput};

const WORK_ITEM: [KernelInput; 3] = [KernelInput::WorkItemX, KernelInput::WorkItemY, KernelInput::WorkItemZ];

impl Builder {
    /// Makes the function a kernel. Its descriptor and its metadata follow from this and from its code. It comes before
    /// the first instruction.
    pub fn kernel(&mut self, kernel: Kernel) {
        if self.is_kernel() || self.code.function.instrs().len() > 0 {
            self.code.fail(error::invalid("a kernel is declared once, before its first instruction"));
        }
        let for_scratch = [KernelInput::ScratchBuffer, KernelInput::FlatScratch, KernelInput::ScratchOffset];
        if let Some(input) = for_scratch.into_iter().find(|&input| kernel.has(input) && self.has_ready_scratch()) {
            let name = self.gpu.name();
            self.code
                .fail(error::invalid(format_args!("{name} sets up scratch memory itself, and has no `{input:?}`")));
        }
        let own = self.code.attributes_mut();
        (own.calling_convention, own.kernel) = ("amdgpu_kernel".into(), Some(Box::new(kernel)));
    }

    /// The registers that one of the kernel's inputs arrives in. On gfx90a and GFX11 the work-item's coordinates share
    /// `v0`; [`load_work_item`](Self::load_work_item) takes them apart.
    pub fn input(&mut self, input: KernelInput) -> Register {
        let found = self.find_input(input);
        self.checked(found).unwrap_or(s(0))
    }

    /// Puts one of the work-item's coordinates into `dest`, from the vector register that it has arrived in.
    pub fn load_work_item(&mut self, dest: Register, coordinate: KernelInput) {
        const PACKED_BITS: u32 = 10;
        let source = self.input(coordinate);
        match axis_of(coordinate) {
            None => self.code.fail(error::invalid(format_args!("`{coordinate:?}` is no coordinate of a work-item"))),
            Some(axis) if self.gpu.has(feature::PACKED_TID) => {
                self.ins(op::V_BFE_U32_e64, (dest, source, axis * PACKED_BITS, PACKED_BITS));
            }
            Some(_) => self.ins(op::V_MOV_B32_e32, (dest, source)),
        }
    }

    /// Starts to load the kernel's argument `index` into `dest`, which is 1, 2, 4, 8 or 16 scalar registers. Wait for
    /// `lgkmcnt(0)` before they are read. The argument must start at a multiple of 4 bytes, and end in the last of them.
    pub fn load_argument(&mut self, dest: Register, index: usize) {
        let (base, found) = (self.input(KernelInput::Arguments), self.find_argument(dest, index));
        let Some((offset, words)) = self.checked(found) else { return };
        let load = match words {
            1 => op::S_LOAD_DWORD_IMM,
            2 => op::S_LOAD_DWORDX2_IMM,
            3..=4 => op::S_LOAD_DWORDX4_IMM,
            5..=8 => op::S_LOAD_DWORDX8_IMM,
            _ => op::S_LOAD_DWORDX16_IMM,
        };
        self.ins(load, (dest, base, offset));
    }

    /// Adds `size` bytes to the kernel's LDS, the memory that a workgroup shares, and gives their address.
    pub fn reserve_local_memory(&mut self, size: u32, align: Align) -> u32 {
        let found = self.declared().and_then(|kernel| place("LDS", kernel.local_memory.into(), size, align));
        let (start, end) = self.checked(found).unwrap_or_default();
        if let Some(kernel) = &mut self.code.attributes_mut().kernel {
            kernel.local_memory = end;
        }
        start
    }

    /// Adds `size` bytes to each work-item's frame in scratch memory, and gives their offset in it. A kernel's frame is at
    /// address 0; where a function's lies is for it and its callers to agree on.
    pub fn reserve_scratch(&mut self, size: u32, align: Align) -> u32 {
        let found = place("scratch memory", self.code.attributes_mut().frame.size, size, align);
        let (start, end) = self.checked(found).unwrap_or_default();
        let frame = &mut self.code.attributes_mut().frame;
        (frame.size, frame.align) = (end.into(), frame.align.max(align));
        start
    }

    /// Makes the `scratch_` instructions work, once at the start of a kernel. Before GFX11 it needs the input
    /// [`FlatScratch`](KernelInput::FlatScratch), and may change those registers and `scc`.
    pub fn set_up_scratch(&mut self) {
        if self.has_ready_scratch() {
            return;
        }
        let (base, offset) = (self.input(KernelInput::FlatScratch), self.input(KernelInput::ScratchOffset));
        let sum = if self.generation() == 9 { FLAT_SCRATCH } else { base };
        self.ins(op::S_ADD_U32, (sum.member(0), base.member(0), offset));
        self.ins(op::S_ADDC_U32, (sum.member(1), base.member(1), 0));
        if sum == base {
            self.ins(op::S_SETREG_B32, ("hwreg(HW_REG_FLAT_SCR_LO)", sum.member(0)));
            self.ins(op::S_SETREG_B32, ("hwreg(HW_REG_FLAT_SCR_HI)", sum.member(1)));
        }
    }

    pub(super) fn is_kernel(&self) -> bool {
        self.code.function.attributes().kernel.is_some()
    }

    fn has_ready_scratch(&self) -> bool {
        self.gpu.has(feature::ARCHITECTED_FLAT_SCRATCH)
    }

    fn declared(&self) -> Result<&Kernel> {
        let kernel = self.code.function.attributes().kernel.as_deref();
        kernel.ok_or_else(|| error::invalid("only a kernel has inputs, arguments and LDS; call `kernel` first"))
    }

    fn find_input(&self, input: KernelInput) -> Result<Register> {
        let kernel = self.declared()?;
        // Whatever has scratch memory gets its offset.
        if !(kernel.has(input) || input == KernelInput::ScratchOffset && !self.has_ready_scratch()) {
            return Err(error::invalid(format_args!("`{input:?}` is not among the kernel's inputs")));
        }
        if let Some(axis) = axis_of(input) {
            return Ok(v(if self.gpu.has(feature::PACKED_TID) { 0 } else { axis }));
        }
        let is_earlier = |other: KernelInput| other < input && kernel.has(other);
        Ok(match USER_INPUTS.iter().find(|&&(user, _)| user == input) {
            Some(&(_, count)) => {
                s(USER_INPUTS.iter().filter(|&&(other, _)| is_earlier(other)).map(|(_, count)| count).sum())
                    .tuple(count)
            }
            None => {
                let earlier = SYSTEM_INPUTS.into_iter().filter(|&other| is_earlier(other)).count() as u32;
                s(inputs::user_registers(kernel, self.gpu) + earlier)
            }
        })
    }

    /// The offset of an argument, and its dwords.
    fn find_argument(&self, dest: Register, index: usize) -> Result<(i64, u8)> {
        let (dest, found) = (dest.existing()?, self.declared()?.argument_offsets().nth(index));
        let (offset, argument) = found.ok_or_else(|| error::undefined("kernel argument", index))?;
        if offset % 4 != 0 || argument.size.div_ceil(4) != dest.words().into() {
            let size = argument.size;
            return Err(error::invalid(format_args!(
                "argument {index}, of {size} bytes at offset {offset}, is not what a load of {dest} reads"
            )));
        }
        Ok((offset.try_into().unwrap_or(i64::MAX), dest.words()))
    }
}

fn axis_of(input: KernelInput) -> Option<u32> {
    (0..).zip(WORK_ITEM).find_map(|(axis, own)| (own == input).then_some(axis))
}

/// The start and the end of `size` bytes after the `used` ones.
fn place(memory: &str, used: u64, size: u32, align: Align) -> Result<(u32, u32)> {
    let end = used.saturating_add(align.padding(used)).saturating_add(size.into());
    let too_much = |_| error::out_of_range(format_args!("the bytes of {memory}"), end, "less than 4 GiB");
    u32::try_from(end).map(|end| (end - size, end)).map_err(too_much)
}
