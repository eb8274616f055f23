//! The labels that pseudo-instructions name by a number of their own choice, and place in the code.

use hashbrown::HashMap;
use mclower_emit::error::{self, Locate, Origin};
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Result, Symbol};

use super::Body;

/// Each label, with the place of its first use while it is undefined.
#[derive(Default)]
pub(super) struct NumberedLabels(HashMap<(LabelKind, u32), (Symbol, Option<Origin>)>);

impl Body<'_> {
    /// The label of this kind and number, which the function must place before it ends.
    pub(crate) fn numbered_label(&mut self, kind: LabelKind, number: u32) -> Symbol {
        self.constant_label(kind, number).unwrap_or_else(|| self.numbered_entry(kind, number).0)
    }

    /// Defines that label here.
    pub(crate) fn place_label(&mut self, kind: LabelKind, number: u32) -> Result<Symbol> {
        let label = self.constant_label(kind, number).unwrap_or_else(|| {
            let (label, wanted_at) = self.numbered_entry(kind, number);
            *wanted_at = None;
            *label
        });
        self.out.label(label).map(|()| label)
    }

    /// The function's constants have labels from the start.
    fn constant_label(&self, kind: LabelKind, number: u32) -> Option<Symbol> {
        self.labels.constants.get(number).filter(|_| kind == LabelKind::Constant)
    }

    fn numbered_entry(&mut self, kind: LabelKind, number: u32) -> &mut (Symbol, Option<Origin>) {
        let (context, function) = (&mut *self.out.context, self.labels.number);
        let fresh = || (context.symbols.nth_label(kind, function, number), Some(context.origin));
        self.numbered.0.entry((kind, number)).or_insert_with(fresh)
    }

    pub(super) fn check_numbered_labels(&self) -> Result<()> {
        let undefined = self.numbered.0.values().filter_map(|&(label, wanted_at)| Some((label, wanted_at?)));
        match undefined.min_by_key(|&(label, _)| label) {
            Some((label, origin)) => {
                Err(error::undefined("label", self.out.context.symbols.name(label)).at_origin(origin))
            }
            None => Ok(()),
        }
    }
}
