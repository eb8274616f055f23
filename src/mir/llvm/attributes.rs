//! The attributes of functions and variables: `nounwind`, `alignstack(32)`, `"target-cpu"="generic"`.

use alloc::borrow::Cow;
use alloc::string::ToString;
use core::str::FromStr;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Error, Result};
use mclower_lowering::ir::FunctionAttributes;

use crate::mir::cursor::{Cursor, Span};
use crate::mir::keywords::{DENORMALS, stated};

#[derive(Clone, Debug)]
pub(super) struct Attribute<'t> {
    pub(super) key: Cow<'t, str>,
    value: Cow<'t, str>,
    span: Span,
}

impl<'t> Attribute<'t> {
    pub(super) fn read(cursor: &mut Cursor<'t>) -> Result<Self> {
        let start = cursor.position();
        let key = cursor.word_or_string()?;
        let value = if cursor.eat(b'=') { cursor.word_or_string()? } else { Cow::Borrowed("") };
        if cursor.peek() == b'(' {
            cursor.skip()?;
        }
        Ok(Self { key, value, span: cursor.since(start) })
    }

    pub(super) fn parse<T: FromStr>(&self) -> Result<T> {
        self.value.parse().map_err(|_| self.malformed())
    }

    /// Reads numbers with commas between them in place of the first of `numbers`.
    pub(super) fn numbers<const COUNT: usize>(&self, mut numbers: [u32; COUNT]) -> Result<[u32; COUNT]> {
        for (index, part) in self.value.split(',').enumerate() {
            let (slot, number) =
                numbers.get_mut(index).zip(part.trim().parse().ok()).ok_or_else(|| self.malformed())?;
            *slot = number;
        }
        Ok(numbers)
    }

    fn malformed(&self) -> Error {
        let (key, value) = (self.key.escape_debug(), self.value.escape_debug());
        error::invalid(format_args!("`{value}` is not a value of the attribute `{key}`")).at_span(self.span.clone())
    }

    pub(super) fn unsupported(&self) -> Error {
        error::unsupported(format_args!("the attribute `{}`", self.key.escape_debug())).at_span(self.span.clone())
    }
}

/// Applies the attributes of a defined function. Those that only steer earlier passes are ignored.
pub(super) fn apply<'a, 't: 'a>(
    attributes: impl Iterator<Item = &'a Attribute<'t>>,
    function: &mut FunctionAttributes,
) -> Result<()> {
    let (mut may_unwind, mut asks_for_table, mut stated_table) = (true, false, None);
    for attribute in attributes {
        let value = &attribute.value;
        match &*attribute.key {
            "nounwind" => may_unwind = false,
            "uwtable" => asks_for_table = true,
            "cold" => function.cold = true,
            "optsize" => function.optimize_for_size = true,
            "minsize" => (function.optimize_for_size, function.minimize_size) = (true, true),
            "optnone" => function.unoptimized = true,
            "no-trapping-math" => function.ignores_float_traps = value == "true",
            "cmse_nonsecure_entry" => function.is_secure_entry = true,
            // The mode of results comes first, and that of inputs may follow.
            "denormal-fp-math" => {
                let (results, inputs) = value.split_once(',').unwrap_or((value, value));
                function.denormals = DENORMALS.value(results).filter(|_| results == inputs).unwrap_or_default();
            }
            "stackrealign" | "alignstack" => function.frame.dynamic = true,
            "ptrauth-returns" => function.authenticates_returns = true,
            "ptrauth-auth-traps" => function.traps_on_bad_signature = true,
            "target-cpu" => function.cpu = value.to_string(),
            "tune-cpu" => function.tune_cpu = value.to_string(),
            "target-features" => function.features = value.to_string(),
            "patchable-function-prefix" => function.patchable_prefix = attribute.parse()?,
            "patchable-function-entry" => function.patchable_entry = Some(attribute.parse()?),
            "patchable-function-entry-section" => function.patchable_section = Some(value.to_string()),
            "function-instrument" => function.xray.always = value == "xray-always",
            "xray-log-args" => function.xray.logs_arguments = true,
            "mrecord-mcount" => function.fentry.is_recorded = true,
            "mnop-mcount" => function.fentry.is_nop = true,
            stated::UNWIND_TABLE => stated_table = Some(attribute.parse()?),
            "implicit-section-name" | "split-stack" => {
                return Err(attribute.unsupported());
            }
            _ => {}
        }
    }
    function.unwind_table = stated_table.unwrap_or(asks_for_table || may_unwind || function.personality.is_some());
    Ok(())
}
