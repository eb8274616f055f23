//! Prints a function's blocks and instructions, one step at a time.

use cranelift_entity::SecondaryMap;
use mclower_emit::dwarf::Row;
use mclower_emit::error::{self, Locate};
use mclower_emit::unwind::seh::SehDirective;
use mclower_emit::unwind::{Cfi, FrameDirective};
use mclower_emit::{Directive, Expr, Opcode, Output, Padding, Result, Symbol};
use smallvec::SmallVec;

use super::inline::Inline;
use super::relax::Widened;
use super::runtime::Records;
use super::scope::FunctionLabels;
use super::unwind::is_dwarf;
use super::{Faults, Scope, TableLayout, TargetPass};
use crate::ir::{
    Address, Block, Global, InstrFlags, JumpTable, MachineFunction, MachineInstr, Operand, Placed, Referent, Runs,
};
use crate::pseudo::{CfiInstruction, Generic, LabelDefinition, LocalEscape};
use crate::view::describe;

/// The last operand may be a list of up to 32 registers.
type LoweredOperands = [mclower_emit::Operand; mclower_emit::isa::MAX_OPERANDS + 32];

/// The operands of a real instruction, for a target to change.
pub(crate) type Lowered = SmallVec<[mclower_emit::Operand; 8]>;

/// Prints the code of one function.
pub(crate) struct Body<'a> {
    pub(crate) scope: &'a Scope<'a>,
    pub(crate) out: Output<'a>,
    pub(crate) function: &'a MachineFunction,
    pub(super) records: &'a mut Records,
    pub(super) inline: Inline<'a>,
    /// The rows of the line table that are still to come, each with the index of its instruction.
    pub(super) rows: &'a [(u32, Row)],
    pub(super) drafted: Runs<'a>,
    pub(super) exceptions: super::exceptions::Gathered,
    pub(super) global: Global,
    pub(super) labels: FunctionLabels,
    pub(super) numbered: super::numbered::NumberedLabels,
    pub(super) tables: SecondaryMap<JumpTable, Option<TableLayout>>,
    /// Call frame information from this instruction on would describe no code.
    pub(super) described_end: u32,
    /// The bytes that the shadow of the last stack map still lacks.
    pub(super) shadow: u32,
    /// What [`Self::nameless_label`] found, once it has been asked.
    nameless_label: Option<Option<Symbol>>,
    lowered: LoweredOperands,
}

impl<'a> Body<'a> {
    pub(super) fn new(
        scope: &'a Scope<'a>,
        out: Output<'a>,
        records: &'a mut Records,
        global: Global,
        function: &'a MachineFunction,
    ) -> Self {
        let described_end = if is_dwarf(scope, function) { end_of_code(function) } else { 0 };
        let (labels, lowered) = (scope.labels(global), [mclower_emit::Operand::Imm(0); _]);
        Self {
            scope,
            out,
            function,
            records,
            inline: Inline::default(),
            rows: &[],
            drafted: Runs::default(),
            exceptions: Default::default(),
            global,
            labels,
            numbered: Default::default(),
            tables: SecondaryMap::new(),
            described_end,
            shadow: 0,
            nameless_label: None,
            lowered,
        }
    }

    pub(super) fn into_table_layouts(self) -> SecondaryMap<JumpTable, Option<TableLayout>> {
        self.tables
    }

    pub(super) fn print<T: TargetPass>(&mut self, pass: &mut T, widened: &Widened, faults: &mut Faults) -> Result<()> {
        let function = self.function;
        let has_short_cut = T::takes_short_cut(self.out.context) && widened.is_empty();
        let mut walk = function.walk();
        loop {
            if has_short_cut && self.shadow == 0 {
                self.short_cut::<T>(&mut walk);
            }
            if let Some(&placed) = walk.block() {
                walk.pass_block();
                self.end_shadow::<T>()?;
                self.start_block::<T>(placed)?;
            } else if let Some(instr) = walk.next_instr() {
                self.out.context.origin.index = instr.index();
                if let Err(error) = self.instr(pass, instr, widened) {
                    faults.report(self.locate(error, instr.opcode()))?;
                }
            } else {
                self.end_shadow::<T>()?;
                return self.check_numbered_labels().or_else(|error| faults.report(error));
            }
        }
    }

    fn start_block<T: TargetPass>(&mut self, Placed { block, align, .. }: Placed) -> Result<()> {
        if align > self.out.context.architecture.code_align {
            let max_skip = T::max_block_padding(self.function.attributes());
            self.out.directive(Directive::Align(Padding { max_skip, ..align.into() }))?;
        }
        if let Some(address) = self.scope.address_of_block(self.global, block) {
            self.out.label(address)?;
        }
        self.out.label(self.block(block)?)
    }

