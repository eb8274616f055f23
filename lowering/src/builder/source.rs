//! Source locations.

use alloc::boxed::Box;

use super::{FunctionBuilder, InstructionSet};
use crate::ir::{SourceFunction, SourceLocation};

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Says where in the source the instructions that follow come from.
    ///
    /// The first location is also the function's own, unless its [`source`](crate::ir::FunctionAttributes::source) is
    /// set. The prologue belongs to that line.
    pub fn location(&mut self, location: SourceLocation) {
        let source = &mut self.function.attributes_mut().source;
        source.get_or_insert_with(|| Box::new(SourceFunction::new(location.file, location.line)));
        self.function.set_location(Some(location));
    }
}
