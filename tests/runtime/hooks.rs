//! Instrumentation from the builder.

use mclower::Emitter;
use mclower::aarch64::{Builder, Frame, TagCheck, op::BLR, reg::*};
use test_support::Linked;

use crate::{assert_refused, code_of, llvm_object, module_of, new_module};

#[test]
fn tag_checks_call_the_routines_that_llvm_makes_of_the_golden_source() {
    let module = module_of(|code, _| {
        let short = |bytes| TagCheck::load(bytes).short_granules();
        code.check_tag(X2, TagCheck::store(8));
        [TagCheck::load(4).recover(), TagCheck::load(16), TagCheck::load(1).recover().kernel().match_all(0xff)]
            .into_iter()
            .for_each(|check| code.check_tag(X1, check));
        [short(1), TagCheck::store(16).recover().short_granules(), short(8).kernel(), short(4).fixed_shadow(1 << 42)]
            .into_iter()
            .for_each(|check| code.check_tag(X0, check));
        code.check_tag(X0, TagCheck::load(4).fixed_shadow(0));
        code.check_tag(FP, short(8));
    });
    let routines = |object| {
        let symbols = Linked::new(&[object], "").symbols;
        Vec::from_iter(symbols.into_keys().filter(|name| name.starts_with("__hwasan_check")))
    };
    let (ours, llvm) = (routines(Emitter::new().object(&module).unwrap()), routines(llvm_object("hooks-hwasan")));
    assert_eq!(ours.len(), 10);
    assert!(ours.iter().all(|name| llvm.contains(name)), "{ours:?} against {llvm:?}");
}

#[test]
fn impossible_tag_checks_are_refused() {
    for bytes in [0, 3, 32] {
        let mut code = Builder::new(new_module().target());
        code.check_tag(X0, TagCheck::load(bytes));
        assert_refused(code.finish(), "1, 2, 4, 8 or 16");
    }
    let emit = |pointer, check| Emitter::new().object(&module_of(|code, _| code.check_tag(pointer, check)));
    assert_refused(emit(LR, TagCheck::load(1)), "a register that a call preserves");
    assert_refused(emit(X0, TagCheck::load(1).fixed_shadow(0x1000)), "a multiple of 2^32");
}

#[test]
fn xray_lists_the_entry_each_event_and_each_exit() {
    let module = module_of(|code, callee| {
        code.xray_entry();
        code.prologue(Frame::new());
        code.xray_custom_event();
        code.xray_typed_event();
        code.tail_call(callee);
        code.ret();
    });
    let sled = format!("b #32{}", "; nop".repeat(7));
    let code = code_of(&module);
    assert!(code.starts_with(&sled) && code.ends_with(&format!("ldp x29, x30, [sp], #16; {sled}; ret")), "{code}");
    let table = Linked::new(&[Emitter::new().object(&module).unwrap()], "xray_instr_map").bytes;
    assert_eq!(Vec::from_iter(table.chunks(32).map(|entry| entry[16])), [0, 4, 5, 2, 1]);
}

#[test]
fn a_patchable_entry_is_listed_after_its_branch_target() {
    let module = module_of(|code, _| {
        code.call_target();
        code.patchable_entry(2);
        code.jump_target();
        code.ret();
    });
    assert_eq!(code_of(&module), "hint #34; nop; nop; hint #36; ret");
    let list = Linked::new(&[Emitter::new().object(&module).unwrap()], "__patchable_function_entries");
    assert_eq!(list.bytes, (list.symbols["f"] + 4).to_le_bytes());

    let mut code = Builder::new(module.target());
    code.xray_entry();
    code.patchable_entry(1);
    assert_refused(code.finish(), "only one");
}

#[test]
fn a_protected_call_checks_its_callee_and_its_return_address() {
    let code = code_of(&module_of(|code, _| {
        code.prologue(Frame::new().sign_return_address());
        code.check_callee_type(X0, 0xffff_fffe);
        code.ins(BLR, (X0,));
        code.ret();
    }));
    assert!(code.starts_with("hint #25; stp") && code.ends_with("[sp], #16; hint #29; ret"), "{code}");
    assert!(code.contains("ldur w16, [x0, #-4]; movk w17, #65534; movk w17, #65535, lsl #16; cmp w16, w17"), "{code}");
    assert!(code.contains("brk #0x8220; blr x0"), "{code}");
}
