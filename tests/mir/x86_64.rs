//! x86-64's MIR: what llc cannot make, where it is wrong, and bad input. The bytes are the manual's.
#![cfg(feature = "x86_64")]

use mclower::{Emitter, Target};

use crate::any_target::{assert_golden_survives_printing, code_for, fault_for, read_for};
use crate::body;

const LINUX: &str = "x86_64-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";
const NO_VALUES: &str = "2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0";

fn code(lines: &str) -> String {
    code_for(LINUX, &body(lines))
}

fn assembly(triple: &str, text: &str) -> String {
    Emitter::new().assembly(&read_for(triple, text).unwrap()).unwrap()
}

#[test]
fn what_llc_wrote_survives_printing() {
    ["x86_64/code-large", "x86_64/inline-asm", "x86_64/pseudos", "x86_64-msvc/code"]
        .into_iter()
        .for_each(assert_golden_survives_printing);
}

#[test]
fn shorter_forms_are_taken_inside_a_shadow_as_outside() {
    let cases = [
        ("$ecx = ADD32ri $ecx, 127", "83c17f"),
        ("$ecx = ADD32ri $ecx, 128", "81c180000000"),
        ("$eax = ADD32ri $eax, 128", "0580000000"),
        ("$rdx = SHL64ri $rdx, 1", "48d1e2"),
        ("$rax = MOVSX64rr32 $eax", "4898"),
        ("$eax = MOVSX32rr16 $ax", "98"),
        ("$ax = MOVSX16rr8 $al", "6698"),
        ("$rax = MOVSX64rr32 $ecx", "4863c1"),
        ("$xmm0 = VADDPSrr $xmm1, $xmm8", "c5b858c1"),
        ("RET64 $eax, $edx", "c3"),
        ("RETI64 8, $eax", "c20800"),
        ("TAILJMPr64_REX $rax", "48ffe0"),
    ];
    for (line, bytes) in cases {
        assert_eq!(code(line), bytes, "{line}");
        assert_eq!(code(&format!("STACKMAP 1, {}\n{line}", bytes.len() / 2)), bytes, "{line}");
    }
}

#[test]
fn a_bit_scan_gets_a_prefix_only_if_its_flags_are_dead() {
    assert_eq!(code("$eax = BSF32rr undef $eax, $edi, implicit-def dead $eflags"), "f30fbcc7");
    assert_eq!(code("$eax = BSF32rr undef $eax, $edi, implicit-def $eflags"), "0fbcc7");
}

#[test]
fn nothing_returns_into_a_shadow() {
    assert_eq!(code("STACKMAP 1, 6\nINT3\nCALL64r $rax\nINT3"), "cc0f1f00ffd0cc");
    assert_eq!(code(&format!("STACKMAP 1, 3\nSTATEPOINT 2, 0, 0, $rax, {NO_VALUES}\nINT3")), "0f1f00ffd0cc");
    assert_eq!(code("STACKMAP 1, 3\nINLINEASM &\"call *%rax; int3\", 1"), "0f1f00ffd0cc");
    let thread_local = "TLS_addr64 $noreg, 1, $noreg, target-flags(x86-tlsgd) @v, $noreg";
    assert_eq!(code(&format!("STACKMAP 1, 17\n{thread_local}\nINT3")), "9066488d3d00000000666648e800000000cc");
}

#[test]
fn a_shadow_counts_only_the_bytes_of_its_block() {
    assert_eq!(code("STACKMAP 1, 3\nKILL\nINT3\nbb.1:\nINT3"), "cc6690cc");
}

#[test]
fn a_patchpoint_calls_any_address_in_thirteen_bytes() {
    assert_eq!(code("PATCHPOINT 1, 15, 16, 0, 0"), "49bb100000000000000041ffd36690");
    assert_eq!(code("PATCHPOINT 1, 3, $rax, 0, 0\nPATCHPOINT 2, 3, $r9, 0, 0"), "ffd09041ffd1");
}

