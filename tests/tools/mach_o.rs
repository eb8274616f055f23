//! Mach-O objects link with `ld64.lld`, and their tables still describe the code after it has moved the atoms.

use std::path::Path;

use mclower::aarch64::{Builder, Frame, reg::*};
use mclower::builder::Live;
use mclower::ir::{TlsModel, Variable};
use mclower::{Emitter, MachineModule, StackMapFormat, Target};
use test_support::{Suite, in_repository, output_of, read, scratch, tool};

const MCLOWER: &str = env!("CARGO_BIN_EXE_mclower");
const LINK: &str = "ld64.lld-22 -arch arm64 -platform_version macos 13.0 13.0 -dylib -undefined dynamic_lookup \
    -fatal_warnings -no_uuid -no_adhoc_codesign -install_name library";

fn link(folder: &Path, object: &Path, options: &str) -> Vec<u8> {
    output_of(tool(&format!("{LINK} {options} -o library")).arg(object).current_dir(folder));
    read(folder.join("library"))
}

#[test]
fn our_objects_link_to_the_same_code_and_unwind_tables_as_llvms() {
    let folder = scratch();
    let is_compiled = |case: &test_support::Case| case.name.starts_with("aarch64-macos/") && !case.is_assembly();
    let cases: Vec<_> = Suite::load().golden().into_iter().filter(is_compiled).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let stem = in_repository("tests/golden/expected").join(&case.name);
        output_of(
            tool(MCLOWER).arg("emit").arg(stem.with_extension("mir")).args(["-o", "ours.o"]).current_dir(&folder),
        );
        let [ours, llvms] = [folder.path().join("ours.o"), stem.with_extension("o")].map(|object| {
            link(folder.path(), &object, "-dead_strip");
            output_of(tool("llvm-objdump-22 --macho -d --unwind-info --exports-trie library").current_dir(&folder))
        });
        assert_eq!(ours, llvms, "{}", case.name);
    }
}

fn object(format: StackMapFormat) -> Vec<u8> {
    let mut module = MachineModule::new(Target::new("arm64-apple-macosx13.0").unwrap());
    let (outside, own) = (module.declare("outside"), module.declare("own"));
    module.define(own, Variable::mutable(&[1u8; 8][..])).unwrap();
    module.attributes_mut(own).unwrap().tls = Some(TlsModel::GeneralDynamic);
    for (name, frame) in [("first", Frame::new().save([X19])), ("second", Frame::new().sign_return_address())] {
        let (function, mut code) = (module.declare(name), Builder::new(module.target()));
        code.prologue(frame);
        code.load_thread_local_address(own);
        code.load_address(X1, outside);
        code.statepoint(outside).roots([Live::slot(SP, 0)]);
        code.ret();
        module.define(function, code.finish().unwrap()).unwrap();
    }
    Emitter::new().stack_maps(format).object(&module).unwrap()
}

#[test]
fn stack_maps_follow_their_functions() {
    let folder = scratch();
    std::fs::write(folder.path().join("order"), "_second\n_first\n").unwrap();
    let sites = |file: &str| {
        let listing = output_of(tool(MCLOWER).args(["inspect", "--json", file]).current_dir(&folder));
        let records = serde_json::from_str::<serde_json::Value>(&listing).unwrap()["stack_maps"].take();
        let site = |record: &serde_json::Value| format!("{} {}", record["function"]["name"], record["offset"]);
        records.as_array().unwrap().iter().map(site).collect::<Vec<_>>()
    };
    for (format, options) in [(StackMapFormat::Llvm, ""), (StackMapFormat::Compact, "-dead_strip")] {
        std::fs::write(folder.path().join("maps.o"), object(format)).unwrap();
        link(folder.path(), Path::new("maps.o"), &format!("-order_file order {options}"));
        for file in ["maps.o", "library"] {
            assert_eq!(sites(file), ["\"_first\" 40", "\"_second\" 40"], "{file}, {format:?}");
        }
    }
}