    #[inline(always)]
    fn instr<T: TargetPass>(&mut self, pass: &mut T, instr: MachineInstr<'_>, widened: &Widened) -> Result<()> {
        if let [(index, row), later @ ..] = self.rows
            && *index == instr.index()
        {
            self.rows = later;
            self.out.directive(Directive::Row(row))?;
        }
        if instr.flags().contains(InstrFlags::FRAME_SETUP) {
            pass.describe_setup(self, instr)?;
        }
        if instr.opcode().is_pseudo() {
            self.pseudo(pass, instr)
        } else if widened.contains(instr) {
            T::widen(self, instr)
        } else {
            T::real(self, instr)
        }
    }

    #[cold]
    fn locate(&self, error: error::Error, opcode: Opcode) -> error::Error {
        let error = error.at_origin(self.out.context.origin);
        // The index of an operand of an expansion means nothing in the pseudo-instruction.
        if opcode.is_pseudo() && error.instruction().is_some() { error.without_operand() } else { error }
    }

    /// Lowers a real instruction operand by operand.
    #[inline(always)]
    pub(crate) fn instruction<T: TargetPass>(&mut self, opcode: Opcode, operands: &[Operand]) -> Result<()> {
        let count = self.lower::<T>(opcode, operands)?;
        T::instruction(&mut self.out, opcode, &mut self.lowered[..count])
    }

    /// What the operands of a real instruction become.
    pub(crate) fn lowered<T: TargetPass>(&mut self, opcode: Opcode, operands: &[Operand]) -> Result<Lowered> {
        self.lower::<T>(opcode, operands).map(|count| SmallVec::from_slice(&self.lowered[..count]))
    }

    /// Lowers the operands, and gives how many the instruction then has.
    #[inline(always)]
    fn lower<T: TargetPass>(&mut self, opcode: Opcode, operands: &[Operand]) -> Result<usize> {
        // Most instructions hold only registers and numbers, and this loop is all that they need.
        let mut plain = 0;
        for (slot, operand) in self.lowered.iter_mut().zip(operands) {
            *slot = match *operand {
                Operand::Reg(register) => register.into(),
                Operand::Imm(value) => value.into(),
                _ => break,
            };
            plain += 1;
        }
        if plain == operands.len() { Ok(plain) } else { self.lower_from::<T>(plain, opcode, operands) }
    }

    /// Lowers the operands from the index `first` on, and gives how many the instruction then has.
    #[inline(never)]
    fn lower_from<T: TargetPass>(&mut self, first: usize, opcode: Opcode, operands: &[Operand]) -> Result<usize> {
        let mut count = first;
        for (index, operand) in operands.iter().enumerate().skip(first) {
            let lowered = match *operand {
                Operand::Reg(register) => register.into(),
                Operand::Imm(value) => value.into(),
                Operand::Address(address) => T::address(self, address).map_err(|error| error.at_operand(index))?.into(),
                Operand::RegMask(_) | Operand::Implicit(_) => continue,
                _ => return Err(self.wrong_operand(opcode, index, *operand)),
            };
            match self.lowered.get_mut(count) {
                Some(slot) => *slot = lowered,
                None => return Err(self.wrong_operand(opcode, index, *operand)),
            }
            count += 1;
        }
        Ok(count)
    }

    #[cold]
    fn wrong_operand(&self, opcode: Opcode, index: usize, operand: Operand) -> error::Error {
        let isa = self.out.context.architecture.isa;
        match isa.operand_name(opcode, index) {
            Some(name) => error::operand(name, describe(isa, Some(operand)), "a register, an integer or an address"),
            None => error::invalid(format_args!("takes {} operands, but has more", isa.operand_count(opcode))),
        }
        .at_operand(index)
    }

    fn pseudo<T: TargetPass>(&mut self, pass: &mut T, instr: MachineInstr<'_>) -> Result<()> {
        let Some(generic) = Generic::of(instr.opcode()) else { return pass.pseudo(self, instr) };
        match generic {
            Generic::CFI_INSTRUCTION => {
                let step = self.function.cfi(CfiInstruction::view(instr)?.step)?;
                if instr.index() < self.described_end { self.cfi(step) } else { Ok(()) }
            }
            Generic::EH_LABEL | Generic::GC_LABEL | Generic::ANNOTATION_LABEL => {
                match LabelDefinition::view(instr)?.label.referent() {
                    Referent::Label(name) if self.function.text(name)?.is_empty() => {
                        self.nameless_label().map_or(Ok(()), |symbol| self.out.label(symbol))
                    }
                    label => self.label_symbol(label).and_then(|symbol| self.out.label(symbol)),
                }
            }
            Generic::LOCAL_ESCAPE => {
                let escape = LocalEscape::view(instr)?;
                let symbol = self.label_symbol(escape.label.referent())?;
                self.out.directive(Directive::Assign(symbol, escape.offset.into()))
            }
            Generic::RELOC_NONE => self.dependence(instr),
            Generic::EH_CALL_SITE => self.call_site(instr),
            Generic::EH_TYPE => self.caught_type(instr),
            _ if generic.is_empty() => Ok(()),
            Generic::INLINEASM | Generic::INLINEASM_BR => {
                self.keep_shadow_out_of::<T>(instr)?;
                self.inline.print(&mut self.out, instr)
            }
            _ => self.runtime_pseudo::<T>(generic, instr),
        }
    }

