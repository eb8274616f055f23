//! What ARM's builder writes, and what it refuses.

use mclower::arm::{Builder, Cond, Frame, Index, Lanes, Shift, ShiftKind, op::*, reg::*};
use mclower::builder::Callee;
use mclower::runtime::FaultKind;
use mclower::{Emitter, MachineModule, RelocationModel, Target};

const THUMB: &str = "thumbv7-linux-gnueabihf";
const A32: &str = "armv7-linux-gnueabihf";

type Write = fn(&mut Builder);

fn module(triple: &str, write: impl FnOnce(&mut Builder)) -> mclower::Result<MachineModule> {
    let mut module = MachineModule::new(Target::new(triple)?);
    let (function, mut code) = (module.declare("f"), Builder::new(module.target()));
    write(&mut code);
    module.define(function, code.finish()?)?;
    Ok(module)
}

fn lines(triple: &str, write: impl FnOnce(&mut Builder)) -> mclower::Result<String> {
    let (module, emitter) = (module(triple, write)?, Emitter::new().relocation_model(RelocationModel::Static));
    emitter.object(&module)?;
    let listing = emitter.listing(&module)?;
    Ok(Vec::from_iter(listing.instructions().map(|each| each.text().unwrap().trim().replace('\t', " "))).join("; "))
}

#[test]
fn a_frame_holds_no_more_than_was_asked_for() {
    for (frame, expected) in [
        (Frame::new().leaf(), "bx lr"),
        (Frame::new().leaf().save([R4, R5]), "push {r4, r5}; pop {r4, r5}; bx lr"),
        (Frame::new().locals(1), "push.w {r11, lr}; mov r11, sp; sub sp, #8; add sp, #8; pop.w {r11, lr}; bx lr"),
        (Frame::new().leaf().save([D8, D9, D15]), "vpush {d15}; vpush {d8, d9}; vpop {d8, d9}; vpop {d15}; bx lr"),
    ] {
        let write = |code: &mut Builder| {
            code.prologue(frame);
            code.ret();
        };
        assert_eq!(lines(THUMB, write).unwrap(), expected);
    }
}

#[test]
fn conditional_instructions_share_it_blocks_until_one_is_full_or_branches() {
    let write = |code: &mut Builder| {
        code.when(Cond::Lt, |code| code.ins(tMOVi8, (R0, 1)));
        code.unless(Cond::Lt, |code| (0..4).for_each(|value| code.ins(tMOVi8, (R1, value))));
        code.when(Cond::Ge, |code| code.ins(tBLXr, (R2,)));
        code.when(Cond::Ge, |code| code.ins(tMOVr, (R0, R1)));
        code.here();
        code.when(Cond::Ge, |code| code.ins(tMOVr, (R0, R1)));
    };
    let expected = "iteee lt; movlt r0, #1; movge r1, #0; movge r1, #1; movge r1, #2; itt ge; movge r1, #3; blxge r2; \
                    it ge; movge r0, r1; it ge; movge r0, r1";
    assert_eq!(lines("thumbv7m-none-eabi", write).unwrap(), expected);
}

#[test]
fn typed_operands_become_llvms_numbers() {
    let cases: [(&str, Write, &str); 9] = [
        (THUMB, |code| code.ins_setting_flags(t2ADDrs, (R0, R1, R2, Shift::Asr(32))), "adds.w r0, r1, r2, asr #32"),
        (THUMB, |code| code.ins(VSTRS, (S1, R0, -1020)), "vstr s1, [r0, #-1020]"),
        (THUMB, |code| code.ins(VLDMDIA, (R0, [D17, D18])), "vldmia r0, {d17, d18}"),
        (A32, |code| code.ins(ADDrsr, (R0, R1, R2, R3, ShiftKind::Ror)), "add r0, r1, r2, ror r3"),
        (A32, |code| code.ins(ANDri, (R0, R1, 0xff00_0000u32)), "and r0, r1, #-16777216"),
        (A32, |code| code.ins(LDRrs, (R0, R1, R2, Index::Subtract(Shift::Rrx))), "ldr r0, [r1, -r2, rrx]"),
        (A32, |code| code.ins(LDRH, (R0, R1, R2, Index::Add(Shift::NONE))), "ldrh r0, [r1, r2]"),
        (A32, |code| code.ins(LDR_POST_IMM, (R0, R1, -4)), "ldr r0, [r1], #-4"),
        ("thumbv8.1m.main-none-eabi", |code| code.ins(MVE_VSTRWU32, (Q0, R0, 8, Lanes::All)), "vstrw.32 q0, [r0, #8]"),
    ];
    for (triple, write, expected) in cases {
        assert_eq!(lines(triple, write).unwrap(), expected);
    }
}

#[test]
fn a_pool_goes_before_a_jump_table_that_would_put_it_out_of_reach() {
    let write = |code: &mut Builder| {
        let (address, end) = (code.external("far"), code.label());
        code.load_address(R1, address);
        code.switch(R0, &[end; 1100], end);
        code.bind(end);
        code.ret();
    };
    for triple in [THUMB, A32] {
        let module = module(triple, write).unwrap();
        Emitter::new().object(&module).unwrap();
        let text = Emitter::new().assembly(&module).unwrap();
        assert!(text.split_once("far(GOT_PREL)").unwrap().1.matches("\tb").count() > 1100);
    }
}

