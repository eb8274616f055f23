//! AMDGPU's code objects: what the assembler refuses, and what is read back. The golden cases hold their bytes.

use mclower::{Assembler, Disassembler, ObjectFile, Target};
use proptest::prelude::*;
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../golden/sources/amdgpu.s");

fn assemble(gpu: &str, features: &str, text: &str) -> Result<Vec<u8>, String> {
    let assembler = Assembler::for_processor(&Target::new("amdgcn-amd-amdhsa").unwrap(), gpu, features);
    assembler.object(text).map_err(|errors| errors[0].to_string())
}

fn inspect(object: &[u8]) -> Value {
    let file = ObjectFile::parse(object).unwrap();
    serde_json::from_str::<Value>(&file.inspect().unwrap().json().to_string()).unwrap()["amdgpu"].take()
}

fn kernel(settings: &str) -> String {
    format!("k: s_endpgm\n.rodata\n.amdhsa_kernel k\n{}\n.end_amdhsa_kernel\n", settings.replace("; ", "\n.amdhsa_"))
}

fn metadata(more: &str) -> String {
    format!(".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\n{more}\n.end_amdgpu_metadata\n")
}

#[test]
fn the_header_says_what_the_code_is_for() {
    let target = |id| format!(".amdgcn_target \"amdgcn-amd-amdhsa--{id}\"");
    // The flags are llvm-mc's.
    for (gpu, features, text, flags, name) in [
        ("gfx900", "", String::new(), 0x12c, "gfx900"),
        ("gfx90a", "", String::new(), 0x53f, "gfx90a"),
        ("gfx90a", "+xnack,-sramecc", String::new(), 0xb3f, "gfx90a:sramecc-:xnack+"),
        ("gfx90a", "-xnack", target("gfx90a"), 0x63f, "gfx90a:xnack-"),
        ("", "", target("gfx906:sramecc+"), 0xd2f, "gfx906:sramecc+"),
        ("gfx1030", "+xnack", String::new(), 0x36, "gfx1030"),
        ("gfx1100", "", String::new(), 0x41, "gfx1100"),
    ] {
        let object = assemble(gpu, features, &text).unwrap();
        assert_eq!((&object[7..9], &object[48..52]), (&[64, 4][..], &u32::to_le_bytes(flags)[..]), "{name}");
        assert_eq!(inspect(&object)["target"], name);
    }
}

#[test]
fn faults_name_their_cause_and_place() {
    let counts = |more| kernel(&format!("; next_free_vgpr 8; next_free_sgpr 8{more}"));
    for (gpu, text, wanted) in [
        ("gfx1200", "s_endpgm".into(), "gfx900, gfx902"),
        ("", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx803\"".into(), "unknown GPU `gfx803`"),
        ("gfx900", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"".into(), "for both gfx900 and gfx90a"),
        ("", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx1030:xnack+\"".into(), "gfx1030 has no setting `xnack+`"),
        ("gfx900", ".amdhsa_code_object_version 3".into(), "must be 4 to 6, not 3"),
        ("gfx900", kernel("; next_free_vgpr 8"), "`.amdhsa_next_free_sgpr` is missing"),
        ("gfx900", kernel("; next_free_sgpr 103"), "on gfx900 must be 0 to 102, not 103"),
        ("gfx900", counts("; wavefront_size32 1"), "gfx900 has no `.amdhsa_wavefront_size32`"),
        ("gfx900", counts("; ieee_mod 1"), "did you mean `.amdhsa_ieee_mode`?"),
        ("gfx900", counts("; next_free_vgpr 8"), "defined twice"),
        ("gfx900", counts("; reserve_xnack_mask 0"), "must be 1 on gfx900"),
        ("gfx900", counts("; user_sgpr_queue_ptr 1; user_sgpr_count 1"), "must be at least 2"),
        ("gfx900", counts("; ieee_mode late") + "late = 2", "must be 0 to 1, not 2"),
        ("gfx900", counts("; ieee_mode never"), "`.amdhsa_ieee_mode` has a value that is never known"),
        ("gfx90a", counts("; accum_offset 12"), "a multiple of 4 from 4 to 8, not 12"),
        ("gfx1030", counts("; shared_vgpr_count 1"), "must be at most 0"),
        ("gfx900", "\n.amdhsa_kernel k".into(), "2:1: this has no `.end_amdhsa_kernel`"),
        ("gfx900", ".amdhsa_ieee_mode 1".into(), "must stand within `.amdhsa_kernel`"),
        ("gfx900", ".amdgpu_lds tile, 65537".into(), "must be 0 to 65536"),
        ("gfx900", ".long alignto(1, 0)".into(), "division by zero"),
        ("gfx900", ".long min(1, 0)".into(), "unknown function `min`"),
        ("gfx900", "s_branch far\n.zero 131072\nfar:".into(), "-131072 to 131068, not 131072"),
        ("gfx900", ".amdgpu_metadata\na: 1".into(), "this has no `.end_amdgpu_metadata`"),
        ("gfx900", metadata("amdhsa.printf: 3"), "4:16: this value of `amdhsa.printf` must be a list"),
        ("gfx900", metadata("é: 1\né: 2"), "5:1: key `é` is defined twice"),
        ("gfx900", metadata("a: [1"), "this is not YAML"),
        ("gfx900", metadata("a: &x 1\nb: *x"), "aliases"),
        ("gfx900", metadata(&format!("a: {}{}", "[".repeat(99), "]".repeat(99))), "past the limit of 64"),
        ("gfx900", metadata("").replace("[]", "[{.name: k}]"), "3:18: this map of the metadata needs `.symbol`"),
    ] {
        let fault = assemble(gpu, "", &text).unwrap_err();
        assert!(fault.contains(wanted), "{text}\n{fault}");
    }
}

