//! x86-64's directives, fields and layout with bad and extreme input, and what `dis` and `inspect` show of its objects.

use mclower::{Assembler, ObjectFile, Target};
use object::{Object, ObjectSection};
use test_support::{in_repository, read_text};

use crate::shown::{assert_shows, llvm_object, shown};

const ELF: &str = "x86_64-linux-gnu";
const COFF: &str = "x86_64-pc-windows-msvc";
const MACH_O: &str = "x86_64-apple-macos13";

fn assembler(triple: &str) -> Assembler {
    Assembler::new(&Target::new(triple).unwrap())
}

fn code(text: &str) -> Vec<u8> {
    let object = assembler(ELF).object(text).unwrap();
    object::File::parse(&*object).unwrap().section_by_name(".text").unwrap().data().unwrap().into()
}

#[track_caller]
fn assert_refused(triple: &str, text: &str, marked: &str, cause: &str) {
    let errors = assembler(triple).object(text).expect_err(text);
    assert!(errors[0].to_string().contains(cause), "{text}: {}", errors[0]);
    assert_eq!(&text[errors[0].span().unwrap()], marked, "{text}");
}

#[test]
fn an_error_marks_its_cause() {
    for (triple, text, marked, cause) in [
        (ELF, ".code32", ".code32", "32-bit code"),
        (ELF, ".intel_syntax noprefix", ".intel_syntax", "Intel syntax"),
        (ELF, ".att_syntax noprefix", "noprefix", "without `%`"),
        (ELF, ".nops 0", "0", "the size"),
        (ELF, ".nops 40, 16", "16", "0 to 15"),
        (ELF, ".nops 1; .nops 67108864", "67108864", "expand"),
        (ELF, ".set count, %rcx", "%", "stands for a register"),
        (ELF, "pushq % rax", "%", "right after `%`"),
        (ELF, ".long a@GOTPCRL", "GOTPCRL", "did you mean `GOTPCREL`?"),
        (ELF, "jmp .Lnowhere", "jmp .Lnowhere", "`.Lnowhere`"),
        (ELF, "loop 1f; .zero 128; 1:", "loop 1f", "-128 to 127"),
        (ELF, "1:; movb $2f-1b, %al; .zero 254; 2:", "movb $2f-1b, %al", "-128 to 255"),
        (ELF, "addq $big, %rbx; big = 1 << 31", "addq $big, %rbx", "2147483647"),
        (ELF, ".bss; jmp a", "jmp a", "only zeros"),
        (COFF, "movq a@GOTPCREL(%rip), %rax", "movq a@GOTPCREL(%rip), %rax", "COFF has no relocation"),
        (COFF, "leaq a@IMGREL(%rip), %rax", "leaq a@IMGREL(%rip), %rax", "COFF has no relocation"),
        (COFF, "call a+0x100000000", "call a+0x100000000", "2147483647"),
        (MACH_O, "movq $_a, %rax", "movq $_a, %rax", "Mach-O has no relocation"),
        (MACH_O, "loop _a", "loop _a", "Mach-O has no relocation"),
        (MACH_O, "_b:; .long _b-_a", ".long _b-_a", "not defined"),
        (MACH_O, "_b:; leaq _a-_b(%rip), %rax", "leaq _a-_b(%rip), %rax", "two atoms"),
    ] {
        assert_refused(triple, text, marked, cause);
    }
}

/// llvm-mc gives these a relocation of another size, or one that means something else.
#[test]
fn a_relocation_must_fit_its_field() {
    for text in [".byte a@GOT", ".short a@TPOFF", ".quad a@tlsdesc", "call a@SIZE", "movl a@GOTOFF(%rax), %eax"] {
        assert_refused(ELF, text, text, "ELF has no relocation");
    }
    let text = "addq $_GLOBAL_OFFSET_TABLE_, %rbx";
    assert_refused(ELF, text, text, "a place to count from");
}

