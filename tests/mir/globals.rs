//! What the LLVM IR says of globals, functions and the module.

use mclower::MachineModule;
use mclower::ir::{CodeModel, ComdatSelection, Data, Definition, DllStorage, Linkage, TlsModel, Visibility};
use mclower::mir::Reader;

use crate::{SAMPLE, attributes, definition, function, llvm, llvm_with_f, read, variable};

fn names(module: &MachineModule) -> Vec<&str> {
    module.globals().map(|global| module.name(global).unwrap()).collect()
}

#[test]
fn linkages() {
    for (statement, linkage, is_defined) in [
        ("@v = global i8 0", Linkage::External, true),
        ("@v = private global i8 0", Linkage::Private, true),
        ("@v = internal global i8 0", Linkage::Internal, true),
        ("@v = weak global i8 0", Linkage::Weak, true),
        ("@v = weak_odr global i8 0", Linkage::WeakOdr, true),
        ("@v = linkonce global i8 0", Linkage::LinkOnce, true),
        ("@v = linkonce_odr global i8 0", Linkage::LinkOnceOdr, true),
        ("@v = common global i8 0", Linkage::Common, true),
        ("@v = external global i8", Linkage::External, false),
        ("@v = extern_weak global i8", Linkage::Weak, false),
        ("@v = available_externally global i8 0", Linkage::External, false),
        ("@v = private global i8 0, section \"llvm.metadata\"", Linkage::External, false),
        ("declare extern_weak void @v()", Linkage::Weak, false),
        ("define available_externally void @v() { ret void }", Linkage::External, false),
    ] {
        let module = read(&llvm(statement));
        let found = (attributes(&module, "v").linkage, definition(&module, "v").is_some());
        assert_eq!(found, (linkage, is_defined), "{statement}");
    }
}

#[test]
fn keywords_and_properties() {
    let module = read(&llvm(
        r#"$v = comdat largest
           @v = dso_local protected dllexport thread_local(localexec) unnamed_addr addrspace(0) constant i8 0, section "s", comdat, no_sanitize_address, !dbg !9, !associated !0, !exclude !{}, !section_prefix !1
           @w = external hidden thread_local local_unnamed_addr global i8
           @x = available_externally hidden thread_local global i8 0
           !0 = !{ptr @w}
           !1 = !{!"section_prefix", !"hot"}"#,
    ));
    let (v, w) = (attributes(&module, "v"), attributes(&module, "w"));
    assert!(v.dso_local && v.unnamed_addr && v.excluded && variable(&module, "v").constant);
    assert_eq!((v.visibility, v.dll_storage), (Visibility::Protected, Some(DllStorage::Export)));
    assert_eq!((v.section.as_deref(), v.section_prefix.as_deref()), (Some("s"), Some("hot")));
    assert_eq!(
        v.comdat.as_ref().map(|comdat| (&*comdat.name, comdat.selection)),
        Some(("v", ComdatSelection::Largest))
    );
    assert_eq!((v.tls, v.associated), (Some(TlsModel::LocalExec), module.find("w")));
    assert!(w.local_unnamed_addr && !w.dso_local && !w.unnamed_addr);
    for declared in [w, attributes(&module, "x")] {
        assert_eq!((declared.visibility, declared.tls), (Visibility::Hidden, Some(TlsModel::GeneralDynamic)));
    }
}

