//! ARM's MIR: islands and their labels, what llc cannot make, and bad input. The bytes are the manual's.
#![cfg(feature = "arm")]

use mclower::Emitter;
use mclower::MachineModule;
use mclower::mir::{self, Reader};
use test_support::Suite;

use crate::{assert_survives_printing, body};

const A32: &str = "armv7a-linux-gnueabihf";
const THUMB: &str = "thumbv7a-linux-gnueabihf";

fn read(triple: &str, text: &str) -> mclower::Result<MachineModule> {
    let module = Reader::new().triple(triple).read(text)?.into_module();
    assert_survives_printing(&module);
    Ok(module)
}

/// The section of the function `f`, in hexadecimal.
fn code(triple: &str, text: &str) -> String {
    let module = read(triple, text).unwrap();
    let image = Emitter::new().image(&module).unwrap();
    let bytes = image.locate(module.find("f").unwrap()).unwrap().section().bytes();
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn with_constant(value: &str, is_target_specific: bool, lines: &str) -> String {
    let row = format!("constants:\n  - id: 0\n    value: '{value}'\n    isTargetSpecific: {is_target_specific}\nbody:");
    body(lines).replace("body:", &row)
}

fn with_table(lines: &str) -> String {
    body(lines)
        .replace("body:", "jumpTable:\n  kind: inline\n  entries:\n    - id: 0\n      blocks: [ '%bb.1' ]\nbody:")
}

#[test]
fn what_llc_wrote_gives_the_same_object_after_printing() {
    let mut cases = Suite::load().golden();
    cases.retain(|case| !case.is_assembly() && case.last_pass().starts_with("arm"));
    assert!(!cases.is_empty());
    for case in cases {
        let text = std::fs::read_to_string(case.golden_stem().with_added_extension("mir")).unwrap();
        let first = Reader::new().read(&text).unwrap();
        let printed = mir::print(first.module()).unwrap();
        let second = Reader::new().read(&printed).unwrap();
        assert_eq!(mir::print(second.module()).unwrap(), printed, "{}", case.name);
        let [first, second] = [first, second].map(|mir| Emitter::new().object(mir.module()).unwrap());
        assert!(first == second, "{}", case.name);
    }
}

#[test]
fn a_constant_has_a_label_for_each_copy() {
    let lines = "$r0 = LDRi12 %const.7, 0, 14, $noreg\n$r1 = LDRi12 %const.0, 0, 14, $noreg
        CONSTPOOL_ENTRY 0, %const.0, 4\nCONSTPOOL_ENTRY 7, %const.0, 4";
    assert_eq!(code(A32, &with_constant("i32 258", false, lines)), "04009fe504101fe50201000002010000");
}

#[test]
fn a_distance_counts_from_what_its_anchor_reads() {
    let lines = "bb.0:\n$r0 = PICADD $r0, 3, 14, $noreg\nCONSTPOOL_ENTRY 0, %const.0, 4";
    let text = with_constant("f-(LPC3+8)", true, lines);
    assert!(mir::print(&read(A32, &text).unwrap()).unwrap().contains("CONSTPOOL_DISTANCE 0, @f, 3, 8"));
    assert_eq!(code(A32, &body(&lines.replace("ENTRY 0, %const.0, 4", "DISTANCE 0, %bb.0, 3, 8"))), "00008fe0f8ffffff");
}

#[test]
fn stack_maps_and_patchpoints_have_the_nops_of_their_mode() {
    assert_eq!(code(A32, &body("STACKMAP 1, 8\nBX_RET 14, $noreg")), "00f020e31eff2fe1");
    // The shadow ends before an IT block.
    assert_eq!(code(THUMB, &body("STACKMAP 1, 4\nt2IT 0, 8\ntBX_RET 0, $cpsr")), "00bf00bf08bf7047");
    assert_eq!(code(THUMB, &body("PATCHPOINT 1, 12, 131073, 0, 0")), "40f2010cc0f2020ce04700bf");
}

#[test]
fn bad_input_is_named() {
    let load = "$r0 = LDRi12 %const.0, 0, 14, $noreg";
    let far = format!("{load}\n$r0 = SPACE 5000, $r0\nCONSTPOOL_ENTRY 0, %const.0, 4");
    let branch = "t2TBB_JT $pc, $r0, %jump-table.0, 0\nJUMPTABLE_TBB 0, %jump-table.0, 2";
    let cases = [
        (A32, body("$r0 = MOVi 257, 14, $noreg, $noreg"), "`imm` must be eight bits rotated"),
        (A32, body("$r0 = PICADD $d0, 0, 14, $noreg"), "`distance` must be a core register"),
        (A32, body("tBX_RET 14, $noreg"), "a Thumb instruction"),
        (A32, body(load), "constant `%const.0` is never defined"),
        (A32, body("CONSTPOOL_DISTANCE 0, @f, 3, 8"), "label `.LPC0_3` is never defined"),
        (A32, body("CONSTPOOL_ADDRESS 0, @f\nCONSTPOOL_ADDRESS 0, @f"), ".LCPI0_0"),
        (A32, body("CONSTPOOL_ADDRESS 0, target-flags(arm-lo16) @f"), "cannot stand on an address in a pool"),
        (A32, body("$sp = frame-setup BICri $sp, 7, 14, $noreg, $noreg"), "EHABI cannot describe"),
        (A32, body("STACKMAP 1, 6"), "a multiple of 4"),
        (A32, body("PATCHPOINT 1, 12, 4294967296, 0, 0"), "a 32-bit address"),
        (A32, with_constant("i32 1", false, &far), "4095"),
        (A32, with_constant("x", true, load), "constant `%const.0` is never defined"),
        (A32, with_constant("x(GOT_PREL)-(LPC0+8)", true, load), "expected a value such as"),
        (A32, with_constant("-(LPC0+8)", true, load), "a pool value with no name"),
        (THUMB, body("frame-setup tPUSH 14, $noreg, $d0"), "`list` must be a core register"),
        (THUMB, body("$sp = frame-setup tADDhirr $sp, $r4, 14, $noreg"), "has set to a number"),
        (THUMB, with_table("bb.1:\n$r0 = t2LEApcrelJT %jump-table.0, 14, $noreg"), "`.LJTI0_0` is never defined"),
        (THUMB, with_table(&format!("bb.1:\n{branch}")), "a table branch only goes ahead"),
        (THUMB, with_table(&format!("{branch}\n$r0 = SPACE 600, $r0\nbb.1:")), "301"),
        (THUMB, with_table("bb.1:\ntTBB_JT $pc, $r8, %jump-table.0, 0"), "a low register"),
    ];
    for (triple, text, message) in cases {
        let fault = read(triple, &text).and_then(|module| Emitter::new().object(&module)).unwrap_err().to_string();
        assert!(fault.contains(message), "{fault}\n{text}");
    }
}
