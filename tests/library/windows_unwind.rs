//! Windows ARM64 unwind data: bad input, and the functions that are easily described wrongly.

use mclower::{Assembler, Emitter, Target, mir};
use object::{Object, ObjectSection};

const TRIPLE: &str = "aarch64-pc-windows-msvc";
const PUSH_FRAME: &str = "stp x29, x30, [sp, #-16]!; .seh_save_fplr_x 16; mov x29, sp; .seh_set_fp; .seh_endprologue";
const POP_FRAME: &str = ".seh_startepilogue; ldp x29, x30, [sp], #16; .seh_save_fplr_x 16; .seh_endepilogue; ret";

fn assembler() -> Assembler {
    Assembler::new(&Target::new(TRIPLE).unwrap())
}

fn function(body: &str) -> String {
    format!("f:\n.seh_proc f\n{body}\n.seh_endproc\n")
}

/// The words of `.pdata` and of `.xdata`.
fn tables(text: &str) -> [Vec<u32>; 2] {
    let bytes = assembler().object(text).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    [".pdata", ".xdata"].map(|name| {
        let data = file.section_by_name(name).unwrap().data().unwrap();
        data.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
    })
}

#[test]
fn a_bad_pseudo_instruction_is_named() {
    for (body, instruction, cause) in [
        ("SEH_SaveFPLR_X 16", "SEH_SaveFPLR_X", "negative"),
        ("SEH_SaveReg_X 19, 0", "SEH_SaveReg_X", "negative"),
        ("SEH_SaveRegP_X 19, 20, 32", "SEH_SaveRegP_X", "negative"),
        ("SEH_SaveFReg_X 8, 16", "SEH_SaveFReg_X", "negative"),
        ("SEH_SaveFRegP_X 8, 9, 16", "SEH_SaveFRegP_X", "negative"),
        ("SEH_SaveAnyRegQPX 6, 7, 32", "SEH_SaveAnyRegQPX", "negative"),
        ("SEH_SaveRegP 19, 21, 0", "SEH_SaveRegP", "the register after 19"),
        ("SEH_SaveRegP_X 19, 30, -16", "SEH_SaveRegP_X", "the register after 19"),
        ("SEH_SaveFRegP 9, 8, 0", "SEH_SaveFRegP", "the register after 9"),
        ("SEH_SaveAnyRegIP 0, 2, 0", "SEH_SaveAnyRegIP", "the register after 0"),
        ("SEH_SaveRegP 20, 30, 0", "SEH_SaveRegP", "an odd one"),
        ("SEH_SaveReg 18, 0", "SEH_SaveReg", "x19 to x30"),
        ("SEH_SaveFReg 264, 0", "SEH_SaveFReg", "d8 to d15"),
        ("SEH_SaveReg 19, 512", "SEH_SaveReg", "0 to 504"),
        ("SEH_SaveReg_X 19, -264", "SEH_SaveReg_X", "8 to 256"),
        ("SEH_SaveFPLR_X -9223372036854775808", "SEH_SaveFPLR_X", "8 to 512"),
        ("SEH_SaveFPLR 12", "SEH_SaveFPLR", "a multiple of 8"),
        ("SEH_SaveAnyRegQP 8, 9, 8", "SEH_SaveAnyRegQP", "a multiple of 16"),
        ("SEH_StackAlloc 24", "SEH_StackAlloc", "a multiple of 16"),
        ("SEH_StackAlloc 268435456", "SEH_StackAlloc", "268435440"),
        ("SEH_AddFP 2048", "SEH_AddFP", "0 to 2040"),
        ("SEH_SaveReg $x19, 0", "SEH_SaveReg", "`register`"),
        ("SEH_Nop 1", "SEH_Nop", "operands"),
        ("SEH_AllocZ 1", "SEH_AllocZ", "SVE"),
        ("SEH_SaveZReg 8, 0", "SEH_SaveZReg", "SVE"),
        ("SEH_SavePReg 4, 0", "SEH_SavePReg", "SVE"),
        ("SEH_Nop; SEH_PrologEnd", "SEH_PrologEnd", "0 bytes of instructions, but its codes describe 4"),
        ("HINT 0; SEH_PrologEnd", "SEH_PrologEnd", "4 bytes of instructions, but its codes describe 0"),
        ("SEH_PrologEnd; SEH_EpilogStart; HINT 0; SEH_EpilogEnd", "SEH_EpilogEnd", "the epilogue has 4 bytes"),
        ("SEH_PrologEnd; SEH_EpilogStart; HINT 0; SEH_Nop", "SEH_EpilogStart", "never ended"),
        ("SEH_PrologEnd; SEH_EpilogStart; SEH_EpilogStart", "SEH_EpilogStart", "never ended"),
        ("HINT 0; SEH_Nop", "SEH_Nop", "never ended"),
        ("SEH_PrologEnd; SEH_EpilogEnd", "SEH_EpilogEnd", "never started"),
        ("SEH_EpilogStart", "SEH_EpilogStart", "before the prologue has ended"),
        ("SEH_PrologEnd; SEH_SetFP", "SEH_SetFP", "outside the prologue"),
        ("SEH_PrologEnd; SEH_PrologEnd", "SEH_PrologEnd", "already ended"),
    ] {
        let text = format!("name: f\nbody: |\n  bb.0:\n    {}\n    RET $lr\n", body.replace("; ", "\n    "));
        let read = mir::Reader::new().triple(TRIPLE).read(&text).unwrap();
        let error = Emitter::new().object(read.module()).unwrap_err();
        assert_eq!((error.symbol(), error.instruction()), (Some("f"), Some(instruction)), "{body}: {error}");
        assert!(error.to_string().contains(cause), "{body}: {error}");
    }
}

