//! Literal pools: the values that `ldr x0, =value` loads, kept until `.ltorg` or the end.

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;

use super::Statement;
use crate::error::Origin;
use crate::{Align, Directive, Expr, Padding, Result, Section, Symbol, error};

/// The label and the first use of each value, by the value and its size.
type Pool = IndexMap<(Expr, u8), (Symbol, Origin), DefaultHashBuilder>;

pub(super) type Pools = IndexMap<Option<Section>, Pool, DefaultHashBuilder>;

impl<'a> Statement<'a> {
    /// What stands before the sign, if the rest is `ldr register, =value`.
    #[inline]
    pub(crate) fn literal_load(&self) -> Option<&'a str> {
        let text = self.text.rest();
        let [b'l' | b'L', b'd' | b'D', b'r' | b'R', .., last] = text.as_bytes() else { return None };
        let (load, _) = (!matches!(last, b']' | b'!')).then(|| text.split_once('='))??;
        load.trim_ascii_end().ends_with(',').then_some(load)
    }

    /// Reads the value of `size` bytes that follows `load` and its sign.
    pub(crate) fn literal_value(&mut self, load: &str, size: u8) -> Result<Expr> {
        self.text.advance(load.len() + 1);
        let value = self.folded_expression()?;
        match value.as_constant() {
            Some(number) if size == 4 && !(i32::MIN.into()..=u32::MAX.into()).contains(&number) => {
                Err(error::out_of_range("a value for this register", number, "within 32 bits"))
            }
            _ => self.text.expect_end().map(|()| value),
        }
    }

    /// The label of `value` in the next pool of the current section.
    pub(crate) fn literal(&mut self, value: Expr, size: u8) -> Symbol {
        let context = &mut self.out.context;
        let pool = self.state.pools.entry(context.section).or_default();
        pool.entry((value, size)).or_insert_with(|| (context.symbols.temporary(), context.origin)).0
    }

    /// Writes the values that wait in the current section.
    pub(crate) fn write_pool(&mut self) -> Result<()> {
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
