//! Reduces an expression to the form that a relocation can hold.

use super::symbols::Value;
use super::{Assembly, Location, Place};
use crate::expr::{MAX_DEPTH, Operator, Term};
use crate::{Context, Expr, Modifier, Result, Symbol, error};

/// The most operators and symbols that one evaluation visits. Symbols defined through each other can double the work
/// at each step.
const MAX_STEPS: u32 = 1 << 16;

/// `modifier(plus - minus + constant)`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reduced {
    pub(super) plus: Option<Symbol>,
    pub(super) minus: Option<Symbol>,
    pub(super) constant: i64,
    pub(super) modifier: Modifier,
}

impl Reduced {
    pub(super) fn as_constant(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none() && self.modifier == Modifier::NONE).then_some(self.constant)
    }
}

impl Assembly {
    /// The offset of a place from the start of its section, with the gaps at their present sizes.
    #[inline]
    pub(crate) fn offset_of(&self, place: Place) -> u64 {
        match place.gaps.checked_sub(1) {
            None => place.offset,
            Some(last) => place.offset.saturating_add(self.sections[place.section].gaps[last as usize].total),
        }
    }

    /// Folds `expr` as far as the present layout allows.
    #[inline]
    pub(super) fn reduce(&self, context: &Context, expr: Expr) -> Result<Reduced> {
        match expr.term() {
            Term::Symbol(symbol) if !matches!(self.symbols.value(symbol), Value::Assigned(_)) => {
                Ok(Reduced { plus: Some(symbol), minus: None, constant: expr.addend, modifier: expr.modifier })
            }
            _ => Evaluator::new(self, context).reduce(expr),
        }
    }

    /// The value of `expr` before layout, if no gap can change it.
    pub(super) fn known_value(&self, context: &Context, expr: Expr) -> Option<i64> {
        Evaluator { before_layout: true, ..Evaluator::new(self, context) }.reduce(expr).ok()?.as_constant()
    }

    /// The value of `expr`, which must not need the linker.
    pub(super) fn number(&self, context: &Context, expr: Expr, what: &str) -> Result<i64> {
        let reduced = Evaluator { across_atoms: true, ..Evaluator::new(self, context) }.reduce(expr)?;
        let mut symbols = reduced.plus.into_iter().chain(reduced.minus);
        reduced.as_constant().ok_or_else(|| {
            match symbols.find(|&symbol| matches!(self.symbols.value(symbol), Value::Undefined)) {
                Some(symbol) => error::undefined("symbol", context.symbols.name(symbol)),
                None => error::invalid(format_args!("{what} must be a number, or a distance within one section")),
            }
        })
    }

    /// Where a symbol lies, if that is in a section of this object.
    #[inline]
    pub(super) fn locate(&self, context: &Context, symbol: Symbol) -> Result<Option<Location>> {
        match self.symbols.value(symbol) {
            Value::Label(place) => Ok(Some(Location { section: place.section, offset: self.offset_of(place) })),
            Value::Assigned(_) => Evaluator::new(self, context).locate(symbol),
            Value::Undefined | Value::Common(..) => Ok(None),
        }
    }

    /// The label that `symbol` is defined as an offset from, or else itself.
    pub(super) fn label_behind(&self, context: &Context, symbol: Symbol) -> Result<Symbol> {
        Ok(Evaluator::new(self, context).expand(symbol.into())?.plus.unwrap_or(symbol))
    }

    /// The symbol that starts the atom which `symbol` lies in, unless that is the start of its section.
    pub(super) fn atom_of(&self, context: &Context, symbol: Symbol) -> Result<Option<Symbol>> {
        let label = self.label_behind(context, symbol)?;
        let Value::Label(place) = self.symbols.value(label) else { return Ok(None) };
        Ok(self.atoms.as_ref().and_then(|atoms| atoms.of_label(place.section, label)))
    }

    /// Like [`atom_of`](Self::atom_of), for the byte at `at`.
    pub(super) fn atom_at(&self, at: Location) -> Option<Symbol> {
        self.atoms.as_ref()?.of_byte(at.section, |start| self.offset_of(start) <= at.offset)
    }
}

struct Evaluator<'a> {
    assembly: &'a Assembly,
    context: &'a Context,
    /// How many definitions of symbols and operators are being evaluated.
    depth: u32,
    steps: u32,
    /// Whether the gaps have no sizes yet.
    before_layout: bool,
    /// Whether the distance between two atoms is a number, as it is in a size or in the value of a symbol.
    across_atoms: bool,
}

impl<'a> Evaluator<'a> {
    fn new(assembly: &'a Assembly, context: &'a Context) -> Self {
        Self { assembly, context, depth: 0, steps: 0, before_layout: false, across_atoms: false }
    }

    /// Like [`expand`](Self::expand), but another name for a place in this object stays, since it has its own binding.
    fn reduce(&mut self, expr: Expr) -> Result<Reduced> {
        let expanded = self.expand(expr)?;
        if let (Term::Symbol(alias), Some(target), None) = (expr.term(), expanded.plus, expanded.minus)
            && expanded.modifier == expr.modifier
            && self.locate(target)?.is_some()
        {
            return Ok(Reduced { plus: Some(alias), constant: expr.addend, ..expanded });
        }
        Ok(expanded)
    }