#[test]
fn a_bad_directive_is_marked() {
    let many_codes = ".rept 1020; nop; .seh_nop; .endr; .seh_endprologue";
    let many_epilogues = ".seh_endprologue; .rept 65536; .seh_startepilogue; .seh_endepilogue; ret; .endr";
    for (text, marked, cause) in [
        (function(".seh_save_reg d8, 0"), "d8", "a register that this code can save"),
        (function(".seh_save_regp x30, 0"), "x30", "x19 to x29"),
        (function(".seh_save_any_reg_p q31, 0"), "q31", "q0 to q30"),
        (function(".seh_save_reg_x x19, -16"), "-16", "8 to 256"),
        (function(".seh_save_any_reg_px x0, 0"), "0", "16 to 1024"),
        (function(".seh_stackalloc 8"), "8", "a multiple of 16"),
        (function(".seh_allocz 1"), ".seh_allocz", "SVE"),
        (function(".seh_pushreg x19"), ".seh_pushreg", "unknown directive"),
        (function(".seh_startchained"), ".seh_startchained", "chained"),
        (function(".seh_handler h, @both"), "both", "`@unwind` or `@except`"),
        (function(".seh_proc g"), "g", "no `.seh_endproc`"),
        (function(".data; .seh_endprologue; .text"), ".seh_endprologue", "another section"),
        (function(".seh_endprologue; .seh_handlerdata; .seh_nop"), ".seh_nop", "has ended"),
        (function("nop; .seh_endprologue"), ".seh_endprologue", "4 bytes of instructions"),
        (function(".seh_endprologue; .byte 1"), ".seh_proc f", "whole numbers of instructions"),
        (function(many_codes), ".seh_proc f", "limit of 1020"),
        (function(many_epilogues), ".seh_proc f", "limit of 65535"),
        (
            format!(
                ".section .xdata, \"dr\"; a: .text; {}.section .xdata, \"dr\"; b:",
                function(".seh_endprologue; .space b - a")
            ),
            ".seh_proc f",
            "depends on that of unwind data",
        ),
        (".seh_nop".into(), ".seh_nop", "outside `.seh_proc`"),
        (".seh_proc f".into(), ".seh_proc f", "no `.seh_endproc`"),
    ] {
        let errors = assembler().object(&text).unwrap_err();
        let [error] = &errors[..] else { panic!("{text}: {errors:?}") };
        assert_eq!(&text[error.span().unwrap()], marked, "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn other_systems_refuse_the_directives() {
    let errors = Assembler::new(&Target::new("aarch64-linux-gnu").unwrap()).object(".seh_proc f").unwrap_err();
    assert!(errors[0].to_string().contains("needs a Windows target"), "{errors:?}");
}

#[test]
fn lengths_are_taken_after_layout() {
    // The size of the fill, and so that of the padding, is known only at the end.
    let with_fill = |size| function(&format!("{PUSH_FRAME}; .space {size}; .p2align 6; {POP_FRAME}"));
    let [late, early] = [with_fill("size") + "size = 60", with_fill("60")].map(|text| tables(&text));
    let (instructions, chained, frame) = (128 / 4 + 2, 3, 1);
    assert_eq!(late, [vec![0, 1 | instructions << 2 | chained << 21 | frame << 23], vec![]]);
    assert_eq!(late, early);
}

#[test]
fn the_data_of_a_handler_follows_a_record_whose_size_layout_decides() {
    let handler = ".seh_handler h, @except; .seh_handlerdata; .word 77";
    let text = function(&format!("{PUSH_FRAME}; {POP_FRAME}; .space size; .p2align 3; {handler}")) + "size = 4";
    let (header, epilogue) = (6 | 1 << 20 | 1 << 22 | 1 << 27, 2 | 1 << 22);
    assert_eq!(tables(&text)[1], [header, epilogue, 0xe3e4_81e1, 0, 77]);
}

#[test]
fn a_prologue_that_homes_arguments_is_not_packed() {
    let homes = String::from_iter(
        (0..4).map(|n| format!("stp x{}, x{}, [sp, #{}]; .seh_nop\n", 2 * n, 2 * n + 1, 16 + 16 * n)),
    );
    let prologue = format!("stp x19, x20, [sp, #-80]!; .seh_save_r19r20_x 80; {homes} .seh_endprologue");
    let epilogue = format!("{} ldp x19, x20, [sp], #80; .seh_save_r19r20_x 80", "nop; .seh_nop; ".repeat(4));
    let text = function(&format!("{prologue}; .seh_startepilogue; {epilogue}; .seh_endepilogue; ret"));
    assert_eq!(tables(&text), [vec![0, 0], vec![11 | 1 << 21 | 2 << 27, 0xe3e3_e3e3, 0xe3e3_e42a]]);
}

#[test]
fn a_function_over_a_mebibyte_has_a_record_for_each_fragment() {
    let [pdata, xdata] = tables(&function(&format!("{PUSH_FRAME}; .space 0x200000; {POP_FRAME}")));
    // The last start counts from a symbol at the section's first mebibyte.
    assert_eq!(pdata, [0, 0, 0xf_fffc, 8, 0x1f_fff8 - 0x10_0000, 16]);
    let (full, in_header, one_word) = (0x3_ffff, 1 << 21, 1 << 27);
    let first = [full | one_word, 0xe3e4_81e1];
    let middle = [full | in_header | one_word, 0xe481_e1e5];
    let last = [6 | in_header | 2 << 22 | one_word, 0xe481_e1e5];
    assert_eq!(xdata, [first, middle, last].concat());
}
