//! The A64 tables.

use cranelift_entity::EntityRef;
use mclower_emit::aarch64::isa::{self, Bitmask32, Cond, Extend, Field, FloatImm, ISA, QQ, Shift, X, XPair};
use mclower_emit::aarch64::isa::{feature, op, reg};
use mclower_emit::isa::typed::{Arg, Imm, Op};
use mclower_emit::isa::{Expressions, Features, NoSymbols, UnknownName};
use mclower_emit::{Expr, FixupKind, Inst, Modifier, Reg, Result, Symbol, error};

use crate::harness::{self, Sample, Suite, with_tab};

static A64: Suite = Suite {
    retype: |text| text.to_uppercase().replace('#', "").replace(", ", " ,"),
    ..Suite::new(
        &ISA,
        include_str!("../golden/aarch64-instructions.tsv"),
        include_str!("../golden/aarch64-spellings.tsv"),
    )
};

harness::tests!(A64);

fn features(list: &str) -> Features {
    ISA.features("generic", list, |unknown| panic!("{unknown:?}"))
}

#[test]
fn apple_syntax_agrees_with_llvm_where_that_keeps_the_operands() {
    for Sample { features, bytes, opcode, text, other_text, .. } in A64.samples() {
        let (decoded, mut printed) = (A64.decode(&bytes, &features).unwrap(), String::new());
        isa::print_apple(Default::default(), decoded.inst(), &features, &mut printed, &mut |_, _| {}).unwrap();
        let loses_its_offset = opcode.starts_with("LDAPUR") || opcode.starts_with("STLUR");
        let is_garbled_by_llvm = loses_its_offset
            || opcode.contains("lanev")
            || opcode.ends_with("Idx")
            || ["RMIF", "SETF8", "SETF16"].contains(&opcode);
        assert_eq!(printed, with_tab(other_text.filter(|_| !is_garbled_by_llvm).unwrap_or(text)));
    }
}

#[test]
fn a_bad_line_is_explained_at_its_operand() {
    let features = features("+v8a");
    for (text, place, message) in [
        ("add xzr, x1, #1", "xzr", "operand `rd` must be a 64-bit general register or sp, not `xzr`"),
        ("add w0, w1, x2", "x2", "operand `rm` must be a 32-bit general register or wzr, not `x2`"),
        ("add x0, x1, #4097", "4097", "operand `imm` must be 0 to 4095, not `4097`"),
        ("stp x0, x1, [sp, #4]", "4", "operand `offset` must be a multiple of 8 from -512 to 504, not `4`"),
        ("ld2 {v0.4s, v2.4s}, [x0]", "v2.4s", "operand `rt` must be v1, not `v2.4s`"),
        ("mul v0.8h, v1.8h, v16.h[0]", "v16.h", "operand `rm` must be a 128-bit vector register from v0 to v15"),
        ("add x0 x1", "x1", "expected `,`, not `x1`"),
        ("add x0, x1", "", "expected `,`"),
        ("ldr x0, [x0], #8", "ldr x0, [x0], #8", "the operands `rt` and `rn` must be different registers"),
        ("casal x0, x1, [x2]", "casal x0, x1, [x2]", "this instruction needs the feature `lse`"),
        ("mrs x0, pan", "mrs x0, pan", "this instruction needs the feature `pan`"),
        ("fmdad d0, d1, d2, d3", "fmdad", "unknown instruction `fmdad`; did you mean `fmadd`?"),
        ("add z0.s, z1.s, z2.s", "z0", "not supported: SVE and SME instructions"),
        ("cntb x0", "cntb", "not supported: SVE and SME instructions"),
    ] {
        let error = A64.assemble(text, &features).unwrap_err();
        assert!(error.to_string().starts_with(message), "{text}: {error}");
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
    }
}

#[test]
fn a_bad_operand_is_named_with_what_it_may_be() {
    for (opcode, list, index, message) in [
        ("ADDXri", "xzr x1 1 0", Some(0), "operand `rd` must be a 64-bit general register or sp, not xzr"),
        ("ADDXri", "x0 w1 1 0", Some(1), "operand `rn` must be a 64-bit general register or sp, not w1"),
        ("ADDXri", "x0 x1 4096 0", Some(2), "operand `imm` must be 0 to 4095, not 4096"),
        ("ADDXri", "x0 x1 x2 0", Some(2), "operand `imm` must be 0 to 4095, not x2"),
        ("ADDXri", "x0 x1 1 3", Some(3), "operand `shift` must be 0 or 12, not 3"),
        ("ADDXri", "x0 x1 1", None, "takes the operands (rd, rn, imm, shift), but has 3"),
        ("ADDWrs", "w0 w1 w2 32", Some(3), "operand `shift` must be lsl, lsr or asr by 0 to 31, not 32"),
        ("ANDWri", "w0 w1 4096", Some(2), "operand `mask` must be a rotated run of ones"),
        ("LDURXi", "x0 x1 -257", Some(2), "operand `offset` must be -256 to 255, not -257"),
        ("MOVKXi", "x0 x1 1 0", Some(1), "operand `rd` must be x0, because it is both read and written, not x1"),
    ] {
        let error = A64
            .encode(Inst { opcode: ISA.opcode(opcode).unwrap(), operands: &A64.operands(list) }, &Features::ALL)
            .unwrap_err();
        assert!(error.to_string().starts_with(&format!("{opcode}: {message}")), "{error}");
        assert_eq!(error.operand(), index);
    }
}

