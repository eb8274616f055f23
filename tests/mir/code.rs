//! The documents of machine functions.

use mclower::ir::{Cfi, Data, InstrFlags, JumpTableKind, Linkage, Operand};
use mclower::mir;

use crate::{SAMPLE, attributes, body, definition, function, read};

/// What is left of a body once it has been read and printed.
fn kept(lines: &str) -> String {
    let text = mir::print(&read(&body(lines))).unwrap();
    let lines = text.split_once("body: |\n").unwrap().1.lines().map(str::trim);
    lines.filter(|line| !matches!(*line, "bb.0:" | "...") && !line.starts_with(';')).collect::<Vec<_>>().join("\n")
}

#[test]
fn what_does_not_change_the_output_is_dropped() {
    for (written, expected) in [
        ("renamable $x0 = nsw nuw ADDXri killed renamable $X1, 0x10, 0", "$x0 = ADDXri $x1, 16, 0"),
        (
            "dead early-clobber $sp, $lr = frame-destroy LDRXpost $sp(tied-def 0), 16",
            "$sp, $lr = frame-destroy LDRXpost $sp, 16",
        ),
        ("RET undef $lr, implicit killed $w0, debug-location !4 ; done", "RET $lr"),
        (
            "BLR $x8, csr_aarch64_aapcs, implicit-def $lr, cfi-type 7, debug-instr-number 1",
            "BLR $x8, csr_aarch64_aapcs",
        ),
        ("$x0 = LDRXui $x0, 0 :: (load (s64) from `{ ptr } @\"x{\"`, !tbaa !1)", "$x0 = LDRXui $x0, 0"),
        ("KILL debug-location !DILocation(line: 1, scope: !2)", "KILL"),
        ("DBG_VALUE $x0, $noreg, !1, !DIExpression(DW_OP_deref)\nDBG_LABEL !2\nB %bb.0.name", "B %bb.0"),
        ("successors: %bb.9(0x80000000)\nliveins: $x0\n# a note\n\nB &\"a b\" - 4", "B &\"a b\" - 4"),
        (
            "KILL _, $noreg, i64 -1, 18446744073709551615, float 1.0",
            "KILL $noreg, $noreg, -1, -1, double 0x3FF0000000000000",
        ),
        ("KILL CustomRegMask($x0,$x1), liveout($sp)", "KILL CustomRegMask($x0, $x1), liveout($sp)"),
    ] {
        assert_eq!(kept(written), expected);
    }
}

#[test]
fn the_clobbers_of_inline_assembly_stay_in_their_groups() {
    let written =
        r#"INLINEASM &"nop", 1 /* sideeffect */, 12 /* clobber */, implicit-def dead $x9, 13, 5, !7, implicit $sp"#;
    assert_eq!(kept(written), "INLINEASM &nop, 1, 12, $x9, 13, 5");
}

#[test]
fn symbols_around_an_instruction_become_labels() {
    let written = "RET $lr, pre-instr-symbol <mcsymbol .La>, post-instr-symbol <mcsymbol \"b c\">";
    assert_eq!(kept(written), "ANNOTATION_LABEL <mcsymbol .La>\nRET $lr\nANNOTATION_LABEL <mcsymbol \"b c\">");
    assert_eq!(kept("RET $lr, post-instr-symbol <mcsymbol >"), "RET $lr");
}

#[test]
fn the_members_of_a_bundle_are_flagged() {
    let module = read(&body("BUNDLE implicit $x0 :: (load (s8)) {\n  B @a\n  B @b\n}\nB @c"));
    let flags = function(&module, "f").instrs().map(|instr| instr.flags().contains(InstrFlags::BUNDLED));
    assert_eq!(flags.collect::<Vec<_>>(), [false, true, true, false]);
}

#[test]
fn a_wrapped_opcode_is_translated() {
    for written in ["5101", "LDRWui"] {
        let lines = format!("$w0 = FAULTING_OP 1, %bb.0, {written}, $x0, 5");
        assert_eq!(kept(&lines), "$w0 = FAULTING_OP 1, %bb.0, LDRWui, $x0, 5");
        let module = read(&body(&lines));
        let expected = Operand::Imm(module.target().opcode("LDRWui").unwrap().0.into());
        assert_eq!(function(&module, "f").instrs().next().unwrap().operands()[3], expected);
    }
}

