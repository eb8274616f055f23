//! Sites that cannot be recorded truly are errors, and what adds no code changes nothing.

use mclower::builder::{Callee, Live};
use mclower::mir::Reader;
use mclower::runtime::Location;
use mclower::{Emitter, MachineModule, StackMapFormat};

use crate::{assert_refused, code_of, link, module_of, records};

fn from_mir(lines: &[&str]) -> mclower::Result<MachineModule> {
    let text = format!("name: f\nbody: |\n  {}\n  RET undef $lr\n", lines.join("\n  "));
    Ok(Reader::new().triple("aarch64-linux-gnu").read(&text)?.into_module())
}

fn emit(line: &str) -> mclower::Result<Vec<u8>> {
    Emitter::new().object(&from_mir(&[line])?)
}

#[test]
fn a_debug_value_covers_none_of_a_shadow() {
    let (map, real) = ("STACKMAP 1, 16", "$x0 = ADDXri $x0, 1, 0");
    let noisy = [map, "DBG_VALUE $x0, $noreg, !1, !DIExpression()", "$x1 = KILL $x1", "$x2 = IMPLICIT_DEF", real];
    for lines in [&[map, real][..], &noisy] {
        assert_eq!(code_of(&from_mir(lines).unwrap()), "nop; nop; add x0, x0, #1; ret");
    }
}

#[test]
fn numbers_that_do_not_fit_are_refused() {
    assert_refused(emit("STACKMAP 1, 0, 2, i128 18446744073709551621"), "18446744073709551621");
    assert_refused(emit("STACKMAP 1, 0, 0, $sp, 2147483648"), "`offset`");
    assert_refused(emit("STACKMAP 1, 0, 1, 8, $sp, -2147483649"), "`offset`");
    assert_refused(emit("STACKMAP 1, 0, 1, 65536, $sp, 0"), "`size`");
    let crowded = module_of(|code, _| {
        code.stack_map(1).live((0..=0xffff).map(Live::constant));
    });
    assert_refused(Emitter::new().object(&crowded), "65535");
}

#[test]
fn a_patch_must_hold_its_call_and_whole_instructions() {
    for (bytes, address, least) in [(12, 0x1000, 16), (16, u64::MAX << 2, 20), (18, 0x1000, 16), (u32::MAX - 3, 0, 0)] {
        let module = module_of(|code, _| {
            code.patchpoint(1, bytes).call(Callee::absolute(address));
        });
        assert_refused(Emitter::new().object(&module), &format!("a multiple of 4 from {least} "));
    }
    assert_refused(emit("STACKMAP 1, 6"), "a multiple of 4");
    assert_refused(emit("STATEPOINT 1, 2, 0, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0"), "a multiple of 4");
}

#[test]
fn malformed_sites_name_their_operand() {
    assert_refused(emit("STACKMAP 1, 0, 3, 0"), "the marker 0, 1 or 2");
    assert_refused(emit("STACKMAP 1, 0, $noreg"), "DWARF number");
    assert_refused(emit("PATCHPOINT 1, 0, 0, 4294967295, 0"), "`argument`");
    assert_refused(emit("STATEPOINT 1, 0, 0, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0"), "`callee`");
    assert_refused(emit("STATEPOINT 1, 0, 0, $x8, 2, 0, 2, 0, 2, 4294967295"), "`value`");
    assert_refused(emit("STATEPOINT 1, 0, 0, $x8, 2, 0, 2, 0, 2, 0, 2, 1, $x19, 2, 0, 2, 1, 0, 1"), "`derived`");
}

#[test]
fn an_undefined_register_is_recorded_like_any_other() {
    let linked =
        link(&from_mir(&["STACKMAP 1, 0, undef $w3, implicit $x4"]).unwrap(), Emitter::new(), StackMapFormat::Llvm);
    assert!(records(&linked)[0].locations().eq([Location::Register { register: 3, size: 4, offset: 0 }]));
}
