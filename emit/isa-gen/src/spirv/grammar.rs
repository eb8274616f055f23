//! The Khronos grammar, as the `rspirv` crate holds it, in one shape for opcodes and enumerants.

use rspirv::binary::Disassemble;
use rspirv::dr::Operand;
use rspirv::grammar::{self, BaseInstruction, LogicalOperand, OperandKind, OperandQuantifier};
use rspirv::spirv;

/// A set of named numbers.
pub(super) struct Kind {
    pub(super) name: &'static str,
    pub(super) is_mask: bool,
    pub(super) entries: Vec<Entry>,
}

/// An opcode, an enumerant or one bit of a mask.
pub(super) struct Entry {
    /// Its name as a Rust identifier.
    pub(super) identifier: String,
    pub(super) value: u32,
    pub(super) params: Vec<LogicalOperand>,
    pub(super) capabilities: Vec<spirv::Capability>,
    pub(super) extensions: Vec<&'static str>,
}

/// The crate cannot list an enum's values, so these are tried. The high ones are `ComponentType`'s.
fn possible_values() -> impl Iterator<Item = u32> {
    (0..0x4000).chain(1_000_491_000..1_000_492_000)
}

fn enumerant(identifier: String, value: u32, operand: &Operand) -> Entry {
    let (capabilities, extensions) = (operand.required_capabilities(), operand.required_extensions());
    Entry { identifier, value, params: operand.additional_operands(), capabilities, extensions }
}

macro_rules! enums {
    ($($kind:ident)*) => {[$({
        let entry = |value| spirv::$kind::from_u32(value).map(|it| enumerant(format!("{it:?}"), value, &it.into()));
        Kind { name: stringify!($kind), is_mask: false, entries: possible_values().filter_map(entry).collect() }
    }),*]};
}

macro_rules! masks {
    ($($kind:ident)*) => {[$({
        // The crate prints every empty mask as `None`, though some have a vendor's name for it.
        let vendor = ["KHR", "ARM"].into_iter().find(|it| spirv::$kind::from_name(&format!("NONE_{it}")).is_some());
        let name = |it: spirv::$kind| it.disassemble() + vendor.filter(|_| it.is_empty()).unwrap_or_default();
        let entry = |value| spirv::$kind::from_bits(value).map(|it| enumerant(name(it), value, &it.into()));
        let bits = [0].into_iter().chain((0..32).map(|bit| 1 << bit));
        Kind { name: stringify!($kind), is_mask: true, entries: bits.filter_map(entry).collect() }
    }),*]};
}

fn instructions<Op: Into<u32> + Copy + 'static>(
    name: &'static str,
    prefix: &str,
    table: impl Iterator<Item = &'static BaseInstruction<'static, Op>>,
) -> Kind {
    let entry = |instruction: &'static BaseInstruction<'static, Op>| Entry {
        identifier: format!("{prefix}{}", instruction.opname),
        value: instruction.opcode.into(),
        params: instruction.operands.to_vec(),
        capabilities: instruction.capabilities.to_vec(),
        extensions: instruction.extensions.to_vec(),
    };
    let mut entries: Vec<_> = table.map(entry).collect();
    entries.sort_by_key(|entry| entry.value);
    entries.dedup_by_key(|entry| entry.value);
    Kind { name, is_mask: false, entries }
}

/// Every kind, each with its entries in the order of their values. The core opcodes come first.
pub(super) fn kinds() -> Vec<Kind> {
    let debug_table = grammar::NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE.iter();
    let mut debug_info = instructions("DebugInfo", "", debug_table);
    // A non-semantic instruction takes only ids, and producers disagree on how many.
    let ids = LogicalOperand { kind: OperandKind::IdRef, quantifier: OperandQuantifier::ZeroOrMore };
    debug_info.entries.iter_mut().for_each(|entry| entry.params = vec![ids.clone()]);
    let mut kinds = vec![
        instructions("Op", "Op", grammar::INSTRUCTION_TABLE.iter()),
        instructions("OpenCl", "", grammar::OPENCL_STD_100_INSTRUCTION_TABLE.iter()),
        instructions("Glsl", "", grammar::GLSL_STD_450_INSTRUCTION_TABLE.iter()),
        debug_info,
    ];
    kinds.extend(masks! {
        ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemorySemantics MemoryAccess
        KernelProfilingInfo RayFlags FragmentShadingRate RawAccessChainOperands CooperativeMatrixOperands
        CooperativeMatrixReduce TensorAddressingOperands MatrixMultiplyAccumulateOperands TensorOperands
    });
    kinds.extend(enums! {
        SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass Dim SamplerAddressingMode
        SamplerFilterMode ImageFormat ImageChannelOrder ImageChannelDataType FPRoundingMode FPDenormMode
        QuantizationModes FPOperationMode OverflowModes LinkageType AccessQualifier HostAccessQualifier
        FunctionParameterAttribute Decoration BuiltIn Scope GroupOperation KernelEnqueueFlags Capability
        RayQueryIntersection RayQueryCommittedIntersectionType RayQueryCandidateIntersectionType PackedVectorFormat
        CooperativeMatrixLayout CooperativeMatrixUse TensorClampMode InitializationModeQualifier LoadCacheControl
        StoreCacheControl NamedMaximumNumberOfRegisters FPEncoding CooperativeVectorMatrixLayout ComponentType
    });
    kinds
}
