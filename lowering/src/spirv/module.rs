//! The module that the functions are merged into.

use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};
use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::spirv::enums::{BuiltIn, StorageClass};
use mclower_emit::spirv::{Version, op};
use mclower_emit::{Inst, Opcode, Output, Result};

use super::body::Body;
use super::needs::Needs;
use super::section::Section;
use crate::ir::{Definition, Global, MachineModule};
use crate::printer::WHOLE_MODULE;

/// Instructions, each with where its words end.
#[derive(Default)]
struct Stream {
    instructions: Vec<(Opcode, Origin, usize)>,
    words: Vec<u32>,
}

/// What later instructions need to know of an id.
#[derive(Clone, Default)]
pub(super) struct Fact {
    /// The type of a value, or zero.
    pub(super) ty: u32,
    /// The opcode of a declaration, and where its words lie in their section.
    declaration: Option<(Opcode, core::ops::Range<usize>)>,
    /// The functions and the variables that it refers to.
    uses: Vec<u32>,
    /// Whether it is a function or a variable of the module, or refers to one.
    pub(super) leads_to_variables: bool,
    /// Whether it has a linkage or is an entry point, so that it needs no more.
    pub(super) is_linked: bool,
    /// Which of the numbers 8 and 16 are widths of scalars in this type.
    pub(super) narrow_widths: u32,
}

pub(super) struct Module<'m> {
    pub(super) source: &'m MachineModule,
    pub(super) needs: Needs,
    pub(super) globals: HashMap<Global, u32>,
    /// The types, constants and strings, by their words and their decorations.
    pub(super) merged: HashMap<Vec<u32>, u32>,
    /// The names, decorations and modes so far.
    said: HashSet<Vec<u32>>,
    /// Each with how many of its words come before its list of variables.
    pub(super) entry_points: Vec<(Origin, Vec<u32>, usize)>,
    /// The functions that are called and not defined, each with its first call and the types of its result and
    /// parameters.
    pub(super) imports: Vec<(Global, Origin, Vec<u32>)>,
    pub(super) built_ins: Vec<(u32, BuiltIn)>,
    facts: Vec<Fact>,
    sections: [Stream; Section::COUNT],
}

/// The most ids that every consumer of SPIR-V takes.
const MAX_IDS: usize = 0x3f_fffe;

pub(super) fn lower(source: &MachineModule, out: &mut Output<'_>) -> Result<()> {
    check_contents(source)?;
    let (globals, merged, said, entry_points, imports, built_ins, sections) = Default::default();
    let (needs, facts) = (Needs::new(source.target())?, alloc::vec![Fact::default()]);
    let mut module = Module { source, needs, globals, merged, said, entry_points, imports, built_ins, facts, sections };
    let (shared, functions): (Vec<_>, Vec<_>) = source.functions().partition(|(_, body)| Body::is_shared(body));
    for &(global, _) in &functions {
        let id = module.new_id()?;
        module.fact_mut(id).leads_to_variables = true;
        module.globals.insert(global, id);
    }
    for (global, body) in shared.into_iter().chain(functions) {
        Body::lower(&mut module, global, body)?;
    }
    module.link()?;
    module.list_interfaces()?;
    for (opcode, words) in module.needs.resolve()? {
        module.append(Section::of(opcode), opcode, &words, WHOLE_MODULE);
    }
    module.print(out)
}

/// Refuses what only an object with sections can hold.
fn check_contents(source: &MachineModule) -> Result<()> {
    let attributes = source.module_attributes();
    if !(attributes.assembly.is_empty() && attributes.constructors.is_empty() && attributes.destructors.is_empty()) {
        return Err(error::unsupported("module-level assembly, constructors and destructors in SPIR-V"));
    }
    for global in source.globals() {
        let what = match source.definition(global) {
            Some(Definition::Function(body)) if body.attributes().source.is_some() => {
                "source locations in SPIR-V other than `OpLine`"
            }
            Some(Definition::Function(_)) | None => continue,
            Some(_) => "bytes of data and aliases in SPIR-V, whose variables are `OpVariable`s",
        };
        return Err(error::unsupported(what).in_symbol(source.name(global)?));
    }
    Ok(())
}