    /// Folds `expr` until only labels and undefined symbols are left in it.
    fn expand(&mut self, expr: Expr) -> Result<Reduced> {
        self.steps += 1;
        self.depth += 1;
        if self.steps > MAX_STEPS {
            return Err(error::limit("the number of terms in an expression", MAX_STEPS.into()));
        }
        let inner = match expr.term() {
            Term::Zero => Reduced::default(),
            Term::Symbol(symbol) => match self.assembly.symbols.value(symbol) {
                Value::Assigned(_) if self.depth > 2 * MAX_DEPTH => {
                    let name = self.context.symbols.name(symbol);
                    return Err(error::invalid(format_args!(
                        "`{name}` is defined through itself, or through more than {MAX_DEPTH} other symbols"
                    )));
                }
                Value::Assigned(value) => {
                    let outer = core::mem::replace(&mut self.across_atoms, true);
                    let expanded = self.expand(value)?;
                    self.across_atoms = outer;
                    expanded
                }
                _ => Reduced { plus: Some(symbol), ..Reduced::default() },
            },
            Term::Node(node) => {
                let node = self.context.exprs.node(node);
                let (left, right) = (self.reduce(node.left)?, self.reduce(node.right)?);
                self.combine(node.operator, left, right)?
            }
        };
        self.depth -= 1;
        let modifier = inner.modifier.either(expr.modifier)?;
        Ok(Reduced { constant: inner.constant.wrapping_add(expr.addend), modifier, ..inner })
    }

    fn combine(&mut self, operator: Operator, left: Reduced, right: Reduced) -> Result<Reduced> {
        match (operator, left.as_constant(), right.as_constant()) {
            (_, Some(left), Some(right)) => {
                Ok(Reduced { constant: operator.apply(left, right)?, ..Reduced::default() })
            }
            (Operator::Add, ..) => self.add(left, right),
            (Operator::Subtract, ..) if right.modifier == Modifier::NONE => {
                let constant = right.constant.wrapping_neg();
                self.add(left, Reduced { plus: right.minus, minus: right.plus, constant, ..right })
            }
            _ => Err(error::invalid(format_args!(
                "`{}` needs numbers, or distances within one section",
                operator.spelling()
            ))),
        }
    }

    fn add(&mut self, left: Reduced, right: Reduced) -> Result<Reduced> {
        let modifier = left.modifier.either(right.modifier)?;
        let mut constant = left.constant.wrapping_add(right.constant);
        let (mut added, mut subtracted) = ([left.plus, right.plus], [left.minus, right.minus]);
        // A modifier stands for some other address than its symbol's, so nothing cancels against it.
        for plus in added.iter_mut().filter(|_| modifier == Modifier::NONE) {
            for minus in &mut subtracted {
                if let (Some(to), Some(from)) = (*plus, *minus)
                    && let Some(distance) = self.distance(from, to)?
                {
                    let mode_bit = i64::from(self.assembly.symbols.is_second_mode(to));
                    (*plus, *minus, constant) = (None, None, constant.wrapping_add(distance) | mode_bit);
                }
            }
        }
        match (added, subtracted) {
            ([plus, None] | [None, plus], [minus, None] | [None, minus]) => {
                Ok(Reduced { plus, minus, constant, modifier })
            }
            _ => Err(error::invalid("the linker cannot add two addresses")),
        }
    }

    fn distance(&mut self, from: Symbol, to: Symbol) -> Result<Option<i64>> {
        if from == to {
            return Ok(Some(0));
        }
        if self.may_move_apart(from, to)? {
            return Ok(None);
        }
        if self.before_layout {
            return Ok(match (self.place(from), self.place(to)) {
                (Some(from), Some(to)) if (from.section, from.gaps) == (to.section, to.gaps) => {
                    Some(to.offset.wrapping_sub(from.offset).cast_signed())
                }
                _ => None,
            });
        }
        let ends = self.locate(from)?.zip(self.locate(to)?).filter(|(from, to)| from.section == to.section);
        Ok(ends.map(|(from, to)| to.offset.wrapping_sub(from.offset).cast_signed()))
    }

    fn may_move_apart(&mut self, from: Symbol, to: Symbol) -> Result<bool> {
        let Some(atoms) = self.assembly.atoms.as_ref().filter(|_| !self.across_atoms) else { return Ok(false) };
        let (from, to) = (self.expand(from.into())?.plus.unwrap_or(from), self.expand(to.into())?.plus.unwrap_or(to));
        Ok(!(atoms.are_joined(from, to) || self.before_layout && atoms.are_adjacent(from, to)))
    }

    /// The place of a label, or of a symbol that is defined as an offset from one.
    fn place(&mut self, symbol: Symbol) -> Option<Place> {
        let Reduced { plus: Some(base), minus: None, constant, .. } = self.expand(symbol.into()).ok()? else {
            return None;
        };
        let Value::Label(place) = self.assembly.symbols.value(base) else { return None };
        Some(Place { offset: place.offset.wrapping_add_signed(constant), ..place })
    }

    fn locate(&mut self, symbol: Symbol) -> Result<Option<Location>> {
        let Value::Assigned(value) = self.assembly.symbols.value(symbol) else {
            return self.assembly.locate(self.context, symbol);
        };
        let Reduced { plus: Some(base), minus: None, constant, modifier: Modifier::NONE } = self.expand(value)? else {
            return Ok(None);
        };
        Ok(self.locate(base)?.map(|base| Location { offset: base.offset.wrapping_add_signed(constant), ..base }))
    }
}
