//! Literal pools: the values that `ldr x0, =value` loads, kept until `.ltorg` or the end.

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;

use super::Statement;
use crate::error::Origin;
use crate::{Align, Directive, Expr, Padding, Result, Section, Symbol};

/// The label and the first use of each value, by the value and its size.
type Pool = IndexMap<(Expr, u8), (Symbol, Origin), DefaultHashBuilder>;

pub(super) type Pools = IndexMap<Option<Section>, Pool, DefaultHashBuilder>;

impl Statement<'_> {
    /// The label of `value` in the next pool of the current section.
    pub fn literal(&mut self, value: Expr, size: u8) -> Symbol {
        let context = &mut self.out.context;
        let pool = self.state.pools.entry(context.section).or_default();
        pool.entry((value, size)).or_insert_with(|| (context.symbols.temporary(), context.origin)).0
    }

    /// Writes the values that wait in the current section.
    pub fn write_pool(&mut self) -> Result<()> {
        let pool = self.state.pools.get_mut(&self.out.context.section).map(core::mem::take);
        let here = self.out.context.origin;
        for ((value, size), (label, origin)) in pool.into_iter().flatten() {
            self.out.context.origin = origin;
            self.out.directive(Directive::Align(Padding { fill: Some(0), ..Align::of(size.into()).into() }))?;
            self.out.label(label)?;
            self.out.value(size, value)?;
        }
        self.out.context.origin = here;
        Ok(())
    }

    pub(super) fn write_all_pools(&mut self) -> Result<()> {
        for index in 0..self.state.pools.len() {
            if let Some((&Some(section), pool)) = self.state.pools.get_index(index)
                && !pool.is_empty()
            {
                self.switch_to(section)?;
                self.write_pool()?;
            }
        }
        Ok(())
    }
}
