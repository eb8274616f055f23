//! What an HSA runtime must know to launch a GPU kernel, and cannot learn from its code.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::Align;

/// A function that the host launches on a grid of work-items.
///
/// The registers and the scratch memory that it needs are not stated here: they are counted in its code, in its
/// [frame](super::FunctionAttributes::frame), and in those of the functions that it calls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kernel {
    /// What the host passes, in order.
    pub arguments: Vec<Argument>,
    /// What the hardware puts into registers before it starts. The workgroup's and the work-item's first coordinates
    /// are always there.
    pub inputs: Vec<KernelInput>,
    /// The arguments that the runtime adds after the host's. With `Some`, those that describe the grid are always there.
    pub hidden_arguments: Option<HiddenArguments>,
    /// How many 32-bit words at the start of the arguments arrive in scalar registers.
    pub preloaded_words: u8,
    /// The bytes of LDS, the memory that a workgroup shares, that it needs on every launch.
    pub local_memory: u32,
    /// The fewest and the most work-items in a workgroup.
    pub workgroup_items: (u32, u32),
    /// The only shape of workgroup that it may be launched with.
    pub workgroup_size: Option<[u32; 3]>,
    /// The shape of workgroup that it is likely to be launched with.
    pub workgroup_size_hint: Option<[u32; 3]>,
    /// The most workgroups in each dimension of the grid.
    pub max_workgroups: [Option<u32>; 3],
    /// Whether the size of the grid is always a multiple of the workgroup's.
    pub has_uniform_workgroups: bool,
    /// The fewest and the most waves that should share a SIMD unit. Registers are claimed to keep further waves out.
    pub waves_per_unit: Option<(u32, u32)>,
    /// How its floating-point arithmetic starts out.
    pub float_mode: FloatMode,
    /// When the runtime launches it.
    pub role: KernelRole,
    /// OpenCL's name for the type that it mostly computes with, such as `float4`.
    pub vector_type_hint: Option<String>,
    /// How many scalar registers were spilled, for tools to show.
    pub scalar_spills: u32,
    /// The same for vector registers.
    pub vector_spills: u32,
}

impl Default for Kernel {
    fn default() -> Self {
        Self::new([])
    }
}

impl Kernel {
    /// A kernel that gets a pointer to these arguments, and runs in workgroups of up to 1,024 work-items.
    pub fn new(arguments: impl Into<Vec<Argument>>) -> Self {
        let arguments = arguments.into();
        Self {
            inputs: Vec::from_iter((!arguments.is_empty()).then_some(KernelInput::Arguments)),
            arguments,
            hidden_arguments: None,
            preloaded_words: 0,
            local_memory: 0,
            workgroup_items: (1, 1024),
            workgroup_size: None,
            workgroup_size_hint: None,
            max_workgroups: [None; 3],
            has_uniform_workgroups: false,
            waves_per_unit: None,
            float_mode: FloatMode::default(),
            role: KernelRole::default(),
            vector_type_hint: None,
            scalar_spills: 0,
            vector_spills: 0,
        }
    }

    /// Whether it finds `input` in a register.
    pub fn has(&self, input: KernelInput) -> bool {
        matches!(input, KernelInput::WorkgroupX | KernelInput::WorkItemX) || self.inputs.contains(&input)
    }

    /// Each argument with its distance from the first.
    pub fn argument_offsets(&self) -> impl Iterator<Item = (u64, &Argument)> {
        self.arguments.iter().scan(0u64, |end, argument| {
            let offset = end.saturating_add(argument.align.padding(*end));
            *end = offset.saturating_add(argument.size.into());
            Some((offset, argument))
        })
    }
}

/// A value that the hardware can put into registers before a kernel starts, in the order of those registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum KernelInput {
    /// The buffer descriptor of scratch memory.
    ScratchBuffer,
    /// The address of the packet that launched it.
    Dispatch,
    /// The address of that packet's queue.
    Queue,
    /// The address of its arguments.
    Arguments,
    /// The number of that packet in its queue.
    DispatchId,
    /// What the `flat_scratch` register is set up from.
    FlatScratch,
    /// The bytes of scratch memory that each work-item has.
    ScratchSize,
    /// No value: a register is kept for the number by which callees find the kernel's variables in LDS.
    KernelId,
    /// The workgroup's first coordinate in the grid.
    WorkgroupX,
    /// Its second.
    WorkgroupY,
    /// Its third.
    WorkgroupZ,
    /// The number of waves in the workgroup, and whether this is the first.
    WorkgroupInfo,
    /// Where the wave's part of scratch memory starts.
    ScratchOffset,
    /// The work-item's first coordinate in its workgroup.
    WorkItemX,
    /// Its second.
    WorkItemY,
    /// Its third.
    WorkItemZ,
}

