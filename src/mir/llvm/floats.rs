//! On x86-64, Microsoft's C library links its floating-point routines only if an object names `_fltused`.

use mclower_emit::{ObjectFormat, Triple};

use super::index::Index;
use crate::mir::cursor::slice;
use crate::mir::scope::Scope;

pub(super) const MARKER: &str = ".globl _fltused\n";

const TYPES: [&str; 6] = ["half", "bfloat", "float", "double", "x86_fp80", "fp128"];

/// Whether the module is for that library, and an instruction of its LLVM IR takes or gives a float.
pub(super) fn needs_marker(scope: &Scope<'_>, index: &Index<'_>) -> bool {
    let target = scope.module.target();
    let triple = Triple::new(target.triple());
    let is_microsoft = triple.format() == ObjectFormat::Coff && !triple.is_gnu_windows() && !triple.has("itanium");
    let bodies = index.globals.iter().filter(|statement| statement.has_code);
    let mut lines = bodies.flat_map(|statement| slice(scope.text, statement.span.clone()).lines().skip(1));
    is_microsoft && target.architecture() == "x86_64" && lines.any(handles_float)
}

/// The types that an address is computed for are those of no value.
fn handles_float(instruction: &str) -> bool {
    let code = instruction.split('"').step_by(2);
    let words = code.flat_map(|code| code.split([' ', ',', '(', ')', '<', '>']));
    words.take_while(|word| !matches!(*word, "alloca" | "getelementptr" | ";")).any(|word| TYPES.contains(&word))
}
