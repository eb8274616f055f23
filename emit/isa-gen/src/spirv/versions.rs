//! When each opcode and enumerant joined the core. The `rspirv` crate leaves this part of the grammar out.

/// For a kind: runs of values, as the first, the last and the minor version. What is in no run needs an extension.
type Runs = &'static [(u32, u32, u8)];

#[rustfmt::skip]
fn runs(kind: &str) -> Runs {
    match kind {
        "Op" => &[
            (0, 308, 0), (313, 320, 0), (321, 330, 1), (331, 332, 2), (333, 366, 3), (400, 403, 4), (4416, 4416, 6),
            (4450, 4455, 6), (5380, 5380, 6), (5632, 5633, 4),
        ],
        "ImageOperands" => &[(0, 128, 0), (256, 2048, 5), (4096, 8192, 4), (16384, 16384, 6), (65536, 65536, 0)],
        "FPFastMathMode" | "FunctionControl" => &[(0, 16, 0)],
        "LoopControl" => &[(0, 2, 0), (4, 8, 1), (16, 256, 4)],
        "MemorySemantics" => &[(0, 2048, 0), (4096, 32768, 5)],
        "MemoryAccess" => &[(0, 4, 0), (8, 32, 5)],
        "ExecutionModel" | "Dim" => &[(0, 6, 0)],
        "AddressingModel" => &[(0, 2, 0), (5348, 5348, 5)],
        "MemoryModel" => &[(0, 2, 0), (3, 3, 5)],
        "ExecutionMode" => &[(0, 31, 0), (33, 36, 1), (37, 39, 2), (4459, 4463, 4)],
        "StorageClass" => &[(0, 11, 0), (12, 12, 3), (5349, 5349, 5), (5402, 5402, 4)],
        "LinkageType" => &[(0, 1, 0)],
        "Decoration" => &[
            (0, 26, 0), (27, 27, 4), (28, 44, 0), (45, 45, 1), (46, 47, 2), (4469, 4470, 4), (5300, 5356, 5),
            (5634, 5635, 4),
        ],
        "BuiltIn" => &[(0, 4164, 0), (4416, 4426, 3), (4438, 4440, 3)],
        "Scope" => &[(0, 4, 0), (5, 5, 5)],
        "GroupOperation" => &[(0, 2, 0), (3, 3, 3)],
        "Capability" => &[
            (0, 57, 0), (58, 60, 1), (61, 68, 3), (69, 70, 5), (71, 71, 6), (4427, 4427, 3), (4433, 4442, 3),
            (4448, 4450, 5), (4464, 4468, 4), (5301, 5312, 5), (5345, 5347, 5), (5379, 5379, 6), (6016, 6019, 6),
        ],
        "PackedVectorFormat" => &[(0, 0, 6)],
        "OpenCl" | "Glsl" | "DebugInfo" | "SelectionControl" | "KernelProfilingInfo" | "SourceLanguage"
        | "SamplerAddressingMode" | "SamplerFilterMode" | "ImageFormat" | "ImageChannelOrder" | "ImageChannelDataType"
        | "FPRoundingMode" | "AccessQualifier" | "FunctionParameterAttribute" | "KernelEnqueueFlags" => {
            &[(0, u32::MAX, 0)]
        }
        _ => &[],
    }
}

/// The minor number of the first version that has this value, if any has.
pub(super) fn since(kind: &str, value: u32) -> Option<u8> {
    runs(kind).iter().find(|&&(first, last, _)| (first..=last).contains(&value)).map(|&(_, _, minor)| minor)
}
