//! COFF's limits and bad input. The golden cases hold the rest to LLVM's output.

use std::fmt::Write;

use mclower::aarch64::Builder;
use mclower::ir::Comdat;
use mclower::{Assembler, Emitter, MachineModule, Target};
use object::{Object, ObjectComdat, ObjectSection};

fn target() -> Target {
    Target::new("aarch64-pc-windows-msvc").unwrap()
}

fn assemble(text: &str) -> Result<Vec<u8>, Vec<mclower::Error>> {
    Assembler::new(&target()).object(text)
}

#[test]
fn bad_assembly_names_its_cause() {
    for (text, cause) in [
        (".scl 2", "belongs after `.def`"),
        (".def a; .def b; .endef", "no `.endef`"),
        (".def a", "no `.endef`"),
        (".def a; .scl 256; .endef", "0 to 255"),
        (".section a,\"q\"", "section flag `q`"),
        (".section a,\"bd\"", "`b` and `d`"),
        (".section a,\"dr\",some,key", "comdat selection `some`"),
        (".section a,\"dr\",discard,key", "`key` is the key of section `a`"),
        (".section a,\"dr\",associative,key", "follows `key`"),
        (".linkonce associative", "needs a symbol"),
        (".linkonce; .linkonce largest", "a comdat already"),
        (".comm a, 1, 6", "at most 32"),
        (".p2align 14", "at most 8192"),
        (".bss; .zero 1 << 32", "within 32 bits"),
        (".globl a; a = 1 << 32", "within 32 bits"),
        (".cv_func_id 0", "not supported: CodeView"),
        (".rva 4", "name of a symbol"),
        (".hword a", "COFF has no relocation"),
        ("adrp x0, :got:a", "COFF has no relocation"),
        ("ldr x0, a", "COFF has no relocation"),
        ("bl a + 4", "cannot add an offset"),
        ("add x0, x0, :secrel_hi12:a + 4", "cannot add an offset"),
        ("adrp x0, a + 0x100000", "-1048576 to 1048575"),
        ("ldr x0, [x0, :lo12:a + 4]", "multiple of 8"),
    ] {
        let error = assemble(text).unwrap_err()[0].to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_comdat_needs_a_member_of_its_name() {
    let mut module = MachineModule::new(target());
    let (function, mut code) = (module.declare("f"), Builder::new(module.target()));
    code.ret();
    module.define(function, code.finish().unwrap()).unwrap();
    module.attributes_mut(function).unwrap().comdat = Some(Comdat::new("g"));
    let error = Emitter::new().object(&module).unwrap_err().to_string();
    assert!(error.contains("the comdat `g` needs a member"), "{error}");
}

#[test]
fn a_section_holds_more_relocations_than_its_header_counts() {
    for count in [0xfffe, 0xffff, 0x10000] {
        let bytes = assemble(&format!(".rept {count}\n.word a\n.endr")).unwrap();
        let file = object::File::parse(&*bytes).unwrap();
        let offsets = file.section_by_name(".text").unwrap().relocations().map(|(offset, _)| offset);
        assert!(offsets.eq((0..count).map(|index| 4 * index)), "{count}");
    }
}

#[test]
fn too_many_sections_make_a_big_object() {
    let mut text = String::new();
    for index in 0..66_000 {
        writeln!(text, ".section .rdata${index},\"dr\",discard,k{index}\nk{index}:").unwrap();
    }
    text.push_str(".section .last,\"dr\",associative,k65999");
    let bytes = assemble(&text).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    assert!(matches!(file, object::File::CoffBig(_)));
    let last = file.comdats().last().unwrap();
    let names: Vec<_> = last.sections().map(|index| file.section_by_index(index).unwrap().name().unwrap()).collect();
    assert_eq!((last.name().unwrap(), &names[..]), ("k65999", &[".rdata$65999", ".last"][..]));
}

/// llc asks for this of a weak `dso_local` declaration, and then loads from the symbol itself.
#[test]
fn a_stub_stands_for_a_got_entry() {
    let text = "name: f\nbody: |\n  $x0 = ADRP target-flags(aarch64-page, aarch64-got) @g\n  \
        $x0 = LDRXui $x0, target-flags(aarch64-pageoff, aarch64-got, aarch64-nc) @g\n";
    let mir = mclower::mir::Reader::new().triple("aarch64-pc-windows-msvc").read(text).unwrap();
    let assembly = Emitter::new().assembly(mir.module()).unwrap();
    for line in ["adrp\tx0, .refptr.g\n", "ldr\tx0, [x0, :lo12:.refptr.g]\n", ".refptr.g:\n\t.xword\tg\n"] {
        assert!(assembly.contains(line), "{assembly}");
    }
}
