//! `dis` and `inspect`: what they show of an object, and what they make of a damaged one.

use std::fs;
use std::process::{Command, Output};

use mclower::aarch64::{op::*, reg::*};
use mclower::builder::Live;
use mclower::runtime::FaultKind;
use mclower::{Disassembler, Emitter, MachineModule, ObjectFile, StackMapFormat};
use object::{Object, ObjectSection};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use test_support::{Suite, read, read_text, scratch};

use crate::build;

const FORMATS: [StackMapFormat; 2] = [StackMapFormat::Llvm, StackMapFormat::Compact];

/// `f` has every kind of site, and ends in a call that returns to the start of the next function.
fn with_sites(next: &str) -> MachineModule {
    let mut module = build(|code, module| {
        code.attributes_mut().frame.size = 32;
        let (again, handler) = (code.label(), code.label());
        code.faulting(FaultKind::Load, handler, |code| code.ins(LDRXui, (X1, X0, 1)));
        code.bind(again);
        code.patchpoint(5, 4).live([Live::register(W19), Live::address(FP, -16)]).live_out([Q3]);
        code.ins(CBNZX, (X1, again));
        code.bind(handler);
        let (object, inside) = (Live::slot(SP, 8), Live::slot(SP, 16));
        let throw = module.declare("throw");
        code.statepoint(throw).id(7).deopt([Live::constant(-1 << 40)]).derived(object, inside).alloca(SP, 24);
    })
    .unwrap();
    let (function, mut code) = (module.declare(next), mclower::aarch64::Builder::new(module.target()));
    code.stack_map(9);
    code.ret();
    module.define(function, code.finish().unwrap()).unwrap();
    module
}

fn object(format: StackMapFormat) -> Vec<u8> {
    Emitter::new().stack_maps(format).object(&with_sites("g")).unwrap()
}

fn listing(bytes: &[u8]) -> mclower::Result<String> {
    let file = ObjectFile::parse(bytes)?;
    Ok(Disassembler::new(&file.target()?).object(&file)?.to_string())
}

fn report(bytes: &[u8]) -> mclower::Result<(String, Value)> {
    let file = ObjectFile::parse(bytes)?;
    let inspection = file.inspect()?;
    Ok((inspection.to_string(), serde_json::from_str(&inspection.json().to_string()).unwrap()))
}

fn run(arguments: &str, input: &[u8]) -> Output {
    let folder = scratch();
    fs::write(folder.path().join("input"), input).unwrap();
    let mut mclower = Command::new(env!("CARGO_BIN_EXE_mclower"));
    mclower.current_dir(&folder).args(arguments.split(' ')).arg("input").output().unwrap()
}

