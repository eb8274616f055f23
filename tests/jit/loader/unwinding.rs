//! Rust's panics pass through loaded frames. `tests/tools/jit.rs` does the same with C++.

use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind};

use mclower::builder::Clause;

use crate::support::*;

extern "C-unwind" fn throw(number: i64) {
    resume_unwind(Box::new(number));
}

#[test]
fn a_panic_passes_through_the_frames_of_several_modules() {
    let [mut inner, mut outer] = [(); 2].map(|()| module());
    define(&mut inner, "large", |code, module| {
        code.prologue(Frame::new().omit_frame_pointer().locals(100_000));
        code.call(module.declare("throw"));
        code.ret();
    });
    define_caller(&mut outer, "middle", "large");
    define_caller(&mut outer, "entry", "middle");
    let inner = load(&image(&inner), &[("throw", throw as _)]);
    let outer = load(&image(&outer), &[("large", inner.symbol("large").unwrap())]);
    let payload = catch_unwind(|| call(&outer, "entry", 17)).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&17_i64));
}

#[test]
fn a_panic_runs_a_cleanup() {
    thread_local!(static CLEANUPS: Cell<u32> = const { Cell::new(0) });
    extern "C" fn clean_up() {
        CLEANUPS.set(CLEANUPS.get() + 1);
    }

    let mut module = module();
    define(&mut module, "guarded", |code, module| {
        code.personality(module.declare("__gcc_personality_v0"));
        code.prologue(Frame::new().locals(8));
        let pad = code.label();
        code.begin_try(pad, [Clause::Cleanup]);
        code.call(module.declare("throw"));
        code.end_try();
        code.ret();
        code.bind(pad);
        code.store(RESULT, (SP, 0));
        code.call(module.declare("clean_up"));
        code.load(ARGUMENT, (SP, 0));
        code.call(module.declare("_Unwind_Resume"));
    });
    let loaded = load(&image(&module), &[("throw", throw as _), ("clean_up", clean_up as _)]);
    let payload = catch_unwind(|| call(&loaded, "guarded", 3)).unwrap_err();
    assert_eq!((payload.downcast_ref(), CLEANUPS.get()), (Some(&3_i64), 1));
}
