//! What needs no driver. `tests/tools/kernels.rs` runs the kernels.

use mclower::Emitter;
use test_support::{example_programs, read_text};

use crate::parser::parse;
use crate::targets::Platform;

#[test]
fn every_kernel_compiles() {
    for path in example_programs("kernels", "kernel") {
        let kernel = parse(read_text(&path).leak()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        for (platform, model) in [(Platform::Opencl, "Kernel"), (Platform::Vulkan, "GLCompute")] {
            let module = platform.compile(&kernel).unwrap();
            let text = Emitter::new().assembly(&module).unwrap();
            assert!(text.contains(&format!("OpEntryPoint {model} ")), "{path:?} for {platform:?}");
            assert!(Emitter::new().object(&module).unwrap().starts_with(&0x0723_0203_u32.to_le_bytes()));
        }
        for platform in [Platform::Gfx1100, Platform::Gfx90a] {
            let text = Emitter::new().assembly(&platform.compile(&kernel).unwrap()).unwrap();
            assert!(text.contains(&format!(".amdhsa_kernel {}\n", kernel.name)), "{path:?} for {platform:?}");
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_line() {
    let with_body = |body: &str| format!("kernel k(a: [int]) workgroup(1) {{\n{body}\n}}");
    for (source, message) in [
        (String::new(), "line 1: expected `kernel`, but the program ends"),
        ("kernel k(a: [bool])".into(), "line 1: expected `int` or `float`, not `bool`"),
        ("kernel k() workgroup(0) {}".into(), "line 1: expected a size above 0, not `0`"),
        ("kernel k() workgroup() {}".into(), "line 1: a workgroup has one, two or three sizes"),
        (with_body("}"), "line 3: expected the end, not `}`"),
        (with_body("a[0] = 1.0;"), "line 2: expected int, not float"),
        (with_body("a[0] = 1 + 1.0;"), "line 2: `+` does not take int and float"),
        (with_body("let x = 1.0 % 2.0;"), "line 2: `%` does not take float and float"),
        (with_body("let x = -(1 < 2);"), "line 2: `-` does not take bool"),
        (with_body("let x = 2147483648;"), "line 2: expected an int, not `2147483648`"),
        (with_body("let local = 1;"), "line 2: `local` is a keyword"),
        (with_body("while 1 {}"), "line 2: expected bool, not int"),
        (with_body("if 1 < 2 { let x = 1; } x = 2;"), "line 2: nothing is named `x`"),
        (with_body("a[local.w] = 1;"), "line 2: expected `x`, `y` or `z`, not `w`"),
        (with_body(&format!("a[0] = {}1;", "-".repeat(200))), "line 2: this is more than 100 levels deep"),
    ] {
        assert_eq!(parse(source.leak()).err().unwrap().to_string(), message);
    }
}
