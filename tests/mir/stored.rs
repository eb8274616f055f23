//! Users keep printed text, so every release must read these samples of each format. Never change one.

use mclower::ir::Linkage;
use mclower::mir::{self, Reader};
use mclower::{Emitter, RelocationModel};
use test_support::{assert_same_compiled, in_repository, read, read_text};

use crate::{attributes, function, variable};

/// Each sample was printed from MIR of llc's, and lies beside the object that llc made of that.
fn assert_gives_llcs_object(sample: &str) {
    let stem = in_repository("tests/mir/format-1").join(sample);
    let text = read_text(stem.with_extension("mir"));
    assert!(text.starts_with("# mclower MIR, format 1\n"));
    let model = if sample.ends_with("-static") { RelocationModel::Static } else { RelocationModel::Pic };
    let object = Emitter::new().relocation_model(model).object(Reader::new().read(&text).unwrap().module());
    assert_same_compiled(&read(stem.with_extension("o")), &object.unwrap());
}

macro_rules! samples {
    ($($feature:literal $test:ident: $($sample:literal),*;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        fn $test() {
            $(assert_gives_llcs_object($sample);)*
        }
    )*};
}

samples! {
    "aarch64" format_1_of_aarch64: "aarch64-faults", "aarch64-lines", "aarch64-macos", "aarch64-msvc";
    "amdgpu" format_1_of_amdgpu: "gfx90a-launch", "gfx1100-opencl";
    "arm" format_1_of_arm: "arm-tls", "cortex-m55-static";
    "systemz" format_1_of_systemz: "s390x-pseudos";
    "x86_64" format_1_of_x86_64: "x86_64-patchpoints", "x86_64-pseudos-static";
}

#[test]
fn format_1_says_what_llvm_ir_cannot() {
    let text = r#"# mclower MIR, format 1
--- |
  target triple = "aarch64-linux-gnu"
  @v = constant <{ [2 x i8] }> <{ [2 x i8] c"a\00" }>, align 1 "mclower-element-size"="2" "mclower-function"="true"
  @d = external weak_odr global i8
  @a = alias opaque, ptr @v
  define void @f() nounwind "mclower-unwind-table"="false" personality ptr @d {
    unreachable
  }
...
---
name: f
body: |
  bb.0:
    $w0 = FAULTING_OP 1, %bb.0, LDRWui, $x0, 5
    BL @d, CustomRegMask("mine")
    CFI_INSTRUCTION val_offset %dwarfreg.999, 8
...
"#;
    let module = Reader::new().read(text).unwrap().into_module();
    assert_eq!((variable(&module, "v").element_size, attributes(&module, "v").is_function), (Some(2), true));
    assert_eq!(attributes(&module, "d").linkage, Linkage::WeakOdr);
    assert_eq!((function(&module, "f").attributes().unwind_table, function(&module, "f").instrs().len()), (false, 3));
    assert!(mir::print(&module).unwrap().starts_with("# mclower MIR, format "));
}

#[cfg(feature = "x86_64")]
#[test]
fn format_1_has_landing_pads_and_a_processor() {
    let text = r#"# mclower MIR, format 1
--- |
  target triple = "x86_64-linux-gnu"
  @caught = external global ptr
  declare void @routine()
  define void @f() personality ptr @routine {
    unreachable
  }
  !llvm.module.flags = !{!0, !1}
  !0 = !{i32 1, !"mclower-cpu", !"haswell"}
  !1 = !{i32 1, !"mclower-features", !"-avx2"}
...
---
name: f
body: |
  bb.0:
    EH_TYPE @caught
    EH_CALL_SITE %bb.1, 1
    CALL64r $rax
    EH_CALL_SITE
  bb.1:
    $eax = REP_BSF32rr $eax, $edi
    RET64
...
"#;
    let module = Reader::new().read(text).unwrap().into_module();
    assert_eq!((&*module.module_attributes().cpu, &*module.module_attributes().features), ("haswell", "-avx2"));
    let text = Emitter::new().assembly(&module).unwrap();
    assert!([".gcc_except_table", "caught", "rep", "bsfl"].iter().all(|part| text.contains(part)), "{text}");
}

#[cfg(feature = "spirv")]
#[test]
fn format_1_of_spirv() {
    let text = read_text(in_repository("tests/mir/format-1/spirv64.mir"));
    let text = Emitter::new().assembly(Reader::new().read(&text).unwrap().module()).unwrap();
    let parts = ["OpEntryPoint Kernel", "\"count\"", "CrossWorkgroup", "Volatile|Aligned 4", "OpIAdd", "OpStore"];
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[cfg(feature = "amdgpu")]
#[test]
fn format_1_counts_a_kernels_spills() {
    let text = r#"# mclower MIR, format 1
--- |
  target triple = "amdgcn-amd-amdhsa"
  define amdgpu_kernel void @f() "target-cpu"="gfx900" {
    unreachable
  }
...
---
name: f
machineFunctionInfo:
  isEntryFunction: true
  numSpilledSGPRs: 3
  numSpilledVGPRs: 5
body: |
  bb.0:
    S_ENDPGM 0
...
"#;
    let module = Reader::new().read(text).unwrap().into_module();
    let kernel = function(&module, "f").attributes().kernel.as_ref().unwrap();
    assert_eq!((kernel.scalar_spills, kernel.vector_spills), (3, 5));
}
