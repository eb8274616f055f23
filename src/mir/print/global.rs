//! Writes the statement of LLVM IR that declares or defines a global.

use alloc::format;
use alloc::string::{String, ToString};

use mclower_emit::{Align, Result, error};
use mclower_lowering::ir::{
    Alias, Definition, FunctionAttributes, Global, GlobalAttributes, Linkage, TlsModel, Variable, Visibility,
};

use super::data::{is_bytes, with_offset};
use super::quote::{is_plain, name, string};
use super::{Printer, kernel, put, unprintable};
use crate::mir::keywords::gpu::KERNEL_CONVENTION;
use crate::mir::keywords::{
    DENORMALS, DLL_STORAGES, LINKAGES, TLS_MODELS, VISIBILITIES, is_calling_convention, stated,
};
use crate::mir::llvm::LISTS;

impl Printer<'_> {
    pub(super) fn global(&mut self, global: Global) -> Result<()> {
        let (module, symbol) = (self.module, self.module.name(global)?);
        let (attributes, definition) = (module.attributes(global)?, module.definition(global));
        if LISTS.contains(&symbol) || attributes.section.as_deref() == Some("llvm.metadata") {
            return Err(error::unsupported("a global with a name or section that LLVM reserves"));
        }
        match definition {
            Some(Definition::Function(function)) => {
                self.function_header(symbol, attributes, function.attributes())?;
                self.subprogram(global, function)?;
                put!(self, " {{\n    unreachable\n  }}\n");
                return Ok(());
            }
            None if attributes.is_function => {
                put!(self, "  declare ");
                self.keywords(attributes, true)?;
                put!(self, "void @{}(){}", name(symbol), unnamed_addr(attributes));
                put!(self, "{}", if attributes.never_unwinds { " nounwind" } else { "" });
                self.recursion(attributes);
                self.properties(attributes, attributes.align, " ")?;
            }
            _ => {
                put!(self, "  @{} = ", name(symbol));
                if definition.is_none() && attributes.linkage != Linkage::Weak {
                    put!(self, "external ");
                }
                self.keywords(attributes, definition.is_none())?;
                self.data_definition(attributes, definition)?;
            }
        }
        put!(self, "\n");
        Ok(())
    }

    /// Writes the linkage and its like, each with a space after it.
    fn keywords(&mut self, attributes: &GlobalAttributes, is_declaration: bool) -> Result<()> {
        match attributes.linkage {
            Linkage::External => {}
            Linkage::Weak if is_declaration => put!(self, "extern_weak "),
            linkage => put!(self, "{} ", LINKAGES.spelling(linkage)?),
        }
        if attributes.dso_local {
            put!(self, "dso_local ");
        }
        if attributes.visibility != Visibility::Default {
            put!(self, "{} ", VISIBILITIES.spelling(attributes.visibility)?);
        }
        if let Some(storage) = attributes.dll_storage {
            put!(self, "{} ", DLL_STORAGES.spelling(storage)?);
        }
        match attributes.tls {
            None => {}
            Some(TlsModel::GeneralDynamic) => put!(self, "thread_local "),
            Some(model) => put!(self, "thread_local({}) ", TLS_MODELS.spelling(model)?),
        }
        Ok(())
    }

    fn data_definition(&mut self, attributes: &GlobalAttributes, definition: Option<&Definition>) -> Result<()> {
        for keyword in unnamed_addr(attributes).split_whitespace() {
            put!(self, "{keyword} ");
        }
        let (mut implies_function, mut element_size) = (false, None);
        match definition {
            None => put!(self, "global i8"),
            Some(Definition::Variable(variable @ Variable { data, constant, .. })) => {
                let as_bytes = variable.element_size == Some(1) && is_bytes(data);
                element_size = variable.element_size.filter(|_| !as_bytes);
                put!(self, "{} {}", if *constant { "constant" } else { "global" }, self.data(data, as_bytes)?);
            }
            Some(Definition::Alias(alias)) => implies_function = self.alias(alias, attributes.is_function)?,
            Some(&Definition::IFunc(resolver)) => {
                put!(self, "ifunc void (), {}", self.pointer_to(Some(resolver))?);
                implies_function = true;
            }
            Some(other) => return Err(unprintable(other)),
        }
        self.properties(attributes, attributes.align, ", ")?;
        // Without it, LLVM's rules would choose an alignment.
        if matches!(definition, Some(Definition::Variable(_))) && attributes.align == Align::BYTE {
            put!(self, ", align 1");
        }
        if let Some(size) = element_size {
            self.attribute(stated::ELEMENT_SIZE, &size.to_string());
        }
        if implies_function != attributes.is_function {
            self.attribute(stated::FUNCTION, &attributes.is_function.to_string());
        }
        Ok(())
    }

    /// Gives whether a reader will take the alias for a function.
    fn alias(&mut self, alias: &Alias, is_function: bool) -> Result<bool> {
        let (of, typed_as_function) = match alias.size {
            Some(size) => (format!("[{size} x i8]"), false),
            None => (if is_function { "void ()" } else { "opaque" }.into(), is_function),
        };
        let Some(target) = alias.target else {
            put!(self, "alias {of}, inttoptr (i64 {} to ptr)", alias.offset);
            return Ok(typed_as_function);
        };
        let address = with_offset(format!("@{}", name(self.module.name(target)?)), alias.offset);
        put!(self, "alias {of}, {}{address}", if alias.offset == 0 { "ptr " } else { "" });
        let is_function_statement = match self.module.definition(target) {
            None => self.module.attributes(target)?.is_function,
            Some(definition) => matches!(definition, Definition::Function(_)),
        };
        Ok(typed_as_function || alias.offset == 0 && is_function_statement)
    }

    /// Writes what follows the value or the parameters, each after `separator`.
    fn properties(&mut self, attributes: &GlobalAttributes, align: Align, separator: &str) -> Result<()> {
        if let Some(section) = &attributes.section {
            put!(self, "{separator}section {}", string(section));
        }
        if let Some(comdat) = &attributes.comdat {
            put!(self, "{separator}comdat(${})", name(&comdat.name));
        }
        if align != Align::BYTE {
            put!(self, "{separator}align {}", align.bytes());
        }
        let prefix =
            attributes.section_prefix.as_ref().map(|prefix| format!("!\"section_prefix\", !{}", string(prefix)));
        let associated = attributes.associated.map(|other| self.pointer_to(Some(other))).transpose()?;
        let excluded = attributes.excluded.then(String::new);
        for (kind, elements) in [("section_prefix", prefix), ("associated", associated), ("exclude", excluded)] {
            self.attachment(separator, kind, elements);
        }
        Ok(())
    }

    pub(super) fn attachment(&mut self, separator: &str, kind: &str, elements: Option<String>) {
        if let Some(node) = elements.map(|elements| self.node(elements)) {
            put!(self, "{separator}!{kind} {node}");
        }
    }

    pub(super) fn attribute(&mut self, key: &str, value: &str) {
        put!(self, " \"{key}\"={}", string(value));
    }

    fn function_header(
        &mut self,
        symbol: &str,
        attributes: &GlobalAttributes,
        function: &FunctionAttributes,
    ) -> Result<()> {
        put!(self, "  define ");
        self.keywords(attributes, false)?;
        let kernel = function.kernel.as_deref().filter(|_| self.module.target().has_kernels());
        match function.calling_convention.as_str() {
            _ if kernel.is_some() => put!(self, "{KERNEL_CONVENTION} "),
            "" => {}
            convention if is_plain(convention) && is_calling_convention(convention) => put!(self, "{convention} "),
            convention => return Err(error::unknown("calling convention", convention, None)),
        }
        let parameters = match kernel {
            Some(kernel) => kernel::parameters(kernel)?,
            None => if function.passes_scalable_vectors { "<vscale x 16 x i8>" } else { "" }.into(),
        };
        put!(self, "void @{}({parameters}){}", name(symbol), unnamed_addr(attributes));
        self.function_attributes(function, attributes.never_unwinds);
        self.recursion(attributes);
        kernel.into_iter().for_each(|kernel| self.kernel_attributes(kernel));
        // The alignment is in the function's own document.
        self.properties(attributes, Align::BYTE, " ")?;
        for (keyword, data) in [("prefix", &function.prefix_data), ("prologue", &function.prologue_data)] {
            if let Some(data) = data {
                put!(self, " {keyword} {}", self.data(data, true)?);
            }
        }
        if function.personality.is_some() {
            put!(self, " personality {}", self.pointer_to(function.personality)?);
        }
        self.attachment(" ", "kcfi_type", function.kcfi_type.map(|hash| format!("i32 {}", hash as i32)));
        kernel.into_iter().for_each(|kernel| self.kernel_attachments(kernel));
        Ok(())
    }

    fn recursion(&mut self, attributes: &GlobalAttributes) {
        if self.module.target().has_kernels() && !attributes.may_recurse {
            put!(self, " norecurse");
        }
    }

    fn function_attributes(&mut self, function: &FunctionAttributes, never_unwinds: bool) {
        let table_is_implied = function.personality.is_some() || !never_unwinds;
        let words = [
            (function.unwind_table, "uwtable"),
            (function.cold, "cold"),
            (never_unwinds, "nounwind"),
            (function.optimize_for_size, "optsize"),
            (function.minimize_size, "minsize"),
            (function.unoptimized, "optnone"),
            (function.ignores_float_traps, "\"no-trapping-math\"=\"true\""),
            (function.is_secure_entry, "\"cmse_nonsecure_entry\""),
            (function.authenticates_returns, "\"ptrauth-returns\""),
            (function.traps_on_bad_signature, "\"ptrauth-auth-traps\""),
            (function.fentry.is_recorded, "\"mrecord-mcount\""),
            (function.fentry.is_nop, "\"mnop-mcount\""),
            (function.frame.dynamic, "\"stackrealign\""),
        ];
        for (_, word) in words.iter().filter(|(is_set, _)| *is_set) {
            put!(self, " {word}");
        }
        let text = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let denormals = Some(function.denormals).filter(|&mode| mode != Default::default());
        let values = [
            ("target-cpu", text(&function.cpu)),
            ("denormal-fp-math", denormals.and_then(|mode| DENORMALS.spelling(mode).ok()).map(String::from)),
            ("tune-cpu", text(&function.tune_cpu)),
            ("target-features", text(&function.features)),
            (
                "patchable-function-prefix",
                (function.patchable_prefix > 0).then(|| function.patchable_prefix.to_string()),
            ),
            ("patchable-function-entry", function.patchable_entry.map(|count| count.to_string())),
            ("patchable-function-entry-section", function.patchable_section.clone()),
            ("function-instrument", function.xray.always.then(|| "xray-always".into())),
            ("xray-log-args", function.xray.logs_arguments.then(|| "1".into())),
            (stated::UNWIND_TABLE, (table_is_implied && !function.unwind_table).then(|| "false".into())),
        ];
        for (key, value) in values {
            if let Some(value) = value {
                self.attribute(key, &value);
            }
        }
    }
}

/// The keywords, each after a space.
fn unnamed_addr(attributes: &GlobalAttributes) -> &'static str {
    match (attributes.unnamed_addr, attributes.local_unnamed_addr) {
        (false, false) => "",
        (true, false) => " unnamed_addr",
        (false, true) => " local_unnamed_addr",
        (true, true) => " unnamed_addr local_unnamed_addr",
    }
}
