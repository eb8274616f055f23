//! Sorts the instructions of one definition into the module's sections, and merges its declarations with the others'.

use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::spirv::enums::{BuiltIn, Decoration};
use mclower_emit::spirv::op;
use mclower_emit::{Opcode, Result};

use super::Pseudo;
use super::encode::{Encoded, result_of};
use super::module::Module;
use super::section::{Section, ends_block};
use crate::ir::{Block, Global, MachineFunction, MachineInstr, Operand, VirtualRegister};
use crate::printer::WHOLE_GLOBAL;

pub(super) struct Body<'a, 'm> {
    pub(super) module: &'a mut Module<'m>,
    pub(super) function: &'m MachineFunction,
    pub(super) ids: HashMap<VirtualRegister, u32>,
    pub(super) labels: HashMap<Block, u32>,
    /// The instruction that was encoded last.
    pub(super) encoded: Encoded,
    global: Global,
    decorations: HashMap<VirtualRegister, Vec<MachineInstr<'m>>>,
}

/// The instructions of a definition, by the step that takes them.
#[derive(Default)]
struct Parts<'m> {
    declarations: Vec<MachineInstr<'m>>,
    /// `OpFunction` or `SHARE`.
    head: Option<MachineInstr<'m>>,
    parameters: Vec<MachineInstr<'m>>,
    variables: Vec<MachineInstr<'m>>,
    /// Names, decorations and whatever else the module is told.
    statements: Vec<MachineInstr<'m>>,
    /// With the phis of each block first.
    code: Vec<MachineInstr<'m>>,
    /// Each block, with where its code ends.
    blocks: Vec<(Block, usize)>,
}

impl<'a, 'm> Body<'a, 'm> {
    /// Whether it defines a variable or a constant, rather than a function.
    pub(super) fn is_shared(function: &MachineFunction) -> bool {
        function.opcodes().any(|opcode| opcode == Pseudo::SHARE.into())
    }

    pub(super) fn lower(module: &'a mut Module<'m>, global: Global, function: &'m MachineFunction) -> Result<()> {
        let (ids, labels, encoded, decorations) = Default::default();
        let mut body = Self { module, function, ids, labels, encoded, global, decorations };
        body.run().map_err(|error| error.at_origin(Origin { item: global.as_u32(), index: WHOLE_GLOBAL }))
    }

    pub(super) fn origin(&self, instr: MachineInstr<'_>) -> Origin {
        Origin { item: self.global.as_u32(), index: instr.index() }
    }