impl Module<'_> {
    pub(super) fn new_id(&mut self) -> Result<u32> {
        if self.facts.len() > MAX_IDS {
            return Err(error::limit("the number of ids in a module", MAX_IDS as u64));
        }
        self.facts.push(Fact::default());
        Ok(self.facts.len() as u32 - 1)
    }

    pub(super) fn fact(&self, id: u32) -> &Fact {
        &self.facts[id as usize]
    }

    pub(super) fn fact_mut(&mut self, id: u32) -> &mut Fact {
        &mut self.facts[id as usize]
    }

    /// The instruction that declares a type, a constant or a variable of the module.
    pub(super) fn declaration(&self, id: u32) -> Option<(Opcode, &[u32])> {
        let (opcode, words) = self.fact(id).declaration.clone()?;
        Some((opcode, &self.sections[Section::of(opcode) as usize].words[words]))
    }

    pub(super) fn storage_class(&self, id: u32) -> Option<StorageClass> {
        match self.declaration(id)? {
            (op::OpVariable | op::OpUntypedVariableKHR, &[_, _, class, ..]) => Some(StorageClass(class)),
            _ => None,
        }
    }

    pub(super) fn note_use(&mut self, user: u32, used: u32) {
        if self.fact(used).leads_to_variables {
            let fact = self.fact_mut(user);
            fact.leads_to_variables = true;
            fact.uses.push(used);
        }
    }

    pub(super) fn append(&mut self, section: Section, opcode: Opcode, words: &[u32], origin: Origin) {
        let stream = &mut self.sections[section as usize];
        stream.words.extend_from_slice(words);
        stream.instructions.push((opcode, origin, stream.words.len()));
    }

    /// Adds the instruction that defines `id` outside any function.
    pub(super) fn declare(&mut self, id: u32, opcode: Opcode, words: &[u32], origin: Origin) {
        let section = Section::of(opcode);
        let start = self.sections[section as usize].words.len();
        self.append(section, opcode, words, origin);
        self.fact_mut(id).declaration = Some((opcode, start..start + words.len()));
        self.fact_mut(id).leads_to_variables |= self.storage_class(id).is_some();
    }

    /// Adds an instruction with no result outside any function, unless the module has it. An id keeps its first name.
    pub(super) fn say(&mut self, opcode: Opcode, words: &[u32], origin: Origin) {
        let telling = match opcode {
            op::OpName => 1,
            op::OpMemberName => 2,
            _ => words.len(),
        };
        let key = words.iter().take(telling).copied().chain([opcode.0.into()]);
        if opcode == op::OpSourceContinued || self.said.insert(key.collect()) {
            self.append(Section::of(opcode), opcode, words, origin);
        }
    }

    /// Adds the entry points, each with the variables that it or its callees use.
    fn list_interfaces(&mut self) -> Result<()> {
        let lists_all = Some(self.needs.version) >= Version::with_minor(4);
        let mut names = HashSet::new();
        for (origin, mut words, listed) in core::mem::take(&mut self.entry_points) {
            let [model, function, ref name @ ..] = words[..listed] else { continue };
            if !names.insert((model, name.to_vec())) {
                return Err(error::invalid("another entry point has this name and model").at_origin(origin));
            }
            let stated: HashSet<u32> = words.drain(listed..).collect();
            let (mut seen, mut pending) = (HashSet::new(), Vec::from_iter(stated.iter().copied()));
            pending.push(function);
            while let Some(id) = pending.pop() {
                if seen.insert(id) {
                    pending.extend(&self.fact(id).uses);
                    let is_listed = |class| lists_all || matches!(class, StorageClass::Input | StorageClass::Output);
                    words.extend((self.storage_class(id).is_some_and(is_listed) || stated.contains(&id)).then_some(id));
                }
            }
            words[listed..].sort_unstable();
            self.append(Section::EntryPoints, op::OpEntryPoint, &words, origin);
        }
        Ok(())
    }

    fn print(&self, out: &mut Output<'_>) -> Result<()> {
        let mut operands = Vec::new();
        for Stream { instructions, words } in &self.sections {
            let mut start = 0;
            for &(opcode, origin, end) in instructions {
                operands.clear();
                operands.extend(words[start..end].iter().map(|&word| mclower_emit::Operand::Imm(word.into())));
                (start, out.context.origin) = (end, origin);
                out.streamer.instruction(out.context, Inst { opcode, operands: &operands })?;
            }
        }
        Ok(())
    }
}
