//! The z/Architecture tables.

use mclower_emit::isa::{Features, NoSymbols};
use mclower_emit::systemz::isa::{FP128, Field, GR128, ISA, op, reg};
use mclower_emit::{FixupKind, Inst, Operand, Reg};

use crate::harness::{self, AnyField, Suite, bytes, with_tab};

static Z: Suite = Suite {
    retype: |text| text.to_uppercase().replace("%R", "").replace(", ", " ,"),
    // The golden objects hold the TLS calls and the nop of a patchable entry.
    is_checked_apart: |name| name.ends_with("Tls") || name == "NOPRZero" || counterpart(name).is_some(),
    ..Suite::new(
        &ISA,
        include_str!("../golden/systemz-instructions.tsv"),
        include_str!("../golden/systemz-spellings.tsv"),
    )
};

harness::tests!(Z);

/// For an opcode that only compilers use, the one that LLVM's disassembler gives for it when its mask is 8.
fn counterpart(name: &str) -> Option<String> {
    let other = match name {
        "BRC" => "JAsmE".into(),
        "BRCL" => "JGAsmE".into(),
        "BC" => "BAsmE".into(),
        "BCR" => "BRAsmE".into(),
        "BIC" => "BIAsmE".into(),
        "J" | "JG" | "B" | "BR" | "BI" | "CPSDRdd" => return None,
        _ if name.starts_with("CPSDR") => "CPSDRdd".into(),
        _ if name.contains("16") || name.contains("32") => name.replace("16", "").replace("32", "").replace('_', ""),
        _ => format!("{name}AsmE"),
    };
    ISA.opcode(&other).map(|_| other)
}

#[test]
fn a_compilers_opcode_has_the_bytes_and_text_of_its_counterpart() {
    let samples = Z.samples();
    let twins = ISA.opcodes().filter_map(|opcode| Some((opcode, counterpart(ISA.opcode_name(opcode)?)?)));
    for (opcode, other) in twins {
        let sample = samples.iter().find(|sample| sample.opcode == other).unwrap();
        let mut given = sample.operands.split(' ');
        let operand = |index| match ISA.operand_name(opcode, index).unwrap() {
            "valid" => "14".into(),
            "mask" => "8".into(),
            _ => given.next().unwrap().to_string(),
        };
        let mut operands: Vec<String> = (0..ISA.operand_count(opcode)).map(operand).collect();
        // A twin may take a narrower part of the same register.
        let verify = |operands: &[String]| ISA.verify(Inst { opcode, operands: &Z.operands(&operands.join(" ")) });
        while let Err(error) = verify(&operands) {
            let register = &mut operands[error.operand().unwrap()];
            let narrower = match (register.starts_with('r'), register.pop()) {
                (true, Some('d')) => 'l',
                (false, Some('d')) => 's',
                (false, Some('s')) => 'h',
                _ => panic!("{error}"),
            };
            register.push(narrower);
        }
        let inst = Inst { opcode, operands: &Z.operands(&operands.join(" ")) };
        assert_eq!(Z.encode(inst, &sample.features).as_ref(), Ok(&sample.bytes), "{other}");
        assert_eq!(Z.print(inst, &sample.features), with_tab(sample.text));
    }
}

#[test]
fn a_fixup_lies_at_its_field_and_a_distance_counts_from_the_instruction() {
    use Field::*;
    let cases: [(&str, &str, &[_]); 6] = [
        ("brasl %r14, sym sym", "c0e500000000", &[(Relative32, 2, 2), (TlsCall, 0, 0)]),
        ("bras %r14, sym sym", "a7e50000", &[(Relative16, 2, 2), (TlsCall, 0, 0)]),
        ("bprp 1, sym, sym", "c51000000000", &[(Relative12, 1, 1), (Relative24, 3, 3)]),
        ("mvc sym(2,%r1), sym(%r2)", "d20110002000", &[(Displacement12, 2, 0), (Displacement12, 4, 0)]),
        ("lg %r1, sym", "e31000000004", &[(Displacement20, 2, 0)]),
        ("cije %r1, sym, sym", "ec180000007e", &[(Signed8, 4, 0), (Relative16, 2, 2)]),
    ];
    for (text, code, expected) in cases {
        let (mut encoded, mut fixups) = (Vec::new(), Vec::new());
        let parsed = ISA.parse(text, &Features::ALL, &mut AnyField).unwrap();
        let note = &mut |fixup: mclower_emit::isa::PendingFixup| {
            let FixupKind::Field(field) = fixup.kind else { panic!("{fixup:?}") };
            fixups.push((Field::from_u8(field).unwrap(), fixup.offset_in_instruction, fixup.expr.addend));
        };
        ISA.encode(parsed.inst(), &Features::ALL, &mut encoded, note).unwrap();
        assert_eq!((encoded, &fixups[..]), (bytes(code), expected), "{text}");
    }
}

#[test]
fn errors_name_the_operand_and_mark_it() {
    let z10 = ISA.features("z10", "", |unknown| panic!("{unknown:?}"));
    for (text, marked, words) in [
        ("l %r1, 4096(%r2)", "4096", &["`d2`", "0 to 4095"][..]),
        ("lg %r1, -524289(%r2)", "-524289", &["`d2`", "-524288 to 524287"]),
        ("l %r1, 0(%r2,%f3)", "%f3", &["`b2`", "general register"]),
        ("dlgr %r3, %r4", "%r3", &["`r1`", "even"]),
        ("lr 1, 16", "16", &["`r2`"]),
        ("mvc 0(257,%r1), 0(%r2)", "257", &["`l1`", "1 to 256"]),
        ("j 3", "3", &["`i2`", "a multiple of 2"]),
        ("ark %r1, %r2, %r3", "ark %r1, %r2, %r3", &["`distinct-ops`"]),
    ] {
        let error = ISA.parse(text, &z10, &mut NoSymbols).unwrap_err();
        assert_eq!(&text[error.span().unwrap()], marked);
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{error}");
    }
}

#[test]
fn register_0_is_no_base() {
    let load = |base: Reg| {
        let operands = [reg::R1D.into(), base.into(), Operand::Imm(0), Reg::NONE.into()];
        Z.encode(Inst { opcode: op::LG.opcode(), operands: &operands }, &Features::ALL)
    };
    assert_eq!(load(Reg::NONE), Ok(bytes("e31000000004")));
    assert!(load(reg::R0D.reg()).unwrap_err().to_string().contains("`b2`"));
}

#[test]
fn registers_have_their_numbers() {
    assert_eq!([GR128::new(6), GR128::new(7), GR128::new(16)], [Some(reg::R6Q), None, None]);
    assert_eq!([FP128::new(5), FP128::new(6)], [Some(reg::F5Q), None]);
    assert_eq!([reg::F13Q.number(), reg::R14Q.number(), reg::V31.number()], [13, 14, 31]);
    let dwarf = ["r15", "f1", "f8", "v17", "a0", "c0"].map(|name| ISA.dwarf_number(ISA.register_from_syntax(name)?));
    assert_eq!(dwarf, [15, 20, 24, 72, 48, 32].map(Some));
}