#[test]
fn on_windows_a_statepoint_is_recorded_before_the_nop_that_follows_it() {
    let lines = format!(
        "PUSH64r $rbx\nSEH_PushReg $rbx\nSEH_EndPrologue\nSTATEPOINT 1, 0, 0, $rax, {NO_VALUES}\n\
         SEH_BeginEpilogue\n$rbx = POP64r\nSEH_EndEpilogue\nRET64"
    );
    assert_eq!(code_for(WINDOWS, &body(&lines)), "53ffd0905bc3");
    let text = assembly(WINDOWS, &body(&lines));
    assert!(text.contains("callq\t*%rax\n.Ltmp0:\n\tnop\n"), "{text}");
}

#[test]
fn only_microsofts_library_is_told_of_floats() {
    let module = |instruction: &str| {
        let llvm = crate::llvm(&format!("define void @f() {{\n  {instruction}\n  unreachable\n}}"));
        format!("{llvm}---\n{}...\n", body("RET64"))
    };
    let is_told = |triple, instruction| assembly(triple, &module(instruction)).contains("_fltused");
    assert!(is_told(WINDOWS, "%x = load double, ptr null"));
    assert!(!is_told(WINDOWS, "%double = alloca double"));
    assert!(!is_told("x86_64-w64-windows-gnu", "%x = load double, ptr null"));
}

#[test]
fn mach_o_counts_to_a_caught_types_got_entry_from_the_end_of_the_word() {
    let llvm = crate::llvm(
        "@caught = external global ptr\ndeclare void @routine()\ndefine void @f() personality ptr @routine { unreachable }",
    );
    let text =
        format!("{llvm}---\n{}...\n", body("EH_TYPE @caught\nEH_CALL_SITE %bb.1, 1\nCALL64r $rax\nbb.1:\nRET64"));
    assert!(assembly("x86_64-apple-macosx13.0", &text).contains("\t.long\t_caught@GOTPCREL+4\n"));
    assert_eq!(code_for("x86_64-apple-macosx13.0", &text), "ffd0c3");
}

#[test]
fn bad_instructions_are_named() {
    let cases = [
        ("$zmm0 = VADDPSZrr $zmm1, $zmm2", "AVX-512, APX and AMX are not supported"),
        ("$eax = ADD32rr_ND $ecx, $edx", "AVX-512, APX and AMX are not supported"),
        ("$r16 = MOV64rr $rax", "r16"),
        ("$xmm16 = VMOVAPSrr $xmm0", "xmm16"),
        ("$eax = MOV32rm $rax, 3, $rcx, 0, $noreg", "scale"),
        ("RET64 1", "operand"),
        ("TAILJMPr64", "takes the operands (target)"),
        ("MULX64Hrr", "but has 0"),
        ("TAILJMPd64 target-flags(x86-plt, x86-got) @g", "at most one"),
        ("CALL64m $rip, 1, $noreg, target-flags(x86-dllimport) @g, $noreg", "only Windows"),
        ("TLS_addr64 $noreg, 1, $noreg, 4, $noreg", "variable"),
        ("PATCHPOINT 1, 12, 16, 0, 0", "from 13"),
        ("PATCHPOINT 1, 12, $eax, 0, 0", "a 64-bit general register"),
        ("STACKMAP 1, 4294967295", "shadow_bytes"),
        ("PATCHABLE_OP 16", "0 to 15"),
        ("PATCHABLE_RET INT3", "a return"),
        ("PATCHABLE_TAIL_CALL RET64", "a tail call"),
        ("PATCHABLE_EVENT_CALL $xmm0, $rsi", "a general register"),
        ("$eax = FAULTING_OP 1, %bb.0, 65535", "opcode number 65535"),
        ("KCFI_CHECK $rax, 4294967296", "a 32-bit number"),
        ("SEH_PushReg 57", "LLVM 22's number"),
        ("INLINEASM &\"mov eax, 1\", 5", "Intel's syntax"),
        ("INLINEASM &\"incb ${0:h}\", 1, 9, $rsi", "cannot be written as `${0:h}`"),
    ];
    for (line, wanted) in cases {
        let found = fault_for(LINUX, &body(line));
        assert!(found.contains(wanted), "{line}: {found}");
    }
    assert!(Target::new("x86_64-linux-gnux32").unwrap_err().to_string().contains("32-bit pointers"));
}
