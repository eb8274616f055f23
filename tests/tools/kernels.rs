//! The example's kernels are valid, and give the right numbers on PoCL and on lavapipe.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use test_support::{Driver, in_repository, output_of, scratch, spirv_tool};

use crate::examples::EXAMPLES;

/// The example's name for each platform, spirv-val's name, and the driver.
static PLATFORMS: LazyLock<[(&str, &str, Driver); 2]> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    [("opencl", "opencl2.2", Driver::pocl(folder)), ("vulkan", "vulkan1.3", Driver::lavapipe(folder))]
});

fn ints(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(i32::to_ne_bytes).collect()
}

/// The tests keep to floats that are exact, however a driver rounds.
fn floats(values: impl IntoIterator<Item = f32>) -> Vec<u8> {
    values.into_iter().flat_map(f32::to_ne_bytes).collect()
}

/// Runs a kernel whose buffers are `inputs`, which must not change, and then `outputs`, which start as zeros.
fn assert_gives(kernel: &str, groups: [u32; 3], inputs: &[Vec<u8>], outputs: &[Vec<u8>]) {
    let zeros = Vec::from_iter(outputs.iter().map(|output| vec![0; output.len()]));
    let (source, folder) = (in_repository(format!("examples/kernels/programs/{kernel}.kernel")), scratch());
    for (platform, rules, driver) in &*PLATFORMS {
        let module = folder.path().join(platform);
        output_of(Command::new(EXAMPLES.join("kernels")).arg(&source).args(["--target", platform, "-o"]).arg(&module));
        output_of(spirv_tool("spirv-val --target-env").arg(rules).arg(&module));
        let buffers = driver.run(&module, kernel, groups, &[inputs, &zeros].concat());
        assert_eq!(buffers, [inputs, outputs].concat(), "{kernel} on {platform}");
    }
}

#[test]
fn a_vector_sum_stops_at_the_length() {
    let (a, b) = (|i: i32| i as f32 * 0.25, |i: i32| (1000 - i * i) as f32);
    let sums = (0..256).map(|i| if i < 200 { a(i) + b(i) } else { 0.0 });
    let inputs = [ints([200]), floats((0..256).map(a)), floats((0..256).map(b))];
    assert_gives("sum", [4, 1, 1], &inputs, &[floats(sums)]);
}

#[test]
fn a_reduction_gives_the_total_of_each_workgroup() {
    let values = Vec::from_iter((0..5 * 64).map(|i| i * i % 1009 - 500));
    let totals = ints(values.chunks(64).map(|group| group.iter().sum()));
    assert_gives("reduce", [5, 1, 1], &[ints(values)], &[totals]);
}

#[test]
fn a_matrix_product_copes_with_partial_tiles() {
    let (rows, depth, columns) = (13, 21, 18);
    let (a, b) = (|i: i32| (i % 17) as f32 - 7.5, |i: i32| (i * 7 % 23) as f32 - 9.25);
    let element = |i: i32| (0..depth).map(|k| a(i / columns * depth + k) * b(k * columns + i % columns)).sum();
    let inputs = [ints([rows, depth, columns]), floats((0..rows * depth).map(a)), floats((0..depth * columns).map(b))];
    assert_gives("product", [3, 2, 1], &inputs, &[floats((0..rows * columns).map(element))]);
}

#[test]
fn operators_mean_what_they_do_in_rust() {
    let pairs = [(7, 2), (-7, 2), (7, -2), (-7, -2), (5, 5), (3, 9)];
    let bits = |a: i32, b: i32| {
        let holds = [a < b, a == b, a > b, a <= b, a >= b, a != b, a > b || a < 0];
        holds.into_iter().rfold(0, |bits, bit| bits * 2 + i32::from(bit))
    };
    let int_rows = pairs.map(|(a, b)| [a / b, -a % b, a / 4 - b, bits(a, b)]);
    let float_rows = pairs.map(|(a, b)| [(a - b) as f32, a as f32 * -0.5, a as f32 / 4.0, bits(a, b) as f32]);
    let inputs = [ints(pairs.map(|(a, _)| a)), ints(pairs.map(|(_, b)| b))];
    assert_gives("operators", [1, 1, 3], &inputs, &[ints(int_rows.concat()), floats(float_rows.concat())]);
}
