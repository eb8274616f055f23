//! ARM's assembler beside llvm-mc on every name and on drawn layouts, and its objects in a program that throws.

use std::fs;
use std::process::Command;

use mclower::{Assembler, Target};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use test_support::{Suite, assert_same_object, output_of, read, scratch, tool};

const TRIPLE: &str = "armv7a-linux-gnueabihf";

/// Our object, once it is known to be llvm-mc's.
#[track_caller]
fn assembled(text: &str) -> Vec<u8> {
    let folder = scratch();
    fs::write(folder.path().join("in.s"), text).unwrap();
    output_of(tool(&format!("llvm-mc-22 --triple={TRIPLE} --filetype=obj in.s -o in.o")).current_dir(&folder));
    let ours = Assembler::new(&Target::new(TRIPLE).unwrap()).object(text).unwrap();
    assert_same_object(&read(folder.path().join("in.o")), &ours);
    ours
}

#[test]
fn names_imply_llvms_attributes() {
    let versions =
        "4 4t 5t 5te 6 6j 6k 6kz 6t2 6-m 6s-m 7 7-a 7-r 7-m 7e-m 8-a 8.6-a 9.2-a 8-m.base 8-m.main 8.1-m.main";
    let units = "none vfp vfpv3 vfpv3-fp16 vfpv3-d16 vfpv3-d16-fp16 vfpv3xd vfpv3xd-fp16 vfpv4 vfpv4-d16 fpv4-sp-d16 \
                 fpv5-d16 fpv5-sp-d16 fp-armv8 fp-armv8-fullfp16-d16 fp-armv8-fullfp16-sp-d16 neon neon-fp16 neon-vfpv4 \
                 neon-fp-armv8 crypto-neon-fp-armv8 softvfp";
    for (version, unit) in versions.split(' ').zip(units.split(' ')) {
        assembled(&format!(".arch armv{version}\n.fpu {unit}\n"));
    }
}

/// A function in each mode, one of which throws through the other.
const PROGRAM: &str = r#"
extern "C" int printf(const char *, ...);
struct Noisy { double value; ~Noisy() { printf("dropped %g\n", value); } };
[[gnu::noinline, gnu::target("arm")]] static void thrower(int n) { volatile char room[5000]; room[n] = 1; throw n; }
[[gnu::noinline, gnu::target("thumb")]] static void middle(int n) {
    Noisy noisy{n * 1.5};
    *(volatile char *)__builtin_alloca(n) = 0;
    thrower(n + 1);
}
int main(int count, char **) { try { middle(count + 1); } catch (int n) { printf("caught %d\n", n); } }
"#;

#[test]
fn an_exception_passes_through_both_modes() {
    let (folder, platform) = (scratch(), Suite::load().platform("arm"));
    fs::write(folder.path().join("in.cpp"), PROGRAM).unwrap();
    let text = output_of(tool(&format!("clang++-22 --target={TRIPLE} -O2 -fPIC -S in.cpp -o -")).current_dir(&folder));
    fs::write(folder.path().join("ours.o"), assembled(&text)).unwrap();
    output_of(platform.linker().args(["ours.o", "-l:libstdc++.so.6", "-o", "program"]).current_dir(&folder));
    assert_eq!(output_of(&mut platform.runner(&folder.path().join("program"))), "dropped 3\ncaught 3\n");

    // Linking changes no frame.
    let frame_of_middle = |file: &str| {
        let report =
            output_of(Command::new(env!("CARGO_BIN_EXE_mclower")).args(["inspect", file]).current_dir(&folder));
        report.lines().skip_while(|line| !line.starts_with("_ZL6middlei:")).nth(1).unwrap().to_owned()
    };
    assert_eq!(frame_of_middle("ours.o"), frame_of_middle("program"));
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn layout_widens_what_llvm_widens(steps in prop::collection::vec((0..7, -25..25isize, 1..20), 300)) {
        let line = |(here, &(kind, ahead, halfwords)): (usize, &(i32, isize, i32))| {
            let target = |scale: isize| here.saturating_add_signed(ahead * scale).min(steps.len() - 1);
            let statement = match kind {
                0 | 1 => format!("bne l{}", target(1)),
                2 => format!("b l{}", target(8)),
                3 => format!("ldr r1, l{}", target(4)),
                4 => format!("adr r2, l{}", target(4)),
                5 => ".p2align 2".into(),
                _ => ".p2align 4".into(),
            };
            format!("l{here}: {statement}\n.space {}\n", 2 * halfwords)
        };
        assembled(&format!(".thumb\n{}", steps.iter().enumerate().map(line).collect::<String>()));
    }
}