    fn each(
        &mut self,
        instrs: &[MachineInstr<'m>],
        mut step: impl FnMut(&mut Self, MachineInstr<'m>) -> Result<()>,
    ) -> Result<()> {
        instrs.iter().try_for_each(|&instr| step(self, instr).map_err(|error| error.at_origin(self.origin(instr))))
    }

    fn run(&mut self) -> Result<()> {
        let parts = self.sort()?;
        let head = parts.head.ok_or_else(|| error::invalid("it has neither an `OpFunction` nor a `SHARE`"))?;
        self.each(&parts.declarations, Self::declare)?;
        let locals = [&parts.parameters, &parts.variables, &parts.code];
        if head.opcode() == op::OpFunction {
            self.ids.extend(result_of(head).zip(self.module.globals.get(&self.global).copied()));
            locals.iter().try_for_each(|instrs| self.each(instrs, Self::number))?;
            self.function(head, &parts)?;
        } else {
            let refuse = |_: &mut Self, _| Err(error::invalid("it belongs in a function, not beside a `SHARE`"));
            locals.iter().try_for_each(|instrs| self.each(instrs, refuse))?;
            self.each(&[head], Self::share)?;
        }
        self.each(&parts.statements, Self::state)
    }

    fn sort(&mut self) -> Result<Parts<'m>> {
        let (mut parts, mut defined) = (Parts::default(), hashbrown::HashSet::new());
        for (block, _, instrs) in self.function.blocks() {
            let start = parts.code.len();
            for instr in instrs {
                let placed = match result_of(instr).filter(|&result| !defined.insert(result)) {
                    Some(result) => Err(error::duplicate("id", result)),
                    None => self.place(instr, &mut parts),
                };
                placed.map_err(|error| error.at_origin(self.origin(instr)))?;
            }
            parts.code[start..].sort_by_key(|instr| instr.opcode() != op::OpPhi);
            parts.blocks.push((block, parts.code.len()));
        }
        Ok(parts)
    }

    fn place(&mut self, instr: MachineInstr<'m>, parts: &mut Parts<'m>) -> Result<()> {
        let list = match (instr.opcode(), Section::of(instr.opcode())) {
            (op::OpLabel | op::OpFunctionEnd, _) => return Err(error::invalid("it is added for you")),
            (op::OpFunctionParameter, _) => &mut parts.parameters,
            (_, Section::Prototypes) => {
                let second = |_| Err(error::invalid("a definition has only one `OpFunction` or `SHARE`"));
                return parts.head.replace(instr).map_or(Ok(()), second);
            }
            (_, Section::Code) => &mut parts.code,
            _ if self.is_local_variable(instr) => &mut parts.variables,
            (_, section) if section == Section::Declarations || result_of(instr).is_some() => &mut parts.declarations,
            (opcode, section) => {
                let count =
                    if matches!(opcode, op::OpGroupDecorate | op::OpGroupMemberDecorate) { usize::MAX } else { 1 };
                for operand in instr.operands().iter().take(count) {
                    if let (Section::Decorations, &Operand::Virtual(target)) = (section, operand) {
                        self.decorations.entry(target).or_default().push(instr);
                    }
                }
                &mut parts.statements
            }
        };
        list.push(instr);
        Ok(())
    }

    /// Adds a type, a constant, a string or a variable of the module, or finds its equal.
    fn declare(&mut self, instr: MachineInstr<'m>) -> Result<()> {
        let (opcode, origin) = (instr.opcode(), self.origin(instr));
        let Some(result) = result_of(instr) else {
            if let (op::OpTypeForwardPointer, &[Operand::Virtual(pointer), ..]) = (opcode, instr.operands()) {
                self.ids.insert(pointer, self.module.new_id()?);
            }
            return self.copy(Section::Declarations, instr);
        };
        let promised = self.ids.get(&result).copied();
        self.encode(instr)?;
        let key = if promised.is_some() { None } else { self.merging_key(instr, result)? };
        if let Some(&equal) = key.as_ref().and_then(|key| self.module.merged.get(key)) {
            self.ids.insert(result, equal);
            return Ok(());
        }
        let id = promised.map_or_else(|| self.module.new_id(), Ok)?;
        self.module.merged.extend(key.map(|key| (key, id)));
        self.ids.insert(result, id);
        self.encode(instr)?;
        self.module.declare(id, opcode, &self.encoded.words, origin);
        self.encoded.ids.iter().for_each(|&used| self.module.note_use(id, used));
        self.module.note_implied_needs(opcode, &self.encoded, origin);
        Ok(())
    }

    /// The words of the declaration just encoded and of its decorations, without its id. Some have no equal.
    fn merging_key(&mut self, instr: MachineInstr<'m>, result: VirtualRegister) -> Result<Option<Vec<u32>>> {
        let decorations = self.decorations.remove(&result).unwrap_or_default();
        let names_ids = |it: &MachineInstr<'_>| {
            matches!(it.opcode(), op::OpDecorateId | op::OpGroupDecorate | op::OpGroupMemberDecorate)
        };
        if instr.opcode() == op::OpDecorationGroup || decorations.iter().any(names_ids) {
            return Ok(None);
        }
        let (mut key, mut lists, mut is_built_in) =
            (Vec::from_iter(self.encoded.key(instr.opcode())), Vec::new(), false);
        self.ids.insert(result, 0);
        self.each(&decorations, |body, decoration| {
            body.encode(decoration)?;
            is_built_in |= built_in(decoration.opcode(), &body.encoded.words).is_some();
            lists.push(Vec::from_iter(body.encoded.key(decoration.opcode())));
            Ok(())
        })?;
        lists.sort_unstable();
        lists.dedup();
        key.extend(lists.into_iter().flatten());
        // Each variable is a place of its own, but there is only one of each built-in.
        Ok((is_built_in || !matches!(instr.opcode(), op::OpVariable | op::OpUntypedVariableKHR)).then_some(key))
    }

    fn number(&mut self, instr: MachineInstr<'m>) -> Result<()> {
        if let Some(result) = result_of(instr) {
            self.ids.insert(result, self.module.new_id()?);
        }
        Ok(())
    }

    fn share(&mut self, instr: MachineInstr<'m>) -> Result<()> {
        let &[operand] = instr.operands() else { return Err(error::operand_count("an id", instr.operands().len())) };
        let id = self.id(operand).map_err(|error| error.at_operand(0))?;
        self.module.globals.insert(self.global, id);
        Ok(())
    }

