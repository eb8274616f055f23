//! What the builder's conveniences become.

use mclower::aarch64::{Frame, op::*, reg::*};
use mclower::builder::Callee;
use mclower::ir::{Address, Linkage, Variable};
use mclower::{Emitter, RelocationModel};

use crate::{build, lines};

#[test]
fn an_offset_takes_the_shortest_form_that_holds_it() {
    let code = lines(|code, _| {
        for offset in [32760, -256, 3, 32768] {
            code.load(X0, (X1, offset));
        }
        code.store(X16, (X1, 1 << 20));
    });
    let far = ["mov x16, #32768", "ldr x0, [x1, x16]", "mov x17, #1048576", "str x16, [x1, x17]"];
    assert_eq!(code[..3], ["ldr x0, [x1, #32760]", "ldur x0, [x1, #-256]", "ldur x0, [x1, #3]"]);
    assert_eq!(code[3..], far);
}

#[test]
fn any_number_can_be_added() {
    let code = lines(|code, _| {
        code.add_immediate(X0, X0, 0);
        code.add_immediate(X0, X1, -0x1001);
        code.add_immediate(SP, SP, 1 << 24);
    });
    assert_eq!(code, ["sub x0, x1, #1, lsl #12", "sub x0, x0, #1", "mov x16, #16777216", "add sp, sp, x16"]);
}

#[test]
fn only_a_symbol_that_may_lie_elsewhere_goes_through_the_got() {
    let code = lines(|code, module| {
        let (near, far) = (module.declare("near"), module.declare("far"));
        code.load_address(X0, Address::from(near).with_offset(8));
        code.load_address(X1, Address::from(far).with_offset(8));
        module.define(near, Variable::mutable(&[0u8; 16][..])).unwrap();
        module.attributes_mut(near).unwrap().linkage = Linkage::Internal;
    });
    assert_eq!(code[..2], ["adrp x0, near+8", "add x0, x0, :lo12:near+8"]);
    assert_eq!(code[2..], ["adrp x1, :got:far", "ldr x1, [x1, :got_lo12:far]", "add x1, x1, #8"]);
}

#[test]
fn code_at_a_fixed_address_needs_no_got() {
    let module = build(|code, module| code.load_address(X0, module.declare("far"))).unwrap();
    let text = Emitter::new().relocation_model(RelocationModel::Static).assembly(&module).unwrap();
    assert!(text.contains(":lo12:far") && !text.contains(":got"), "{text}");
}

#[test]
fn a_register_that_is_read_and_written_is_given_once() {
    assert_eq!(lines(|code, _| code.ins(MOVKXi, (X3, 7, 16))), ["movk x3, #7, lsl #16"]);
}

#[test]
fn labels_and_relocations_can_be_read_without_an_object_file() {
    let mut after_call = None;
    let module = build(|code, module| {
        code.call(module.declare("g"));
        after_call = Some(code.here());
        code.ret();
    })
    .unwrap();
    let image = Emitter::new().image(&module).unwrap();
    let place = image.locate_label(module.find("f").unwrap(), after_call.unwrap()).unwrap();
    assert_eq!(place.offset(), 4);
    assert_eq!(place.section().bytes(), [0, 0, 0, 0x94, 0xc0, 0x03, 0x5f, 0xd6]);
    let relocations: Vec<_> = place.section().relocations().map(|each| (each.kind(), each.symbol())).collect();
    assert_eq!(relocations, [(object::elf::R_AARCH64_CALL26, Some("g"))]);
}

#[test]
fn a_name_cannot_become_a_directive() {
    let module = build(|code, module| {
        code.prologue(Frame::new());
        code.call(module.declare("a\"\n.byte 1 // é"));
        code.load_address(X0, module.string("\"\n.byte 2"));
    })
    .unwrap();
    let text = Emitter::new().assembly(&module).unwrap();
    assert!(text.contains(r#"bl	"a\"\n.byte 1 // é""#), "{text}");
    assert!(!text.lines().any(|line| line.trim_start().starts_with(".byte")), "{text}");
}

#[test]
fn a_call_goes_through_a_register_or_to_a_fixed_address() {
    let code =
        lines(|code, _| [Callee::register(X3), Callee::absolute(0x1000)].into_iter().for_each(|to| code.call(to)));
    assert_eq!(code, ["blr x3", "mov x16, #4096", "blr x16"]);
    assert!(crate::fault(|code, _| code.call(Callee::NONE)).contains("no callee"));
}