#[test]
fn line_ends_make_no_difference() {
    let object = assemble("gfx90a", "", SAMPLE).unwrap();
    assert_eq!(assemble("gfx90a", "", SAMPLE.replace('\n', "\r\n").trim_end()).unwrap(), object);
}

#[test]
fn a_listing_ends_with_directives_that_make_the_same_descriptors_and_metadata() {
    for gpu in ["gfx900", "gfx90a", "gfx1030", "gfx1100"] {
        let object = assemble(gpu, "", SAMPLE).unwrap();
        let file = ObjectFile::parse(&object).unwrap();
        let listing = Disassembler::new(&file.target().unwrap()).object(&file).unwrap().to_string();
        assert!(listing.contains("R_AMDGPU_REL32_LO .data+0x4"), "{listing}");
        assert!(listing.contains("s_cbranch_scc0 65535 <first+0x58>"), "{listing}");
        let directives = &listing[listing.find(".amdgcn_target").unwrap()..];
        let report = inspect(&object);
        assert_eq!(inspect(&assemble("", "", &format!(".rodata\n{directives}")).unwrap()), report);
        assert_eq!(report["kernels"][0]["descriptor"]["kernarg_size"], 16);
        assert_eq!(report["metadata"][0]["amdhsa.kernels"][0][".args"][0][".name"], "n");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(200) })]

    #[test]
    fn any_text_stays_text(text in "[-ny01.;:#/*'\"\\\\ \n\té]{0,6}|\\.end_amdgpu_metadata") {
        let object = assemble("gfx900", "", &metadata(&format!("own: {{{0}: !str {0}}}", json!(text)))).unwrap();
        prop_assert_eq!(&inspect(&object)["metadata"][0]["own"][&text], &json!(text));
        let report = ObjectFile::parse(&object).unwrap().inspect().unwrap().to_string();
        prop_assert_eq!(assemble("", "", &report[report.find(".amdgcn_target").unwrap()..]).unwrap(), object);
    }

    #[test]
    fn damage_is_no_panic(at: prop::sample::Index, byte: u8) {
        let mut text = SAMPLE.as_bytes().to_vec();
        *at.get_mut(&mut text) = byte;
        _ = assemble("gfx90a", "", &String::from_utf8_lossy(&text));
        let mut object = assemble("gfx90a", "", SAMPLE).unwrap();
        *at.get_mut(&mut object) = byte;
        let report = ObjectFile::parse(&object).and_then(|file| Ok(file.inspect()?.json().to_string()));
        prop_assert!(report.iter().all(|json| serde_json::from_str::<Value>(json).is_ok()));
    }
}