    fn function(&mut self, head: MachineInstr<'m>, parts: &Parts<'m>) -> Result<()> {
        let is_import = parts.code.is_empty() && parts.variables.is_empty();
        let (section, origin) = (if is_import { Section::Prototypes } else { Section::Code }, self.origin(head));
        let blocks = if is_import { &[] } else { &*parts.blocks };
        for &(block, _) in blocks {
            self.labels.insert(block, self.module.new_id()?);
        }
        self.each(&[head], |body, instr| body.copy(section, instr))?;
        self.each(&parts.parameters, |body, instr| body.copy(section, instr))?;
        let (mut start, mut variables) = (0, &*parts.variables);
        for (index, &(block, end)) in blocks.iter().enumerate() {
            self.module.append(section, op::OpLabel, &[self.labels[&block]], origin);
            self.each(core::mem::take(&mut variables), |body, instr| body.copy(section, instr))?;
            let mut has_ended = false;
            self.each(&parts.code[start..end], |body, instr| {
                match core::mem::replace(&mut has_ended, ends_block(instr.opcode())) {
                    true => Err(error::invalid("its block has already ended with a branch")),
                    false => body.copy(section, instr),
                }
            })?;
            match blocks.get(index + 1) {
                _ if has_ended => {}
                Some((next, _)) => self.module.append(section, op::OpBranch, &[self.labels[next]], origin),
                None => return Err(error::invalid(format_args!("{block} ends with no branch or return"))),
            }
            start = end;
        }
        self.module.append(section, op::OpFunctionEnd, &[], origin);
        if is_import {
            self.module.imports.push((self.global, origin, Vec::new()));
        }
        Ok(())
    }

    /// Adds an instruction as it is.
    fn copy(&mut self, section: Section, instr: MachineInstr<'m>) -> Result<()> {
        let (opcode, origin) = (instr.opcode(), self.origin(instr));
        let import = self.first_call_of_import(instr)?;
        self.encode(instr)?;
        if let (Some(import), [result, _, arguments @ ..]) = (import, &*self.encoded.ids) {
            let types = arguments.iter().map(|&argument| self.module.fact(argument).ty);
            let signature = [*result].into_iter().chain(types).collect();
            self.module.imports.push((import, origin, signature));
        }
        if let Some(&function) = self.module.globals.get(&self.global) {
            self.encoded.ids.iter().for_each(|&used| self.module.note_use(function, used));
        }
        self.module.note_implied_needs(opcode, &self.encoded, origin);
        self.module.append(section, opcode, &self.encoded.words, origin);
        Ok(())
    }

    /// Gives an id to a callee that has none, as the module does not define it.
    fn first_call_of_import(&mut self, instr: MachineInstr<'m>) -> Result<Option<Global>> {
        if let (op::OpFunctionCall, [_result, _type, Operand::Address(callee), ..]) = (instr.opcode(), instr.operands())
            && let crate::ir::Referent::Global(callee) = callee.referent()
            && !self.module.globals.contains_key(&callee)
        {
            let id = self.module.new_id()?;
            self.module.globals.insert(callee, id);
            return Ok(Some(callee));
        }
        Ok(None)
    }

    fn state(&mut self, instr: MachineInstr<'m>) -> Result<()> {
        let (opcode, origin) = (instr.opcode(), self.origin(instr));
        self.encode(instr)?;
        let Encoded { words, ids, .. } = &self.encoded;
        match (opcode, &**words) {
            (op::OpCapability | op::OpExtension | op::OpMemoryModel, _) => {
                return self.module.needs.state(opcode, words);
            }
            (op::OpEntryPoint, &[_, function, ..]) => {
                self.module.fact_mut(function).is_linked = true;
                self.module.entry_points.push((origin, words.clone(), words.len() + 1 - ids.len()));
                return Ok(());
            }
            (op::OpDecorate, &[target, decoration, ..]) => {
                self.module.fact_mut(target).is_linked |= decoration == Decoration::LinkageAttributes.value();
                self.module.built_ins.extend(built_in(opcode, words).map(|which| (target, which)));
            }
            _ => {}
        }
        self.module.say(opcode, words, origin);
        Ok(())
    }
}

fn built_in(opcode: Opcode, words: &[u32]) -> Option<BuiltIn> {
    match (opcode, words) {
        (op::OpDecorate, &[_, decoration, which]) if decoration == Decoration::BuiltIn.value() => Some(BuiltIn(which)),
        _ => None,
    }
}
