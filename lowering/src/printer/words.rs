//! Words that the linker fills in, for code whose instructions have no field for such a value.

use mclower_emit::{Align, Directive, Expr, Result, Symbol};

use super::kind::SectionKind;
use super::{Body, ModulePrinter};

impl Body<'_> {
    /// The label of a read-only word, as wide as an address, that holds `value`.
    pub(crate) fn pooled_word(&mut self, value: Expr) -> Symbol {
        let label = self.out.context.symbols.temporary();
        self.records.words.push((label, value));
        label
    }
}

impl ModulePrinter<'_> {
    pub(super) fn pooled_words(&mut self) -> Result<()> {
        if self.records.words.is_empty() {
            return Ok(());
        }
        let section = self.conventions.constant_section(self.out.context, SectionKind::Relocated);
        let size = self.out.context.architecture.pointer_size;
        self.out.directive(Directive::Section(section))?;
        self.out.align(Align::of(size.into()))?;
        self.records.words.iter().try_for_each(|&(label, value)| {
            self.out.label(label)?;
            self.out.value(size, value)
        })
    }
}