#[test]
fn bad_windows_unwind_data_is_refused() {
    const V2: &str = ".seh_unwindversion 2; .seh_endprologue; .seh_startepilogue";
    const END: &str = ".seh_endprologue";
    for (body, marked, cause) in [
        (".seh_pushreg %eax".into(), "eax", "64-bit general register"),
        (".seh_pushreg 16".into(), "16", "0 to 15"),
        (".seh_savexmm %rsi, 16".into(), "rsi", "xmm register"),
        (".seh_savexmm %xmm6, 8".into(), "8", "a multiple of 16"),
        (".seh_savereg %rsi, -8".into(), "-8", "from 0"),
        (".seh_stackalloc 0".into(), "0", "from 8"),
        (".seh_stackalloc 0x100000000".into(), "0x100000000", "4294967288"),
        (".seh_setframe %rbp, 256".into(), "256", "0 to 240"),
        (".seh_setframe %rax, 0".into(), "0", "1 to 15"),
        (".seh_unwindversion 3".into(), "3", "1 to 2"),
        (format!(".seh_setframe 5, 0; .seh_setframe 5, 0; {END}"), END, "two `.seh_setframe`"),
        (format!(".seh_pushreg 5; .seh_pushframe; {END}"), END, "before `.seh_pushframe`"),
        (format!(".zero 256; {END}"), END, "at most 255"),
        (format!(".rept 256; .seh_pushreg 5; .endr; {END}"), ".seh_proc f", "slots"),
        (format!("{END}; .seh_pushreg 5"), "5", "outside the prologue"),
        (format!("{END}; .seh_startepilogue; .seh_pushreg 5; .seh_endepilogue"), ".seh_endepilogue", "no unwind codes"),
        (format!("{V2}; .seh_endepilogue"), ".seh_endepilogue", "needs `.seh_unwindv2start`"),
        (format!("{V2}; .seh_unwindv2start; .seh_endepilogue; .zero 4096"), ".seh_endepilogue", "at most 4095"),
        (format!("{V2}; .seh_unwindv2start; .seh_endepilogue"), ".seh_endepilogue", "no instruction"),
    ] {
        assert_refused(COFF, &format!("f:\n.seh_proc f\n{body}\n.seh_endproc"), marked, cause);
    }
}

#[test]
fn line_ends_and_letter_case_do_not_matter() {
    let text = read_text(in_repository("tests/golden/sources/x86_64.s"));
    let changed =
        text.replace('\n', "\r\n").replace("\tcall", "\tCALL").replace("%rip", "%RIP").replace("@GOT", "@got");
    assert_eq!(assembler(ELF).object(changed.trim_end()).unwrap(), assembler(ELF).object(&text).unwrap());
}

/// Each jump just reaches, until the next one grows. A short jump comes before them all.
#[test]
fn a_chain_of_growing_jumps_leaves_the_others_short() {
    const PAIRS: usize = 5000;
    let links = format!("jmp 1f\n{}.zero 128\n1:", ".zero 125\njmp 2f\n1: .zero 125\njmp 1f\n2:\n".repeat(PAIRS));
    // The second has a gap that the chain might depend on.
    for (end, size) in [("", 0), (".uleb128 1b-0b", 3)] {
        let code = code(&format!("0: jmp 0b\n{links}\n{end}"));
        assert_eq!((&code[..3], code.len()), (&[0xeb, 0xfe, 0xe9][..], 2 + 5 + PAIRS * 2 * 130 + 128 + size));
    }
}

#[test]
fn a_compact_word_is_made_only_where_it_is_true() {
    let push = |register: &str, size| {
        format!("push %{register}; .cfi_def_cfa_offset {size}; .cfi_offset {register}, -{size}\n")
    };
    let two = push("rbx", 16) + &push("r12", 24);
    for (body, wanted) in [
        // llvm-mc takes the order of the directives for that of the slots, and the last size for that of the body.
        (two.clone(), "f: 3 bytes, frameless"),
        (format!("{two}pop %r12; .cfi_def_cfa_offset 16"), "f: 5 bytes, in __eh_frame"),
        (format!("{two}nop; sub $4096, %rsp; .cfi_def_cfa_offset 4120"), "f: 11 bytes, in __eh_frame"),
        (push("rbx", 24), "f: 1 bytes, in __eh_frame"),
    ] {
        let object = assembler(MACH_O).object(&format!("f: .cfi_startproc\n{body}\n.cfi_endproc")).unwrap();
        assert_shows(&object, &[wanted]);
        if body == two {
            assert_shows(&object, &["body cfa=%rsp+24 %rbx=[cfa-16] %r12=[cfa-24] %rip=[cfa-8]"]);
        }
    }
}

