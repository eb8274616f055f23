//! What holds for a function as a whole.

use alloc::boxed::Box;
use alloc::string::String;

use mclower_emit::Align;

use super::{Data, Global, Kernel, SourceFunction};

/// What holds for a function as a whole. Its linkage and alignment are among its global's attributes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionAttributes {
    /// The CPU, by LLVM's name. Empty for the target's own.
    pub cpu: String,
    /// The CPU that the code is tuned for. Empty for the same.
    pub tune_cpu: String,
    /// Features on top of the CPU's, such as `+lse,-neon`.
    pub features: String,
    /// Its calling convention, by LLVM's name, such as `fastcc`. Empty for C's.
    pub calling_convention: String,
    /// Whether it takes or returns a scalable vector, which changes the registers that it preserves.
    pub passes_scalable_vectors: bool,
    /// Whether the function gets an entry in the unwind tables.
    pub unwind_table: bool,
    /// Whether it seldom runs, so that Apple's linker may move it away from the rest.
    pub cold: bool,
    /// Whether the function was compiled for size.
    pub optimize_for_size: bool,
    /// Whether it was compiled for size at any cost in speed.
    pub minimize_size: bool,
    /// Whether it was compiled without optimisation.
    pub unoptimized: bool,
    /// What its arithmetic may make of the smallest numbers.
    pub denormals: Denormals,
    /// Whether it takes it that floating-point arithmetic never traps.
    pub ignores_float_traps: bool,
    /// Whether code outside the secure state of a Cortex-M may call it.
    pub is_secure_entry: bool,
    /// Whether it signs its return address as the pointer authentication ABI does.
    pub authenticates_returns: bool,
    /// Whether a pointer that fails authentication traps at once, and not only when it is used.
    pub traps_on_bad_signature: bool,
    /// The routine that the unwinder calls for this function.
    pub personality: Option<Global>,
    /// Its stack frame.
    pub frame: FrameInfo,
    /// What its jump tables hold.
    pub jump_table_kind: JumpTableKind,
    /// Data that goes right before its symbol.
    pub prefix_data: Option<Data>,
    /// Data that goes right after its symbol, and so must be code.
    pub prologue_data: Option<Data>,
    /// How many nops go before its symbol, for patching.
    pub patchable_prefix: u32,
    /// How many nops its `PATCHABLE_FUNCTION_ENTER` becomes. With none, that instruction is an XRay sled.
    pub patchable_entry: Option<u32>,
    /// The section that lists patchable entries, in place of the usual one.
    pub patchable_section: Option<String>,
    /// Its XRay settings.
    pub xray: XRay,
    /// Its settings for the call of `__fentry__`.
    pub fentry: Fentry,
    /// The hash of its type, which KCFI checks find before its symbol.
    pub kcfi_type: Option<u32>,
    /// Set if it is a GPU kernel.
    pub kernel: Option<Box<Kernel>>,
    /// Its declaration in the source. Without one, its locations are left out of the output.
    pub source: Option<Box<SourceFunction>>,
}

/// What the entries of a function's jump tables hold, unless the instruction that reads one says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum JumpTableKind {
    /// A 32-bit distance.
    #[default]
    LabelDifference32,
    /// A 64-bit distance.
    LabelDifference64,
    /// An address.
    BlockAddress,
    /// Whatever the pseudo-instruction says that places the table in the code.
    Inline,
}

/// What floating-point arithmetic may make of numbers that are too small to be normal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Denormals {
    /// They are kept, as IEEE 754 says.
    #[default]
    Kept,
    /// They become a zero of their sign.
    SignedZero,
    /// They become a positive zero.
    PositiveZero,
    /// The program decides as it runs.
    Dynamic,
}

/// The size and shape of a function's stack frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameInfo {
    /// How far the prologue moves the stack pointer.
    pub size: u64,
    /// The largest alignment of anything in the frame.
    pub align: Align,
    /// Whether the stack pointer moves by amounts that are known only at run time.
    pub dynamic: bool,
}

/// When XRay patches a function's sleds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct XRay {
    /// Whether the function asked to be instrumented always.
    pub always: bool,
    /// Whether its entry sled logs arguments.
    pub logs_arguments: bool,
}

/// What becomes of a function's `FENTRY_CALL`, the call of a profiler before its prologue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fentry {
    /// Whether its address is listed in `__mcount_loc`.
    pub is_recorded: bool,
    /// Whether a nop keeps its place, for a tracer to rewrite.
    pub is_nop: bool,
}
