//! Remakes the golden cases whose names contain an argument, or all of them. `tests/golden/remake` runs it.

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).collect();
    let mut cases = test_support::Suite::load().golden();
    cases.retain(|case| filters.is_empty() || filters.iter().any(|filter| case.name.contains(filter)));
    assert!(!cases.is_empty(), "no case matches {filters:?}");
    for case in cases {
        println!("{}", case.name);
        case.make_expected(&case.golden_stem());
    }
}
