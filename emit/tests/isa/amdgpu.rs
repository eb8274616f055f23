//! The tables of GFX9 to GFX11. The golden objects check the order of operands, which LLVM shows only in MIR.

use std::collections::HashSet;

use mclower_emit::amdgpu::Field;
use mclower_emit::amdgpu::isa::{File, Gpu, Half, ISA, Register};
use mclower_emit::isa::{Features, NoSymbols};
use mclower_emit::{FixupKind, Inst, Operand, Reg};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::harness::{self, AnyField, Sample, Suite, bytes, for_all};

pub(crate) static GCN: Suite = Suite {
    // The decoder takes what breaks the hardware's limits, as LLVM's does.
    is_unpredictable: |inst, features| ISA.verify_for(inst, features).is_err(),
    ..Suite::new(
        &ISA,
        include_str!("../golden/amdgpu-instructions.tsv"),
        concat!(
            include_str!("../golden/amdgpu-operands-spellings.tsv"),
            "\n",
            include_str!("../golden/amdgpu-scalar-spellings.tsv"),
            "\n",
            include_str!("../golden/amdgpu-vector-spellings.tsv"),
            "\n",
            include_str!("../golden/amdgpu-packed-spellings.tsv"),
            "\n",
            include_str!("../golden/amdgpu-memory-spellings.tsv"),
        ),
    )
};

harness::tests!(GCN;
    text_as_people_type_it_is_taken_or_refused_as_llvm_does
    damaged_text_gives_an_instruction_or_a_place
);

fn gpu(name: &str) -> Features {
    ISA.features(name, "", |unknown| panic!("{unknown:?}"))
}

#[test]
fn every_sample_agrees_with_llvm_in_all_four_directions() {
    let fault = |Sample { features, bytes, text, .. }: &Sample| {
        let Some(decoded) = GCN.decode(bytes, features) else { return Some(format!("{text}: not decoded\n")) };
        let printed = GCN.print(decoded.inst(), features).split_whitespace().collect::<Vec<_>>().join(" ");
        let codes = [
            GCN.encode(decoded.inst(), features),
            GCN.assemble(text, features),
            GCN.assemble(&text.to_uppercase().replace(", ", " ,"), features),
        ];
        let agrees = printed == *text && codes.iter().all(|code| code.as_ref().is_ok_and(|code| code == bytes));
        (!agrees).then(|| format!("{text}: {printed} {codes:02x?}\n"))
    };
    let faults: String = GCN.samples().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn what_decodes_prints_and_reads_back() {
    for_all((select(GCN.samples()), any::<[[u8; 4]; 24]>()), |(Sample { features, bytes, .. }, noise)| {
        let bytes = bytes.into_iter().chain(std::iter::repeat(0)).zip(noise);
        let bytes: Vec<u8> = bytes.map(|(byte, [a, b, c, d])| byte ^ (a & b & c & d)).collect();
        let Some((decoded, _)) = ISA.decode(&bytes, &features) else { return Ok(()) };
        let text = GCN.print(decoded.inst(), &features);
        if let Ok(encoded) = GCN.encode(decoded.inst(), &features) {
            prop_assert_eq!(GCN.decode(&encoded, &features), Some(decoded));
            let parsed = ISA.parse(&text, &features, &mut NoSymbols);
            prop_assert!(parsed.is_ok(), "{}: {:?}", text, parsed);
        }
        Ok(())
    });
}

#[test]
fn a_wrong_operand_is_refused_with_the_name_of_the_gpu() {
    let number = prop_oneof![-300..5000i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)].prop_map(Operand::Imm);
    let register = prop_oneof![1024..4096u16, any::<u16>()].prop_map(|number| Operand::Reg(Reg(number)));
    for_all((select(GCN.samples()), any::<Index>(), prop_oneof![number, register]), |(sample, index, operand)| {
        let mut inst = GCN.decode(&sample.bytes, &sample.features).unwrap();
        inst.replace(index.index(inst.inst().operands.len().max(1)), operand);
        match GCN.encode(inst.inst(), &sample.features) {
            Ok(_) => _ = GCN.print(inst.inst(), &sample.features),
            Err(error) => prop_assert!(error.to_string().contains(Gpu::new(&sample.features).name()), "{}", error),
        }
        Ok(())
    });
}

#[test]
fn every_register_has_one_name() {
    let registers: Vec<_> = (0..=u16::MAX).filter_map(|number| Register::from_reg(Reg(number))).collect();
    let names: HashSet<_> = registers.iter().map(|register| ISA.register_name(register.reg()).unwrap()).collect();
    assert_eq!(names.len(), registers.len());
    assert!(names.iter().all(|name| ISA.register(name).and_then(|reg| ISA.register_name(reg)) == Some(name)));

    let tuple = Register::new(File::Vector, 99, 3).unwrap();
    assert_eq!((ISA.register("vgpr99_vgpr100_vgpr101"), tuple.to_string()), (Some(tuple.reg()), "v[99:101]".into()));
    assert_eq!(ISA.register("vgpr7_hi16"), Some(Register::new_half(7, Half::High).reg()));
    for name in ["vgpr256", "vgpr1_vgpr3", "vgpr01", "sgpr106", "vgpr255_vgpr256", "vgpr1_sgpr2", "vgpr_null", "vgpr"] {
        assert_eq!(ISA.register(name), None, "{name}");
    }
}

