//! A module: everything that goes into one object.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::{EntityRef, PrimaryMap};
use hashbrown::DefaultHashBuilder;
use indexmap::{IndexMap, IndexSet};
use mclower_emit::{Result, error};

use super::id::entity_impl;
use super::{
    Block, Data, Definition, FileId, Global, GlobalAttributes, Linkage, MachineFunction, SourceFile, Variable,
};
use crate::Target;

/// A block whose address is used outside its function's own branches, as by a computed `goto`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockAddress(u32);
entity_impl!(BlockAddress, "blockaddress");

/// How far apart code and data may lie. The names are LLVM's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeModel {
    /// Within the reach of one instruction.
    Tiny,
    /// The target's usual reach.
    #[default]
    Small,
    /// In the top of the address space.
    Kernel,
    /// Code is near, and large data may be far.
    Medium,
    /// Anywhere.
    Large,
}

/// How a module passes and aligns vectors, on a target that has two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VectorAbi {
    /// In memory.
    Software,
    /// In vector registers.
    Hardware,
}

/// A function that runs when the program starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Structor {
    /// The function.
    pub function: Global,
    /// Constructors with a lower priority run sooner, and destructors later.
    pub priority: u16,
    /// A global whose comdat the entry is kept or dropped with.
    pub key: Option<Global>,
}

impl Structor {
    /// An entry with the usual priority, which is the highest.
    pub fn new(function: Global) -> Self {
        Self { function, priority: u16::MAX, key: None }
    }
}

/// What holds for a module as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModuleAttributes {
    /// The CPU that its assembly is for and its build attributes name. Empty for the triple's own.
    pub cpu: String,
    /// Features on top of that CPU's. A function has its own of both.
    pub features: String,
    /// The name of the source file, for the symbol table.
    pub source_name: Option<String>,
    /// The language of the source, as a `DW_LANG_` number. Without one, debuggers take it for C.
    pub source_language: Option<u16>,
    /// The names of the tools that made the module.
    pub idents: Vec<String>,
    /// The commands that made the module, to be recorded in the object.
    pub command_lines: Vec<String>,
    /// Assembly text that goes before everything else.
    pub assembly: String,
    /// Functions that run before `main`.
    pub constructors: Vec<Structor>,
    /// Functions that run after `main`.
    pub destructors: Vec<Structor>,
    /// Libraries that the linker should add.
    pub dependent_libraries: Vec<String>,
    /// Options for the linker, each a list of words.
    pub linker_options: Vec<Vec<String>>,
    /// The version of Apple's SDK that it was built with, such as `[14, 2]`, or nothing.
    pub sdk_version: Vec<u32>,
    /// How far apart code and data may lie.
    pub code_model: CodeModel,
    /// Whether position-independent code is for an executable, not for a shared library.
    pub pie: bool,
    /// Whether code calls the system's routines through the GOT, and not through the PLT.
    pub avoids_plt: bool,
    /// Whether the program runs code on its stack.
    pub executable_stack: bool,
    /// Whether every indirect branch lands on a marker instruction.
    pub marks_branch_targets: bool,
    /// Whether return addresses are signed.
    pub signs_return_addresses: bool,
    /// Whether the code works with a hardware shadow stack.
    pub supports_shadow_stack: bool,
    /// The size of C's `wchar_t`, which the linker compares with that of other modules.
    pub wchar_size: Option<u32>,
    /// The same for the smallest enumerations.
    pub least_enum_size: Option<u32>,
    /// The way with vectors that other modules can see, which the linker compares with theirs.
    pub vector_abi: Option<VectorAbi>,
    /// The version of HSA's code objects, from 4 to 6. Without one it is 6.
    pub code_object_version: Option<u8>,
    /// The version of OpenCL C that its kernels are written in.
    pub opencl_version: Option<(u32, u32)>,
    /// The formats of its kernels' `printf` calls, as the runtime reads them: `1:2:4:8:%d %s`.
    pub printf_formats: Vec<String>,
}

#[derive(Clone, Debug, Default)]
struct GlobalData {
    attributes: GlobalAttributes,
    definition: Option<Definition>,
}

/// Functions and data for one target.
///
/// A global starts as a declaration, so code can refer to it before [`define`](Self::define) gives it a body. One that
/// is never defined is left to the linker.
#[derive(Clone, Debug)]
pub struct MachineModule {
    target: Target,
    attributes: ModuleAttributes,
    globals: IndexMap<Box<str>, GlobalData, DefaultHashBuilder>,
    /// The functions in order of definition, which is the order of emission.
    functions: Vec<Global>,
    /// The order in which MIR lists its retained globals.
    retention_order: IndexSet<Global, DefaultHashBuilder>,
    block_addresses: PrimaryMap<BlockAddress, (Global, Block)>,
    source_files: PrimaryMap<FileId, SourceFile>,
}

impl MachineModule {
    /// An empty module.
    pub fn new(target: Target) -> Self {
        let (attributes, globals, functions, retention_order, block_addresses, source_files) = Default::default();
        Self { target, attributes, globals, functions, retention_order, block_addresses, source_files }
    }

    /// What the module is for.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// What holds for the module as a whole.
    pub fn module_attributes(&self) -> &ModuleAttributes {
        &self.attributes
    }

    /// Changes what holds for the module as a whole.
    pub fn module_attributes_mut(&mut self) -> &mut ModuleAttributes {
        &mut self.attributes
    }

