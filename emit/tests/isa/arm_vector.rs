//! What the samples of ARM's floating point and Advanced SIMD do not show.

use mclower_emit::arm::isa::{Field, ISA, op, reg};
use mclower_emit::isa::{Features, NoSymbols};
use mclower_emit::{FixupKind, Inst, Operand, Reg};

use crate::harness::{AnyField, with_tab};

fn features(list: &str) -> Features {
    ISA.features("", list, |unknown| panic!("{unknown:?}"))
}

fn printed(inst: Inst, features: &Features) -> String {
    let mut text = String::new();
    ISA.print(inst, features, &mut text, &mut |_, _| {}).unwrap();
    text
}

#[test]
fn other_spellings_are_read_as_llvm_reads_them() {
    let neon = features("+armv8-a");
    for (written, meant) in [
        ("vadd.u16 q0, q1", "vadd.i16 q0, q0, q1"),
        ("vand.f32 d0, d1, d2", "vand d0, d1, d2"),
        ("vmov.i64 d0, d1", "vorr d0, d1, d1"),
        ("vcle.s8 d0, d1, d2", "vcge.s8 d0, d2, d1"),
        ("vzip.32 d0, d1", "vtrn.32 d0, d1"),
        ("vshll.u8 q0, d1, #8", "vshll.i8 q0, d1, #8"),
        ("vcvt.s32.f32 d0, d1, #0", "vcvt.s32.f32 d0, d1"),
        ("vmov.i32 d0, #0x01010101", "vmov.i8 d0, #0x1"),
        ("vmov.i32 d0, #-256", "vmvn.i32 d0, #0xff"),
        ("vand.i16 d0, #0xff00", "vbic.i16 d0, #0xff"),
        ("vmov.f32 d0, #0.0", "vmov.i32 d0, #0x0"),
        ("vld1.u8 {q0, q1}, [r0, :128]", "vld1.8 {d0, d1, d2, d3}, [r0:128]"),
        ("vld1.f32 {d0[]-d1[]}, [r0]", "vld1.32 {d0[], d1[]}, [r0]"),
        ("vld1.32 d0[1], [r0]", "vld1.32 {d0[1]}, [r0]"),
        ("vtbl.8 d0, {q1}, d0", "vtbl.8 d0, {d2, d3}, d0"),
        ("vpush.64 {q4-q5}", "vpush {d8, d9, d10, d11}"),
        ("vldm r0, {s0-s1}", "vldmia r0, {s0, s1}"),
        ("fmacs s0, s1, s2", "vmla.f32 s0, s1, s2"),
        ("fmdhr d0, r0", "vmov.32 d0[1], r0"),
        ("fconsts s0, #112", "vmov.f32 s0, #1.000000e+00"),
    ] {
        let inst = ISA.parse(written, &neon, &mut NoSymbols).unwrap();
        assert_eq!(printed(inst.inst(), &neon), with_tab(meant));
    }
}

#[test]
fn lists_and_immediates_that_have_no_encoding_name_their_operand() {
    for (text, operand) in [
        ("vld2.8 {d0, d3}, [r0]", "`vd`"),
        ("vld2.16 {d0[1], d1[2]}, [r0]", "`vd`"),
        ("vld1.32 {d0[2]}, [r0]", "`vd`"),
        ("vld1.8 {d0}, [r0:128]", "`align`"),
        ("vpush {d8, d10}", "`list`"),
        ("vmov.i32 d0, #0x1234", "`imm`"),
        ("vmov.f64 d0, #0.1", "`imm`"),
        ("vshl.i8 d0, d1, #8", "`shift`"),
        ("vmul.i16 d0, d1, d8[0]", "`vm`"),
    ] {
        let error = ISA.parse(text, &features("+armv8-a"), &mut NoSymbols).unwrap_err().to_string();
        assert!(error.contains(operand), "{text}: {error}");
    }
}

#[test]
fn a_small_unit_lacks_double_precision_and_the_high_registers() {
    let (small, large) = (features("+armv7-r,+vfp3d16sp"), features("+armv7-r,+vfp3"));
    for (text, feature) in
        [("vadd.f64 d0, d1, d2", "`fp64`"), ("vldr d16, [r0]", "`d32`"), ("vpop {d15, d16}", "`d32`")]
    {
        let error = ISA.parse(text, &small, &mut NoSymbols).unwrap_err().to_string();
        assert!(error.contains(feature), "{text}: {error}");
        let mut bytes = Vec::new();
        let inst = ISA.parse(text, &large, &mut NoSymbols).unwrap();
        ISA.encode(inst.inst(), &large, &mut bytes, &mut |_| {}).unwrap();
        assert_ne!(ISA.decode(&bytes, &small), Some((inst.clone(), 4)), "{text}");
        assert_eq!(ISA.decode(&bytes, &large), Some((inst, 4)), "{text}");
    }
}

#[test]
fn a_compiler_may_leave_out_of_an_immediate_what_its_opcode_implies() {
    let (d0, always, none) = (Operand::Reg(reg::D0.reg()), Operand::Imm(14), Operand::Reg(Reg::NONE));
    for (opcode, operands, text) in [
        (op::VMOVv2f32.opcode(), &[d0, Operand::Imm(112), always, none][..], "vmov.f32\td0, #1.000000e+00"),
        (op::VMVNv2i32.opcode(), &[d0, Operand::Imm(0xcff), always, none], "vmvn.i32\td0, #0xffff"),
        (op::VBICiv4i16.opcode(), &[d0, Operand::Imm(0x8ff), d0, always, none], "vbic.i16\td0, #0xff"),
    ] {
        assert_eq!(printed(Inst { opcode, operands }, &features("+armv8-a")), text);
    }
}

#[test]
fn a_load_from_a_label_has_the_field_of_its_mode() {
    for (mode, field) in [("+armv8-a", Field::Load8x4), ("+armv8-a,+thumb-mode", Field::WideLoad8x4)] {
        let (features, mut kinds) = (features(mode), Vec::new());
        let inst = ISA.parse("vldr d0, sym", &features, &mut AnyField).unwrap();
        ISA.encode(inst.inst(), &features, &mut Vec::new(), &mut |fixup| kinds.push(fixup.kind)).unwrap();
        assert_eq!(kinds, [FixupKind::Field(field as u8)]);
    }
}
