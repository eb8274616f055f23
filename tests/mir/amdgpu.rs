//! GPU kernels: their declarations, and what is counted through their calls.
#![cfg(feature = "amdgpu")]

use mclower::Emitter;
use mclower::MachineModule;
use mclower::ir::kernel::{Argument, KernelInput};
use mclower::mir::Reader;

use crate::{assert_survives_printing, function, indent, llvm};

/// A file whose functions are each a header, the fields of its document, and a body.
fn file(functions: &[(&str, &str, &str)]) -> String {
    let define = |(header, ..): &(&str, _, _)| format!("define {header} \"target-cpu\"=\"gfx900\" {{ unreachable }}\n");
    let document = |(header, fields, body): &(&str, &str, &str)| {
        let name = header.split(['@', '(']).nth(1).unwrap();
        format!("---\nname: {name}\n{fields}\nbody: |\n{}...\n", indent(body))
    };
    llvm(&functions.iter().map(define).collect::<String>()) + &functions.iter().map(document).collect::<String>()
}

fn read(text: &str) -> mclower::Result<MachineModule> {
    Ok(Reader::new().triple("amdgcn-amd-amdhsa").read(text)?.into_module())
}

fn assembly(functions: &[(&str, &str, &str)]) -> mclower::Result<String> {
    Emitter::new().assembly(&read(&file(functions))?)
}

#[test]
fn llvms_kernels_survive_printing() {
    let texts = [
        include_str!("../golden/expected/gfx1100/opencl.mir"),
        include_str!("../golden/expected/gfx90a/launch.mir"),
        include_str!("../golden/expected/gfx900/calls.mir"),
    ];
    for text in texts {
        // LLVM's far branches leave the empty name of their labels in the module, and printing drops that.
        let module = read(text).unwrap();
        let again = read(&mclower::mir::print(&module).unwrap()).unwrap();
        assert_eq!(Emitter::new().assembly(&module).unwrap(), Emitter::new().assembly(&again).unwrap());
        assert_survives_printing(&again);
    }
}

#[test]
fn a_header_alone_declares_a_kernel() {
    let header = "amdgpu_kernel void @k(i8 %c, ptr addrspace(1) %out)";
    let module = read(&file(&[(header, "", "S_ENDPGM 0")])).unwrap();
    let kernel = function(&module, "k").attributes().kernel.as_ref().unwrap();
    assert_eq!(kernel.argument_offsets().last(), Some((8, &Argument::buffer("out"))));
    assert!(kernel.has(KernelInput::Arguments));
}

#[test]
fn a_kernel_claims_what_later_functions_need() {
    let call = |callee| format!("$sgpr30_sgpr31 = SI_CALL $sgpr4_sgpr5, @{callee}");
    let text = assembly(&[
        ("amdgpu_kernel void @k()", "frameInfo: { stackSize: 4 }", &call("middle")),
        ("void @middle() norecurse", "frameInfo: { stackSize: 16 }", &call("leaf")),
        ("void @leaf() norecurse", "frameInfo: { stackSize: 32 }", "V_CMP_EQ_U32_e32 0, $vgpr70\nSI_RETURN"),
    ]);
    let text = text.unwrap();
    for line in ["private_segment_fixed_size 52", "next_free_vgpr 71", "reserve_vcc 1", "uses_dynamic_stack 0"] {
        assert!(text.contains(&format!(".amdhsa_{line}\n")), "{line} is not in {text}");
    }
}

#[test]
fn a_cycle_needs_a_dynamic_stack_whatever_its_functions_say() {
    let call = |callee| format!("SI_TCRETURN $sgpr4_sgpr5, @{callee}, 0");
    let text = assembly(&[
        ("amdgpu_kernel void @k()", "", &call("ping")),
        ("void @ping() norecurse", "", &call("pong")),
        ("void @pong() norecurse", "", &call("ping")),
    ]);
    assert!(text.unwrap().contains(".amdhsa_uses_dynamic_stack 1"));
}

#[test]
fn only_accumulators_that_are_live_at_the_entry_count_as_spills() {
    let write = |register| format!("\n  ${register} = V_ACCVGPR_WRITE_B32_e64 $vgpr0");
    let body = format!("bb.0:\n  liveins: $vgpr0, $agpr1{}", ["agpr1", "agpr10", "agpr1"].map(write).concat());
    let fields = "machineFunctionInfo: { isEntryFunction: true, hasSpilledVGPRs: true }";
    let module = read(&file(&[("amdgpu_kernel void @k()", fields, &body)])).unwrap();
    assert_eq!(function(&module, "k").attributes().kernel.as_ref().unwrap().vector_spills, 2);
}

#[test]
fn what_cannot_be_launched_is_refused() {
    let cases = [
        ("\"amdgpu-lds-size\"=\"65537\"", "", "the bytes of LDS"),
        ("\"amdgpu-flat-work-group-size\"=\"1,1025\"", "", "the most work-items"),
        ("\"amdgpu-flat-work-group-size\"=\"9,8\"", "", "the fewest work-items"),
        ("\"amdgpu-waves-per-eu\"=\"1,2,3\"", "", "not a value of the attribute"),
        ("", "frameInfo: { stackSize: 131057 }", "the bytes of scratch memory"),
        ("", "machineFunctionInfo: { isEntryFunction: true, numKernargPreloadSGPRs: 1 }", "0 to 0 on gfx900"),
        ("", "machineFunctionInfo: { isEntryFunction: maybe }", "`true` or `false`"),
    ];
    for (attributes, fields, cause) in cases {
        let error = assembly(&[(&format!("amdgpu_kernel void @k() {attributes}"), fields, "S_ENDPGM 0")]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let error = assembly(&[("amdgpu_ps void @shader()", "", "S_ENDPGM 0")]).unwrap_err();
    assert!(error.to_string().contains("`amdgpu_ps`"), "{error}");
}