/// An assembler whose only expressions are `sym`, and `:gN:sym` for the halfword `N` of it.
struct OneSymbol;

impl OneSymbol {
    fn print(out: &mut String, expr: Expr) {
        out.push_str(&expr.modifier.0.checked_sub(1).map_or("sym".into(), |halfword| format!(":g{halfword}:sym")));
    }
}

impl Expressions for OneSymbol {
    fn parse(&mut self, text: &str) -> Result<(Expr, usize)> {
        let symbol = Expr::from(Symbol::new(0));
        match text.as_bytes() {
            [b's', b'y', b'm', ..] => Ok((symbol, 3)),
            [b':', b'g', digit @ b'0'..=b'3', b':', ..] => Ok((symbol.with(Modifier(digit - b'0' + 1)), 7)),
            _ => Err(error::syntax("no such symbol")),
        }
    }

    fn admit(&mut self, expr: Expr, kind: FixupKind) -> Result<u64> {
        match (kind == FixupKind::Field(Field::MoveWide as u8), expr.modifier.0.checked_sub(1)) {
            (true, Some(halfword)) => Ok(halfword.into()),
            (false, None) => Ok(0),
            _ => Err(error::invalid("the modifier does not suit the instruction")),
        }
    }
}

#[test]
fn a_symbolic_operand_leaves_its_field_to_a_fixup() {
    for (text, numeric, field, operand) in [
        ("adrp\tx1, sym", "adrp x1, #0", Field::Adrp, 1),
        ("add\tsp, x1, sym", "mov sp, x1", Field::Add12, 2),
        ("add\tx0, x1, sym, lsl #12", "add x0, x1, #0, lsl #12", Field::Add12, 2),
        ("ldr\tq0, [x1, sym]", "ldr q0, [x1]", Field::LoadStore16, 2),
        ("ldr\tw0, sym", "ldr w0, #0", Field::Literal19, 1),
        ("movz\tx1, #:g0:sym", "mov x1, #0", Field::MoveWide, 1),
        ("movk\tx1, #:g2:sym", "movk x1, #0, lsl #32", Field::MoveWide, 2),
        ("tbz\tx1, #40, sym", "tbz x1, #40, #0", Field::Branch14, 2),
        ("b.ne\tsym", "b.ne #0", Field::Branch19, 1),
        ("bl\tsym", "bl #0", Field::Call26, 0),
    ] {
        let parsed = ISA.parse(text, &Features::ALL, &mut OneSymbol).unwrap();
        let (mut bytes, mut fixups) = (Vec::new(), Vec::new());
        ISA.encode(parsed.inst(), &Features::ALL, &mut bytes, &mut |fixup| fixups.push((fixup.kind, fixup.operand)))
            .unwrap();
        assert_eq!(bytes, A64.assemble(numeric, &Features::ALL).unwrap(), "{text}");
        assert_eq!(fixups, [(FixupKind::Field(field as u8), operand)], "{text}");
        assert_eq!(Field::from_u8(field as u8), Some(field));
        let mut printed = String::new();
        ISA.print(parsed.inst(), &Features::ALL, &mut printed, &mut OneSymbol::print).unwrap();
        assert_eq!(printed, text);
    }
    for text in ["movz w0, #:g2:sym", "movz x0, #:g1:sym, lsl #16", "add x0, x1, :g0:sym", "ldur x0, [x1, sym]"] {
        assert!(ISA.parse(text, &Features::ALL, &mut OneSymbol).is_err(), "{text}");
    }
}

#[test]
fn aliases_and_decoding_follow_the_features() {
    let (old, new) = (features(""), features("+v8.5a"));
    for (word, before, after) in [(0xd503_245f_u32, "hint\t#34", "bti\tc"), (0xd503_233f, "hint\t#25", "paciasp")] {
        let word = word.to_le_bytes();
        assert_eq!(A64.print(A64.decode(&word, &old).unwrap().inst(), &old), before);
        assert_eq!(A64.print(A64.decode(&word, &new).unwrap().inst(), &new), after);
        assert_eq!(A64.assemble(after, &old), Ok(word.to_vec()));
    }
    let cas = A64.assemble("cas x0, x1, [x2]", &new).unwrap();
    assert_eq!(A64.decode(&cas, &old), None);
}