    /// The global of this name, declared on first use.
    ///
    /// The object format's own prefix is added to the name unless it starts with the character `\x01`.
    pub fn declare(&mut self, name: &str) -> Global {
        self.find(name).unwrap_or_else(|| Global::new(self.globals.insert_full(name.into(), GlobalData::default()).0))
    }

    /// The global of this name, if it has been declared.
    pub fn find(&self, name: &str) -> Option<Global> {
        self.globals.get_index_of(name).map(Global::new)
    }

    /// Gives a declared global its body.
    pub fn define(&mut self, global: Global, definition: impl Into<Definition>) -> Result<()> {
        let definition = definition.into();
        let (name, data) = self.globals.get_index_mut(global.index()).ok_or_else(|| foreign(global))?;
        if data.definition.is_some() {
            return Err(error::duplicate("symbol", name));
        }
        if let Definition::Function(function) = &definition {
            self.target.check_same_architecture(function.backend())?;
            self.functions.push(global);
        }
        data.attributes.is_function |= matches!(definition, Definition::Function(_) | Definition::IFunc(_));
        data.definition = Some(definition);
        Ok(())
    }

    /// A private constant that holds `text` and a final NUL. The linker merges equal strings.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> Global {
        let mut data = Data::from(text.as_ref());
        data.push_bytes(&[0]);
        let variable = Variable { element_size: Some(1), ..Variable::constant(data) };
        let attributes = GlobalAttributes { linkage: Linkage::Private, unnamed_addr: true, ..Default::default() };
        let mut name = format!(".str.{}", self.globals.len());
        while self.globals.contains_key(name.as_str()) {
            name.push('_');
        }
        Global::new(
            self.globals.insert_full(name.into(), GlobalData { attributes, definition: Some(variable.into()) }).0,
        )
    }

    /// The name of a global.
    pub fn name(&self, global: Global) -> Result<&str> {
        self.entry(global).map(|(name, _)| name)
    }

    /// How a global links and where it goes.
    pub fn attributes(&self, global: Global) -> Result<&GlobalAttributes> {
        self.entry(global).map(|(_, data)| &data.attributes)
    }

    /// Changes how a global links and where it goes.
    pub fn attributes_mut(&mut self, global: Global) -> Result<&mut GlobalAttributes> {
        let (_, data) = self.globals.get_index_mut(global.index()).ok_or_else(|| foreign(global))?;
        Ok(&mut data.attributes)
    }

    /// The body of a global, if it has one.
    pub fn definition(&self, global: Global) -> Option<&Definition> {
        self.entry(global).ok()?.1.definition.as_ref()
    }

    /// Every global, in order of declaration. Variables are emitted in this order.
    pub fn globals(&self) -> impl ExactSizeIterator<Item = Global> + use<> {
        (0..self.globals.len()).map(Global::new)
    }

    /// The defined functions, in order of definition. They are emitted in this order.
    pub fn functions(&self) -> impl Iterator<Item = (Global, &MachineFunction)> {
        self.functions.iter().filter_map(|&global| match self.definition(global)? {
            Definition::Function(function) => Some((global, &**function)),
            _ => None,
        })
    }

    /// Marks a global as retained, and gives it the next place in [`retained`](Self::retained).
    #[doc(hidden)]
    pub fn retain_next(&mut self, global: Global) -> Result<()> {
        self.attributes_mut(global)?.retained = true;
        self.retention_order.insert(global);
        Ok(())
    }

    /// The retained globals: those that have been given a place, and then the others.
    #[doc(hidden)]
    pub fn retained(&self) -> impl Iterator<Item = Global> {
        let others = self.globals().filter(|global| !self.retention_order.contains(global));
        let all = self.retention_order.iter().copied().chain(others);
        all.filter(|&global| self.attributes(global).is_ok_and(|it| it.retained))
    }

    /// A handle by which data and other functions can hold the address of `block` in `function`.
    pub fn add_block_address(&mut self, function: Global, block: Block) -> BlockAddress {
        self.block_addresses.push((function, block))
    }

    /// Every block address, with its function and block.
    pub fn block_addresses(&self) -> impl Iterator<Item = (BlockAddress, Global, Block)> {
        self.block_addresses.iter().map(|(address, &(function, block))| (address, function, block))
    }

    /// The function and block of a block address.
    pub fn block_address(&self, address: BlockAddress) -> Result<(Global, Block)> {
        self.block_addresses.get(address).copied().ok_or_else(|| foreign(address))
    }

    /// Adds a file for source locations to refer to. The first one names the module in a debugger.
    pub fn add_source_file(&mut self, file: SourceFile) -> FileId {
        self.source_files.push(file)
    }

    /// Every source file.
    pub fn source_files(&self) -> impl ExactSizeIterator<Item = (FileId, &SourceFile)> {
        self.source_files.iter()
    }

    /// The source file of this id.
    pub fn source_file(&self, id: FileId) -> Result<&SourceFile> {
        self.source_files.get(id).ok_or_else(|| foreign(id))
    }

    fn entry(&self, global: Global) -> Result<(&str, &GlobalData)> {
        self.globals.get_index(global.index()).map(|(name, data)| (&**name, data)).ok_or_else(|| foreign(global))
    }
}

fn foreign(id: impl core::fmt::Display) -> error::Error {
    error::invalid(format_args!("{id} belongs to another module"))
}
