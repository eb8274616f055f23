//! What the text has said about each name so far: labels, numeric labels and variables.

use alloc::string::String;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;

use super::Statement;
use crate::error::{self, Locate, Origin};
use crate::expr::Term;
use crate::{Binding, Context, Directive, Expr, Result, Symbol, SymbolAttribute, Visibility};

#[derive(Clone, Copy, Default, PartialEq)]
enum Definition {
    #[default]
    None,
    Fixed,
    /// It may be given another value.
    Variable,
}

#[derive(Clone, Copy, Default)]
struct Record {
    definition: Definition,
    value: Option<Expr>,
    is_used: bool,
    binding: Option<Binding>,
    visibility: Visibility,
}

#[derive(Default)]
struct NumericLabel {
    behind: Option<Symbol>,
    /// With the place of its first use.
    ahead: Option<(Symbol, Origin)>,
}

#[derive(Default)]
pub(super) struct Names {
    records: SecondaryMap<Symbol, Record>,
    numeric: HashMap<u64, NumericLabel>,
    /// The names that stand for labels which have none.
    lent: HashMap<String, Symbol>,
}

impl Names {
    pub(super) fn reserve(&mut self, count: usize) {
        self.records.resize(count.max(self.records.capacity()));
    }

    pub(super) fn lend(&mut self, context: &Context, label: Symbol) -> String {
        let name = alloc::format!("{}label${}", context.symbols.private_prefix(), label.as_u32());
        self.lent.insert(name.clone(), label);
        name
    }

    pub(super) fn check_forward_labels(&self) -> Result<()> {
        let waiting = self.numeric.iter().filter_map(|(number, label)| Some((number, label.ahead?)));
        match waiting.min_by_key(|(_, (symbol, _))| *symbol) {
            Some((number, (_, origin))) => Err(error::undefined("label", format_args!("{number}f")).at_origin(origin)),
            None => Ok(()),
        }
    }
}