#[test]
fn features_imply_each_other_and_unknown_names_are_reported() {
    assert!(features("+v8.8a").contains(feature::BTI));
    let without = features("+v8.2a,+fp16fml,-neon");
    assert!(without.contains(feature::FULLFP16) && !without.contains(feature::FP16FML));
    assert!(ISA.features("apple-m1", "", |_| {}).contains(feature::LSE));
    let mut unknown = Vec::new();
    assert!(ISA.features("z80", "+crc,-warp", |name| unknown.push(name)).contains(feature::CRC));
    assert_eq!(unknown, [UnknownName::Cpu("z80"), UnknownName::Feature("warp")]);
}

#[test]
fn registers_have_llvms_names_and_numbers() {
    let register = |name| ISA.register(name).unwrap();
    assert_eq!((register("fp"), ISA.register_syntax(reg::FP.reg())), (reg::X29.reg(), Some("x29")));
    assert_eq!(ISA.register_from_syntax("X30"), Some(reg::LR.reg()));
    for (name, dwarf, size) in [("w5", Some(5), 4), ("sp", Some(31), 8), ("q8", Some(72), 16), ("q31_q0", None, 32)] {
        assert_eq!((ISA.dwarf_number(register(name)), ISA.register_size(register(name))), (dwarf, size), "{name}");
    }
    let named = [29, 31, 46, 72, 200].map(|number| ISA.dwarf_register(number).and_then(|reg| ISA.register_name(reg)));
    assert_eq!(named, [Some("w29"), Some("wsp"), Some("vg"), Some("b8"), None]);
    assert_eq!((ISA.register_name(Reg::NONE), ISA.register("X0"), ISA.opcode("addxri")), (None, None, None));
    assert_eq!(ISA.suggest_opcode("ADDXir"), Some("ADDXri"));

    assert_eq!((X::new(30), X::new(31), X::from_reg(reg::W0.reg())), (Some(reg::LR), None, None));
    assert_eq!((reg::SP.w(), reg::WZR.x(), reg::D7.q(), reg::XZR.number()), (reg::WSP, reg::XZR, reg::Q7, 31));
    assert_eq!(
        (QQ::new(31).map(QQ::reg), XPair::new(28).map(XPair::reg)),
        (ISA.register("q31_q0"), ISA.register("x28_fp"))
    );
    assert_eq!(XPair::new(1), None);
}

#[test]
fn typed_operands_pack_as_llvm_holds_them() {
    let movk: Op<(X, Imm, Imm)> = op::MOVKXi;
    assert_eq!(ISA.untied_indices(movk.opcode()).collect::<Vec<_>>(), [0, 0, 1, 2]);
    assert_eq!((ISA.def_count(op::LDPXpre.opcode()), ISA.operand_name(movk.opcode(), 3)), (3, Some("shift")));
    for (text, last) in [
        ("add x0, x1, x2, asr #3", Shift::asr(3).operand()),
        ("movi v0.4s, #1, msl #8", Shift::msl(8).operand()),
        ("add x0, x1, w2, sxtw #2", Extend::sxtw(2).operand()),
        ("csel x0, x1, x2, lo", Cond::Hs.inverse().operand()),
        ("and w0, w1, #0xff00ff00", Arg::<Bitmask32>::operand(0xff00_ff00)),
        ("fmov d0, #-1.25", Arg::<FloatImm>::operand(-1.25)),
    ] {
        assert_eq!(
            ISA.parse(text, &Features::ALL, &mut NoSymbols).unwrap().inst().operands.last(),
            Some(&last.unwrap())
        );
    }
    let unfit = [Shift::lsl(64).operand(), Arg::<Bitmask32>::operand(5), Arg::<Imm>::operand(u64::MAX), 0.1.operand()];
    assert!(unfit.iter().all(Result::is_err));
}

#[test]
fn every_logical_immediate_is_found_from_its_value() {
    let mut count = 0;
    for size in [2u32, 4, 8, 16, 32, 64] {
        for (ones, rotation) in (1..size).flat_map(|ones| (0..size).map(move |rotation| (ones, rotation))) {
            let element = (1u64 << ones) - 1;
            let value =
                (0..64).step_by(size as usize).fold(0, |value, at| value | element << at).rotate_right(rotation);
            let (n, size_bits) = (u32::from(size == 64), !(2 * size - 1) & 0x3f);
            let field = n << 12 | rotation << 6 | size_bits | (ones - 1);
            assert_eq!(isa::encode_logical_immediate(value, 64), Some(field.into()), "{value:#x}");
            count += 1;
        }
    }
    assert_eq!(count, 5334);
}
