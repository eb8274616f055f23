//! What is Mach-O's own in the builder and the assembler. The golden cases hold the objects to LLVM's.

use mclower::aarch64::{Builder, Frame, reg::*};
use mclower::ir::{Address, Comdat, GlobalAttributes, Linkage, TlsModel, Variable};
use mclower::{Assembler, Emitter, MachineModule, RelocationModel, Target};
use object::macho::*;
use object::read::macho::MachOFile64;
use test_support::{assert_same_object, in_repository, read_text};

const MACOS: &str = "arm64-apple-macosx13.0";

fn assembler(triple: &str) -> Assembler {
    Assembler::new(&Target::new(triple).unwrap())
}

/// The words of each load command of this kind, after its size.
fn commands(object: &[u8], kind: u32) -> Vec<Vec<u32>> {
    let file = MachOFile64::<object::Endianness>::parse(object).unwrap();
    let all = file.macho_load_commands().unwrap().map(Result::unwrap).filter(|command| command.cmd() == kind);
    let words = |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    all.map(|command| words(&command.raw_data()[8..])).collect()
}

#[test]
fn the_triple_gives_the_platform_and_its_version() {
    for (system, command, expected) in [
        ("macosx13.4.1", LC_BUILD_VERSION, &[PLATFORM_MACOS, 0xd_0401, 0, 0][..]),
        ("macos10.15", LC_BUILD_VERSION, &[PLATFORM_MACOS, 0xb_0000, 0, 0]),
        ("darwin23", LC_BUILD_VERSION, &[PLATFORM_MACOS, 0xe_0000, 0, 0]),
        ("ios11.2", LC_VERSION_MIN_IPHONEOS, &[0xb_0200, 0]),
        ("ios13-macabi", LC_BUILD_VERSION, &[PLATFORM_MACCATALYST, 0xe_0000, 0, 0]),
        ("tvos17-simulator", LC_BUILD_VERSION, &[PLATFORM_TVOSSIMULATOR, 0x11_0000, 0, 0]),
        ("watchos4", LC_BUILD_VERSION, &[PLATFORM_WATCHOS, 0x1a_0000, 0, 0]),
        ("visionos2", LC_BUILD_VERSION, &[PLATFORM_XROS, 0x2_0000, 0, 0]),
        ("driverkit19", LC_BUILD_VERSION, &[PLATFORM_DRIVERKIT, 0x14_0000, 0, 0]),
    ] {
        let triple = format!("arm64-apple-{system}");
        let module = MachineModule::new(Target::new(&triple).unwrap());
        let through_text = assembler("arm64-apple-darwin").object(&Emitter::new().assembly(&module).unwrap());
        for object in [Emitter::new().object(&module).unwrap(), through_text.unwrap()] {
            assert_eq!(commands(&object, command), [expected], "{triple}");
        }
    }
}

#[test]
fn the_load_commands_are_llvms() {
    let golden = |name: &str| in_repository("tests/golden").join(name);
    let assembled = assembler(MACOS).object(&read_text(golden("sources/apple.s"))).unwrap();
    let module =
        mclower::mir::Reader::new().read(&read_text(golden("expected/aarch64-macos/conventions.mir"))).unwrap();
    for (name, ours) in [("handwritten", assembled), ("conventions", Emitter::new().object(module.module()).unwrap())] {
        let llvms = test_support::read(golden(&format!("expected/aarch64-macos/{name}.o")));
        for kind in [LC_BUILD_VERSION, LC_LINKER_OPTION] {
            assert_eq!(commands(&ours, kind), commands(&llvms, kind), "{name}");
        }
        for kind in [LC_DATA_IN_CODE, LC_LINKER_OPTIMIZATION_HINT] {
            let [ours, llvms] = [&ours, &llvms].map(|object| {
                let table = |place: &Vec<u32>| object[place[0] as usize..][..place[1] as usize].to_vec();
                commands(object, kind).iter().map(table).collect::<Vec<_>>()
            });
            assert_eq!(ours, llvms, "{name}");
        }
    }
}

