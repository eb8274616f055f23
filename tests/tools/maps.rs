//! Stack maps, fault maps and instrumentation tables link into shared libraries and PIEs with no text relocations.

use std::path::Path;

use mclower::aarch64::{Builder, op::LDRXui, reg::*};
use mclower::builder::Live;
use mclower::ir::{Comdat, Linkage};
use mclower::runtime::FaultKind;
use mclower::runtime::{Endian, FaultMaps, StackMaps};
use mclower::{Emitter, MachineModule, StackMapFormat, Target};
use object::{Object, ObjectSection, ObjectSymbol};
use test_support::{in_repository, output_of, read, read_text, scratch, tool};

const FORMATS: [(StackMapFormat, &str); 2] =
    [(StackMapFormat::Llvm, ".llvm_stackmaps"), (StackMapFormat::Compact, "mclower_stackmaps")];
/// LLD leaves addresses to the loader unless it is told to fill them in too.
const LINKERS: [&str; 2] = ["ld.lld-22 --apply-dynamic-relocs", "aarch64-linux-gnu-ld"];
/// How far into its function each statepoint returns, and each load lies.
const SITE: u64 = 8;

/// An object with the function `name`, and one in a comdat that the linker keeps only once.
fn object(name: &str, format: StackMapFormat) -> Vec<u8> {
    let mut module = MachineModule::new(Target::new("aarch64-linux-gnu").unwrap());
    for name in [name, "shared"] {
        let (function, mut code) = (module.declare(name), Builder::new(module.target()));
        let handler = code.label();
        code.patchable_entry(1);
        code.statepoint(function).roots([Live::slot(SP, 0)]);
        code.faulting(FaultKind::Load, handler, |code| code.ins(LDRXui, (X0, X0, 0)));
        code.bind(handler);
        code.ret();
        module.define(function, code.finish().unwrap()).unwrap();
        if name == "shared" {
            let attributes = module.attributes_mut(function).unwrap();
            (attributes.linkage, attributes.comdat) = (Linkage::Weak, Some(Comdat::new(name)));
        }
    }
    Emitter::new().stack_maps(format).object(&module).unwrap()
}

fn write_objects(folder: &Path, format: StackMapFormat) {
    for name in ["first", "second"] {
        std::fs::write(folder.join(format!("{name}.o")), object(name, format)).unwrap();
    }
}

fn assert_maps_point_at_code(path: &Path, stack_maps: &str) {
    let bytes = read(path);
    let file = object::File::parse(&*bytes).unwrap();
    let [stack, faults] = [stack_maps, ".llvm_faultmaps"].map(|name| file.section_by_name(name).unwrap());
    let stack = StackMaps::loaded_at(stack.data().unwrap(), stack.address(), Endian::Little).unwrap();
    let faults = FaultMaps::with_endian(faults.data().unwrap(), Endian::Little).unwrap();
    for name in ["first", "second", "shared"] {
        let site = file.symbol_by_name(name).unwrap().address() + SITE;
        let record = stack.find(site).unwrap().unwrap_or_else(|| panic!("`{name}` has no record at {site:#x}"));
        assert_eq!(record.statepoint().unwrap().roots().count(), 1);
        assert_eq!(faults.find(site).unwrap().handler_address(), site + 4);
    }
}

#[test]
fn maps_link_into_shared_libraries_and_pies() {
    let folder = scratch();
    for (format, section) in FORMATS {
        write_objects(folder.path(), format);
        for linker in LINKERS {
            let link = |kind| {
                let command = format!("{linker} {kind} -z text --fatal-warnings first.o second.o -o output");
                println!("{section}: {command}");
                output_of(tool(&command).current_dir(&folder));
            };
            link("-shared");
            // Only where no other library can replace a function does the file hold its address.
            for kind in ["-shared -Bsymbolic", "-pie -e first"] {
                link(kind);
                assert_maps_point_at_code(&folder.path().join("output"), section);
            }
        }
    }
}

/// Uses the linker script in the documentation of `mclower::runtime`.
#[test]
fn maps_survive_the_removal_of_unused_sections() {
    let (folder, source) = (scratch(), read_text(in_repository("src/runtime.rs")));
    let script = source.split_once("```text").unwrap().1.split_once("```").unwrap().0.replace("//!", "");
    let for_lld = script.replace("SECTIONS", "OVERWRITE_SECTIONS").replace("INSERT AFTER .data;", "");
    for (format, section) in FORMATS {
        write_objects(folder.path(), format);
        let bounds = ["start", "stop"].map(|end| format!("__{end}_{}", section.trim_start_matches('.')));
        for (linker, script) in LINKERS.into_iter().zip([&for_lld, &script]) {
            std::fs::write(folder.path().join("maps.ld"), script).unwrap();
            let command = format!("{linker} -pie -e first --gc-sections -T maps.ld first.o second.o -o output");
            output_of(tool(&command).args(bounds.iter().flat_map(|name| ["-u", name])).current_dir(&folder));
            assert_maps_point_at_code(&folder.path().join("output"), section);

            let bytes = read(folder.path().join("output"));
            let file = object::File::parse(&*bytes).unwrap();
            let maps = file.section_by_name(section).unwrap();
            let marked = bounds.each_ref().map(|name| file.symbol_by_name(name).unwrap().address());
            assert_eq!(marked, [maps.address(), maps.address() + maps.size()]);
        }
    }
}

#[test]
fn llvms_own_maps_do_not_link_that_way() {
    let folder = scratch();
    let mut link = tool("ld.lld-22 -shared -z text -o output");
    let output = link.arg(in_repository("tests/golden/expected/aarch64/maps-stack.o")).current_dir(&folder).output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("R_AARCH64_ABS64"));
}
