//! Globals: the named things of a module, with how they link and where they go.

use alloc::boxed::Box;
use alloc::string::String;

use mclower_emit::Align;

use super::id::entity_impl;
use super::{Data, MachineFunction};

/// A function, variable, alias or ifunc of a module, defined there or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Global(u32);
entity_impl!(Global, "global");

/// Who can see a global, and what happens when several objects define it. The names are LLVM's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Linkage {
    /// Seen by other objects, and defined once.
    #[default]
    External,
    /// Local to the object, like C's `static`.
    Internal,
    /// Local to the object and absent from its symbol table.
    Private,
    /// Another definition may replace it. Without a definition, its address may be null.
    Weak,
    /// Weak, and every definition means the same.
    WeakOdr,
    /// Weak, and may be dropped when unused.
    LinkOnce,
    /// Weak, may be dropped when unused, and every definition means the same.
    LinkOnceOdr,
    /// A zero-filled variable that the linker allocates, like C's tentative definitions.
    Common,
}

impl Linkage {
    pub(crate) fn is_local(self) -> bool {
        matches!(self, Self::Internal | Self::Private)
    }
}

/// Whether other linked images can see and replace a global.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// They can see it and replace it.
    #[default]
    Default,
    /// They cannot see it.
    Hidden,
    /// They can see it and not replace it.
    Protected,
}

/// How a global crosses the border of a Windows DLL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DllStorage {
    /// It comes from a DLL.
    Import,
    /// This DLL offers it.
    Export,
}

/// How code finds a thread-local variable, from the most general way to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum TlsModel {
    /// It may be anywhere.
    GeneralDynamic,
    /// It is in this linked image.
    LocalDynamic,
    /// It is in an image that is loaded at start-up.
    InitialExec,
    /// It is in the executable, as is the code.
    LocalExec,
}

/// Which of several comdats of one name the linker keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ComdatSelection {
    /// Any one.
    #[default]
    Any,
    /// Any one, and all must have the same contents.
    ExactMatch,
    /// The largest.
    Largest,
    /// All of them.
    NoDeduplicate,
    /// Any one, and all must have the same size.
    SameSize,
}

/// A group of globals that the linker keeps or drops together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comdat {
    /// The name that groups are matched by.
    pub name: String,
    /// Which one is kept.
    pub selection: ComdatSelection,
}

impl Comdat {
    /// A group of which the linker keeps any one.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), selection: ComdatSelection::Any }
    }
}

/// How a global links and where it goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GlobalAttributes {
    /// Who can see it.
    pub linkage: Linkage,
    /// Whether other linked images can see it.
    pub visibility: Visibility,
    /// Whether it crosses the border of a DLL.
    pub dll_storage: Option<DllStorage>,
    /// Whether it is code. Defining a function or an ifunc sets this.
    pub is_function: bool,
    /// Whether it is a function that no exception ever leaves.
    pub never_unwinds: bool,
    /// Whether it is a GPU function whose callers must reckon with recursion, even if the module shows none.
    pub may_recurse: bool,
    /// Whether it is known to end up in the same linked image, whatever its linkage and visibility say.
    pub dso_local: bool,
    /// Whether nothing compares its address, so that the linker may merge it with an equal constant.
    pub unnamed_addr: bool,
    /// Whether nothing in this module compares its address.
    pub local_unnamed_addr: bool,
    /// Set for a thread-local variable.
    pub tls: Option<TlsModel>,
    /// Its alignment. A function gets at least what its instructions need.
    pub align: Align,
    /// A section to use in place of the usual one.
    pub section: Option<String>,
    /// A word to put in the usual section's name, such as `unlikely` in `.text.unlikely.`.
    pub section_prefix: Option<String>,
    /// The group that it is kept or dropped with.
    pub comdat: Option<Comdat>,
    /// A global that keeps this one alive, and whose place orders it (ELF's `SHF_LINK_ORDER`).
    pub associated: Option<Global>,
    /// Whether the linker must keep it even when nothing refers to it. Code objects for AMDGPU do not say so.
    pub retained: bool,
    /// Whether the linker leaves its section out of the linked image.
    pub excluded: bool,
}

impl GlobalAttributes {
    /// Whether no other linked image can supply it.
    pub(crate) fn binds_locally(&self) -> bool {
        self.dso_local || self.linkage.is_local() || self.visibility != Visibility::Default
    }
}

/// A variable or a constant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Its first contents.
    pub data: Data,
    /// Whether it is never written.
    pub constant: bool,
    /// For an array of integers of 1, 2 or 4 bytes, that size. Such a constant may be merged as a string.
    pub element_size: Option<u8>,
}

impl Variable {
    /// A variable that may be written.
    pub fn mutable(data: impl Into<Data>) -> Self {
        Self { data: data.into(), constant: false, element_size: None }
    }

    /// A variable that is only read.
    pub fn constant(data: impl Into<Data>) -> Self {
        Self { constant: true, ..Self::mutable(data) }
    }
}

/// Another name for an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alias {
    /// The global that the address is counted from; none for an absolute address.
    pub target: Option<Global>,
    /// Added to its address.
    pub offset: i64,
    /// The size of what the alias names. It is recorded when the target has no symbol to take a size from.
    pub size: Option<u64>,
}

impl Alias {
    /// Another name for `target`.
    pub fn new(target: Global) -> Self {
        Self { target: Some(target), offset: 0, size: None }
    }

    /// A name for a fixed address.
    pub fn absolute(address: i64) -> Self {
        Self { target: None, offset: address, size: None }
    }
}

/// What a defined global is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Definition {
    /// Code.
    Function(Box<MachineFunction>),
    /// Data.
    Variable(Variable),
    /// Another name for an address.
    Alias(Alias),
    /// A function whose address this resolver returns when the program is loaded.
    IFunc(Global),
}

impl From<MachineFunction> for Definition {
    fn from(function: MachineFunction) -> Self {
        Self::Function(Box::new(function))
    }
}

impl From<Variable> for Definition {
    fn from(variable: Variable) -> Self {
        Self::Variable(variable)
    }
}

impl From<Alias> for Definition {
    fn from(alias: Alias) -> Self {
        Self::Alias(alias)
    }
}
