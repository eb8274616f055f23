//! Stack maps and fault maps speak of live addresses.

use mclower::builder::Live;
use mclower::runtime::FaultKind;
use mclower::runtime::Location;
use mclower::{Emitter, StackMapFormat};

use crate::support::*;

#[test]
fn records_are_found_by_their_addresses() {
    for format in [StackMapFormat::Llvm, StackMapFormat::Compact] {
        let (mut module, mut labels) = (module(), Vec::new());
        define_constant_function(&mut module, "before", 0);
        let function = define(&mut module, "function", |code, module| {
            code.prologue(Frame::new().locals(16));
            code.statepoint(module.declare("before")).id(7).roots([Live::slot(SP, 8)]);
            let (access, handler) = (code.here(), code.label());
            code.faulting(FaultKind::Load, handler, |code| code.load(RESULT, (ARGUMENT, 8)));
            code.bind(handler);
            code.ret();
            labels.extend([access, handler]);
        });
        let image = Emitter::new().stack_maps(format).function_sections(true).image(&module).unwrap();
        let loaded = load(&image, &[]);
        let [access, handler] =
            [0, 1].map(|index| loaded.address_of(image.locate_label(function, labels[index]).unwrap()).unwrap() as u64);

        let record = loaded.stack_maps().find(access).unwrap().unwrap();
        assert_eq!((record.id(), record.function_address()), (7, address(&loaded, "function") as u64));
        let root = record.statepoint().unwrap().roots().next().unwrap();
        assert!(matches!(root.base, Location::Indirect { register: STACK_POINTER, offset: 8, .. }));
        assert_eq!(loaded.stack_maps().find(handler).unwrap(), None);
        assert_eq!(loaded.fault_maps().find(access).unwrap().handler_address(), handler);
        assert_eq!(loaded.fault_maps().find(handler), None);
    }
}

#[test]
fn a_module_without_maps_has_empty_ones() {
    let loaded = load(&assemble("ret"), &[]);
    assert_eq!((loaded.stack_maps().records().count(), loaded.fault_maps().faults().count()), (0, 0));
}
