//! Symbols, relocations, data and constructors.

use std::sync::Mutex;

use mclower::ir::{Data, Linkage, Pointer, Structor, Variable};
use mclower::jit::Loader;
use mclower::{Align, Emitter};

use crate::support::*;

#[test]
fn every_kind_of_relocation_gives_the_address() {
    for code in ADDRESSES {
        let loaded = load(
            &assemble(&format!(
                "get: {}\n ret
                 .section .text.elsewhere, \"ax\"\n .globl elsewhere\n elsewhere: {}\n ret
                 .section .data.rel.ro, \"aw\"\n .balign 16\n .zero 0x730\n .globl datum\n datum: .quad datum, 0",
                code.replace("SYMBOL", "datum"),
                ADDRESSES[0].replace("SYMBOL", "datum"),
            )),
            &[],
        );
        assert_eq!(call(&loaded, "get", 0) as usize, address(&loaded, "datum"), "{code}");
    }
}

#[test]
fn callees_are_reached_however_far_they_lie() {
    // Code comes first in a module, so the zeros keep the two apart.
    let [mut library, mut program] = [(); 2].map(|()| module());
    for module in [&mut library, &mut program] {
        define_zeros(module, "room", 256 << 20);
    }
    define_constant_function(&mut library, "seven", 7);
    define_caller(&mut program, "calls_module", "seven");
    define_caller(&mut program, "calls_rust", "twice");
    define(&mut program, "jumps", |code, module| code.tail_call(module.declare("twice")));

    let library = load(&image(&library), &[]);
    let symbols = [("seven", library.symbol("seven").unwrap()), ("twice", twice as *const ())];
    let program = load(&image(&program), &symbols);
    assert!(symbols.iter().any(|symbol| symbol.1.addr().abs_diff(address(&program, "jumps")) > CALL_REACH));
    assert_eq!(["calls_module", "calls_rust", "jumps"].map(|name| call(&program, name, 21)), [7, 42, 42]);
}

#[test]
fn the_resolver_is_asked_once_for_each_symbol_that_is_used() {
    let mut module = module();
    module.declare("unused");
    for (name, callee) in [("first", "größe"), ("second", "größe"), ("third", "first")] {
        define_caller(&mut module, name, callee);
    }
    let mut asked = Vec::new();
    let resolve = |name: &str| {
        asked.push(name.to_owned());
        Some(twice as *const ())
    };
    // SAFETY: The callee has the type that it is called by.
    let loaded =
        unsafe { Loader::new().load(&Emitter::new().function_sections(true).image(&module).unwrap(), resolve) };
    assert_eq!(call(&loaded.unwrap(), "third", 4), 8);
    assert_eq!(asked, ["größe"]);
}

#[test]
fn the_c_library_can_be_called() {
    let mut module = module();
    define(&mut module, "length", |code, module| {
        code.load_address(ARGUMENT, module.string("eleven long"));
        code.tail_call(module.declare("strlen"));
    });
    assert_eq!(call(&load(&image(&module), &[]), "length", 0), 11);
    assert_eq!(mclower::jit::process_symbol("strlen\0"), None);
}

#[test]
fn a_weak_symbol_that_is_missing_is_null() {
    let mut module = module();
    let optional = module.declare("optional");
    module.attributes_mut(optional).unwrap().linkage = Linkage::Weak;
    define(&mut module, "get", |code, _| {
        code.load_address(RESULT, optional);
        code.ret();
    });
    assert_eq!(call(&load(&image(&module), &[]), "get", 0), 0);
    assert_eq!(call(&load(&image(&module), &[("optional", 0x1230 as _)]), "get", 0), 0x1230);
}

#[test]
fn each_load_has_variables_of_its_own() {
    for (linkage, align) in [(Linkage::External, 8), (Linkage::Internal, 1 << 20), (Linkage::Common, 256)] {
        let mut module = module();
        let counter = define_zeros(&mut module, "counter", 8);
        let attributes = module.attributes_mut(counter).unwrap();
        (attributes.linkage, attributes.align) = (linkage, Align::new(align).unwrap());
        define(&mut module, "get", |code, _| {
            code.load_address(ARGUMENT, counter);
            code.load(RESULT, (ARGUMENT, 0));
            code.ret();
        });
        let image = image(&module);
        let [first, second] = [(); 2].map(|()| load(&image, &[]));
        assert!(address(&first, "counter").is_multiple_of(align as usize));
        // SAFETY: The variable is a word.
        unsafe { *first.symbol("counter").unwrap().cast::<i64>().cast_mut() = 5 };
        assert_eq!([call(&first, "get", 0), call(&second, "get", 0)], [5, 0], "{linkage:?}");
    }
}

#[test]
fn only_variables_are_writable_and_they_cannot_run() {
    let mut module = module();
    let function = define_constant_function(&mut module, "function", 0);
    define_zeros(&mut module, "variable", 8);
    let (table, mut data) = (module.declare("table"), Data::new());
    data.push_zeros(1 << 16).push_pointer(Pointer::new(function, 8));
    module.define(table, Variable::constant(data)).unwrap();

    let loaded = load(&image(&module), &[]);
    let entry = address(&loaded, "table") + (1 << 16);
    // SAFETY: The table ends with a pointer.
    assert_eq!(unsafe { (entry as *const usize).read_unaligned() }, address(&loaded, "function"));
    let places = [address(&loaded, "function"), entry, address(&loaded, "variable")];
    let [code, constants, variables] = places.map(|place| protection(place).unwrap());
    assert_eq!([code, variables], ["r-x", "rw-"]);
    // qemu lists constants in one line with the code before them.
    assert!(constants == "r--" || IS_EMULATED && constants == "r-x", "{constants}");
    assert!(places.iter().all(|&place| loaded.contains(place as u64)));
    assert!(!loaded.contains(twice as *const () as u64));
}

#[test]
fn a_label_has_an_address() {
    let (mut module, mut second) = (module(), None);
    let function = define(&mut module, "function", |code, _| {
        let label = *second.insert(code.label());
        code.load_address(RESULT, label);
        code.bind(label);
        code.ret();
    });
    let image = image(&module);
    let loaded = load(&image, &[]);
    let label = loaded.address_of(image.locate_label(function, second.unwrap()).unwrap()).unwrap();
    assert_eq!(call(&loaded, "function", 0) as usize, label.addr());
}

#[test]
fn an_empty_module_loads() {
    assert_eq!(load(&image(&module()), &[]).symbol("main"), None);
}

#[test]
fn constructors_run_on_load_and_destructors_on_drop() {
    static STEPS: Mutex<Vec<i64>> = Mutex::new(Vec::new());
    extern "C" fn note(step: i64) {
        STEPS.lock().unwrap().push(step);
    }

    let mut module = module();
    for (step, priority) in [(3, u16::MAX), (2, 1000), (1, 200)] {
        let mut structor = Structor::new(define(&mut module, &format!("step{step}"), |code, module| {
            code.load_immediate(ARGUMENT, step);
            code.tail_call(module.declare("note"));
        }));
        structor.priority = priority;
        module.module_attributes_mut().constructors.push(structor);
        module.module_attributes_mut().destructors.push(structor);
    }
    let loaded = load(&image(&module), &[("note", note as _)]);
    note(0);
    drop(loaded);
    assert_eq!(*STEPS.lock().unwrap(), [1, 2, 3, 0, 3, 2, 1]);
}
