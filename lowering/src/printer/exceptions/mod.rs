//! Gathers a function's call sites and types, and ties their table to the function's unwind entry.

mod formats;
mod table;

use alloc::format;
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::{Result, Section, Symbol};

pub(crate) use self::formats::TablePointers;
pub(super) use self::formats::{TableFormat, table_format};
use self::table::Table;
use super::{Body, ModulePrinter, TargetPass};
use crate::ir::{Block, Global, MachineFunction, MachineInstr, Operand, Referent};
use crate::pseudo::Generic;
use crate::view::Operands;

/// The personality routines that read this kind of table, and do nothing in a function that has none.
const PASSIVE_PERSONALITIES: [&str; 6] = [
    "__gxx_personality_v0",
    "__gxx_personality_seh0",
    "__gcc_personality_v0",
    "__gcc_personality_seh0",
    "__objc_personality_v0",
    "__gnat_eh_personality",
];
/// Those that read tables of another kind, and likewise do nothing without one.
const FOREIGN_PERSONALITIES: [&str; 7] = [
    "__CxxFrameHandler3",
    "__C_specific_handler",
    "_except_handler3",
    "_except_handler4",
    "ProcessCLRException",
    "__gxx_personality_sj0",
    "__gcc_personality_sj0",
];

/// What a function's instructions have said about exceptions.
#[derive(Default)]
pub(super) struct Gathered {
    table: Table,
    /// Each landing pad, with its highest selector and the instruction that names it.
    pads: Vec<(Block, u32, Origin)>,
}

impl Body<'_> {
    /// `EH_CALL_SITE`.
    pub(super) fn call_site(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let (mut operands, mut pad, mut selectors) = (Operands::of(instr), None, Vec::new());
        if operands.peek().is_some() {
            let block = operands.read("pad")?;
            pad = Some(self.block(block)?);
            while selectors.is_empty() || operands.peek().is_some() {
                selectors.push(operands.read("selector")?);
            }
            self.exceptions.pads.push((block, selectors.iter().copied().fold(0, u32::max), self.out.context.origin));
        }
        self.exceptions.table.add_site(self.out.here()?, pad, &selectors);
        Ok(())
    }

    /// `EH_TYPE`.
    pub(super) fn caught_type(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let mut operands = Operands::of(instr);
        let caught = operands.peek().map(|_| self.scope.symbol(operands.read("type")?)).transpose()?;
        self.exceptions.table.types.push(caught);
        operands.finish(&["type"])
    }
}

impl Gathered {
    fn check(&self, function: &MachineFunction) -> Result<()> {
        let is_code = |instr: MachineInstr<'_>| !Generic::of(instr.opcode()).is_some_and(Generic::is_empty);
        let first_with_code = function.blocks().position(|(_, _, mut instrs)| instrs.any(is_code));
        let types = self.table.types.len();
        for &(pad, selector, origin) in &self.pads {
            // The table says "no pad" with an offset of 0.
            if function.position(pad)? as usize <= first_with_code.unwrap_or(usize::MAX) {
                return Err(error::invalid("a landing pad cannot be the start of its function").at_origin(origin));
            }
            if selector as usize > types {
                return Err(error::out_of_range("a selector", selector, format_args!("0 to {types}")).at_origin(origin));
            }
        }
        Ok(())
    }
}

/// What ties a function to its exception table.
#[derive(Clone, Copy)]
pub(super) struct Handler {
    pub(super) routine: Symbol,
    pub(super) table: Symbol,
}

/// Where a function's code lies.
pub(super) struct Extent {
    pub(super) section: Section,
    pub(super) begin: Symbol,
    pub(super) end: Symbol,
}

impl ModulePrinter<'_> {
    /// The handler of a function that needs an exception table.
    pub(super) fn handler(&mut self, function: &MachineFunction) -> Result<Option<Handler>> {
        let has_sites = function.census().has_call_sites;
        let Some(personality) = function.attributes().personality else {
            return if has_sites { Err(error::invalid("landing pads need a personality routine")) } else { Ok(None) };
        };
        let name = self.scope.module.name(personality)?;
        let is_foreign = FOREIGN_PERSONALITIES.contains(&name);
        let is_passive = is_foreign || PASSIVE_PERSONALITIES.contains(&name) || name.ends_with("rust_eh_personality");
        match (has_sites, function.attributes().unwind_table) {
            (true, _) if is_foreign => {
                Err(error::unsupported(format_args!("landing pads for `{name}`, which reads another kind of table")))
            }
            (true, false) => Err(error::invalid("landing pads need an unwind table entry")),
            (false, has_entry) if is_passive || !has_entry => Ok(None),
            _ => Ok(Some(Handler {
                routine: self.scope.symbol(personality)?,
                table: self.out.context.symbols.temporary(),
            })),
        }
    }

    /// Closes a function's unwind entry, and prints its table.
    pub(super) fn exception_table<T: TargetPass>(
        &mut self,
        global: Global,
        function: &MachineFunction,
        handler: Handler,
        mut gathered: Gathered,
        code: Extent,
    ) -> Result<()> {
        gathered.check(function)?;
        if function.census().has_call_sites || function.instrs().any(|instr| self.may_throw::<T>(instr)) {
            gathered.table.cover_from(code.begin);
        }
        // Mach-O's linker needs a symbol to split the section by.
        let name = self.out.context.symbols.named(&format!("GCC_except_table{}", self.scope.labels(global).number));
        self.table_format.open_table(self.scope, &mut self.out, global)?;
        gathered.table.print(&mut self.out, &mut *self.table_format, [name, handler.table], &code)?;
        self.table_format.close_table(&mut self.out, code.section)
    }

    fn may_throw<T: TargetPass>(&self, instr: MachineInstr<'_>) -> bool {
        use Generic::*;
        let is_call = match Generic::of(instr.opcode()) {
            Some(generic) => matches!(
                generic,
                STACKMAP | PATCHPOINT | STATEPOINT | PATCHABLE_EVENT_CALL | PATCHABLE_TYPED_EVENT_CALL
            ),
            None => T::is_call(instr),
        };
        // With several functions among the operands, any of them may be the one that is called.
        let mut functions = instr.operands().iter().filter_map(|operand| {
            let Operand::Address(address) = operand else { return None };
            let Referent::Global(global) = address.referent() else { return None };
            self.scope.module.attributes(global).ok().filter(|attributes| attributes.is_function)
        });
        is_call && !(functions.next().is_some_and(|callee| callee.never_unwinds) && functions.next().is_none())
    }
}
