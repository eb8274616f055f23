//! Holds `mclower` to the objects and assembly that LLVM made of the cases in `golden/cases.toml`.

use libtest_mimic::{Arguments, Trial};
use test_support::{Case, Suite};

fn main() {
    let trial = |case: Case| {
        Trial::test(case.name.clone(), move || {
            case.check(env!("CARGO_BIN_EXE_mclower"), &case.golden_stem());
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), Suite::load().golden().into_iter().map(trial).collect()).exit();
}