#[test]
fn a_symbol_leaves_a_fixup() {
    for (text, code, offset, field) in [
        ("s_mov_b32 s1, sym", "ff0081be00000000", 4, Field::Literal),
        ("v_add3_u32 v0, sym, v1, sym", "000055d6ff02fe0300000000", 8, Field::Literal),
        ("s_branch sym", "0000a0bf", 0, Field::Branch),
    ] {
        let (features, mut out, mut fixups) = (gpu("gfx1100"), Vec::new(), Vec::new());
        let inst = ISA.parse(text, &features, &mut AnyField).unwrap();
        ISA.encode(inst.inst(), &features, &mut out, &mut |fixup| {
            fixups.push((fixup.offset_in_instruction, fixup.kind))
        })
        .unwrap();
        assert_eq!((out, fixups), (bytes(code), vec![(offset, FixupKind::Field(field as u8))]));
        let mut printed = String::new();
        ISA.print(inst.inst(), &features, &mut printed, &mut |out, _| out.push_str("sym")).unwrap();
        assert_eq!(printed, text);
    }
}

#[test]
fn an_opcode_takes_the_encoding_of_its_gpu() {
    let v = |index| Register::new(File::Vector, index, 1).unwrap().into();
    let add = Inst { opcode: ISA.opcode("V_ADD_F32_e32").unwrap(), operands: &[v(1), Operand::Imm(0x3f80_0000), v(2)] };
    assert_eq!(GCN.encode(add, &gpu("gfx900")).unwrap(), bytes("f2040202"));
    assert_eq!(GCN.encode(add, &gpu("gfx1100")).unwrap(), bytes("f2040206"));
    let error = GCN.encode(add, &Features::default()).unwrap_err().to_string();
    assert!(error.contains("the known GPUs are gfx900, "), "{error}");
}

#[test]
fn a_high_half_needs_no_op_sel_from_the_compiler() {
    let (features, none) = (gpu("gfx1100"), Operand::Imm(0));
    let (low, high) = (Register::new_half(0, Half::Low).into(), Register::new_half(8, Half::High).into());
    let opcode = ISA.opcode("V_OR_B16_t16_e64").unwrap();
    let or = Inst { opcode, operands: &[high, none, low, none, high, none] };
    assert_eq!(GCN.encode(or, &features).unwrap(), bytes("085063d700110200"));
    assert_eq!(GCN.print(or, &features), "v_or_b16 v8.h, v0.l, v8.h");

    let contrary = Inst { opcode, operands: &[high, Operand::Imm(4), low, none, high, none] };
    assert!(GCN.encode(contrary, &features).unwrap_err().to_string().contains("src0"));
}

#[test]
fn a_lane_mask_of_the_other_wave_size_is_named() {
    let error = ISA.parse("v_cmp_lt_f32 vcc_lo, v1, v2", &gpu("gfx90a"), &mut NoSymbols).unwrap_err().to_string();
    assert!(error.contains("`sdst` must be a mask of 64 lanes"), "{error}");
}

#[test]
fn bad_text_gets_an_error_that_names_the_operand_and_the_gpu() {
    for (name, text, place, message) in [
        ("gfx900", "v_add_nc_u32 v0, v1, v2", "v_add_nc_u32", "`v_add_nc_u32` is not available on gfx900"),
        ("gfx90a", "global_load_dword v0, v[2:3], off dlc", "dlc", "unexpected `dlc`: on gfx90a"),
        ("gfx900", "v_mov_b32 v0, null", "null", "operand `src0` is `null`, which is not available on gfx900"),
        (
            "gfx90a",
            "v_add_f64 v[1:2], 0, 0",
            "v[1:2]",
            "`vdst` must be a tuple that starts at an even register on gfx90a",
        ),
        ("gfx1100", "s_load_b128 s[2:5], s[0:1], 0", "s[2:5]", "starts at a multiple of 4 on gfx1100"),
        ("gfx900", "v_fma_f32 v0, 1.5, v1, v2", "1.5", "rather than a literal on gfx900"),
        ("gfx1030", "v_fma_f32 v0, 1.5, v1, 2.5", "2.5", "`src2` must be the same as the earlier literal"),
        (
            "gfx1030",
            "v_fma_f32 v0, s0, s1, s2",
            "v_fma_f32 v0, s0, s1, s2",
            "`src2` is one scalar source too many: on gfx1030",
        ),
        ("gfx1030", "global_load_dword v0, v[2:3], off offset:2048", "offset:2048", "from -2048 to 2047 on gfx1030"),
        ("gfx1030", "global_load_dword v[0:1], v[2:3], off", "v[0:1]", "`vdst` must be a VGPR on gfx1030"),
        ("gfx1030", "global_atomic_add_x2 v[2:3], v4, off", "v4", "`vdata` must be 2 VGPRs on gfx1030"),
        ("gfx1030", "flat_atomic_add v[0:1], v[2:3], v4 glc", "v[0:1]", "`vdst` must be a VGPR on gfx1030"),
        ("gfx1100", "v_add_f64 v[0:1], 1.1, 0", "1.1", "whose low 32 bits are zero on gfx1100"),
    ] {
        let error = ISA.parse(text, &gpu(name), &mut NoSymbols).unwrap_err();
        assert!(error.to_string().contains(message), "{text}: {error}");
        assert_eq!(&text[error.span().unwrap()], place);
    }
}