#[test]
fn execute_only_code_has_no_literals() {
    let write = |code: &mut Builder| {
        code.attributes_mut().features = "+execute-only,+vfp2".into();
        let address = code.external("x");
        code.load_address(R0, address);
        code.load_float(D0, 2.0);
    };
    let expected = "movw r0, :lower16:x; movt r0, :upper16:x; \
                    mov.w r12, #0; vmov.32 d0[0], r12; mov.w r12, #1073741824; vmov.32 d0[1], r12";
    assert_eq!(lines("thumbv7em-none-eabihf", write).unwrap(), expected);
    let refusal = Emitter::new().object(&module("thumbv7em-none-eabihf", write).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("position-independent"), "{refusal}");
}

#[test]
fn errors_name_the_cause() {
    let cases: [(&str, Write, &[&str]); 28] = [
        (THUMB, |code| code.ins(t2ADDri, (R0, R1, 0x101)), &["t2ADDri", "`imm`", "257"]),
        (A32, |code| code.ins(ADDri, (R0, R1, 0x101)), &["ADDri", "`imm`", "257"]),
        (THUMB, |code| code.ins_setting_flags(tMOVi8, (R8, 1)), &["`rd`", "r8", "low register"]),
        (THUMB, |code| code.ins(tMOVi8, (R0, 1)), &["tMOVi8", "sets the flags outside"]),
        (THUMB, |code| code.when(Cond::Eq, |code| code.ins_setting_flags(tMOVi8, (R0, 1))), &["keeps the flags"]),
        (THUMB, |code| code.ins_setting_flags(t2MUL, (R0, R1, R2)), &["t2MUL", "sets the flags"]),
        (THUMB, |code| code.when(Cond::Eq, |code| code.ins(tCBZ, (R0, 4))), &["tCBZ", "condition"]),
        (THUMB, |code| code.when(Cond::Eq, |code| code.when(Cond::Ne, Builder::ret)), &["inside another"]),
        (THUMB, |code| code.when(Cond::Eq, |code| drop(code.patchpoint(1, 4))), &["PATCHPOINT", "condition"]),
        (THUMB, fault_under_a_condition, &["FAULTING_OP", "condition"]),
        (THUMB, load_from_too_far, &["t2LDRpci", "4095"]),
        (THUMB, |code| code.ins(MOVr, (R0, R1)), &["MOVr", "A32"]),
        (A32, |code| code.ins(tMOVr, (R0, R1)), &["tMOVr", "Thumb"]),
        (A32, |code| code.ins(ADDrsi, (R0, R1, R2, Shift::Lsl(32))), &["ADDrsi", "32"]),
        (A32, |code| code.ins(LDRH, (R0, R1, None, 256)), &["LDRH", "256"]),
        (THUMB, |code| code.ins(VLDRD, (D0, R0, 2)), &["VLDRD", "multiple of 4"]),
        (THUMB, |code| code.ins(t2LDMIA, (R0, [R2, R1])), &["t2LDMIA", "ascending"]),
        (THUMB, |code| code.load_immediate(R0, 1 << 32), &["`value`", "4294967296"]),
        (THUMB, |code| code.load(R0, (R12, 1 << 20)), &["`base`", "r12"]),
        (THUMB, |code| code.store(R12, (R0, 1 << 20)), &["`source`", "r12"]),
        (THUMB, |code| drop(code.patchpoint(1, 7)), &["`bytes`", "7"]),
        (A32, |code| drop(code.patchpoint(1, 6)), &["multiple of 4", "6"]),
        (THUMB, |code| _ = code.patchpoint(1, 16).call(Callee::absolute(1 << 40)), &["32"]),
        (THUMB, |code| code.prologue(Frame::new().save([R3])), &["but not r3"]),
        ("thumbv7m-none-eabi", |code| code.load_float(D0, 1.0), &["lack floating-point"]),
        ("thumbv6m-none-eabi", Builder::ret, &["only Thumb-1"]),
        ("armv4t-none-eabi", Builder::ret, &["ARMv5T"]),
        (A32, change_mode, &["before its first instruction"]),
    ];
    let errors = cases.map(|(triple, write, words)| {
        (format!("{:?}", lines(triple, write).map_err(|error| error.to_string())), words)
    });
    let is_right =
        |error: &str, words: &[&str]| error.starts_with("Err") && words.iter().all(|word| error.contains(word));
    let wrong = Vec::from_iter(errors.iter().filter(|(error, words)| !is_right(error, words)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn fault_under_a_condition(code: &mut Builder) {
    let handler = code.here();
    code.faulting(FaultKind::Load, handler, |code| code.when(Cond::Eq, |code| code.load(R0, R1)));
}

fn load_from_too_far(code: &mut Builder) {
    let place = code.here();
    code.patchpoint(1, 5000);
    code.ins(t2LDRpci, (R0, place));
}

fn change_mode(code: &mut Builder) {
    code.ret();
    code.attributes_mut().features = "+thumb-mode".into();
}

#[test]
fn a_call_goes_through_a_register_or_to_a_fixed_address() {
    let write: Write = |code| {
        code.call(Callee::absolute(0x100));
        code.when(Cond::Eq, |code| code.call(Callee::register(R3)));
    };
    assert_eq!(lines(A32, write).unwrap(), "mov r12, #256; blx r12; blxeq r3");
    assert_eq!(lines(THUMB, write).unwrap(), "mov.w r12, #256; blx r12; it eq; blxeq r3");
    assert!(lines(A32, |code| code.call(Callee::absolute(1 << 40))).is_err());
}
