//! The settings that shape the output and that a module does not record.

/// Where the code may be loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RelocationModel {
    /// At any address: it links into shared libraries and into all executables.
    #[default]
    Pic,
    /// At the address that the linker gives it.
    Static,
}

/// How stack maps are stored. The same reader serves both formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StackMapFormat {
    /// Version 3 of LLVM's format, in `.llvm_stackmaps`.
    #[default]
    Llvm,
    /// The same information in a fraction of the room, in `mclower_stackmaps`. It is searched where it lies, and the
    /// loader has nothing to fill in.
    Compact,
}

/// The settings of one emission.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where the code may be loaded.
    pub relocation_model: RelocationModel,
    /// Whether each function gets a section of its own.
    pub function_sections: bool,
    /// Whether each variable gets a section of its own.
    pub data_sections: bool,
    /// How stack maps are stored.
    pub stack_maps: StackMapFormat,
    /// The threads that encode functions. Only an object gains by more than one.
    pub workers: crate::Workers,
}