#[test]
fn a_listing_names_targets_and_relocations() {
    let elf = [
        "1: e8 00 00 00 00 callq 0x6 # R_X86_64_PLT32 outside-0x4",
        "10: e8 24 00 00 00 callq 0x39 <near>",
        "39: 48 8d 05 f9 ff ff ff leaq -7(%rip), %rax <near>",
    ];
    assert_shows(&llvm_object("x86_64/handwritten"), &elf);
    let coff = "7: e8 04 00 00 00 callq 0x10 # IMAGE_REL_AMD64_REL32 outside";
    assert_shows(&llvm_object("x86_64-msvc/handwritten"), &[coff]);
    let mach_o = "12: c6 05 ff ff ff ff 01 movb $1, -1(%rip) # X86_64_RELOC_SIGNED_1 _datum";
    assert_shows(&llvm_object("x86_64-macos/handwritten"), &[mach_o]);
}

#[test]
fn a_report_has_the_frames_of_the_source() {
    let windows = [
        "+0x0 prologue pushframe @code; pushreg %rbp; pushreg %r15; stackalloc 128; stackalloc 136; stackalloc 524280; \
         stackalloc 524288; setframe %rbp, 240; savereg %rsi, 524280; savereg %rdi, 524304; savexmm %xmm6, 524256; \
         savexmm %xmm15, 524288",
        "+0x9 epilogue",
        "+0x13b epilogue",
        "catches: 14 bytes, xdata, personality __C_specific_handler, data at .xdata+0xc",
    ];
    assert_shows(&llvm_object("x86_64-msvc/handwritten"), &windows);
    let apple = [
        "_frame_pointer: 9 bytes, frame, personality ___gxx_personality_v0, data at __gcc_except_tab",
        "_frame_pointer: 9 bytes, dwarf, personality ___gxx_personality_v0, data at __gcc_except_tab",
        "body cfa=%rbp+16 %rbx=[cfa-32] %rbp=[cfa-16] %r15=[cfa-24] %rip=[cfa-8]",
        "body cfa=%rsp+2040 %rbx=[cfa-32] %rbp=[cfa-24] %r13=[cfa-16] %rip=[cfa-8]",
        "body cfa=%rsp+2048 %rbx=[cfa-32] %rbp=[cfa-24] %r13=[cfa-16] %rip=[cfa-8]",
        "_in_dwarf: 3 bytes, in __eh_frame",
    ];
    assert_shows(&llvm_object("x86_64-macos/handwritten"), &apple);
}

#[test]
fn a_damaged_table_gives_text_or_an_error() {
    for case in ["x86_64-msvc/handwritten", "x86_64-macos/handwritten"] {
        let (whole, mut refused) = (llvm_object(case), 0);
        assert!(shown(&whole).is_ok());
        let file = object::File::parse(&*whole).unwrap();
        let is_table = |name| [".pdata", ".xdata", "__compact_unwind", "__eh_frame"].contains(&name);
        let tables = file.sections().filter(|section| is_table(section.name().unwrap()));
        let places =
            tables.filter_map(|table| table.file_range()).flat_map(|(start, size)| start..start + size.min(96));
        for (place, byte) in places.flat_map(|place| [0x21, 0x1f, 0xff].map(|byte| (place as usize, byte))) {
            let mut damaged = whole.clone();
            damaged[place] = byte;
            refused +=
                usize::from(ObjectFile::parse(&damaged).and_then(|file| Ok(file.inspect()?.to_string())).is_err());
        }
        assert!(refused > 0, "{case}");
    }
}
