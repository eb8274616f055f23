//! Each error names its cause and its exact place.

use mclower::Error;
use mclower::mir::Reader;
use mclower_emit::error::{self, Locate, Origin};

use crate::{SAMPLE, body, llvm, llvm_with_f, reader};

/// Checks each text, in which `«` and `»` stand around the faulty part, against the end of its message.
#[track_caller]
fn check(wrap: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    for (marked, message) in cases {
        let marked = wrap(marked);
        let text = marked.replace(['«', '»'], "");
        let Err(error) = reader().read(&text) else { panic!("no error for\n{marked}") };
        assert!(error.to_string().contains(message), "{error}\n{marked}");
        assert_eq!(mark(&text, &error), marked, "{error}");
        let before = marked.split_once('«').unwrap().0;
        let position = error.position().unwrap();
        let expected = (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
        assert_eq!((position.line, position.column), expected, "{marked}");
    }
}

fn mark(text: &str, error: &Error) -> String {
    let span = error.span().unwrap();
    format!("{}«{}»{}", &text[..span.start], &text[span.clone()], &text[span.end..])
}

#[test]
fn in_a_body() {
    const TOO_EARLY: &str = "does not have; take the MIR with `llc -stop-after=unpack-mi-bundles`";
    check(
        body,
        &[
            ("$x0 = «ADDXr» $x0, 1, 0", "in `f`: unknown opcode `ADDXr`"),
            ("«RET\u{a0}killed» $lr", "U+00A0 is no plain space"),
            ("RET killed «$x99»", "in `f`, RET: unknown register `$x99`"),
            ("«%0»:gpr64 = MOVZXi 1, 0", "`%0` is a virtual register"),
            ("RET killed «%value»", TOO_EARLY),
            ("$x0 = LDRXui «%stack.0», 0", "`%stack.0` is a frame index"),
            ("$x0 = «COPY» $x1", TOO_EARLY),
            ("$x0 = «G_ADD» $x1, $x2", "`G_ADD` is a generic opcode"),
            ("«ADJCALLSTACKDOWN» 0, 0", TOO_EARLY),
            ("B «%bb.4»\nB %bb.2\nB %bb.4", "block `%bb.4` is never defined"),
            ("$x0 = ADR «%const.0»", "constant `%const.0` is never defined"),
            ("$x0 = ADR «%jump-table.4294967295»", "jump table `%jump-table.4294967295` is never defined"),
            ("$x0 = ADR blockaddress(@f, «%ir-block.a»)", "address-taken block `%a` is never defined"),
            ("bb.1:\n«bb.1»:", "label `%bb.1` is defined twice"),
            ("«bb.4000000000»:", "the number of this block is past the limit of"),
            ("B «%bb.4000000000»", "the number of this block is past the limit of"),
            ("bb.0 (align «3»):", "an alignment must be a power of two"),
            (
                "bb.0 («landing-pad»):",
                "not supported: landing pads and funclets, because MIR leaves out their type tables",
            ),
            ("bb.0.a («bbsections» Cold):", "not supported: basic block sections"),
            ("bb.0«»", "expected `:`, found nothing"),
            ("RET $lr, «pcsections» !1", "not supported: `pcsections` in an instruction"),
            ("B target-flags(«aarch64-pag») @g", "unknown target flag `aarch64-pag`"),
            ("$x0 «ADDXri» $x0", "expected `=`, found `ADDXri`"),
            ("$x0 = ADDXri $x0 «1»", "expected `,` or the end of the line, found `1`"),
            ("$x0 = ADDXri «x0»", "expected an operand, found `x0`"),
            ("$x0 = ADDXri $x0,«»", "expected an operand, found nothing"),
            ("BRK «18446744073709551616»", "expected a number of at most 64 bits"),
            ("BRK «-9223372036854775809»", "expected a number of at most 64 bits"),
            ("B @g «+ 9223372036854775808»", "an offset must be within the range of i64"),
            ("B &«\"»open", "this string has no closing quote"),
            ("B &«\"\\FF\"»", "not supported: a name or text that is not UTF-8"),
            ("RET «/»* $lr", "expected an operand, found `/`"),
            ("BUNDLE «{»\nRET $lr", "this bundle has no `}`"),
            ("«}»", "expected an instruction, found `}`"),
            ("CFI_INSTRUCTION «def_cfa_ofset» 1", "expected a step of call frame information"),
            ("CFI_INSTRUCTION restore «$noreg»", "`$noreg` has no DWARF number"),
            ("$w0 = FAULTING_OP 1, %bb.0, «12», $x0, 5", "not supported: LLVM 22's opcode number 12"),
        ],
    );
}

#[test]
fn in_the_documents() {
    check(
        str::to_owned,
        &[
            ("«»", "the file holds no MIR"),
            ("---\n«alignment»: 4", "this function has no `name:`"),
            ("name: «f»\nbdy: |\n  RET $lr", "this function has no `body:`"),
            ("name: f«»\rbody: |\r", "save the file with LF or CRLF"),
            ("name:«»\n", "expected a value"),
            ("name: f\nbody: |\n«RET $lr»\n", "expected a field such as `name:` at the left margin"),
            ("name: f\nbody: «RET» $lr\n", "expected `|`"),
            ("name: f\nname: «g»\n", "each function starts with a `---` line"),
            ("name: é\n---\nname: '«é»'\n", "symbol `é` is defined twice"),
            ("name: f\nalignment: «12»", "an alignment must be a power of two"),
            ("name: f\nconstants:\n  - id: «1»", "expected the id 0"),
            ("name: f\nconstants:\n  - id: «0»", "this constant has no `value`"),
            ("name: f\nconstants:\n  - id: 0\n    value: 'i8 «256»'", "an i8 must be from -128 to 255, not 256"),
            ("name: f\nconstants:\n  - id: 0\n    value: «x»\n    isTargetSpecific: true", "a target-specific entry"),
            ("name: f\njumpTable:\n  kind: «custom32»", "not supported: jump tables of the kind `custom32`"),
            (
                "name: f\njumpTable:\n  entries:\n  - id: 0\n    blocks: [ '«%bb.1»' ]\nbody:",
                "block `%bb.1` is never defined",
            ),
            ("«# mclower MIR, format 999»\nname: f", "not supported: MIR of format 999, from a later release"),
            ("--- |\n  define void @f() { ret void }\n...\n---\nname: f\nbody: |\n  RET«»\n", "the file is cut off"),
            ("--- |\n  define void «@f»() { ret void }\n...\n", "`f` is defined, but has no machine code"),
            ("--- |\n  declare void @f()\n...\n---\nname: «f»\n...\n", "`f` has machine code, but no `define`"),
            (
                "--- |\n  define void @f() { ret void }\n---\nname: f\nbody: |\n  B «@g»\n...",
                "global `@g` is never defined",
            ),
        ],
    );
}

#[test]
fn in_llvm_ir() {
    check(
        llvm,
        &[
            ("«global» i8 0", "expected a statement of LLVM IR"),
            ("target datalayout = «\"e-i8:x\"»", "malformed data layout entry `i8:x`"),
            ("@é = global i8 0\ndeclare void «@é»()", "symbol `é` is defined twice"),
            ("@é = global ptr «@g»", "global `@g` is never defined"),
            ("@v = global «%t» zeroinitializer", "type `%t` is never defined"),
            ("%a = type { %b }\n%b = type [1 x «%a»]", "type `%a` holds itself"),
            ("%t = type opaque\n@v = global «{ %t }» zeroinitializer", "this type has no size"),
            ("@v = global «[4294967296 x [4294967296 x i8]]» zeroinitializer", "the size of a type is past the limit"),
            ("@v = global <1000000 x i8> «splat» (i8 1)", "the size of a vector constant is past the limit of 65536"),
            ("@v = global i70000 «1»", "the width of an integer is past the limit of 65536"),
            ("@v = global i65 «36893488147419103232»", "expected a decimal number of at most 65 bits"),
            ("@v = global float «0.1»", "expected a number that its type holds exactly"),
            ("@v = global i8«»", "expected a constant, found nothing"),
            ("@v = global [2 x i8] «c\"abc\"»", "this constant has 3 elements, but its type has 2"),
            ("@v = global [2 x i8] «[i8 1]»", "this constant has 1 elements, but its type has 2"),
            ("@v = global [1 x i8] [i8 1, «i8» 2]", "expected no more than 1 elements"),
            ("@v = global { i8 } { «i16» 1 }", "this is not the type of the element"),
            ("@v = global ptr getelementptr ({ i8 }, ptr @v, i32 0, «i32 1»)", "this index selects no element"),
            ("@v = global ptr «ptrauth» (ptr @v, i32 0)", "not supported: the constant expression `ptrauth`"),
            ("@v = global i24 «ptrtoint (ptr @v to i24)»", "not supported: an address of 24 bits"),
            ("@v = global i64 «sub (i64 0, i64 ptrtoint (ptr @v to i64))»", "not supported: a negated address"),
            ("@v = global i8 0, «comdat($c)»", "comdat `c` is never defined"),
            ("@v = global i8 0 «#3»", "attribute group `#3` is never defined"),
            ("@v = global i8 0, !associated «!3»", "metadata `!3` is never defined"),
            ("@v = global i8 0, «partition» \"p\"", "not supported: `partition`"),
            ("@v = global i8 0, «sanitize_memtag»", "not supported: `sanitize_memtag`"),
            ("@v = global i8 0 «\"bss-section\"=\"b\"»", "not supported: the attribute `bss-section`"),
            ("«@v» = appending global [0 x i8] []", "not supported: a variable with `appending` linkage"),
            ("«!llvm.stats» = !{!{}}", "not supported: `!llvm.stats`"),
            (
                "!llvm.module.flags = !{!0}\n!0 = !{i32 1, «!\"cfguard\"», i32 2}",
                "not supported: the module flag `cfguard`",
            ),
            ("«define» void @f() {\nret void", "this function has no closing `}`"),
        ],
    );
    check(
        llvm_with_f,
        &[
            ("define void @f() «!pcsections !0» { ret void }", "not supported: `!pcsections`"),
            (
                "define void @f() «gc \"ocaml\"» { ret void }",
                "not supported: the tables of the `ocaml` garbage collector",
            ),
            (
                "define void @f() «\"patchable-function-entry\"=\"x\"» { ret void }",
                "`x` is not a value of the attribute",
            ),
        ],
    );
}

#[test]
fn the_target_must_be_known() {
    let error = Reader::new().read("name: f").unwrap_err();
    assert_eq!(error.to_string(), "1:1: the file has no `target triple`, so a triple must be given");
    let text = llvm("target triple = \"vax-dec-vms\"");
    assert_eq!(mark(&text, &Reader::new().read(&text).unwrap_err()), llvm("target triple = «\"vax-dec-vms\"»"));
}

#[test]
fn later_errors_are_traced_to_the_text() {
    let read = reader().read(SAMPLE).unwrap();
    let at = |name, index| {
        error::invalid("bad").at_origin(Origin { item: read.module().find(name).unwrap().as_u32(), index })
    };
    for (error, place, line) in [
        (at("main", 0), "early-clobber $sp = frame-setup STRXpre killed $lr, $sp, -16", 72),
        (at("main", 0).at_operand(0), "$sp", 72),
        (at("main", 0).at_operand(3), "-16", 72),
        (at("main", 7).at_operand(1), "target-flags(aarch64-page) @text + 1", 81),
        (at("leaf", 1).at_operand(5), "RET undef $lr", 98),
        (at("leaf", u32::MAX), "leaf", 94),
        (at("zeros", u32::MAX), "@zeros", 15),
        (error::invalid("bad").in_symbol("callee"), "@callee", 26),
        (error::invalid("bad"), "", 1),
    ] {
        let error = read.locate(error, SAMPLE);
        assert_eq!((&SAMPLE[error.span().unwrap()], error.position().unwrap().line), (place, line));
    }
}
