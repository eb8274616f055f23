//! What a target adds to the AsmPrinter.

use mclower_emit::{Align, Context, Expr, Modifier, Opcode, Operand, Output, Result};

use super::inline::InlinePass;
use super::runtime::RuntimePass;
use super::{Body, ModulePrinter, Scope, ShortCut};
use crate::ir::{Address, Block, Constant, FunctionAttributes, Global, MachineFunction, MachineInstr, TargetFlags};

/// A target's half of the AsmPrinter. The value holds what the target gathers across a module.
///
/// A function may be lowered more than once, with a fresh value and its output thrown away, to measure it.
pub(crate) trait TargetPass: Default + InlinePass + RuntimePass {
    /// The most bytes that a real instruction takes.
    const MAX_INSTRUCTION_SIZE: u64;
    /// The most bytes that one of the target's own pseudo-instructions takes.
    const MAX_PSEUDO_SIZE: u64;
    /// The reach of the shortest [`ShortBranch`]. A function that is smaller is never measured.
    const LEAST_REACH: u64 = u64::MAX;
    /// Whether it has a [`short_cut`](Self::short_cut), and needs no [`describe_setup`](Self::describe_setup).
    const HAS_SHORT_CUT: bool = false;
    /// Whether the symbol table names the source file.
    const NAMES_SOURCE: bool = true;
    /// Whether Mach-O's jump tables follow their function's code, where their entries need no relocations.
    const HAS_TABLES_IN_MACH_O_CODE: bool = false;

    /// Prints what comes before the first function.
    fn begin_module(&mut self, _: &mut ModulePrinter<'_>) -> Result<()> {
        Ok(())
    }

    /// Prints what comes after the last global.
    fn end_module(&mut self, printer: &mut ModulePrinter<'_>) -> Result<()>;

    /// Puts in force the features of the function that is about to be printed.
    fn select_processor(context: &mut Context, function: &FunctionAttributes) {
        context.select_processor(&function.cpu, &function.features);
    }

    /// The least alignment of the function that is being printed.
    fn code_align(context: &Context) -> Align {
        context.architecture.code_align
    }

    /// The constants of a function that go into sections of data.
    fn pooled_constants(function: &MachineFunction) -> impl Iterator<Item = Constant> {
        function.constants().map(|(id, _)| id)
    }

    /// Prints the hash that KCFI's checks look for before a function's patchable nops.
    fn type_hash(&mut self, printer: &mut ModulePrinter<'_>, _: Global, function: &FunctionAttributes) -> Result<()> {
        function.kcfi_type.map_or(Ok(()), |hash| printer.out.value(4, i64::from(hash)))
    }

    /// Prints what stands right before a function's symbol.
    fn begin_function(&mut self, _: &mut ModulePrinter<'_>, _: Global, _: &FunctionAttributes) -> Result<()> {
        Ok(())
    }

    /// Prints what follows a function's code, outside its symbol and its unwind entry.
    fn end_function(&mut self, _: &mut ModulePrinter<'_>, _: Global, _: &MachineFunction) -> Result<()> {
        Ok(())
    }

    /// Tells the unwinder of an instruction of the prologue, before that is printed.
    #[inline(always)]
    fn describe_setup(&mut self, _: &mut Body<'_>, _: MachineInstr<'_>) -> Result<()> {
        Ok(())
    }

    /// Whether the short cut serves code with the features that are in force.
    #[inline(always)]
    fn takes_short_cut(_: &Context) -> bool {
        Self::HAS_SHORT_CUT
    }

    /// What the target flags of an address stand for on the short cut, where nothing else decides that.
    #[inline(always)]
    fn plain_modifier(_: &Scope<'_>, flags: TargetFlags) -> Option<Modifier> {
        (flags == TargetFlags::NONE).then_some(Modifier::NONE)
    }

    /// Writes an instruction straight into an object, if it can. Only asked where [`Self::HAS_SHORT_CUT`].
    fn short_cut(_: &mut ShortCut<'_>, _: MachineInstr<'_>) -> Option<()> {
        None
    }

    /// Lowers a real instruction of the function, with whatever the target puts around it.
    #[inline(always)]
    fn real(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        body.instruction::<Self>(instr.opcode(), instr.operands())
    }

    /// Prints a real instruction. An `MCInst` may hold some operands in another form than a MachineInstr.
    #[inline(always)]
    fn instruction(out: &mut Output<'_>, opcode: Opcode, operands: &mut [Operand]) -> Result<()> {
        out.instruction(opcode, operands)
    }

    /// The expression for an address operand, with the modifier that its target flags stand for.
    fn address(body: &mut Body<'_>, address: Address) -> Result<Expr>;

    /// Expands one of the target's own pseudo-instructions.
    fn pseudo(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()>;

    /// Whether the instruction is one of the pseudo-instructions that describe a frame to Windows.
    fn is_seh(_: MachineInstr<'_>) -> bool {
        false
    }

    /// The most padding that is worth adding to align a block of this function. MIR does not record it.
    fn max_block_padding(_: &FunctionAttributes) -> Option<u32> {
        None
    }

    /// Whether one of the target's own instructions calls a function, or goes to one.
    fn is_call(instr: MachineInstr<'_>) -> bool;

    /// The target and the reach of an instruction that has a longer form.
    fn short_branch(_: MachineInstr<'_>) -> Option<ShortBranch> {
        None
    }

    /// Prints the longer form of a [`short_branch`](Self::short_branch).
    fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        Self::real(body, instr)
    }
}

/// A reference to a block that reaches only so far.
#[derive(Clone, Copy)]
pub(crate) struct ShortBranch {
    pub(crate) target: Block,
    /// It reaches this many bytes back, and one less ahead.
    pub(crate) reach: u64,
}
