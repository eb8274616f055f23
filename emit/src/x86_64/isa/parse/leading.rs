//! The lines that are two instructions.

use alloc::borrow::Cow;

/// The prefixes that are an instruction of their own even where another follows on the line.
const SEPARATE: [&str; 11] = ["cs", "ds", "es", "fs", "gs", "ss", "data16", "addr32", "rex64", "xacquire", "xrelease"];
/// Each of these is `wait`, and then the same with `fn` for its `f`.
const WAITING: [&str; 8] = ["finit", "fclex", "fsave", "fstenv", "fstcw", "fstcww", "fstsw", "fstsww"];

/// The text of each, if `line` stands for two instructions: `data16 leaq x(%rip), %rdi`, or `fstsw %ax`.
pub fn split(line: &str) -> Option<(&str, Cow<'_, str>)> {
    let (word, rest) = line.split_at(line.bytes().position(|byte| !byte.is_ascii_alphanumeric()).unwrap_or(line.len()));
    let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_among(&WAITING) {
        return Some(("wait", ["fn", line.get(1..)?].concat().into()));
    }
    let rest = rest.strip_prefix([' ', '\t', '/']).filter(|_| is_among(&SEPARATE))?.trim_start();
    (!rest.is_empty()).then(|| (word, rest.into()))
}