    /// A step of the function's unwind entry.
    pub(crate) fn cfi(&mut self, step: &Cfi) -> Result<()> {
        self.frame_directive(FrameDirective::Step(step))
    }

    /// A directive for the function's unwind entry, if it has one.
    pub(crate) fn frame_directive(&mut self, directive: FrameDirective<'_>) -> Result<()> {
        if is_dwarf(self.scope, self.function) { self.out.directive(Directive::Frame(directive)) } else { Ok(()) }
    }

    /// The same for Windows.
    pub(crate) fn seh_directive(&mut self, directive: SehDirective) -> Result<()> {
        if self.function.attributes().unwind_table { self.out.directive(Directive::Seh(directive)) } else { Ok(()) }
    }

    /// The function's own symbol.
    pub(crate) fn symbol(&self) -> Result<Symbol> {
        self.scope.symbol(self.global)
    }

    /// How many functions come before this one.
    pub(crate) fn number(&self) -> u32 {
        self.labels.number
    }

    /// The label of a block that has been placed.
    #[inline]
    pub(crate) fn block(&self, block: Block) -> Result<Symbol> {
        self.function.position(block)?;
        self.labels.blocks.get(block.as_u32()).ok_or_else(|| error::undefined("label", block))
    }

    /// An address with its offset and without its target flags.
    #[inline]
    pub(crate) fn plain_address(&mut self, address: Address) -> Result<Expr> {
        Ok(Expr::from(self.referent_symbol(address.referent())?).plus(address.offset()))
    }

    /// The address of a symbol that the module need not declare, such as a routine of the system.
    pub(crate) fn external(&mut self, name: &str) -> Expr {
        self.scope.external(self.out.context, name).into()
    }

    /// Refuses the address of a thread-local variable, which no one relocation gives.
    pub(crate) fn require_fixed(&self, address: Address) -> Result<()> {
        match address.referent() {
            Referent::Global(global) if self.scope.module.attributes(global)?.tls.is_some() => {
                Err(error::invalid("a thread-local variable has no fixed address"))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn referent_symbol(&mut self, referent: Referent) -> Result<Symbol> {
        Ok(match referent {
            Referent::Block(block) => self.block(block)?,
            Referent::Global(global) => self.scope.nearest_symbol(global)?,
            Referent::External(name) => self.scope.external(self.out.context, self.name(name)?),
            Referent::Label(name) if self.function.text(name)?.is_empty() => {
                self.nameless_label().ok_or_else(|| {
                    error::invalid(
                        "a symbol has no name, and the function does not have exactly one label without a name",
                    )
                })?
            }
            Referent::Label(name) => self.out.context.symbols.named(self.name(name)?),
            Referent::Constant(id) if let Some(shared) = self.scope.shared_constant(self.global, id) => shared.symbol,
            Referent::Constant(id) => {
                self.labels.constants.get(id.as_u32()).ok_or_else(|| error::undefined("constant", id))?
            }
            Referent::JumpTable(id) => {
                self.labels.jump_tables.get(id.as_u32()).ok_or_else(|| error::undefined("jump table", id))?
            }
            Referent::BlockAddress(address) => self.scope.block_address(address)?,
        })
    }

    /// MIR leaves out the names of temporary labels, so one can be referred to only if the function has no other.
    #[cold]
    fn nameless_label(&mut self) -> Option<Symbol> {
        let function = self.function;
        let is_nameless = |instr: &MachineInstr<'_>| {
            let is_label = matches!(
                Generic::of(instr.opcode()),
                Some(Generic::EH_LABEL | Generic::GC_LABEL | Generic::ANNOTATION_LABEL)
            );
            is_label && LabelDefinition::view(*instr).is_ok_and(|view| {
                matches!(view.label.referent(), Referent::Label(name) if function.text(name).is_ok_and(str::is_empty))
            })
        };
        let is_alone = || function.instrs().filter(is_nameless).count() == 1;
        *self.nameless_label.get_or_insert_with(|| is_alone().then(|| self.out.context.symbols.temporary()))
    }

    fn label_symbol(&mut self, label: Referent) -> Result<Symbol> {
        match label {
            Referent::Label(name) => Ok(self.out.context.symbols.named(self.name(name)?)),
            _ => Err(error::operand("label", "another kind of address", "an `<mcsymbol>`").at_operand(0)),
        }
    }

    fn name(&self, id: crate::ir::TextId) -> Result<&'a str> {
        Some(self.function.text(id)?)
            .filter(|name| !name.is_empty())
            .ok_or_else(|| error::invalid("a symbol has no name"))
    }
}

/// The index after the last instruction that becomes code, or of the start of the last block if that is later.
fn end_of_code(function: &MachineFunction) -> u32 {
    let start = function.last_block_start();
    let is_code = |instr: &MachineInstr<'_>| !Generic::of(instr.opcode()).is_some_and(Generic::is_empty);
    function.instrs_from(start).filter(is_code).last().map_or(start, |instr| instr.index() + 1)
}
