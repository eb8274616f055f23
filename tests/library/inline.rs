//! Inline assembly in the builder: its operands, its errors, and its size.

use mclower::Emitter;
use mclower::aarch64::{op::*, reg::*};
use mclower::builder::AsmOperand;

use crate::{build, fault, lines};

#[test]
fn operands_are_written_as_their_modifiers_ask() {
    let found = lines(|code, module| {
        let (table, zero) = (AsmOperand::address(module.declare("a table")), AsmOperand::immediate(0));
        code.inline_assembly(
            "add ${0:w}, ${0:w}, ${1:w}; add $0, $0, ${2:n}",
            &[X1.into(), zero, AsmOperand::immediate(-4)],
        );
        code.inline_assembly("ldr ${0:s}, $1; cnt $0.8b, $0.8b ${:comment} $$", &[Q2.into(), AsmOperand::memory(SP)]);
        code.inline_assembly("$(adrp$|other$) $0, $1", &[LR.into(), table]);
    });
    let expected = ["add w1, w1, wzr", "add x1, x1, #4", "ldr s2, [sp]", "cnt v2.8b, v2.8b", "adrp x30, \"a table\""];
    assert_eq!(found, expected);
}

#[test]
fn a_fault_names_the_function_and_the_statement() {
    for (text, cause) in [
        ("nop; mov $0, #1 1", "`mov x0, #1 1`"),
        ("mov $1, #1", "there are 1"),
        ("fabs ${0:d}, d0", "`${0:d}`"),
        ("mov $x", "`$$`"),
        ("b 1f", "`1f` is never defined"),
    ] {
        let message = fault(|code, _| code.inline_assembly(text, &[X0.into()]));
        assert!(message.contains("in `f`") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_branch_is_widened_by_the_real_size() {
    let branches = |nops: usize| {
        let found = lines(|code, module| {
            module.module_attributes_mut().assembly = ".macro pad n\n.rept \\n\nnop\n.endr\n.endm".into();
            let end = code.label();
            code.ins(TBZW, (W0, 0, end));
            code.inline_assembly("once: .set count, $0; pad count", &[AsmOperand::immediate(nops as i64)]);
            code.bind(end);
        });
        found.len() - nops
    };
    assert_eq!([branches(8190), branches(8191)], [1, 2]);
}

#[test]
fn a_shadow_counts_the_bytes_that_nothing_can_lead_into() {
    for (text, nops) in
        [("yield; yield; yield", 0), ("// nothing", 3), ("yield; 1: yield", 2), ("yield; bl f; yield", 2)]
    {
        let found = lines(|code, _| {
            code.stack_map(1).shadow(12);
            code.inline_assembly(text, &[]);
        });
        assert_eq!(found.iter().filter(|line| *line == "nop").count(), nops, "{text}");
    }
}

#[test]
fn a_label_of_the_user_does_not_clash_with_ours_in_text() {
    let module = build(|code, _| {
        let top = code.here();
        code.inline_assembly(".LBB0_1: cbz x0, ${0:l}; b .LBB0_1", &[AsmOperand::address(top)]);
    })
    .unwrap();
    let (text, emitter) = (Emitter::new().assembly(&module).unwrap(), Emitter::new());
    let assembled = mclower::Assembler::new(module.target()).object(&text).unwrap();
    test_support::assert_same_object(&emitter.object(&module).unwrap(), &assembled);
}
