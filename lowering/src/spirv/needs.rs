//! The capabilities, the extensions and the memory model that a module's instructions need.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use hashbrown::HashSet;
use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::spirv::enums::{AddressingModel, Capability, MemoryModel};
use mclower_emit::spirv::{Entry, Kind, Version, op, string_words};
use mclower_emit::{Opcode, Result};

use crate::Target;

pub(super) struct Needs {
    pub(super) version: Version,
    /// How an OpenCL module addresses memory. Vulkan's way follows from its code.
    physical: Option<AddressingModel>,
    /// The opcodes and enumerants in use, each with its first use.
    entries: Vec<(&'static Entry, Origin)>,
    seen: HashSet<*const Entry>,
    /// Lists of capabilities of which one will do.
    choices: Vec<(&'static [Capability], Origin)>,
    capabilities: BTreeSet<Capability>,
    /// As words.
    extensions: BTreeSet<Vec<u32>>,
    stated_model: Option<Vec<u32>>,
}

fn entry_of(capability: Capability) -> Option<&'static Entry> {
    Kind::Capability.entry(capability.value())
}

fn implies(capability: Capability, other: Capability) -> bool {
    let direct = entry_of(capability).map_or(&[][..], Entry::capabilities);
    capability == other || direct.iter().any(|&next| implies(next, other))
}

impl Needs {
    pub(super) fn new(target: &Target) -> Result<Self> {
        let triple = target.parts();
        let version = Version::of_triple(triple)?.unwrap_or(Version::DEFAULT);
        let models = [("spirv32", AddressingModel::Physical32), ("spirv64", AddressingModel::Physical64)];
        let physical = models.iter().find(|(name, _)| triple.architecture().starts_with(name)).map(|&(_, model)| model);
        let physical = physical.filter(|_| !triple.has("vulkan"));
        let base =
            if physical.is_some() { &[Capability::Addresses, Capability::Kernel][..] } else { &[Capability::Shader] };
        let (entries, seen, choices, extensions, stated_model) = Default::default();
        let capabilities = base.iter().copied().collect();
        Ok(Self { version, physical, entries, seen, choices, capabilities, extensions, stated_model })
    }

    pub(super) fn is_kernel(&self) -> bool {
        self.physical.is_some()
    }

    /// Notes the use of an opcode or an enumerant.
    pub(super) fn entry(&mut self, entry: &'static Entry, origin: Origin) {
        if self.seen.insert(entry) {
            self.entries.push((entry, origin));
            self.one_of(entry.capabilities(), origin);
        }
    }

    pub(super) fn one_of(&mut self, capabilities: &'static [Capability], origin: Origin) {
        if !capabilities.is_empty() && self.choices.iter().all(|&(known, _)| known != capabilities) {
            self.choices.push((capabilities, origin));
        }
    }

    pub(super) fn extension(&mut self, name: &str) {
        self.extensions.extend(string_words(name).map(Vec::from_iter));
    }

    /// Takes an `OpCapability`, an `OpExtension` or an `OpMemoryModel` of the frontend's own.
    pub(super) fn state(&mut self, opcode: Opcode, words: &[u32]) -> Result<()> {
        match (opcode, words) {
            (op::OpCapability, &[capability]) => drop(self.capabilities.insert(Capability(capability))),
            (op::OpExtension, name) => drop(self.extensions.insert(name.into())),
            _ if self.stated_model.get_or_insert_with(|| words.into()) == words => {}
            _ => return Err(error::invalid("it differs from an earlier one")),
        }
        Ok(())
    }

    /// The instructions that open the module.
    pub(super) fn resolve(&mut self) -> Result<Vec<(Opcode, Vec<u32>)>> {
        // What has no alternative goes first, as it may settle the rest.
        self.choices.sort_by_key(|(choice, _)| choice.len());
        for (choice, origin) in core::mem::take(&mut self.choices) {
            if !choice.iter().any(|&capability| self.has(capability)) {
                let chosen = self.choose(choice).map_err(|error| error.at_origin(origin))?;
                self.capabilities.insert(chosen);
                self.entries.extend(entry_of(chosen).map(|entry| (entry, origin)));
            }
        }
        let model = self.stated_model.take().unwrap_or_else(|| self.model());
        for (entry, origin) in core::mem::take(&mut self.entries) {
            self.enable(entry).map_err(|error| error.at_origin(origin))?;
        }
        let capabilities = self.capabilities.iter().map(|it| (op::OpCapability, alloc::vec![it.value()]));
        let extensions = self.extensions.iter().map(|name| (op::OpExtension, name.clone()));
        Ok(capabilities.chain(extensions).chain([(op::OpMemoryModel, model)]).collect())
    }

    fn has(&self, wanted: Capability) -> bool {
        self.capabilities.iter().any(|&capability| implies(capability, wanted))
    }

    /// The first that does not belong to the other API.
    fn choose(&self, choice: &[Capability]) -> Result<Capability> {
        let (api, foreign) = match self.is_kernel() {
            true => ("OpenCL", &[Capability::Shader][..]),
            false => ("Vulkan", &[Capability::Kernel, Capability::Addresses][..]),
        };
        let fits = |&capability: &Capability| foreign.iter().all(|&it| self.has(it) || !implies(capability, it));
        let lacking = || error::invalid(format_args!("it needs one of the capabilities {choice:?}, which {api} lacks"));
        choice.iter().copied().find(fits).ok_or_else(lacking)
    }

    fn model(&self) -> Vec<u32> {
        let (addressing, memory) = match self.physical {
            Some(physical) => (physical, MemoryModel::OpenCL),
            None => (
                match self.has(Capability::PhysicalStorageBufferAddresses) {
                    true => AddressingModel::PhysicalStorageBuffer64,
                    false => AddressingModel::Logical,
                },
                if self.has(Capability::VulkanMemoryModel) { MemoryModel::Vulkan } else { MemoryModel::GLSL450 },
            ),
        };
        alloc::vec![addressing.value(), memory.value()]
    }

    /// Adds the extension that brings `entry` to this version.
    fn enable(&mut self, entry: &Entry) -> Result<()> {
        let (since, names) = (entry.since(), entry.extensions());
        let is_declared = |name| string_words(name).is_ok_and(|words| self.extensions.contains(&Vec::from_iter(words)));
        if since.is_some_and(|since| since <= self.version) || names.iter().copied().any(is_declared) {
            return Ok(());
        }
        let rank = |name: &&&str| (!name.starts_with("SPV_KHR"), !name.starts_with("SPV_EXT"));
        let is_extension =
            |&capability: &Capability| entry_of(capability).is_some_and(|it| !it.extensions().is_empty());
        match (names.iter().min_by_key(rank), since) {
            (Some(name), _) => self.extension(name),
            (None, Some(since)) if !entry.capabilities().iter().any(is_extension) => {
                let (name, version) = (entry.name(), self.version);
                return Err(error::invalid(format_args!(
                    "{name} needs SPIR-V {since}, and the triple asks for {version}"
                )));
            }
            (None, _) => {}
        }
        Ok(())
    }
}
