//! AMDGPU's builder. What it is expected to write is assembly text, whose meaning the golden cases settle.

use mclower::amdgpu::{Builder, Source, abs, neg, op::*, reg::*, sext};
use mclower::ir::Linkage;
use mclower::ir::kernel::{Argument, Kernel, KernelInput};
use mclower::{Align, Emitter, MachineModule, ObjectFile, Result, Target};
use serde_json::Value;

/// A module whose function `f` is what `write` builds. Features follow the GPU's name after a space.
fn build(gpu: &str, write: impl FnOnce(&mut Builder, &mut MachineModule)) -> Result<MachineModule> {
    let mut module = MachineModule::new(Target::new("amdgcn-amd-amdhsa")?);
    let ((cpu, features), own) = (gpu.split_once(' ').unwrap_or((gpu, "")), module.module_attributes_mut());
    (own.cpu, own.features) = (cpu.into(), features.into());
    let (function, mut code) = (module.declare("f"), Builder::new(&module));
    write(&mut code, &mut module);
    module.define(function, code.finish()?)?;
    Ok(module)
}

fn lines(gpu: &str, write: impl FnOnce(&mut Builder, &mut MachineModule)) -> Vec<String> {
    crate::listed(&build(gpu, write).unwrap())
}

#[track_caller]
fn assert_refused(gpu: &str, parts: &[&str], write: impl FnOnce(&mut Builder)) {
    let built = build(gpu, |code, _| write(code));
    let error = built.and_then(|module| Emitter::new().object(&module)).unwrap_err().to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

fn kernel(inputs: &[KernelInput]) -> Kernel {
    let mut kernel = Kernel::new([Argument::value("count", 4, Align::new(4).unwrap()), Argument::buffer("values")]);
    kernel.inputs.extend(inputs);
    kernel
}

#[test]
fn operands_and_modifiers_are_those_of_the_text() {
    let written = lines("gfx900", |code, _| {
        code.ins_with(V_FMA_F32_e64, (v(0), neg(abs(v(1))), abs(neg(s(2))), -0.5), "clamp mul:2");
        code.ins(V_ADD_F16_e32, (v(0), 1.5, v(1)));
        code.ins(V_FRACT_F64_e32, (v(0).tuple(2), 1.5));
        code.ins(V_ADD_CO_U32_e32, (v(0), VCC, -100_000, v(1)));
        code.ins_with(V_MOV_B32_dpp, (v(0), v(1)), "quad_perm:[1,0,3,2]");
        code.ins_with(V_MOV_B32_sdwa, (v(0), sext(v(1))), "src0_sel:BYTE_1");
        code.ins_with(V_PK_ADD_F16, (v(0), v(1), v(2)), "neg_hi:[1,0]");
        code.ins_with(GLOBAL_LOAD_DWORDX2, (v(0).tuple(2), v(2).tuple(2)), format_args!("offset:{} glc", -8));
        code.ins(BUFFER_LOAD_DWORD_OFFEN, (v(0), v(1), s(4).tuple(4), 0));
        code.ins(S_WAITCNT, ("vmcnt(1)",));
        code.ins(EXP_DONE, ("mrt0", v(0), v(1), "off", "off"));
        code.ins(S_MOV_B32, &[Source::from(M0), EXEC.member(1).into()][..]);
    });
    let expected = [
        "v_fma_f32 v0, -|v1|, |s2|, -0.5 clamp mul:2",
        "v_add_f16_e32 v0, 0x3e00, v1",
        "v_fract_f64_e32 v[0:1], 0x3ff80000",
        "v_add_co_u32_e32 v0, vcc, 0xfffe7960, v1",
        "v_mov_b32_dpp v0, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf",
        "v_mov_b32_sdwa v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1",
        "v_pk_add_f16 v0, v1, v2 neg_hi:[1,0]",
        "global_load_dwordx2 v[0:1], v[2:3], off offset:-8 glc",
        "buffer_load_dword v0, v1, s[4:7], 0 offen",
        "s_waitcnt vmcnt(1)",
        "exp mrt0 v0, v1, off, off done",
        "s_mov_b32 m0, exec_hi",
    ];
    assert_eq!(written, expected);
    let halves = lines("gfx1100", |code, _| code.ins(V_ADD_F16_t16_e32, (v(0).high(), 2.0, v(1).low())));
    assert_eq!(halves, ["v_add_f16_e32 v0.h, 2.0, v1.l"]);
}

#[test]
fn masks_are_as_wide_as_the_wave() {
    for (gpu, mask) in [("gfx90a", "vcc"), ("gfx1030", "vcc_lo"), ("gfx1100 +wavefrontsize64", "vcc")] {
        let written = lines(gpu, |code, _| code.ins(V_CMP_LT_I32_e32, (code.vcc(), 1, v(0))));
        assert_eq!(written, [format!("v_cmp_lt_i32_e32 {mask}, 1, v0")]);
    }
    assert_refused("gfx1100", &["`sdst`", "32 lanes", "gfx1100"], |code| code.ins(V_CMP_LT_I32_e64, (VCC, 1, v(0))));
}

#[test]
fn immediates_fill_one_or_two_registers() {
    let written = lines("gfx900", |code, _| {
        code.load_immediate(s(0).tuple(2), -1);
        code.load_immediate(s(0).tuple(2), 0x8000_0000);
        code.load_immediate(v(1).tuple(2), -0x1_0000_0000);
    });
    let wide = ["s_mov_b32 s0, 0x80000000", "s_mov_b32 s1, 0", "v_mov_b32_e32 v1, 0", "v_mov_b32_e32 v2, -1"];
    assert_eq!(written, [&["s_mov_b64 s[0:1], -1"], &wide[..]].concat());
    assert_refused("gfx900", &["`src0`", "32 bits"], |code| code.load_immediate(v(0), 1 << 32));
}

#[test]
fn errors_name_the_operand_and_the_gpu() {
    let (pair, odd) = (v(0).tuple(2), v(1).tuple(2));
    assert_refused("gfx90a", &["`vaddr`", "even", "gfx90a"], |code| code.ins(GLOBAL_LOAD_DWORD, (v(0), odd)));
    assert_refused("gfx900", &["`src1`", "too many", "gfx900"], |code| code.ins(V_ADD_F32_e64, (v(0), s(0), s(1))));
    assert_refused("gfx1030", &["`src1`", "literal", "gfx1030"], |code| code.ins(V_ADD_F32_e64, (v(0), 1.5, 2.5)));
    assert_refused("gfx900", &["`src0`", "16 bits"], |code| code.ins(V_ADD_F16_e32, (v(0), 0x12345, v(1))));
    assert_refused("gfx900", &["`src0`", "`neg`", "gfx900"], |code| code.ins(V_MOV_B32_e32, (v(0), neg(v(1)))));
    assert_refused("gfx900", &["vdst, src0", "V_MOV_B32_e32"], |code| code.ins(V_MOV_B32_e32, (v(0),)));
    assert_refused("gfx1100", &["not available on gfx1100"], |code| code.ins(V_MAC_F32_e32, (v(0), v(1), v(2))));
    for (gpu, modifier, named) in [("gfx1030", "offset:2048", "`offset`"), ("gfx900", "dlc", "`dlc`")] {
        assert_refused(gpu, &[named, gpu], |code| code.ins_with(GLOBAL_LOAD_DWORD, (v(0), pair), modifier));
    }
    for (register, message) in [
        (v(256), "no register v256"),
        (s(104).tuple(4), "no tuple of 4 registers from s104"),
        (pair.member(u32::MAX), "v[0:1] has no member"),
        (s(0).high(), "s0 has no halves"),
        (M0.tuple(2), "no tuple starts at m0"),
    ] {
        assert_refused("gfx900", &[message], |code| code.ins(V_MOV_B32_e32, (v(0), register)));
    }
    assert_refused("gfx900", &["EXP", "gfx900"], |code| {
        let symbol = code.external("symbol");
        code.ins(EXP, ("mrt0", symbol, "off", "off", "off"));
    });
    assert_refused("gfx900", &["S_NOP", "gfx900"], |code| {
        let label = code.here();
        code.ins(S_NOP, (label,));
    });
    assert_refused("gfx900", &["`target`", "gfx900"], |code| code.call_indirect(s(1).tuple(2)));
    ["gfx600", ""].into_iter().for_each(|gpu| assert_refused(gpu, &["known GPUs are gfx900"], Builder::ret));
}

#[test]
fn a_symbol_that_may_be_replaced_comes_from_the_got() {
    let written = lines("gfx1100", |code, module| {
        let (near, far) = (module.declare("near"), module.declare("far"));
        module.attributes_mut(near).unwrap().dso_local = true;
        code.call(near);
        code.tail_call(far, s(4).tuple(2));
    });
    let expected = [
        "s_getpc_b64 s[30:31]",
        "s_add_u32 s30, s30, near@rel32@lo+4",
        "s_addc_u32 s31, s31, near@rel32@hi+12",
        "s_swappc_b64 s[30:31], s[30:31]",
        "s_getpc_b64 s[4:5]",
        "s_add_u32 s4, s4, far@gotpcrel32@lo+4",
        "s_addc_u32 s5, s5, far@gotpcrel32@hi+12",
        "s_load_b64 s[4:5], s[4:5], 0x0",
        "s_waitcnt lgkmcnt(0)",
        "s_setpc_b64 s[4:5]",
    ];
    assert_eq!(written, expected);
}

/// A branch back over this many nops.
fn write_loop(code: &mut Builder, nops: usize) {
    let again = code.here();
    (0..nops).for_each(|_| code.ins(S_NOP, (0,)));
    code.ins(S_CBRANCH_SCC1, (again,));
    code.ret();
}

#[test]
fn a_branch_out_of_reach_goes_through_the_spare_pair() {
    let after = |nops: usize| {
        let module = build("gfx900", |code, _| {
            code.allow_far_branches(s(6).tuple(2));
            write_loop(code, nops);
        });
        let object = Emitter::new().object(&module.unwrap()).unwrap();
        let words = object.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        Vec::from_iter(words.skip_while(|&word| word != 0xbf80_0000).skip(nops).take(10))
    };
    // The words are llvm-mc's.
    assert_eq!(after(0x7fff)[..2], [0xbf85_8000, 0xbe80_1d1e]);
    let add = [0x8206_ff06, (-0x2_0008_i32).cast_unsigned(), 0x8207_ff07, u32::MAX];
    let expected = [&[0xbf84_0008, 0xbe86_1c00], &add[..], &[0xbf0d_8006, 0xbe86_1880, 0xbe80_1d06, 0xbe80_1d1e]];
    assert_eq!(after(0x8000), expected.concat());
    assert_refused("gfx900", &["S_CBRANCH_SCC1"], |code| write_loop(code, 0x8000));
}

#[test]
fn inputs_are_where_the_gpu_puts_them() {
    for (gpu, group, item) in [
        ("gfx900", "s5", "v_mov_b32_e32 v4, v1"),
        ("gfx90a", "s5", "v_bfe_u32 v4, v0, 10, 10"),
        ("gfx1100", "s15", "v_bfe_u32 v4, v0, 10, 10"),
    ] {
        let written = lines(gpu, |code, _| {
            code.kernel(kernel(&[KernelInput::Dispatch, KernelInput::WorkgroupZ, KernelInput::WorkItemY]));
            code.load_argument(s(20).tuple(2), 1);
            let source = code.input(KernelInput::WorkgroupZ);
            code.ins(V_MOV_B32_e32, (v(3), source));
            code.load_work_item(v(4), KernelInput::WorkItemY);
            code.ret();
        });
        assert!(written[0].ends_with(" s[20:21], s[2:3], 0x8"), "{written:?}");
        assert_eq!(written[1..], [&format!("v_mov_b32_e32 v3, {group}"), item, "s_endpgm"]);
    }
}

#[test]
fn scratch_is_set_up_as_the_generation_needs() {
    let set_up = |gpu, inputs| {
        lines(gpu, |code, _| {
            code.kernel(kernel(inputs));
            code.set_up_scratch();
        })
    };
    let sum = |low, high| [format!("s_add_u32 {low}, s2, s5"), format!("s_addc_u32 {high}, s3, 0")];
    let set = [("LO", 2), ("HI", 3)].map(|(half, from)| format!("s_setreg_b32 hwreg(HW_REG_FLAT_SCR_{half}), s{from}"));
    assert_eq!(set_up("gfx900", &[KernelInput::FlatScratch]), sum("flat_scratch_lo", "flat_scratch_hi"));
    assert_eq!(set_up("gfx1030", &[KernelInput::FlatScratch]), [sum("s2", "s3"), set].concat());
    assert!(set_up("gfx1100", &[]).is_empty());
}

#[test]
fn a_kernel_claims_what_it_and_its_callees_use() {
    let module = build("gfx1100", |code, module| {
        let (callee, mut inner, align) = (module.declare("callee"), Builder::new(module), Align::new(16).unwrap());
        inner.reserve_scratch(8, align);
        inner.load_immediate(v(40), 0);
        inner.ret();
        module.define(callee, inner.finish().unwrap()).unwrap();
        module.attributes_mut(callee).unwrap().linkage = Linkage::Internal;
        code.kernel(kernel(&[]));
        assert_eq!([code.reserve_local_memory(4, align), code.reserve_local_memory(100, align)], [0, 16]);
        assert_eq!([code.reserve_scratch(20, align), code.reserve_scratch(16, align)], [0, 32]);
        code.call(callee);
        code.ret();
    });
    let object = Emitter::new().object(&module.unwrap()).unwrap();
    let json = ObjectFile::parse(&object).unwrap().inspect().unwrap().json().to_string();
    let found = &serde_json::from_str::<Value>(&json).unwrap()["amdgpu"]["metadata"][0]["amdhsa.kernels"][0];
    let keys = [".vgpr_count", ".group_segment_fixed_size", ".private_segment_fixed_size", ".kernarg_segment_size"];
    assert_eq!(keys.map(|key| found[key].as_u64().unwrap()), [41, 116, 56, 16]);
    assert_eq!(found[".args"][1][".name"], "values");
}

#[test]
fn a_kernel_has_only_what_it_declares() {
    let in_kernel = |message, write: fn(&mut Builder)| {
        assert_refused("gfx1100", &[message], |code| {
            code.kernel(kernel(&[]));
            write(code);
        });
    };
    in_kernel("`Queue` is not among", |code| _ = code.input(KernelInput::Queue));
    in_kernel("kernel argument", |code| code.load_argument(s(4), 2));
    in_kernel("of 8 bytes at offset 8", |code| code.load_argument(s(4), 1));
    in_kernel("declared once", |code| code.kernel(kernel(&[])));
    in_kernel("bytes of LDS", |code| _ = code.reserve_local_memory(u32::MAX, Align::BYTE));
    assert_refused("gfx1100", &["gfx1100", "`FlatScratch`"], |code| code.kernel(kernel(&[KernelInput::FlatScratch])));
    assert_refused("gfx900", &["only a kernel"], |code| code.load_argument(s(4), 0));
}
