//! SystemZ's MIR: what llc leaves out, what it cannot make, and bad input. The bytes are the manual's.
#![cfg(feature = "systemz")]

use mclower::Target;

use crate::any_target::{assert_golden_survives_printing, code_for, fault_for};
use crate::body;

const TRIPLE: &str = "s390x-linux-gnu";

fn code(lines: &str) -> String {
    code_for(TRIPLE, &body(lines))
}

fn fault(text: &str) -> String {
    fault_for(TRIPLE, text)
}

#[test]
fn what_llc_wrote_survives_printing() {
    ["s390x/pseudos", "s390x/maps-patchpoints"].into_iter().for_each(assert_golden_survives_printing);
}

#[test]
fn the_least_alignment_of_the_memory_operands_is_the_hint() {
    let cases = [
        ("", 0),
        (":: (load (s128) from %ir.p)", 4),
        (":: (load (<2 x p0>) from %ir.p)", 4),
        (":: (load (s128) from %ir.p + 8, align 8, basealign 64)", 3),
        (":: (load (s128) from `ptr getelementptr (i8, ptr @f, i64 4)`, align 4)", 0),
        (":: (load syncscope(\"a\") monotonic (s128) from %ir.p, !tbaa !1)", 4),
        (":: (load (s128) from %ir.p, align 32), (load (s64) from %ir.q)", 3),
    ];
    for (memory, hint) in cases {
        assert_eq!(code(&format!("$v1 = VL $r2d, 0, $noreg {memory}")), format!("e7102000{hint}006"), "{memory}");
    }
}

#[test]
fn xplink_calls_are_followed_by_their_kind() {
    assert_eq!(code("CallBASR_XPLINK64 $r6d\nCallBASR_STACKEXT $r3d"), "0d7607000d330707");
    assert_eq!(code("CondReturn_XPLINK 14, 8\nReturn_XPLINK"), "4780700247f07002");
}

#[test]
fn an_assist_may_lack_its_second_register() {
    assert_eq!(code("PPA $r1d, $noreg, 1"), "b2e81010");
}

#[test]
fn a_shadow_ends_after_a_call() {
    assert_eq!(code("STACKMAP 1, 6\nCallBASR $r1d\n$r1d = LGR $r2d"), "470000000de1b9040012");
}

#[test]
fn statepoints_call_and_faulting_operations_load() {
    let statepoint = "STATEPOINT 1, 0, 0, $r1d, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0";
    assert_eq!(code(&format!("{statepoint}\n$r2l = FAULTING_OP 1, %bb.1, L, $r3d, 4, $noreg\nbb.1:")), "0de158203004");
}

#[test]
fn a_branch_is_widened_one_halfword_past_its_reach() {
    let over = |branch: &str, bytes: u32| {
        let all = code(&format!("{branch}\nINLINEASM &\".space {bytes}\", 1\nbb.1:\nReturn"));
        all[..all.len() - 2 * (bytes as usize + 2)].to_string()
    };
    assert_eq!(over("BRC 14, 8, %bb.1", 65530), "a7847fff");
    assert_eq!(over("BRC 14, 8, %bb.1", 65532), "c08400008001");
    assert_eq!(over("J %bb.1", 65532), "c0f400008001");
    assert_eq!(over("CGIJ $r2d, 5, 8, %bb.1", 65528), "ec287fff057c");
    assert_eq!(over("CGIJ $r2d, 5, 8, %bb.1", 65530), "ec280005057ca7f40005c0f400008000");
    assert_eq!(over("$r2d = BRCTG $r2d, %bb.1", 65532), "a7270004a7f40005c0f400008001");
}

#[test]
fn bad_operands_are_named() {
    let cases = [
        ("PATCHPOINT 1, 7, 0, 0, 0", "bytes"),
        ("PATCHPOINT 1, 6, 4096, 0, 0", "bytes"),
        ("PATCHPOINT 1, 6, $r0d, 0, 0", "callee"),
        ("CallBASR $r0d", "callee"),
        ("$r1l = NILL64 $r1l, 1", "dest"),
        ("EXRL_Pseudo 1968, $r1d, $r2d, 4096, $r3d, 0", "to_offset"),
        ("EXRL_Pseudo 1968, $r0d, $r2d, 0, $r3d, 0", "length"),
        ("EXRL_Pseudo LGR, $r1d, $r2d, 0, $r3d, 0", "opcode"),
        ("EXRL_Pseudo 1969, $r1d, $r2d, 0, $r3d, 0", "opcode number 1969"),
        ("PATCHABLE_RET Trap", "opcode"),
        ("PATCHABLE_TAIL_CALL", "XRay"),
        ("$r1d = ADA_ENTRY @f, $r5d, 0", "z/OS"),
        ("INLINEASM &\"lgr $0, ${0:N}\", 1, 9, $r2d", "${0:N}"),
        ("$v1 = VL $r2d, 0, $noreg :: (load (s128), align 3)", "align"),
    ];
    for (line, wanted) in cases {
        let message = fault(&body(line));
        assert!(message.contains(wanted), "{line}: {message}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    assert!(Target::new("s390x-ibm-zos").unwrap_err().to_string().contains("z/OS"));
    let pool = "constants:\n  - id: 0\n    value: '0x559cd7071920@0'\n    isTargetSpecific: true\n";
    assert!(fault(&format!("{}{pool}", body("Return"))).contains("thread-local"));
}
