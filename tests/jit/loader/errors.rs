//! What cannot be loaded. `memory.rs` checks that it leaves nothing behind.

use mclower::image::Image;
use mclower::jit::{self, Loader};
use mclower::{ErrorKind, MachineModule, Target};

use crate::support::*;

fn refusal(image: &Image) -> mclower::Error {
    load_with(&Loader::new(), image, &[("far", (1_usize << 62) as _), ("counter", 8 as _)]).unwrap_err()
}

#[test]
fn an_unresolved_symbol_is_named_with_its_user() {
    let mut module = module();
    define_caller(&mut module, "first", "strlen");
    define_caller(&mut module, "second", "nowhere");
    let error = refusal(&image(&module));
    assert!(matches!(error.kind(), ErrorKind::Undefined { name, .. } if name == "nowhere"));
    assert_eq!(error.to_string(), "in `second`: symbol `nowhere` is never defined");
}

#[test]
fn a_module_for_another_target_is_refused() {
    let host = jit::host().unwrap();
    let mut triples =
        Vec::from(["pc-windows-msvc", "apple-macosx"].map(|rest| format!("{}-{rest}", host.architecture())));
    if cfg!(all(feature = "aarch64", feature = "x86_64")) {
        triples.push(if cfg!(target_arch = "x86_64") { "aarch64-linux-gnu" } else { "x86_64-linux-gnu" }.into());
    }
    for triple in triples {
        let error = refusal(&image(&MachineModule::new(Target::new(&triple).unwrap())));
        assert_eq!(error.to_string(), format!("the module is for {triple}, and this is {}", host.triple()));
    }
}

#[test]
fn a_relocation_that_cannot_reach_is_refused() {
    for (text, kind) in [NEAR_REFERENCE, (".long far", "32")] {
        let error = refusal(&assemble(&format!("user: {text}\n .size user, . - user")));
        assert!(matches!(error.kind(), ErrorKind::OutOfRange { .. }), "{error}");
        assert_eq!(error.symbol(), Some("user"));
        assert!(error.to_string().contains(&format!("{kind} to `far` must be ")), "{error}");
    }
}

#[test]
fn what_the_loader_cannot_honour_is_refused() {
    for (text, message) in [
        (THREAD_LOCAL_REFERENCE, "the thread-local variable `counter`"),
        (".section .tbss, \"awT\", @nobits\n .zero 8", "`.tbss`, which holds thread-local variables"),
        (".section .both, \"awx\"\n nop", "`.both`, which holds code that is writable"),
        (".section .ctors, \"aw\"\n .quad 0", "use `.init_array`"),
        (".type pick, @gnu_indirect_function\n pick: ret\n .data\n .quad pick", "its own ifunc `pick`"),
        (".section .note.text, \"\"\n note: .byte 0\n .data\n .quad note", "a section that is not allocated"),
        (".comm huge, 0x7fffffffffffffff", "the size of a loaded module is past the limit"),
        (".section .llvm_stackmaps, \"a\"\n .byte 3", "corrupt map"),
    ] {
        let error = refusal(&assemble(text));
        assert!(error.to_string().contains(message), "{text}: {error}");
    }
}

#[test]
fn only_code_is_given_as_a_function() {
    let loaded = load(&assemble("ret\n .data\n variable: .quad 0"), &[]);
    for name in ["variable", "missing"] {
        // SAFETY: Nothing is called.
        let error = unsafe { loaded.function::<extern "C" fn()>(name) }.unwrap_err();
        assert_eq!(error.to_string(), format!("function `{name}` is never defined"));
    }
}
