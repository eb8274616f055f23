//! Types and constants become the bytes that LLVM stores.

use mclower::ir::{Piece, Pointee};

use crate::{attributes, llvm, read, variable};

/// The contents of `@v` in hexadecimal.
fn contents(lines: &str) -> String {
    let module = read(&llvm(lines));
    let piece = |piece: &Piece| match piece {
        Piece::Bytes(bytes) => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        Piece::Zeros(count) => "00".repeat(*count as usize),
        _ => panic!("{piece:?}"),
    };
    variable(&module, "v").data.pieces().iter().map(piece).collect()
}

#[test]
fn constants_in_both_byte_orders() {
    for (constant, little, big) in [
        ("i1 true", "01", "01"),
        ("i16 -2", "feff", "fffe"),
        ("i24 -2", "feffff00", "fffffe00"),
        ("i64 18446744073709551614", "feffffffffffffff", "fffffffffffffffe"),
        ("i65 -2", "feffffffffffffff0100000000000000", "01fffffffffffffffe00000000000000"),
        ("i128 18446744073709551618", "02000000000000000100000000000000", "00000000000000010000000000000002"),
        ("half 1.5", "003e", "3e00"),
        ("half 0x3E70000000000000", "0100", "0001"),
        ("bfloat 0xR3FC0", "c03f", "3fc0"),
        ("float -2.5", "000020c0", "c0200000"),
        ("float 0x36A0000000000000", "01000000", "00000001"),
        ("float 0x7FF4000000000000", "0000a07f", "7fa00000"),
        ("double 1.000000e+00", "000000000000f03f", "3ff0000000000000"),
        ("x86_fp80 0xK4000C000000000000001", "01000000000000c00040000000000000", "4000c000000000000001000000000000"),
        (
            "fp128 0xL00000000000000013FFF000000000000",
            "0100000000000000000000000000ff3f",
            "3fff0000000000000000000000000001",
        ),
        (
            "ppc_fp128 0xM3FF00000000000003C90000000000000",
            "000000000000f03f000000000000903c",
            "3ff00000000000003c90000000000000",
        ),
        (r#"[4 x i8] c"a\\\22\00""#, "615c2200", "615c2200"),
        ("[2 x i16] [i16 1, i16 poison]", "01000000", "00010000"),
        ("{ i8, i32, i8 } { i8 1, i32 2, i8 3 }", "010000000200000003000000", "010000000000000203000000"),
        ("<{ i8, i32 }> <{ i8 1, i32 2 }>", "0102000000", "0100000002"),
        ("{} {}", "", ""),
        ("<3 x i16> splat (i16 1)", "0100010001000000", "0001000100010000"),
        ("<3 x i4> <i4 1, i4 2, i4 -3>", "210d", "012d"),
        ("<3 x i1> <i1 true, i1 true, i1 false>", "03", "06"),
        ("ptr inttoptr (i16 -1 to ptr)", "ffff000000000000", "000000000000ffff"),
        ("i8 trunc (i64 sub (i64 1, i64 259) to i8)", "fe", "fe"),
        ("ptr addrspace(1) getelementptr ({ i8, [2 x i16] }, ptr null, i32 1, i32 1, i8 -1)", "06000000", "00000006"),
    ] {
        for (order, expected) in [("e", little), ("E", big)] {
            let lines = format!("target datalayout = \"{order}-p1:32:32-i64:64-i128:128\"\n@v = global {constant}");
            assert_eq!(contents(&lines), expected, "{lines}");
        }
    }
}

#[test]
fn named_types_in_any_order_and_statements_over_several_lines() {
    let lines = "@v = global %outer {\n  i8 1, ; first\n  %0 { i16 2 }\n}\n%outer = type { i8, %0 }\n%0 = type { i16 }";
    assert_eq!(contents(lines), "01000200");
}

#[test]
fn the_layout_decides_where_fields_go() {
    let value = "@v = global { i8, i64 } { i8 1, i64 2 }";
    assert_eq!(contents(&format!("target datalayout = \"e\"\n{value}")), "010000000200000000000000");
    assert_eq!(contents(value), "01000000000000000200000000000000");
}

#[test]
fn addresses_and_distances() {
    let module = read(&llvm(
        "declare void @g()
         @a = external global i8
         @v = global <{ ptr, i32, i64 }> <{
           ptr getelementptr inbounds nuw inrange(-8, 8) ([4 x i32], ptr addrspacecast (ptr @a to ptr), i64 1, i64 -1),
           i32 trunc (i64 sub nsw (i64 ptrtoint (ptr dso_local_equivalent @g to i64),
                                   i64 ptrtoint (ptr getelementptr (i8, ptr @v, i64 8) to i64)) to i32),
           i64 add (i64 ptrtoint (ptr no_cfi @g to i64), i64 3) }>",
    ));
    let [a, g, v] = ["a", "g", "v"].map(|name| module.find(name).unwrap());
    let pointers = variable(&module, "v").data.pieces().iter().map(|piece| match piece {
        Piece::Pointer(pointer) => (pointer.target, pointer.base, pointer.offset, pointer.size),
        _ => panic!("{piece:?}"),
    });
    let expected = [(a.into(), None, 12, 8), (Pointee::LocalEntry(g), Some(v.into()), -8, 4), (g.into(), None, 3, 8)];
    assert_eq!(pointers.collect::<Vec<_>>(), expected);
}

#[test]
fn zeros_take_no_memory() {
    let module = read(&llvm("@v = global [1000000000000 x [1000 x i8]] zeroinitializer"));
    assert_eq!(variable(&module, "v").data.pieces(), [Piece::Zeros(1_000_000_000_000_000)]);
}

#[test]
fn alignment_is_the_one_that_llc_uses() {
    for (definition, align) in [
        ("i8 0", 4),
        ("i8 0, align 1", 1),
        ("i64 0, align 2", 8),
        ("i64 0, section \"s\", align 2", 2),
        ("i32 0, align 64", 64),
        ("<{ i8 }> zeroinitializer", 8),
        ("[16 x i8] zeroinitializer", 4),
        ("[17 x i8] zeroinitializer", 16),
        ("[17 x i8] zeroinitializer, align 1", 1),
        ("<8 x double> zeroinitializer", 64),
    ] {
        let module = read(&llvm(&format!("@v = global {definition}")));
        assert_eq!(attributes(&module, "v").align.bytes(), align, "{definition}");
    }
}

#[test]
fn arrays_of_small_integers_have_an_element_size() {
    for (constant, size) in [
        ("[1 x i8] c\"\\00\"", Some(1)),
        ("[2 x i16] [i16 1, i16 0]", Some(2)),
        ("[1 x i32] zeroinitializer", Some(4)),
        ("[1 x i64] [i64 0]", None),
        ("[1 x i8] undef", None),
        ("{ [1 x i8] } zeroinitializer", None),
    ] {
        assert_eq!(variable(&read(&llvm(&format!("@v = constant {constant}"))), "v").element_size, size, "{constant}");
    }
}