/// An argument of a [`Kernel`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// What it is.
    pub kind: ArgumentKind,
    /// The bytes that it takes among the arguments.
    pub size: u32,
    /// Their alignment.
    pub align: Align,
    /// Its name in the source, or nothing.
    pub name: String,
    /// The name of its type in the source, or nothing.
    pub type_name: String,
    /// What the source allows to be done with an image or a pipe.
    pub declared_access: Option<Access>,
    /// What the code does through a pointer that no other aliases.
    pub actual_access: Option<Access>,
    /// Whether the source calls it `const`.
    pub is_const: bool,
    /// Whether the source calls it `restrict`.
    pub is_restrict: bool,
    /// Whether the source calls it `volatile`.
    pub is_volatile: bool,
}

impl Argument {
    /// A number, vector or structure that is passed by value.
    pub fn value(name: &str, size: u32, align: Align) -> Self {
        Self {
            kind: ArgumentKind::Value,
            size,
            align,
            name: name.into(),
            type_name: String::new(),
            declared_access: None,
            actual_access: None,
            is_const: false,
            is_restrict: false,
            is_volatile: false,
        }
    }

    /// The address of a buffer in global memory.
    pub fn buffer(name: &str) -> Self {
        Self { kind: ArgumentKind::Buffer(AddressSpace::Global), ..Self::value(name, 8, Align::of(8)) }
    }

    /// The address of a part of LDS with this alignment, whose size the host chooses at each launch.
    pub fn local_memory(name: &str, align: Align) -> Self {
        Self { kind: ArgumentKind::LocalMemory(align), ..Self::value(name, 4, Align::of(4)) }
    }
}

/// What an [`Argument`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArgumentKind {
    /// Bytes that the runtime copies.
    Value,
    /// The address of memory that the host has allocated.
    Buffer(AddressSpace),
    /// The address of LDS with this alignment, which the runtime allocates.
    LocalMemory(Align),
    /// An OpenCL image.
    Image,
    /// An OpenCL sampler.
    Sampler,
    /// An OpenCL pipe.
    Pipe,
    /// An OpenCL queue on the device.
    Queue,
}

/// The memory that a buffer lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AddressSpace {
    /// Any: the address tells.
    Generic,
    /// The device's memory.
    Global,
    /// The global data share.
    Region,
    /// Device memory that does not change while the kernel runs.
    Constant,
    /// Scratch memory.
    Private,
}

/// What is done with the memory behind an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// It is read.
    ReadOnly,
    /// It is written.
    WriteOnly,
    /// Both.
    ReadWrite,
}

/// Which of the runtime's optional arguments a kernel needs. That for `printf` is there if the module has formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenArguments {
    /// The bytes that they take, if not as many as the code object's version says.
    pub size: Option<u32>,
    /// The buffer for calls to the host.
    pub host_calls: bool,
    /// The object by which several grids wait for each other.
    pub multigrid_sync: bool,
    /// The heap of the device's `malloc`.
    pub heap: bool,
    /// The queue for kernels that it launches.
    pub default_queue: bool,
    /// What links those kernels to it.
    pub completion_action: bool,
    /// The bytes of LDS that were added at launch.
    pub dynamic_local_size: bool,
}

/// The settings of the floating-point unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FloatMode {
    /// Whether signalling NaNs are made quiet and passed on, as IEEE 754 says.
    pub is_ieee: bool,
    /// Whether `clamp` makes a NaN zero.
    pub clamps_nan: bool,
    /// Whether denormal 32-bit operands are kept, and not taken for zero.
    pub keeps_single_inputs: bool,
    /// The same for results.
    pub keeps_single_results: bool,
    /// Whether denormal 16-bit and 64-bit operands are kept.
    pub keeps_other_inputs: bool,
    /// The same for results.
    pub keeps_other_results: bool,
}

impl Default for FloatMode {
    fn default() -> Self {
        Self {
            is_ieee: true,
            clamps_nan: true,
            keeps_single_inputs: true,
            keeps_single_results: true,
            keeps_other_inputs: true,
            keeps_other_results: true,
        }
    }
}

/// When the runtime launches a kernel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum KernelRole {
    /// When the program asks.
    #[default]
    Ordinary,
    /// When its code object has been loaded.
    Constructor,
    /// Before its code object is unloaded.
    Destructor,
}