#[test]
fn aliases_and_ifuncs() {
    let module = read(&llvm_with_f(
        "define void @f() { ret void }
         @v = global i64 0
         @part = alias i16, getelementptr (i8, ptr @v, i64 2)
         @code = alias void (), ptr @f
         @fixed = alias i8, inttoptr (i64 4096 to ptr)
         @picked = ifunc void (), ptr @f",
    ));
    let alias = |name| match definition(&module, name) {
        Some(Definition::Alias(alias)) => {
            (alias.target, alias.offset, alias.size, attributes(&module, name).is_function)
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(alias("part"), (module.find("v"), 2, Some(2), false));
    assert_eq!(alias("code"), (module.find("f"), 0, None, true));
    assert_eq!(alias("fixed"), (None, 4096, Some(1), false));
    assert!(matches!(definition(&module, "picked"), Some(&Definition::IFunc(f)) if Some(f) == module.find("f")));
}

#[test]
fn globals_keep_the_order_of_the_ir_and_functions_that_of_their_documents() {
    let head = llvm("@z = global i8 0\ndefine void @a() { ret void }\n@y = global i8 0\ndefine void @b() { ret void }");
    let module = read(&format!("{head}---\nname: b\nbody:\n...\n---\nname: a\nbody:\n...\n"));
    assert_eq!(names(&module), ["z", "a", "y", "b"]);
    assert_eq!(module.functions().map(|(global, _)| module.name(global).unwrap()).collect::<Vec<_>>(), ["b", "a"]);
}

#[test]
fn unnamed_globals_are_numbered_as_they_are_first_needed() {
    let head =
        llvm("@0 = global ptr @2\n@1 = global i8 0\n@2 = global i8 0\n@3 = global i8 0\ndefine void @4() { ret void }");
    let module = read(&format!("{head}---\nname: ''\nbody: |\n  B @3\n...\n"));
    assert_eq!(names(&module), ["__unnamed_3", "__unnamed_5", "__unnamed_4", "__unnamed_2", "__unnamed_1"]);
}

#[test]
fn unwind_tables() {
    for (header, expected) in
        [("", true), ("nounwind", false), ("nounwind uwtable(sync)", true), ("nounwind personality ptr @f", true)]
    {
        let module = read(&llvm_with_f(&format!("define void @f() {header} {{ ret void }}")));
        assert_eq!(function(&module, "f").attributes().unwind_table, expected, "{header}");
    }
}

#[test]
fn function_headers() {
    let module = read(&llvm_with_f(
        r#"define fastcc noundef { i8, i8 } @f(<vscale x 4 x i32> %x) #0 "tune-cpu"="b" align 32 prefix { i8 } { i8 1 } prologue i8 2 !kcfi_type !0 {
             ret { i8, i8 } zeroinitializer
           }
           attributes #0 = { minsize alignstack=32 "target-cpu"="a" "target-features"="+c" "patchable-function-entry"="2" "patchable-function-prefix"="1" "patchable-function-entry-section"="p" "function-instrument"="xray-always" "xray-log-args"="1" }
           !0 = !{i32 -2}"#,
    ));
    let f = function(&module, "f").attributes();
    assert_eq!([&f.cpu, &f.tune_cpu, &f.features, &f.calling_convention], ["a", "b", "+c", "fastcc"]);
    assert!(
        f.optimize_for_size && f.frame.dynamic && f.xray.always && f.xray.logs_arguments && f.passes_scalable_vectors
    );
    assert_eq!((f.patchable_prefix, f.patchable_entry, f.patchable_section.as_deref()), (1, Some(2), Some("p")));
    assert_eq!([f.prefix_data.clone(), f.prologue_data.clone()], [Some(Data::from(&[1])), Some(Data::from(&[2]))]);
    assert_eq!((f.kcfi_type, attributes(&module, "f").align.bytes()), (Some(0xffff_fffe), 32));
}

#[test]
fn the_function_sanitizer_puts_its_words_before_the_function() {
    let module = read(&llvm_with_f("define void @f() !func_sanitize !0 { ret void }\n!0 = !{i32 1, i32 -1}"));
    assert_eq!(function(&module, "f").attributes().prefix_data, Some(Data::from(&[1, 0, 0, 0, 255, 255, 255, 255])));
}

#[test]
fn module_attributes() {
    let module = read(&llvm(
        r#"module asm "a"
           module asm "b"
           declare void @g()
           declare void @llvm.init.trampoline(ptr, ptr, ptr)
           @llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 70000, ptr @g, ptr @g }, { i32, ptr, ptr } zeroinitializer]
           @llvm.compiler.used = appending global [1 x ptr] [ptr @g], section "llvm.metadata"
           !llvm.dependent-libraries = !{!0}
           !llvm.linker.options = !{!1}
           !llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
           !0 = !{!"m"}
           !1 = !{!"-l", !"z"}
           !2 = !{i32 1, !"Code Model", i32 4}
           !3 = !{i32 8, !"branch-target-enforcement", i32 2}
           !4 = !{i32 8, !"sign-return-address", i32 0}
           !5 = !{i32 8, !"guarded-control-stack", i32 1}
           !6 = !{i32 4, !"kcfi-offset", i32 3}
           !7 = !{i32 5, !"CG Profile", !99}
           !8 = !{i32 2, !"cfguard", i32 0}"#,
    ));
    let found = module.module_attributes();
    assert_eq!((&*found.assembly, found.code_model), ("a\nb\n", CodeModel::Large));
    assert!(found.executable_stack && found.marks_branch_targets && found.supports_shadow_stack);
    assert!(!found.signs_return_addresses && !found.pie && !attributes(&module, "g").retained);
    assert_eq!(found.dependent_libraries, ["m"]);
    assert_eq!(found.linker_options, [["-l", "z"]]);
    let destructors: Vec<_> = found.destructors.iter().map(|entry| (entry.priority, entry.key)).collect();
    assert_eq!(destructors, [(u16::MAX, module.find("g"))]);
}

#[test]
fn the_sample() {
    let module = Reader::new().read(SAMPLE).unwrap().into_module();
    let found = module.module_attributes();
    assert_eq!(module.target().triple(), "aarch64-unknown-linux-gnu");
    assert_eq!((found.source_name.as_deref(), &*found.idents), (Some("sample.c"), &["a compiler".into()][..]));
    assert!(found.pie && attributes(&module, "pair").retained && module.find("llvm.used").is_none());
    assert_eq!(found.constructors.iter().map(|entry| entry.priority).collect::<Vec<_>>(), [101]);
    let addresses: Vec<_> = module.block_addresses().map(|(_, f, block)| (Some(f), block.as_u32())).collect();
    assert_eq!(addresses, [(module.find("main"), 3)]);
    assert_eq!(read(SAMPLE).target().triple(), crate::TRIPLE);
}
