//! Where in a module each instruction belongs.

use mclower_emit::Opcode;
use mclower_emit::spirv::{Entry, op};

use super::Pseudo;

/// The parts of a module, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Capabilities,
    Extensions,
    Sets,
    MemoryModel,
    EntryPoints,
    Modes,
    Sources,
    Names,
    Processes,
    Decorations,
    /// Types, constants and variables.
    Declarations,
    /// Functions with no code. The start of any function belongs here until it is known to have some.
    Prototypes,
    Code,
}

impl Section {
    pub(super) const COUNT: usize = Self::Code as usize + 1;

    pub(super) fn of(opcode: Opcode) -> Self {
        match opcode {
            op::OpCapability => Self::Capabilities,
            op::OpExtension => Self::Extensions,
            op::OpExtInstImport => Self::Sets,
            op::OpMemoryModel | op::OpSamplerImageAddressingModeNV => Self::MemoryModel,
            op::OpEntryPoint => Self::EntryPoints,
            op::OpExecutionMode | op::OpExecutionModeId => Self::Modes,
            op::OpString | op::OpSource | op::OpSourceContinued | op::OpSourceExtension => Self::Sources,
            op::OpName | op::OpMemberName => Self::Names,
            op::OpModuleProcessed => Self::Processes,
            op::OpDecorate
            | op::OpDecorateId
            | op::OpDecorateString
            | op::OpMemberDecorate
            | op::OpMemberDecorateString
            | op::OpDecorationGroup
            | op::OpGroupDecorate
            | op::OpGroupMemberDecorate => Self::Decorations,
            op::OpUndef | op::OpVariable | op::OpUntypedVariableKHR => Self::Declarations,
            op::OpFunction | op::OpFunctionParameter | op::OpFunctionEnd => Self::Prototypes,
            _ if Pseudo::of(opcode).is_some() => Self::Prototypes,
            _ if ["OpType", "OpConstant", "OpSpecConstant"].iter().any(|start| is_named(opcode, start)) => {
                Self::Declarations
            }
            _ => Self::Code,
        }
    }
}

/// Whether the opcode's name starts so. The grammar's tables do not group instructions in any other way.
pub(super) fn is_named(opcode: Opcode, start: &str) -> bool {
    Entry::of(opcode).is_ok_and(|entry| entry.name().starts_with(start))
}

pub(super) fn ends_block(opcode: Opcode) -> bool {
    matches!(
        opcode,
        op::OpBranch
            | op::OpBranchConditional
            | op::OpSwitch
            | op::OpReturn
            | op::OpReturnValue
            | op::OpKill
            | op::OpUnreachable
            | op::OpTerminateInvocation
            | op::OpIgnoreIntersectionKHR
            | op::OpTerminateRayKHR
            | op::OpEmitMeshTasksEXT
    )
}