impl Statement<'_> {
    /// A name by which text can refer to a label that has none.
    pub(crate) fn name_for(&mut self, label: Symbol) -> String {
        self.state.names.lend(self.out.context, label)
    }

    /// Whether the text has defined `symbol`.
    pub(crate) fn is_defined(&self, symbol: Symbol) -> bool {
        self.state.names.records[symbol].definition != Definition::None
    }

    /// Whether an expression has named `symbol`.
    pub(crate) fn is_used(&self, symbol: Symbol) -> bool {
        self.state.names.records[symbol].is_used
    }

    pub(super) fn is_variable(&self, symbol: Symbol) -> bool {
        self.state.names.records[symbol].definition == Definition::Variable
    }

    /// Makes a variable at least `value`. The output learns of it only if the text sets it too.
    pub(crate) fn raise_variable(&mut self, name: &str, value: i64) {
        let record = &mut self.state.names.records[self.out.context.symbols.named(name)];
        if record.definition == Definition::None {
            (record.definition, record.value) = (Definition::Variable, Some(value.into()));
        } else if record.value.and_then(Expr::as_constant).is_some_and(|present| present < value) {
            record.value = Some(value.into());
        }
    }

    /// Notes that `symbol` is about to be defined for good.
    pub(crate) fn note_definition(&mut self, symbol: Symbol) -> Result<()> {
        match core::mem::replace(&mut self.state.names.records[symbol].definition, Definition::Fixed) {
            Definition::None => Ok(()),
            _ => Err(error::duplicate("symbol", self.out.context.symbols.name(symbol))),
        }
    }

    /// Sets an attribute of a symbol.
    pub(crate) fn attribute(&mut self, symbol: Symbol, attribute: SymbolAttribute) -> Result<()> {
        let record = &mut self.state.names.records[symbol];
        match attribute {
            // A symbol that is both weak and global is weak, in whichever order that is said.
            SymbolAttribute::Binding(Binding::Global) if record.binding == Some(Binding::Weak) => return Ok(()),
            SymbolAttribute::Binding(binding) => record.binding = Some(binding),
            SymbolAttribute::Visibility(visibility) => record.visibility = visibility,
            _ => {}
        }
        self.out.attribute(symbol, attribute)
    }

    /// Reads a list of symbols, and sets an attribute of each.
    pub(crate) fn attribute_list(&mut self, attribute: SymbolAttribute) -> Result<()> {
        if self.text.at_end() {
            return Err(error::syntax("expected a name"));
        }
        self.list(|statement| statement.symbol().and_then(|symbol| statement.attribute(symbol, attribute)))
    }

    /// Gives `to` the binding and the visibility of `from`.
    fn copy_attributes(&mut self, from: Symbol, to: Symbol) -> Result<()> {
        let Record { binding, visibility, .. } = self.state.names.records[from];
        let visibility = (visibility != Visibility::Default).then_some(SymbolAttribute::Visibility(visibility));
        let mut attributes = binding.map(SymbolAttribute::Binding).into_iter().chain(visibility);
        attributes.try_for_each(|attribute| self.attribute(to, attribute))
    }

    /// What `name` stands for in an expression.
    pub(super) fn value_of(&mut self, name: &str) -> Expr {
        if let Some(&label) = self.state.names.lent.get(name) {
            return label.into();
        }
        let symbol = self.out.context.symbols.named(name);
        let record = &mut self.state.names.records[symbol];
        record.is_used = true;
        record.value.and_then(Expr::as_constant).map_or(symbol.into(), Expr::constant)
    }

    pub(super) fn new_label(&mut self, name: &str) -> Result<Symbol> {
        let symbol = self.out.context.symbols.named(name);
        self.note_definition(symbol).map(|()| symbol)
    }

    pub(super) fn new_numeric_label(&mut self, number: u64) -> Symbol {
        let label = self.state.names.numeric.entry(number).or_default();
        let symbol = label.ahead.take().map_or_else(|| self.out.context.symbols.temporary(), |(symbol, _)| symbol);
        label.behind = Some(symbol);
        self.state.names.records[symbol].definition = Definition::Fixed;
        symbol
    }

    /// The label that `1f` or `1b` means.
    pub(super) fn numeric_label(&mut self, number: u64, is_ahead: bool) -> Result<Symbol> {
        let (label, context) = (self.state.names.numeric.entry(number).or_default(), &mut self.out.context);
        if is_ahead {
            return Ok(label.ahead.get_or_insert_with(|| (context.symbols.temporary(), context.origin)).0);
        }
        label.behind.ok_or_else(|| error::invalid(format_args!("no label `{number}:` comes before this")))
    }

    /// Reads a value, and gives it to `name`. Earlier uses of a variable keep the value that it had.
    pub(super) fn assign(&mut self, name: &str, may_change: bool) -> Result<()> {
        if self.text.eat(b'%') {
            return Err(error::unsupported("a symbol that stands for a register"));
        }
        let mut value = self.folded_expression()?;
        if name == "." {
            return self.out.directive(Directive::Org(value, 0));
        }
        let mut symbol = self.out.context.symbols.named(name);
        if value.term() == Term::Symbol(symbol) {
            // Steps such as `a = a + 8` build on the last value, so that they make no chain.
            let last = self.state.names.records[symbol].value;
            let last =
                last.ok_or_else(|| error::invalid(format_args!("`{}` has no value yet", name.escape_debug())))?;
            value = last.plus(value.addend).with(last.modifier.either(value.modifier)?);
        }
        if may_change && self.is_variable(symbol) {
            let earlier = symbol;
            symbol = self.out.context.symbols.pass_name_on(earlier);
            self.copy_attributes(earlier, symbol)?;
            if self.state.names.records[earlier].binding.is_some() {
                self.out.attribute(earlier, SymbolAttribute::Binding(Binding::Local))?;
            }
        }
        self.note_definition(symbol)?;
        let record = &mut self.state.names.records[symbol];
        record.value = Some(value);
        if may_change {
            record.definition = Definition::Variable;
        }
        self.out.directive(Directive::Assign(symbol, value))
    }
}
