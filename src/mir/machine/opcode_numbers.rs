//! A few pseudo-instructions wrap a real one, and LLVM writes its opcode as a number that only LLVM 22 knows.

use crate::Target;

/// Which input of the pseudo-instruction `name` is the opcode that it wraps.
pub(in crate::mir) fn wrapped_opcode_position(name: &str) -> Option<u8> {
    match name {
        "FAULTING_OP" => Some(2),
        "PATCHABLE_RET" | "PATCHABLE_TAIL_CALL" | "EXRL_Pseudo" => Some(0),
        _ => None,
    }
}

/// The name of an opcode that LLVM may wrap.
pub(super) fn llvm_opcode_name(target: &Target, number: u16) -> Option<&'static str> {
    let table = match target.architecture() {
        "aarch64" => AARCH64,
        "s390x" => SYSTEMZ,
        "x86_64" if cfg!(feature = "x86_64") => return name_in_runs(X86_64, number),
        _ => return None,
    };
    table.iter().find(|&&(known, _)| known == number).map(|&(_, name)| name)
}

/// Each word is `NUMBER:NAME`, or the name alone of the opcode that follows the one before it.
fn name_in_runs(runs: &'static str, wanted: u16) -> Option<&'static str> {
    let mut number = 0;
    runs.split_ascii_whitespace().find_map(|word| {
        let name;
        (number, name) = match word.split_once(':') {
            Some((stated, name)) => (stated.parse().ok()?, name),
            None => (number + 1, word),
        };
        (number == wanted).then_some(name)
    })
}

/// What has a memory operand, and the returns and tail calls that XRay wraps.
const X86_64: &str = include_str!("opcode_numbers/x86_64.txt");

/// The numbers are those that `llvm-mc-22 --show-inst` prints.
type Table = &'static [(u16, &'static str)];

/// The loads and stores with a base, a fixed offset and no writeback, into which a null check can be folded.
#[rustfmt::skip]
const AARCH64: Table = &[
    (4768, "LDAPURBi"), (4769, "LDAPURHi"), (4770, "LDAPURSBWi"), (4771, "LDAPURSBXi"), (4772, "LDAPURSHWi"),
    (4773, "LDAPURSHXi"), (4774, "LDAPURSWi"), (4775, "LDAPURXi"), (4779, "LDAPURi"), (4953, "LDNPDi"),
    (4954, "LDNPQi"), (4955, "LDNPSi"), (4956, "LDNPWi"), (4957, "LDNPXi"), (5010, "LDPDi"), (5013, "LDPQi"),
    (5016, "LDPSWi"), (5019, "LDPSi"), (5022, "LDPWi"), (5025, "LDPXi"), (5036, "LDRBBui"), (5041, "LDRBui"),
    (5047, "LDRDui"), (5052, "LDRHHui"), (5057, "LDRHui"), (5063, "LDRQui"), (5068, "LDRSBWui"), (5073, "LDRSBXui"),
    (5078, "LDRSHWui"), (5083, "LDRSHXui"), (5089, "LDRSWui"), (5095, "LDRSui"), (5101, "LDRWui"), (5107, "LDRXui"),
    (5239, "LDURBBi"), (5240, "LDURBi"), (5241, "LDURDi"), (5242, "LDURHHi"), (5243, "LDURHi"), (5244, "LDURQi"),
    (5245, "LDURSBWi"), (5246, "LDURSBXi"), (5247, "LDURSHWi"), (5248, "LDURSHXi"), (5249, "LDURSWi"), (5250, "LDURSi"),
    (5251, "LDURWi"), (5252, "LDURXi"), (5690, "PRFMui"), (5691, "PRFUMi"), (7506, "STLURBi"), (7507, "STLURHi"),
    (7508, "STLURWi"), (7509, "STLURXi"), (7523, "STNPDi"), (7524, "STNPQi"), (7525, "STNPSi"), (7526, "STNPWi"),
    (7527, "STNPXi"), (7575, "STPDi"), (7578, "STPQi"), (7581, "STPSi"), (7584, "STPWi"), (7587, "STPXi"),
    (7594, "STRBBui"), (7599, "STRBui"), (7604, "STRDui"), (7609, "STRHHui"), (7614, "STRHui"), (7619, "STRQui"),
    (7624, "STRSui"), (7629, "STRWui"), (7634, "STRXui"), (7654, "STURBBi"), (7655, "STURBi"), (7656, "STURDi"),
    (7657, "STURHHi"), (7658, "STURHi"), (7659, "STURQi"), (7660, "STURSi"), (7661, "STURWi"), (7662, "STURXi"),
];

/// The returns and sibling calls that XRay wraps, and what `EXRL` gives a length to.
#[rustfmt::skip]
const SYSTEMZ: Table = &[
    (355, "CGIBCall"), (356, "CGIBReturn"), (357, "CGRBCall"), (358, "CGRBReturn"), (360, "CIBCall"),
    (361, "CIBReturn"), (365, "CLGIBCall"), (366, "CLGIBReturn"), (367, "CLGRBCall"), (368, "CLGRBReturn"),
    (369, "CLIBCall"), (370, "CLIBReturn"), (372, "CLRBCall"), (373, "CLRBReturn"), (376, "CRBCall"),
    (377, "CRBReturn"), (381, "CallBCR"), (382, "CallBR"), (385, "CallBRCL"), (386, "CallJG"), (387, "CondReturn"),
    (388, "CondReturn_XPLINK"), (499, "Return"), (500, "Return_XPLINK"), (942, "CLC"), (1968, "MVC"), (2005, "NC"),
    (2038, "OC"), (3285, "XC"),
];
