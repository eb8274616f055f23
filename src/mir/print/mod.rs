//! Writes a module as MIR that the reader takes back.

mod data;
mod debug;
mod function;
mod global;
mod kernel;
mod quote;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::{DefaultHashBuilder, HashSet};
use indexmap::IndexMap;
use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::{Block, CodeModel, Global, MachineModule, Structor, VectorAbi};

use super::keywords::{CODE_MODELS, COMDAT_SELECTIONS, FORMAT, FORMAT_COMMENT, stated};
use super::llvm::DataLayout;
use quote::{name, string};

/// Appends formatted text to the output.
macro_rules! put {
    ($printer:ident, $($format:tt)*) => {{
        let arguments = format_args!($($format)*);
        // Writing to a string cannot fail.
        let _ = core::fmt::Write::write_fmt(&mut $printer.text, arguments);
    }};
}
use put;

/// The text of `module`, which [`Reader`](super::Reader) takes back in this release and every later one.
///
/// It is LLVM's MIR, with a few additions for what LLVM cannot express. It fails for a module that holds an id of
/// another module or function, or the address of a block that has no place.
///
/// ```
/// # #[cfg(feature = "aarch64")] {
/// use mclower::mir;
///
/// let read = mir::Reader::new().triple("aarch64-linux-gnu").read("name: f\nbody: |\n  B @g\n")?;
/// let text = mir::print(read.module())?;
/// assert!(text.contains("B @g"));
/// assert_eq!(mir::print(mir::Reader::new().read(&text)?.module())?, text);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn print(module: &MachineModule) -> Result<String> {
    let mut printer = Printer {
        module,
        text: String::new(),
        metadata: Vec::new(),
        debug: Default::default(),
        pointer_size: DataLayout::new(module.target().data_layout())?.pointer_size(),
        address_taken: module.block_addresses().map(|(_, function, block)| (function, block)).collect(),
    };
    printer.llvm()?;
    for (global, function) in module.functions() {
        let symbol = module.name(global)?;
        printer.function(global, function).map_err(|error| error.in_symbol(symbol))?;
    }
    match printer.address_taken.iter().min() {
        Some(&(function, block)) => Err(error::undefined("label", block).in_symbol(module.name(function)?)),
        None => Ok(printer.text),
    }
}

struct Printer<'m> {
    module: &'m MachineModule,
    text: String,
    /// Each metadata node, by number.
    metadata: Vec<String>,
    debug: debug::DebugNodes,
    pointer_size: u32,
    /// The blocks whose address is taken, until they are printed.
    address_taken: HashSet<(Global, Block)>,
}