#[test]
fn only_what_another_image_may_define_goes_through_the_got() {
    let mut module = MachineModule::new(Target::new(MACOS).unwrap());
    let [function, strong, weak, outside, own] =
        ["f", "strong", "weak", "outside", "own"].map(|name| module.declare(name));
    for variable in [strong, weak, own] {
        module.define(variable, Variable::mutable(&[1u8; 16][..])).unwrap();
    }
    module.attributes_mut(weak).unwrap().linkage = Linkage::Weak;
    module.attributes_mut(own).unwrap().tls = Some(TlsModel::LocalExec);
    let mut code = Builder::new(module.target());
    code.prologue(Frame::new());
    code.load_address(X2, Address::from(strong).with_offset(8));
    code.load_address(X3, weak);
    code.load_address(X4, Address::from(outside).with_offset(8));
    code.load_thread_local_address(own);
    code.ret();
    module.define(function, code.finish().unwrap()).unwrap();

    let text = Emitter::new().assembly(&module).unwrap();
    let expected = "adrp x2, _strong@PAGE+8 add x2, x2, _strong@PAGEOFF+8 \
        adrp x3, _weak@GOTPAGE ldr x3, [x3, _weak@GOTPAGEOFF] \
        adrp x4, _outside@GOTPAGE ldr x4, [x4, _outside@GOTPAGEOFF] add x4, x4, #8 \
        adrp x0, _own@TLVPPAGE ldr x0, [x0, _own@TLVPPAGEOFF] ldr x1, [x0] blr x1";
    assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(expected), "{text}");
    // Apple's systems have only position-independent code.
    let object = Emitter::new().relocation_model(RelocationModel::Static).object(&module).unwrap();
    assert_same_object(&object, &assembler(MACOS).object(&text).unwrap());
}

#[test]
fn a_global_that_mach_o_cannot_hold_is_refused() {
    let refuse = |change: &dyn Fn(&mut GlobalAttributes), cause: &str| {
        let mut module = MachineModule::new(Target::new(MACOS).unwrap());
        let variable = module.declare("v");
        module.define(variable, Variable::mutable(&[1u8][..])).unwrap();
        change(module.attributes_mut(variable).unwrap());
        for error in [Emitter::new().object(&module).unwrap_err(), Emitter::new().assembly(&module).unwrap_err()] {
            assert!(error.to_string().contains(cause) && error.symbol() == Some("v"), "{error}");
        }
    };
    refuse(&|attributes| attributes.comdat = Some(Comdat::new("v")), "no comdats");
    for section in [".data", "__DATA,__seventeen_bytes", "__DATA,a\n.byte 1", "__DATA,a%%nop"] {
        refuse(&|attributes| attributes.section = Some(section.into()), "segment,section");
    }
}

#[test]
fn bad_assembly_is_explained() {
    let many_sections: String = (0..255).map(|number| format!(".section a,b{number}\n")).collect();
    for (text, cause) in [
        ("adrp x0, _a", "no relocation for a plain address"),
        ("add x0, x0, :lo12:_a", "no relocation for the modifier `lo12`"),
        ("_a: b.eq _b\n_b:\n.subsections_via_symbols", "no relocation"),
        ("adrp x0, _a@GOTPAGE+4", "no offset"),
        ("adrp x0, _a@PAGE+0x800000", "24 bits"),
        (".short _a", "a 2-byte value"),
        (".long _a - _b", "`_b` is subtracted"),
        ("_b: .long 0, _a@GOT - _b", "symbol@GOT - ."),
        ("_a: .byte (_b - _a) >> 2\n_b:", "`>>` needs numbers"),
        ("_a = _b + 1", "an offset from an undefined symbol"),
        ("_a:\n.alt_entry _a", "before the symbol is defined"),
        (".comm _a, 8, 16", "at most 32768"),
        (".section a,b,plain", "type of section `plain`"),
        (".zerofill __DATA,__data,_a,4", "not a zero-fill section"),
        (".build_version amiga, 1, 0", "platform `amiga`"),
        (".build_version macos, 1, 256", "0 to 255"),
        (".data_region", "no `.end_data_region`"),
        (".end_data_region", "no `.data_region`"),
        (".loh AdrpAdd La, Lb", "`La` is never defined"),
        (".loh AdrpAdd La", "2"),
        (".type _a, @function", "unknown directive"),
        ("add.4s v0, v1, x2", "x2"),
        ("sdot.4s v0, v1, v2", "`dotprod`"),
        (&many_sections, "number of sections"),
    ] {
        let errors = assembler(MACOS).object(text).unwrap_err();
        assert!(errors[0].to_string().contains(cause), "{text}: {errors:?}");
    }
}

#[test]
fn apples_vector_syntax_reads_as_the_standard_one() {
    let samples = read_text(in_repository("emit/tests/golden/aarch64-instructions.tsv"));
    let rows: Vec<Vec<&str>> = samples.lines().map(|line| line.split('\t').collect()).collect();
    let short = rows.iter().filter(|row| row.get(4).is_some_and(|text| text.contains('.') || text.starts_with("mov ")));
    let (standard, apples): (String, String) =
        short.map(|row| (format!("{}\n", row[3]), format!("{}\n", row[4]))).unzip();
    let assembler = Assembler::for_processor(&Target::new(MACOS).unwrap(), "generic", rows[0][2]);
    assert!(apples.lines().count() > 1000);
    assert_eq!(assembler.object(&apples).unwrap(), assembler.object(&standard).unwrap());
}
