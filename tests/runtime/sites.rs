//! The builder's stack maps, patchpoints, statepoints and faulting accesses.

use mclower::Emitter;
use mclower::aarch64::{Builder, Frame, op::*, reg::*};
use mclower::builder::{Callee, Live};
use mclower::runtime::{Endian, FaultKind, FaultMaps, Location};
use test_support::Linked;

use crate::{FORMATS, assert_refused, code_of, link, module_of, new_module, open, records};

fn slot(offset: i32) -> Location {
    Location::Indirect { register: 31, offset, size: 8 }
}

#[test]
fn a_statepoint_is_found_by_its_return_address() {
    let module = module_of(|code, callee| {
        code.prologue(Frame::new().locals(32));
        code.statepoint(callee)
            .id(9)
            .roots([Live::slot(SP, 0), X19.into()])
            .derived(Live::slot(SP, 0), Live::slot(SP, 8))
            .deopt([Live::constant(1 << 40), Live::slot(SP, 16)])
            .alloca(SP, 24);
        code.ret();
    });
    let returns_at = 4 * code_of(&module).split("; ").position(|line| line == "bl callee").unwrap() as u64 + 4;
    for format in FORMATS {
        let linked = link(&module, Emitter::new(), format);
        let record = open(&linked.bytes).unwrap().find(linked.symbols["f"] + returns_at).unwrap().unwrap();
        assert_eq!((record.id(), record.frame_size()), (9, Some(48)));
        let (statepoint, x19) = (record.statepoint().unwrap(), Location::Register { register: 19, size: 8, offset: 0 });
        let roots = Vec::from_iter(statepoint.roots().map(|root| (root.base, root.derived)));
        assert_eq!(roots, [(slot(0), slot(0)), (x19, x19), (slot(0), slot(8))]);
        assert_eq!(Vec::from_iter(statepoint.deopt_values()), [Location::Constant(1 << 40), slot(16)]);
        assert_eq!(Vec::from_iter(statepoint.allocas()), [Location::Direct { register: 31, offset: 24, size: 8 }]);
    }
}

#[test]
fn each_kind_of_callee_gets_its_call() {
    let module = module_of(|code, callee| {
        code.statepoint(Callee::register(X8));
        code.statepoint(Callee::NONE).patch_bytes(8);
        code.patchpoint(1, 8).call(callee);
        code.patchpoint(2, 16).call(Callee::absolute(0x1_0002_0004));
        code.patchpoint(3, 4);
    });
    let absolute = "mov x16, #4294967296; movk x16, #2, lsl #16; movk x16, #4; blr x16";
    assert_eq!(code_of(&module), format!("blr x8; nop; nop; bl callee; nop; {absolute}; nop"));
    for format in FORMATS {
        let linked = link(&module, Emitter::new(), format);
        assert_eq!(Vec::from_iter(records(&linked).iter().map(|record| record.offset())), [4, 12, 12, 20, 36]);
    }
}

#[test]
fn a_shadow_ends_at_a_call_or_a_label() {
    let module = module_of(|code, callee| {
        code.stack_map(1).shadow(12).live([X0]);
        code.load_immediate(X0, 1);
        code.call(callee);
        code.stack_map(2).shadow(4);
        code.here();
        code.stack_map(3).shadow(4);
        code.ret();
    });
    assert_eq!(code_of(&module), "nop; nop; mov x0, #1; bl callee; nop; ret");
}

#[test]
fn a_faulting_access_is_listed_with_its_handler() {
    let module = module_of(|code, _| {
        let handler = code.label();
        code.faulting(FaultKind::Load, handler, |code| code.ins(LDRXui, (X0, X1, 1)));
        code.faulting(FaultKind::Store, handler, |code| {
            code.load_immediate(X2, 1);
            code.ins(STRXui, (X2, X1, 0));
        });
        code.faulting(FaultKind::LoadStore, handler, |code| code.ins(LDRXpost, (X1, X0, 8)));
        code.bind(handler);
        code.ret();
    });
    assert_eq!(code_of(&module), "ldr x0, [x1, #8]; mov x2, #1; str x2, [x1]; ldr x0, [x1], #8; ret");
    let linked = Linked::new(&[Emitter::new().object(&module).unwrap()], ".llvm_faultmaps");
    let (maps, start) = (FaultMaps::with_endian(&linked.bytes, Endian::Little).unwrap(), linked.symbols["f"]);
    let found = [0, 4, 8, 12].map(|at| maps.find(start + at).map(|it| (it.kind(), it.handler_address() - start)));
    let listed = |kind| Some((kind, 16));
    assert_eq!(found, [listed(FaultKind::Load), None, listed(FaultKind::Store), listed(FaultKind::LoadStore)]);
}

#[test]
fn a_faulting_access_needs_an_instruction() {
    let mut code = Builder::new(new_module().target());
    let handler = code.here();
    code.ins(LDRXui, (X0, X1, 1));
    code.faulting(FaultKind::Load, handler, |_| {});
    assert_refused(code.finish(), "must end with a load or store");
}
