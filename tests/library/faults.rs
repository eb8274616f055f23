//! Wrong modules get an error that names the place.

use mclower::aarch64::{Shift, op::*, reg::*};
use mclower::ir::Variable;
use mclower::{Emitter, Target, mir};

use crate::{fault, new_module};

#[track_caller]
fn assert_mentions(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

#[test]
fn the_zero_register_and_sp_are_not_taken_for_each_other() {
    assert_mentions(&fault(|code, _| code.ins(ADDXri, (XZR, X1, 1, 0))), &["`f`", "ADDXri", "`rd`", "xzr"]);
    assert_mentions(&fault(|code, _| code.ins(ADDXrs, (X0, SP, X1, Shift::NONE))), &["ADDXrs", "`rn`", "sp"]);
    assert_mentions(&fault(|code, _| code.load(X0, XZR)), &["`rn`", "xzr"]);
}

#[test]
fn a_number_that_does_not_fit_is_not_cut() {
    assert_mentions(&fault(|code, _| code.ins(ADDXri, (X0, X1, 4096, 0))), &["ADDXri", "4095", "4096"]);
    assert_mentions(&fault(|code, _| code.ins(ANDXri, (X0, X1, 0x1234_u64))), &["ANDXri", "0x1234"]);
}

#[test]
fn a_label_is_placed_exactly_once() {
    let unplaced = fault(|code, _| {
        let label = code.label();
        code.jump(label);
    });
    assert_mentions(&unplaced, &["`f`", "label", "never defined"]);
    let twice = fault(|code, _| {
        let label = code.here();
        code.bind(label);
    });
    assert_mentions(&twice, &["label", "defined twice"]);
}

#[test]
fn a_symbol_is_defined_once() {
    let mut module = new_module();
    let global = module.declare("x");
    module.define(global, Variable::mutable(&[1u8][..])).unwrap();
    let error = module.define(global, Variable::mutable(&[2u8][..])).unwrap_err();
    assert_mentions(&error.to_string(), &["`x`", "defined twice"]);
}

#[test]
fn an_unknown_architecture_lists_the_known_ones() {
    assert_mentions(&Target::new("vax-dec-ultrix").unwrap_err().to_string(), &["`vax`", "aarch64"]);
}

#[test]
fn the_verifier_reports_every_wrong_count_kind_class_and_range() {
    let text = "name: f\nbody: |\n  bb.0:\n    $x0 = ADDXri $x1, 1\n    $x0 = ADDXri $x1, $x2, 0\n    \
                $x0 = ADDXri $w1, 1, 0\n    $x0 = ADDXri $x1, 1, 0\n    $x0 = ADDXri $x1, 1, 5\n";
    let read = mir::Reader::new().triple("aarch64-linux-gnu").read(text).unwrap();
    let errors = Emitter::new().verify(read.module()).unwrap_err();
    let found: Vec<_> =
        errors.into_iter().map(|error| (error.operand(), read.locate(error, text).position().unwrap().line)).collect();
    assert_eq!(found, [(None, 4), (Some(2), 5), (Some(1), 6), (Some(3), 8)]);
}
