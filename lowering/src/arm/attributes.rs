//! What a module's build attributes say. Most hold for the module only if they hold for all its functions.

use mclower_emit::arm::attributes::{self, Abi, Attribute, describe, tag};
use mclower_emit::arm::emit;
use mclower_emit::{Output, Result, Triple};

use crate::ir::{Denormals, FunctionAttributes};
use crate::printer::Scope;

/// The values of `Tag_ABI_optimization_goals`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Speed = 1,
    Size = 3,
    LeastSize = 4,
    Debugging = 6,
}

/// The functions of the source. Those that LLVM's last passes add say nothing about floating point.
fn written<'a>(scope: &Scope<'a>) -> impl Iterator<Item = &'a FunctionAttributes> {
    let is_added =
        |name: &str| ["OUTLINED_FUNCTION_", "__llvm_slsblr_thunk_"].iter().any(|stem| name.starts_with(stem));
    let module = scope.module;
    let functions = module.functions().filter(move |&(global, _)| !module.name(global).is_ok_and(is_added));
    functions.map(|(_, function)| function.attributes())
}

/// The one value of all `facts`, if there are any and they agree.
fn shared<T: PartialEq>(mut facts: impl Iterator<Item = T>) -> Option<T> {
    facts.next().filter(|first| facts.all(|other| other == *first))
}

fn environment(triple: &Triple) -> &str {
    triple.as_str().rsplit('-').next().unwrap_or_default()
}

/// Puts the module's own processor in force, and describes it.
pub(super) fn begin(scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
    let module = scope.module.module_attributes();
    out.context.select_processor(&module.cpu, &module.features);
    // LLVM takes what it looks for first to hold of a module with no function.
    let has_no_code = scope.module.functions().next().is_none();
    let denormals = match shared(written(scope).map(|function| function.denormals)) {
        _ if has_no_code => attributes::Denormals::PreserveSign,
        Some(Denormals::SignedZero) => attributes::Denormals::PreserveSign,
        Some(Denormals::PositiveZero) => attributes::Denormals::PositiveZero,
        _ => attributes::Denormals::Ieee,
    };
    let abi = Abi {
        is_pic: scope.is_pic(),
        is_hard_float: environment(&out.context.triple).contains("eabihf"),
        denormals,
        ignores_float_exceptions: written(scope).all(|function| function.ignores_float_traps),
        wchar_size: module.wchar_size,
        enum_size: module.least_enum_size,
        signs_return_addresses: module.signs_return_addresses,
        marks_branch_targets: module.marks_branch_targets,
        ..Abi::default()
    };
    let features = out.context.features;
    describe(out, &module.cpu, &features, &abi)
}

pub(super) fn end(scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
    let goal = |function: &FunctionAttributes| match () {
        () if function.unoptimized => Goal::Debugging,
        () if function.minimize_size => Goal::LeastSize,
        () if function.optimize_for_size => Goal::Size,
        () => Goal::Speed,
    };
    match shared(scope.module.functions().map(|(_, function)| goal(function.attributes())))
        .filter(|_| environment(&out.context.triple).contains("eabi"))
    {
        Some(goal) => emit(out, Attribute::Number(tag::ABI_OPTIMIZATION_GOALS, goal as u32)),
        None => Ok(()),
    }
}
