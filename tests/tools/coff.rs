//! The builder's references link with lld-link, and lead where they should.

use std::fs;

use mclower::aarch64::{Builder, reg::*};
use mclower::builder::Frame;
use mclower::ir::{Address, Comdat, DllStorage, Linkage, TlsModel, Variable};
use mclower::{Emitter, MachineModule, StackMapFormat, Target};
use test_support::{assert_same_object, output_of, scratch, tool};

const RUNTIME: &str = ".globl _tls_index, outside\n.data\n_tls_index: .word 0\noutside: .word 0\n";
const IMPORTS: &str = "LIBRARY other.dll\nEXPORTS\nfrom_dll\nimported DATA\n";

/// A module whose function `shared` is in a comdat, and reaches one of each kind of symbol.
fn module(triple: &str) -> mclower::Result<MachineModule> {
    let mut module = MachineModule::new(Target::new(triple)?);
    let [shared, from_dll, imported, absent, outside, padding, local] =
        ["shared", "from_dll", "imported", "absent", "outside", "padding", "local"].map(|name| module.declare(name));
    for global in [from_dll, imported] {
        module.attributes_mut(global)?.dll_storage = Some(DllStorage::Import);
    }
    module.attributes_mut(absent)?.linkage = Linkage::Weak;
    for (global, size) in [(padding, 0x1010), (local, 4)] {
        module.define(global, Variable::mutable(&vec![1u8; size][..]))?;
        let attributes = module.attributes_mut(global)?;
        (attributes.tls, attributes.linkage) = (Some(TlsModel::GeneralDynamic), Linkage::Private);
    }
    let mut code = Builder::new(module.target());
    code.prologue(Frame::new());
    code.load_address(X2, Address::from(imported).with_offset(8));
    code.load_address(X3, outside);
    code.load_thread_local_address(local);
    code.call(from_dll);
    code.call(absent);
    code.stack_map(7);
    code.ret();
    module.define(shared, code.finish()?)?;
    let attributes = module.attributes_mut(shared)?;
    (attributes.linkage, attributes.comdat) = (Linkage::LinkOnceOdr, Some(Comdat::new("shared")));
    attributes.dll_storage = Some(DllStorage::Export);
    Ok(module)
}

#[test]
fn two_copies_of_an_object_link_into_one_dll() {
    for (triple, flavor, stubs) in [("aarch64-pc-windows-msvc", "", 1), ("aarch64-w64-windows-gnu", "-lldmingw", 2)] {
        let (module, folder) = (module(triple).unwrap(), scratch());
        let run = |command: &str| output_of(tool(command).current_dir(&folder));
        let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
        let object = Emitter::new().stack_maps(StackMapFormat::Compact).object(&module).unwrap();
        let assembler = mclower::Assembler::new(module.target());
        write("first.o", &object);
        write("second.o", &object);
        write("runtime.o", &assembler.object(RUNTIME).unwrap());
        write("other.def", IMPORTS.as_bytes());
        run("llvm-dlltool-22 -m arm64 -d other.def -l other.lib");
        run(&format!("lld-link-22 {flavor} -dll -noentry first.o second.o runtime.o other.lib -out:ours.dll"));

        let tables = run("llvm-readobj-22 --coff-exports --coff-imports --unwind ours.dll");
        for part in ["Name: shared", "Symbol: from_dll", "Symbol: imported", "RuntimeFunction {"] {
            assert_eq!(tables.matches(part).count(), 1, "{part} in {tables}");
        }
        assert_eq!(run("llvm-nm-22 first.o").matches(" R .refptr.").count(), stubs);
        let code = run("llvm-objdump-22 -d ours.dll").split_whitespace().collect::<Vec<_>>().join(" ");
        for part in ["add x2, x2, #0x8", "ldr x0, [x18, #0x58]", "add x0, x0, #0x1, lsl #12", "add x0, x0, #0x10"] {
            assert!(code.contains(part), "{part} in {code}");
        }
        assert_eq!(code.matches("blr x16").count(), 2, "{code}");
        let maps = output_of(tool(env!("CARGO_BIN_EXE_mclower")).args(["inspect", "ours.dll"]).current_dir(&folder));
        assert_eq!(maps.matches("no values").count(), 1, "{maps}");

        let text = Emitter::new().stack_maps(StackMapFormat::Compact).assembly(&module).unwrap();
        assert_same_object(&object, &assembler.object(&text).unwrap());
    }
}
