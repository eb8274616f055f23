//! A function's exception table, and its layout as the Itanium C++ ABI's language-specific data area.
//!
//! The personality routine looks a return address up among the call sites. Its row names a landing pad and a chain of
//! actions, and each action is a selector: 0 for a cleanup, or a place in the table of types.

use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::{Align, Directive, Expr, Output, Result, Symbol, leb128};

use super::{Extent, TableFormat};

/// `DW_EH_PE_omit`.
const OMITTED: u8 = 0xff;
/// `DW_EH_PE_uleb128`.
const ULEB128: u8 = 0x01;
const ALIGN: Align = Align::of(4);

/// The code from `start` up to the next call site.
struct CallSite {
    start: Symbol,
    pad: Option<Symbol>,
    /// One more than the offset of its first action, or 0 if it only cleans up.
    action: usize,
}

#[derive(Default)]
pub(in crate::printer) struct Table {
    sites: Vec<CallSite>,
    actions: Vec<u8>,
    /// The offset of the action that has this selector and goes on to the action at this offset.
    known_actions: HashMap<(u32, Option<usize>), usize>,
    /// What the selectors from 1 up catch. `None` stands for every type.
    pub(super) types: Vec<Option<Symbol>>,
}

impl Table {
    /// Adds a call site after all others.
    pub(super) fn add_site(&mut self, start: Symbol, pad: Option<Symbol>, selectors: &[u32]) {
        let first = match selectors {
            [0] => None,
            _ => selectors.iter().rfold(None, |next, &selector| Some(self.action(selector, next))),
        };
        self.sites.push(CallSite { start, pad, action: first.map_or(0, |offset| offset + 1) });
    }

    /// Chains that end alike share that end, as those of nested ranges do.
    fn action(&mut self, selector: u32, next: Option<usize>) -> usize {
        *self.known_actions.entry((selector, next)).or_insert_with(|| {
            let offset = self.actions.len();
            leb128::write_signed(&mut self.actions, selector.into());
            let distance = next.map_or(0, |next| next as i64 - self.actions.len() as i64);
            leb128::write_signed(&mut self.actions, distance);
            offset
        })
    }

    /// Covers the code before the first call site. C++ ends the program when an exception meets code with no row.
    pub(super) fn cover_from(&mut self, begin: Symbol) {
        self.sites.insert(0, CallSite { start: begin, pad: None, action: 0 });
    }

    /// Prints the table of `code`, with `labels` at its start.
    pub(super) fn print(
        &self,
        out: &mut Output<'_>,
        format: &mut dyn TableFormat,
        labels: [Symbol; 2],
        code: &Extent,
    ) -> Result<()> {
        out.align(ALIGN)?;
        labels.iter().try_for_each(|&label| out.label(label))?;
        // Landing pads count from the function's start, so no other base is given.
        out.value(1, i64::from(OMITTED))?;
        out.value(1, i64::from(if self.types.is_empty() { OMITTED } else { format.type_encoding() }))?;
        if self.types.is_empty() {
            self.print_sites(out, code)?;
        } else {
            with_length(out, |out| {
                self.print_sites(out, code)?;
                out.align(ALIGN)?;
                self.types.iter().rev().try_for_each(|&caught| format.print_type(out, caught))
            })?;
        }
        out.align(ALIGN)
    }

    fn print_sites(&self, out: &mut Output<'_>, &Extent { begin, end, .. }: &Extent) -> Result<()> {
        out.value(1, i64::from(ULEB128))?;
        let ends = self.sites.iter().skip(1).map(|next| next.start).chain([end]);
        with_length(out, |out| {
            self.sites.iter().zip(ends).try_for_each(|(site, end)| {
                distance(out, begin, site.start)?;
                distance(out, site.start, end)?;
                let Some(pad) = site.pad else { return out.numbers([(1, 0), (1, 0)]) };
                distance(out, begin, pad)?;
                out.directive(Directive::Uleb128(Expr::constant(site.action as i64)))
            })
        })?;
        self.actions.iter().try_for_each(|&byte| out.value(1, i64::from(byte)))
    }
}

fn distance(out: &mut Output<'_>, from: Symbol, to: Symbol) -> Result<()> {
    let distance = out.context.exprs.difference(to, from)?;
    out.directive(Directive::Uleb128(distance))
}

/// Prints the size of `contents`, and then those.
fn with_length(out: &mut Output<'_>, contents: impl FnOnce(&mut Output<'_>) -> Result<()>) -> Result<()> {
    let (start, end) = (out.context.symbols.temporary(), out.context.symbols.temporary());
    distance(out, start, end)?;
    out.label(start)?;
    contents(out)?;
    out.label(end)
}