#[test]
fn call_frame_information() {
    for (written, expected) in [
        ("def_cfa $w29, 16", Cfi::DefCfa(29, 16)),
        ("def_cfa_register $sp", Cfi::DefCfaRegister(31)),
        ("def_cfa_offset 32", Cfi::DefCfaOffset(32)),
        ("def_cfa_offset <mcsymbol >16", Cfi::DefCfaOffset(16)),
        ("adjust_cfa_offset -8", Cfi::AdjustCfaOffset(-8)),
        ("offset $b8, -24", Cfi::Offset(72, -24)),
        ("rel_offset $x19, 8", Cfi::RelOffset(19, 8)),
        ("val_offset %dwarfreg.999, 8", Cfi::ValOffset(999, 8)),
        ("register $lr, $x15", Cfi::Register(30, 15)),
        ("restore $w30", Cfi::Restore(30)),
        ("same_value $w19", Cfi::SameValue(19)),
        ("undefined $w30", Cfi::Undefined(30)),
        ("remember_state", Cfi::RememberState),
        ("restore_state", Cfi::RestoreState),
        ("window_save", Cfi::WindowSave),
        ("negate_ra_sign_state", Cfi::NegateRaState),
        ("negate_ra_sign_state_with_pc", Cfi::NegateRaStateWithPc),
        ("escape 0x0f, 0xff, debug-location !1", Cfi::Escape([15, 255].into())),
    ] {
        let module = read(&body(&format!("CFI_INSTRUCTION {written}")));
        let f = function(&module, "f");
        let &[Operand::Cfi(step)] = f.instrs().next().unwrap().operands() else { panic!("{written}") };
        assert_eq!(f.cfi(step), Ok(&expected));
        assert!(f.attributes().unwind_table);
    }
}

#[test]
fn blocks_keep_their_numbers() {
    let module = read(&body("bb.7.a (b) c: (%ir-block.\"d)\", align 16):\n  B %bb.2\nbb.2: ; the end\n  RET $lr"));
    let blocks =
        function(&module, "f").blocks().map(|(block, align, code)| (block.as_u32(), align.bytes(), code.count()));
    assert_eq!(blocks.collect::<Vec<_>>(), [(7, 16, 1), (2, 1, 1)]);
}

#[test]
fn without_llvm_ir_globals_are_declared_by_use() {
    let module = read("# @no\nname: f\nbody: |\n  B @g ; @no\n  B @\"h i\"\n  B &\"@no\"\n---\nname: g\nbody:\n");
    assert_eq!(module.globals().map(|global| module.name(global).unwrap()).collect::<Vec<_>>(), ["f", "g", "h i"]);
    assert_eq!(attributes(&module, "f").linkage, Linkage::External);
    assert!(!function(&module, "f").attributes().unwind_table && definition(&module, "h i").is_none());
}

#[test]
fn names_in_each_of_yamls_styles() {
    for (written, name) in
        [("é.1 # note", "é.1"), ("'a''b: c'", "a'b: c"), (r#""\x01\u00e9\t\"\_""#, "\x01é\t\"\u{a0}")]
    {
        assert!(read(&format!("name: {written}\nbody:")).find(name).is_some(), "{written}");
    }
}

#[test]
fn fields_in_block_style() {
    let module = read(SAMPLE);
    let main = function(&module, "main");
    let frame = main.attributes().frame;
    assert_eq!((frame.size, frame.align.bytes(), frame.dynamic), (16, 8, false));
    assert_eq!(attributes(&module, "main").align.bytes(), 16);
    let constants: Vec<_> = main.constants().map(|(_, constant)| (&constant.data, constant.align.bytes())).collect();
    assert_eq!(constants, [(&Data::from(&[1, 0, 0, 0, 255, 255, 255, 255]), 8)]);
    assert_eq!(format!("{:?}", main.jump_tables().map(|(_, blocks)| blocks).collect::<Vec<_>>()), "[[%bb.3, %bb.1]]");
}

#[test]
fn fields_in_flow_style_and_after_the_body() {
    let fields = "frameInfo: { maxAlignment: 0, stackSize: 48 }
stack:
- { id: 0, type: variable-sized }
constants: [ { id: 0, value: double 0.0 } ]
jumpTable: { kind: block-address, entries: [ { id: 0, blocks: [] } ] }";
    let module = read(&format!("{}{fields}", body("KILL %const.0, %jump-table.0")));
    let f = function(&module, "f");
    assert_eq!((f.attributes().frame.size, f.attributes().frame.dynamic), (48, true));
    assert_eq!(f.constants().map(|(_, constant)| constant.align.bytes()).collect::<Vec<_>>(), [8]);
    assert_eq!((f.attributes().jump_table_kind, f.jump_tables().len()), (JumpTableKind::BlockAddress, 1));
}