impl Printer<'_> {
    fn llvm(&mut self) -> Result<()> {
        let (module, attributes) = (self.module, self.module.module_attributes());
        put!(self, "{FORMAT_COMMENT}{FORMAT}\n--- |\n");
        if let Some(source) = &attributes.source_name {
            put!(self, "  source_filename = {}\n", string(source));
        }
        put!(self, "  target datalayout = {}\n", string(module.target().data_layout()));
        put!(self, "  target triple = {}\n\n", string(module.target().triple()));
        for line in attributes.assembly.split_terminator('\n') {
            put!(self, "  module asm {}\n", string(line));
        }
        self.compile_unit();
        self.comdats()?;
        for global in module.globals() {
            let symbol = module.name(global)?;
            self.global(global).map_err(|error| error.in_symbol(symbol))?;
        }
        self.structors("llvm.global_ctors", &attributes.constructors)?;
        self.structors("llvm.global_dtors", &attributes.destructors)?;
        let retained = module.retained().map(|global| self.pointer_to(Some(global))).collect::<Result<Vec<_>>>()?;
        self.list("llvm.used", "ptr", &retained);
        self.named_metadata()?;
        for (number, node) in self.metadata.iter().enumerate() {
            put!(self, "  !{number} = {node}\n");
        }
        put!(self, "...\n");
        Ok(())
    }

    fn comdats(&mut self) -> Result<()> {
        let mut comdats = IndexMap::with_hasher(DefaultHashBuilder::default());
        for global in self.module.globals() {
            if let Some(comdat) = &self.module.attributes(global)?.comdat
                && *comdats.entry(&comdat.name).or_insert(comdat.selection) != comdat.selection
            {
                let name = comdat.name.escape_debug();
                return Err(error::invalid(format_args!("the members of comdat `{name}` differ in their selection")));
            }
        }
        for (comdat, selection) in comdats {
            put!(self, "  ${} = comdat {}\n", name(comdat), COMDAT_SELECTIONS.spelling(selection)?);
        }
        Ok(())
    }

    fn pointer_to(&self, global: Option<Global>) -> Result<String> {
        global.map_or(Ok("ptr null".into()), |global| Ok(format!("ptr @{}", name(self.module.name(global)?))))
    }

    fn structors(&mut self, list: &str, structors: &[Structor]) -> Result<()> {
        const TYPE: &str = "{ i32, ptr, ptr }";
        let entry = |entry: &Structor| {
            let (function, key) = (self.pointer_to(Some(entry.function))?, self.pointer_to(entry.key)?);
            Ok(format!("{TYPE} {{ i32 {}, {function}, {key} }}", entry.priority))
        };
        let entries = structors.iter().map(entry).collect::<Result<Vec<_>>>()?;
        self.list(list, TYPE, &entries);
        Ok(())
    }

    fn list(&mut self, list: &str, of: &str, entries: &[String]) {
        if !entries.is_empty() {
            put!(self, "  @{list} = appending global [{} x {of}] [{}]\n", entries.len(), entries.join(", "));
        }
    }

    /// Adds a tuple of metadata, and gives the reference to it.
    fn node(&mut self, elements: String) -> String {
        self.any_node(format!("!{{{elements}}}"))
    }

    fn any_node(&mut self, node: String) -> String {
        self.metadata.push(node);
        format!("!{}", self.metadata.len() - 1)
    }

    fn named_metadata(&mut self) -> Result<()> {
        let attributes = self.module.module_attributes();
        let text = |text: &String| format!("!{}", string(text));
        let words = |words: &Vec<String>| words.iter().map(text).collect::<Vec<_>>().join(", ");
        let code_model = CODE_MODELS.spelling(attributes.code_model)?;
        let flags = [
            (attributes.pie, "PIE Level", "2"),
            (attributes.code_model != CodeModel::default(), "Code Model", code_model),
            (attributes.avoids_plt, "RtLibUseGOT", "1"),
            (attributes.executable_stack, "executable-stack", "1"),
            (attributes.marks_branch_targets, "branch-target-enforcement", "1"),
            (attributes.signs_return_addresses, "sign-return-address", "1"),
            (attributes.supports_shadow_stack, "guarded-control-stack", "1"),
            (attributes.vector_abi == Some(VectorAbi::Software), "s390x-visible-vector-ABI", "1"),
            (attributes.vector_abi == Some(VectorAbi::Hardware), "s390x-visible-vector-ABI", "2"),
        ];
        let flags = flags.iter().filter(|(is_set, ..)| *is_set);
        let sdk: Vec<_> = attributes.sdk_version.iter().map(|part| format!("i32 {part}")).collect();
        let sdk =
            (!sdk.is_empty()).then(|| format!("i32 2, !\"SDK Version\", [{} x i32] [{}]", sdk.len(), sdk.join(", ")));
        let sizes = [
            ("wchar_size", attributes.wchar_size),
            ("min_enum_size", attributes.least_enum_size),
            ("amdhsa_code_object_version", attributes.code_object_version.map(|version| u32::from(version) * 100)),
        ];
        let sizes = sizes.into_iter().filter_map(|(flag, size)| Some(format!("i32 1, !\"{flag}\", i32 {}", size?)));
        let processor = [(stated::CPU, &attributes.cpu), (stated::FEATURES, &attributes.features)];
        let processor = processor.into_iter().filter(|(_, value)| !value.is_empty());
        let others =
            sizes.chain(processor.map(|(flag, value)| format!("i32 1, !\"{flag}\", {}", text(value)))).chain(sdk);
        let lists: [(_, Vec<String>); 7] = [
            ("llvm.commandline", attributes.command_lines.iter().map(text).collect()),
            ("llvm.printf.fmts", attributes.printf_formats.iter().map(text).collect()),
            (
                "opencl.ocl.version",
                attributes.opencl_version.iter().map(|(major, minor)| format!("i32 {major}, i32 {minor}")).collect(),
            ),
            ("llvm.ident", attributes.idents.iter().map(text).collect()),
            ("llvm.dependent-libraries", attributes.dependent_libraries.iter().map(text).collect()),
            ("llvm.linker.options", attributes.linker_options.iter().map(words).collect()),
            (
                "llvm.module.flags",
                flags.map(|(_, flag, value)| format!("i32 1, !\"{flag}\", i32 {value}")).chain(others).collect(),
            ),
        ];
        for (list, nodes) in lists.into_iter().filter(|(_, nodes)| !nodes.is_empty()) {
            let references: Vec<_> = nodes.into_iter().map(|elements| self.node(elements)).collect();
            put!(self, "  !{list} = !{{{}}}\n", references.join(", "));
        }
        Ok(())
    }
}

/// The error for a value that was added to the IR and not to the printer.
fn unprintable(value: impl core::fmt::Debug) -> error::Error {
    error::unsupported(format_args!("`{value:?}` in MIR"))
}
