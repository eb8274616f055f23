//! The checks on `golden/cases.toml` that need LLVM, a linker or an emulator. `tests/full` runs them.

use libtest_mimic::{Arguments, Trial};
use test_support::{Case, Suite, scratch};

const MCLOWER: &str = env!("CARGO_BIN_EXE_mclower");

fn large(case: &Case) {
    let folder = scratch();
    let stem = folder.path().join("expected");
    case.make_expected(&stem);
    case.check(MCLOWER, &stem);
    case.check_with_tools(MCLOWER, &stem);
}

fn golden(case: &Case) {
    case.check_with_tools(MCLOWER, &case.golden_stem());
}

fn trials(cases: Vec<Case>, check: fn(&Case)) -> impl Iterator<Item = Trial> {
    cases.into_iter().map(move |case| {
        Trial::test(case.name.clone(), move || {
            check(&case);
            Ok(())
        })
    })
}

fn main() {
    let suite = Suite::load();
    let compiled = suite.golden().into_iter().filter(|case| !case.is_assembly() && !case.is_spirv()).collect();
    let all = trials(suite.large(), large).chain(trials(compiled, golden));
    libtest_mimic::run(&Arguments::from_args(), all.collect()).exit();
}
