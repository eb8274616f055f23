//! Finds the size of inline assembly by assembling it.
//!
//! Assembly changes the assembler: it defines labels, macros and variables. So sizes come from a second assembler, which
//! reads each piece once, in the same order as the real one.

use mclower_emit::asm::Parser;
use mclower_emit::{Context, Directive, Inst, Opcode, Output, Result, Section, Streamer, Symbol};

use crate::printer::measure::Measure;

/// The room that a piece takes in its function.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    /// Its size, with all padding at its largest.
    pub(crate) size: u64,
    /// How many of its first bytes no jump or return can lead into, if that is not all of them.
    pub(crate) shadow_ends_at: Option<u64>,
}

pub(super) struct Rehearsal {
    context: Context,
    parser: Parser,
}

impl Rehearsal {
    pub(super) fn new(real: &Context) -> Result<Self> {
        Ok(Self { context: Context::new(real.architecture, real.triple.clone()), parser: Parser::new(real)? })
    }

    /// Sizes `text` in `section` of the real context. `covers` says whether a shadow goes on past an instruction.
    pub(super) fn run(
        &mut self,
        real: &Context,
        section: Section,
        text: &str,
        covers: impl Fn(Opcode) -> bool,
    ) -> Extent {
        let home = self.context.sections.get_or_add(real.sections[section].clone());
        (self.context.section, self.context.features) = (Some(home), real.features);
        let mut sizer =
            Sizer { measure: Measure::new(home, real.architecture.code_align), covers, shadow_ends_at: None };
        // The real assembler meets the same faults, and reports them.
        let failed =
            self.parser.fragment(&mut Output { context: &mut self.context, streamer: &mut sizer }, text).is_err();
        Extent { size: sizer.measure.size(), shadow_ends_at: if failed { Some(0) } else { sizer.shadow_ends_at } }
    }
}

struct Sizer<F> {
    measure: Measure,
    covers: F,
    shadow_ends_at: Option<u64>,
}

impl<F> Sizer<F> {
    fn end_shadow(&mut self) {
        if self.measure.is_counting() {
            self.shadow_ends_at.get_or_insert(self.measure.size());
        }
    }
}

impl<F: Fn(Opcode) -> bool> Streamer for Sizer<F> {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        if !(self.covers)(inst.opcode) {
            self.end_shadow();
        }
        self.measure.instruction(context, inst)
    }

    fn label(&mut self, _: &mut Context, _: Symbol) -> Result<()> {
        self.end_shadow();
        Ok(())
    }

    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        // Raw bytes may be a call, and the size of padding is only a bound.
        if !matches!(directive, Directive::Section(_) | Directive::Frame(_) | Directive::Seh(_) | Directive::Row(_)) {
            self.end_shadow();
        }
        self.measure.directive(context, directive)
    }
}