#[test]
fn sites_stand_beside_their_instructions() {
    let expected = "section .text

0000000000000000 <f>:
       0: f9400401  ldr     x1, [x0, #8]             // faulting load, handler at 0xc
       4: d503201f  nop                              // stack map 5
       8: b5ffffe1  cbnz    x1, 0x4 <f+0x4>
       c: 94000000  bl      0xc                      // handler of the fault at 0x0; R_AARCH64_CALL26 throw
      10:                                            // statepoint 7 returns here

0000000000000010 <g>:
      10: d65f03c0  ret                              // stack map 9
";
    for format in FORMATS {
        assert_eq!(String::from_utf8(run("dis", &object(format)).stdout).unwrap(), expected);
    }
}

#[test]
fn the_tables_name_functions_registers_and_roles() {
    let expected = "
f: frame of 32 bytes
  offset    id  role        size  location
  +0x4      5   value 0        4  w19
                value 1        8  x29-16
                live out      16  q3
  +0x10     7   statepoint        calling convention 0, flags 0
                deopt 0           -1099511627776
                root 0         8  base [sp+8], derived [sp+16]
                alloca 0       8  sp+24

g: frame of 0 bytes
  offset    id  role        size  location
  +0x0      9   no values

Fault maps

  offset    kind        handler   function
  +0x0      load        +0xc      f

Unwind table in .eh_frame

f: 16 bytes, dwarf
  +0x0      cfa=sp+0

g: 4 bytes, dwarf
  +0x0      cfa=sp+0
";
    for (format, section) in FORMATS.into_iter().zip([".llvm_stackmaps", "mclower_stackmaps"]) {
        let tables = String::from_utf8(run("inspect", &object(format)).stdout).unwrap();
        assert_eq!(tables, format!("Stack maps in {section}\n{expected}"));
    }
}

#[test]
fn json_tells_apart_functions_that_each_start_a_section() {
    for format in FORMATS {
        let object = Emitter::new().stack_maps(format).function_sections(true).object(&with_sites("g")).unwrap();
        let maps: Value = serde_json::from_slice(&run("inspect --json", &object).stdout).unwrap();
        let function = |name| json!({ "name": name, "section": format!(".text.{name}"), "address": 0 });
        let slot = |offset| json!({ "kind": "indirect", "register": "sp", "dwarf": 31, "offset": offset, "size": 8 });
        let [patchpoint, statepoint, last] = &maps["stack_maps"].as_array().unwrap()[..] else { panic!("{maps}") };
        assert_eq!(patchpoint["live_outs"], json!([{ "register": "q3", "dwarf": 67, "size": 16 }]));
        assert_eq!(patchpoint["statepoint"], Value::Null);
        assert_eq!(statepoint["statepoint"]["deopt"], json!([{ "kind": "constant", "value": -1_i64 << 40 }]));
        assert_eq!(statepoint["statepoint"]["roots"], json!([{ "base": slot(8), "derived": slot(16) }]));
        assert_eq!([&statepoint["function"], &last["function"]], [&function("f"), &function("g")]);
        let fault = json!({ "function": function("f"), "kind": "load", "offset": 0, "handler_offset": 12 });
        assert_eq!(maps["fault_maps"], json!([fault]));
    }
}

#[test]
fn a_name_cannot_break_a_line_or_the_json() {
    let object = Emitter::new().object(&with_sites("é\"\n\u{1b}")).unwrap();
    assert!(listing(&object).unwrap().contains(r#" <é"\n\u{1b}>:"#));
    assert_eq!(report(&object).unwrap().1["stack_maps"][2]["function"]["name"], r#"é"\n\u{1b}"#);
}

#[test]
fn llvms_objects_are_decoded_whole() {
    for case in Suite::load().golden().iter().filter(|case| case.name.starts_with("aarch64/") && !case.is_assembly()) {
        let [object, assembly] = ["o", "s"].map(|extension| case.golden_stem().with_added_extension(extension));
        let (listing, assembly) = (listing(&read(object)).unwrap(), read_text(assembly));
        assert!(!listing.contains("<unknown>"), "{}", case.name);
        let calls = |text: &str| text.split_whitespace().filter(|word| ["bl", "blr", "ret"].contains(word)).count();
        assert_eq!(calls(&listing), calls(&assembly), "{}", case.name);
    }
}

#[test]
fn hex_gives_one_line_for_each() {
    let lines = "0x1f 0x20 0x03 0xd5\r\n\n[0xFF,0xff,0xff,0xff]\r0x1f 0x20\n0x20 0x7c 0xa2 0xc8 # cas";
    let text = |flags: &str| String::from_utf8(run(flags, lines.as_bytes()).stdout).unwrap();
    assert_eq!(text("dis --hex --triple=aarch64"), "nop\n<unknown>\n<unknown>\n<unknown>\n");
    assert!(text("dis --hex --triple=aarch64 --mattr=+lse").ends_with("cas\tx2, x0, [x1]\n"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let object = object(StackMapFormat::Llvm);
    let mut bad_map = object.clone();
    bad_map[object.windows(8).position(|bytes| bytes == [3, 0, 0, 0, 2, 0, 0, 0]).unwrap() + 5] = 0xff;
    for (input, cause) in [
        (&b""[..], "input: this is not an ELF, COFF or Mach-O file"),
        (b"!<arch>\n", "archives"),
        (&object[..object.len() - 1], "the file is damaged"),
        (&bad_map, "in `.llvm_stackmaps`: corrupt map"),
    ] {
        for Output { status, stdout, stderr } in ["dis", "inspect"].map(|command| run(command, input)) {
            let message = String::from_utf8(stderr).unwrap();
            assert!(status.code() == Some(1) && stdout.is_empty() && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn the_maps_of_an_unknown_target_go_by_dwarf_numbers() {
    let mut object = object(StackMapFormat::Llvm);
    let file = object::File::parse(&*object).unwrap();
    let tables = [".rela.llvm_stackmaps", ".rela.llvm_faultmaps"].map(|name| file.section_by_name(name).unwrap());
    for (start, size) in tables.map(|table| table.file_range().unwrap()) {
        for entry in object[start as usize..][..size as usize].chunks_exact_mut(24) {
            entry[8..12].copy_from_slice(&object::elf::R_RISCV_64.to_le_bytes());
        }
    }
    object[18] = object::elf::EM_RISCV as u8;
    assert!(listing(&object).unwrap_err().to_string().contains("Riscv64"));
    assert!(report(&object).unwrap().0.contains("[dwarf31+8]"));
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_object_gives_text_or_an_error(
        mut bytes in prop::sample::select(FORMATS.map(object).to_vec()),
        changes in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), Just(0xff), 0..8u8], 1..9usize), 1..4),
    ) {
        for (at, byte, count) in changes {
            let start = at.index(bytes.len());
            bytes[start..].iter_mut().take(count).for_each(|slot| *slot = byte);
        }
        for outcome in [listing(&bytes).map(drop), report(&bytes).map(drop)] {
            prop_assert!(outcome.err().is_none_or(|error| !error.to_string().is_empty()));
        }
    }
}

#[cfg(feature = "x86_64")]
#[test]
fn a_prefix_is_decoded_with_its_instruction() {
    let mut disassembler = Disassembler::new(&mclower::Target::new("x86_64").unwrap());
    let mut decode = |code: &[u8]| {
        let mut text = String::new();
        (disassembler.decode(code, &mut text), text)
    };
    assert_eq!(decode(&[0xf2, 0xf0, 0x01, 0x00, 0x90]), (Some(4), "xacquire lock addl\t%eax, (%rax)".into()));
    assert_eq!(decode(&[0xf0]), (Some(1), "lock".into()));
    assert_eq!(decode(&[0xf0, 0x06]), (None, String::new()));
    assert_eq!(decode(&[0xf0; 1000]).0, Some(5));
}
