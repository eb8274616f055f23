//! The names of the module's globals, and which of them other modules see.

use alloc::format;
use alloc::vec::Vec;

use hashbrown::HashSet;
use mclower_emit::Result;
use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::spirv::enums::{Capability, Decoration, FunctionControl, LinkageType, StorageClass};
use mclower_emit::spirv::{Enumerant, op, string_words};

use super::encode::Encoded;
use super::module::Module;
use super::section::Section;
use crate::ir::{Global, Linkage};
use crate::printer::{WHOLE_GLOBAL, WHOLE_MODULE};

impl Module<'_> {
    pub(super) fn link(&mut self) -> Result<()> {
        // Vulkan has no linking, so only a library, which must be linked before it gets there, has any.
        let links = self.needs.is_kernel() || self.entry_points.is_empty();
        if self.entry_points.is_empty() {
            self.needs.one_of(&[Capability::Linkage], WHOLE_MODULE);
        }
        let mut imported = HashSet::new();
        for (global, origin, signature) in core::mem::take(&mut self.imports) {
            if !links && !self.fact(self.globals[&global]).is_linked {
                return Err(error::undefined("symbol", self.source.name(global)?).at_origin(origin));
            }
            self.prototype(self.globals[&global], &signature, origin).map_err(|error| error.at_origin(origin))?;
            imported.insert(global);
        }
        if self.needs.is_kernel() {
            self.import_built_ins()?;
        }
        for global in self.source.globals() {
            let origin = Origin { item: global.as_u32(), index: WHOLE_GLOBAL };
            self.publish(global, links, imported.contains(&global), origin).map_err(|error| error.at_origin(origin))?;
        }
        Ok(())
    }

    fn publish(&mut self, global: Global, links: bool, is_import: bool, origin: Origin) -> Result<()> {
        let Some(&id) = self.globals.get(&global) else { return Ok(()) };
        let name = self.source.name(global)?;
        let name = name.strip_prefix('\x01').unwrap_or(name);
        self.say(op::OpName, &Vec::from_iter([id].into_iter().chain(string_words(name)?)), origin);
        let is_function = self.declaration(id).is_none();
        let outlives_launch =
            matches!(self.storage_class(id), Some(StorageClass::CrossWorkgroup | StorageClass::UniformConstant));
        let linkage = match self.source.attributes(global)?.linkage {
            _ if is_import => LinkageType::Import,
            linkage if linkage.is_local() || !links || !(is_function || outlives_launch) => return Ok(()),
            Linkage::External => LinkageType::Export,
            Linkage::LinkOnceOdr | Linkage::WeakOdr => LinkageType::LinkOnceODR,
            other => return Err(error::unsupported(format_args!("the linkage `{other:?}` in SPIR-V"))),
        };
        self.give_linkage(id, name, linkage, origin)
    }

    /// OpenCL's drivers know a built-in variable by the name that it is imported under.
    fn import_built_ins(&mut self) -> Result<()> {
        for (id, which) in core::mem::take(&mut self.built_ins) {
            if self.storage_class(id).is_some() {
                let name = format!("__spirv_BuiltIn{}", Enumerant::from(which));
                self.give_linkage(id, &name, LinkageType::Import, WHOLE_MODULE)?;
            }
        }
        Ok(())
    }

    fn give_linkage(&mut self, id: u32, name: &str, linkage: LinkageType, origin: Origin) -> Result<()> {
        if !core::mem::replace(&mut self.fact_mut(id).is_linked, true) {
            let words = [id, Decoration::LinkageAttributes.value()].into_iter().chain(string_words(name)?);
            self.say(op::OpDecorate, &Vec::from_iter(words.chain([linkage.value()])), origin);
            Enumerant::from(linkage).entries().flatten().for_each(|entry| self.needs.entry(entry, origin));
        }
        Ok(())
    }

    /// Declares a function by the types of its result and parameters. One that has declared itself gives none.
    fn prototype(&mut self, id: u32, signature: &[u32], origin: Origin) -> Result<()> {
        let Some((&result, parameters)) = signature.split_first() else { return Ok(()) };
        if parameters.contains(&0) {
            return Err(error::invalid("each argument must be a value that is defined before the call"));
        }
        let mut encoded = Encoded { words: [&[0], signature].concat(), ids: Vec::new() };
        let key = Vec::from_iter(encoded.key(op::OpTypeFunction));
        let ty = match self.merged.get(&key) {
            Some(&ty) => ty,
            None => {
                let ty = self.new_id()?;
                encoded.words = [&[ty], signature].concat();
                self.declare(ty, op::OpTypeFunction, &encoded.words, origin);
                self.merged.insert(key, ty);
                ty
            }
        };
        self.append(Section::Prototypes, op::OpFunction, &[result, id, FunctionControl::None.value(), ty], origin);
        for &ty in parameters {
            let parameter = self.new_id()?;
            self.append(Section::Prototypes, op::OpFunctionParameter, &[ty, parameter], origin);
        }
        self.append(Section::Prototypes, op::OpFunctionEnd, &[], origin);
        Ok(())
    }
}
