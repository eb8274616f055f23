//! Operand types: which values a field holds, and how text writes them.

use std::collections::{BTreeSet, HashMap};

use crate::features::Needs;
use crate::model::Model;
use crate::names::{Name, NameList};
use crate::registers::register_number;
use crate::scope::Scope;
use crate::source::{Unplaced, Words, first_word, number};

/// The widest field whose values may be listed one by one.
const MAX_TABLE_WIDTH: usize = 9;

pub(crate) enum Values {
    /// The field is the value, in two's complement.
    Range(i64, i64),
    /// The value of each field.
    Table(Vec<Option<i64>>),
}

pub(crate) enum Style {
    /// The value times a scale.
    Decimal(i64),
    Hex,
    Names(Vec<Name>),
    /// A Rust expression.
    Codec(String),
    /// Only a symbolic value.
    Symbol,
    /// A tuple of registers, which a template spells out member by member.
    Unwritten,
}

pub(crate) struct Type {
    pub width: usize,
    pub values: Values,
    pub style: Style,
    pub is_register: bool,
    /// Whether it stands for all the remaining operands.
    pub is_list: bool,
    /// Whether any operand is taken for it, and gives no bits.
    pub is_loose: bool,
    pub is_suffix: bool,
    /// Whether it is printed in decimal whatever the user prefers.
    pub stays_decimal: bool,
    /// What markup puts tags around, as the runtime's `Marks`.
    pub marks: &'static str,
    /// Its field when the operand is symbolic.
    pub symbolic_field: u64,
    pub relative: bool,
    /// Whether a codec's value for a distance counts bytes.
    pub in_bytes: bool,
    pub fixup: Option<String>,
    /// Its Rust type in the builder.
    pub kind: String,
    pub description: Option<String>,
}

#[derive(Default)]
pub(crate) struct Types {
    pub all: Vec<Type>,
    by_definition: HashMap<(String, usize), usize>,
}

/// The index of the type `name` for a field of `width` bits.
pub(crate) fn resolve(model: &mut Model, scope: &Scope, name: &str, width: usize) -> Unplaced<usize> {
    match scope.get(&format!("type {name}")) {
        Some(binding) => define(model, &scope.expand(&binding.value)?, width),
        None => define(model, name, width),
    }
}

/// The index of the type that `definition` describes.
pub(crate) fn define(model: &mut Model, definition: &str, width: usize) -> Unplaced<usize> {
    let key = (definition.to_string(), width);
    if let Some(&index) = model.types.by_definition.get(&key) {
        return Ok(index);
    }
    let built = build(model, definition, width).map_err(|fault| format!("in the type `{definition}`: {fault}"))?;
    model.types.all.push(built);
    model.types.by_definition.insert(key, model.types.all.len() - 1);
    Ok(model.types.all.len() - 1)
}

fn build(model: &mut Model, definition: &str, width: usize) -> Unplaced<Type> {
    if width > 62 {
        return Err("the field is wider than 62 bits".into());
    }
    let (base, rest) = first_word(definition);
    let mut words = Words::new(rest);
    let relative = words.take_flag("relative");
    let scale = words.take_number("scale")?.unwrap_or(1);
    let kind = words.take("kind");
    let mut ty = Type {
        width,
        values: Values::Range(0, (1 << width) - 1),
        style: if words.take_flag("hex") { Style::Hex } else { Style::Decimal(scale) },
        is_register: base == "register" || words.take_flag("register"),
        is_list: words.take_flag("list"),
        is_loose: words.take_flag("loose"),
        is_suffix: false,
        stays_decimal: words.take_flag("decimal"),
        marks: match words.take("markup").as_deref() {
            None => "Operands",
            Some("digits") => "Digits",
            Some("none") => "Nothing",
            Some(other) => return Err(format!("`markup={other}` is neither `digits` nor `none`")),
        },
        symbolic_field: words.take_number("symbolic")?.unwrap_or(0),
        relative,
        in_bytes: words.take_flag("bytes"),
        fixup: words.take("fixup"),
        kind: kind.clone().unwrap_or_else(|| if relative { "Target" } else { "Imm" }.into()),
        description: words.take("is"),
    };
    let written = words.take("names");
    match (base == "register", words.take_number("tuple")?) {
        (true, Some(length)) => ty.register_tuples(model, length, words)?,
        (true, None) => ty.register_class(model, kind, words)?,
        (false, _) => ty.immediate(&model.name_lists, base, &words.finish()?)?,
    }
    if let Some(title) = written {
        ty.write_as(model.name_lists.iter().find(|list| list.title == title).ok_or("no such `names` list")?);
    }
    match &ty.values {
        _ if base == "ignored" => Ok(ty),
        Values::Table(values) if values.len() > 1 << width => Err(format!("its values do not fit {width} bits")),
        Values::Range(_, max) if *max >= 1 << width => Err(format!("its values do not fit {width} bits")),
        _ => Ok(ty),
    }
}

impl Type {
    /// Whether an operand of this type makes sense without any bits.
    pub(crate) fn needs_no_bits(&self) -> bool {
        matches!(self.style, Style::Symbol) || !matches!(self.values, Values::Range(_, 0 | -1))
    }

    /// Whether `field` may have a value. Only a codec knows more.
    pub(crate) fn admits(&self, field: u64) -> bool {
        match &self.values {
            Values::Range(min, max) => *min < 0 || (*min..=*max).contains(&field.cast_signed()),
            Values::Table(values) => values.get(field as usize).is_some_and(Option::is_some),
        }
    }

    pub(crate) fn longest_name(&self) -> usize {
        let Style::Names(names) = &self.style else { return 0 };
        names.iter().flat_map(|name| &name.spellings).map(String::len).max().unwrap_or(0)
    }

    fn write_as(&mut self, list: &NameList) {
        (self.style, self.is_suffix) = (Style::Names(list.names.clone()), list.is_suffix);
        if list.has_registers {
            self.marks = "Names";
        }
    }

    fn immediate(&mut self, lists: &[NameList], base: &str, items: &[String]) -> Unplaced<()> {
        let numbers = || items.iter().map(|item| number::<u16>(item).map(i64::from)).collect::<Unplaced<Vec<_>>>();
        match (base, items) {
            ("unsigned", []) => {}
            ("unsigned", _) => self.values = Values::only(&numbers()?),
            ("signed", []) => self.values = Values::Range(-(1 << self.width) / 2, (1 << self.width) / 2 - 1),
            ("values", _) => {
                let value = |item: &String| (item != "-").then(|| number::<u16>(item).map(i64::from)).transpose();
                self.values = Values::Table(items.iter().map(value).collect::<Unplaced<_>>()?);
            }
            ("ignored", []) => self.values = Values::Range(0, u8::MAX.into()),
            ("symbol", []) => self.style = Style::Symbol,
            ("codec", [expression]) => self.style = Style::Codec(expression.clone()),
            _ => {
                let list = lists.iter().find(|list| list.title == base && items.is_empty()).ok_or("no such type")?;
                let fields: Vec<i64> = list.names.iter().map(|name| name.field.cast_signed()).collect();
                if self.width <= MAX_TABLE_WIDTH || fields.iter().any(|field| field >> self.width != 0) {
                    self.values = Values::only(&fields);
                }
                self.write_as(list);
                self.description = list.description.clone();
                self.kind = list.kind.clone().unwrap_or_else(|| self.kind.clone());
            }
        }
        Ok(())
    }

    fn register_tuples(&mut self, model: &mut Model, length: usize, mut words: Words) -> Unplaced<()> {
        let (step, wraps) = (words.take_number("step")?.unwrap_or(1), words.take_flag("wrap"));
        let registers = &mut model.registers;
        let members = words.finish()?.iter().map(|name| registers.find(name)).collect::<Unplaced<Vec<_>>>()?;
        let starts = (0..members.len()).step_by(step).filter(|start| wraps || start + length <= members.len());
        let tuple = |start| members.iter().copied().cycle().skip(start).take(length).collect();
        let tuples = registers.tuples(&starts.map(tuple).collect::<Vec<_>>(), &self.kind, step)?;
        self.style = Style::Unwritten;
        self.values = Values::Table(tuples.into_iter().map(|tuple| Some(register_number(tuple) as i64)).collect());
        Ok(())
    }

    fn register_class(&mut self, model: &Model, kind: Option<String>, mut words: Words) -> Unplaced<()> {
        let (prefix, also) = (words.take("prefix"), words.take("also").unwrap_or_default());
        let (mut values, mut names, mut kind) = (Vec::new(), Vec::new(), kind);
        for (name, field) in words.finish()?.iter().zip(0..) {
            let (value, own, needs) = match name.as_str() {
                "-" => {
                    values.push(None);
                    continue;
                }
                "noreg" => (0, vec!["0".into()], Needs::new()),
                _ => {
                    let (name, feature) = name.split_once('?').map_or((&name[..], None), |(name, it)| (name, Some(it)));
                    let (registers, index) = (&model.registers, model.registers.find(name)?);
                    kind = kind.or_else(|| registers.all[index].kind.clone());
                    let register = &registers.all[index];
                    (
                        register_number(index) as i64,
                        register.spellings.clone(),
                        &register.needs | &model.features.needs(feature)?,
                    )
                }
            };
            let mut spellings = prefix.as_ref().map_or(own, |prefix| vec![format!("{prefix}{field}")]);
            spellings.extend(also.split_terminator(',').map(|prefix| format!("{prefix}{field}")));
            names.push(Name { field, spellings, needs });
            values.push(Some(value));
        }
        self.kind = kind.ok_or("its registers have no `kind`")?;
        (self.style, self.values) = (Style::Names(names), Values::Table(values));
        Ok(())
    }

    /// What the operand may be, for error messages. `scale` turns values into those of text.
    pub(crate) fn allowed(&self, scale: i64) -> String {
        if let Some(description) = &self.description {
            return description.clone();
        }
        let mut runs: Vec<(i64, i64)> = Vec::new();
        match &self.values {
            Values::Range(min, max) => runs.push((*min, *max)),
            Values::Table(values) => {
                let mut values: Vec<i64> = values.iter().flatten().copied().collect();
                values.sort_unstable();
                runs.extend(values.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1])));
            }
        }
        let describe = |&(first, last): &(i64, i64)| {
            let (min, max) = ((first * scale).min(last * scale), (first * scale).max(last * scale));
            match scale.abs() {
                _ if min == max => min.to_string(),
                1 => format!("{min} to {max}"),
                step => format!("a multiple of {step} from {min} to {max}"),
            }
        };
        one_of(runs.iter().map(describe).collect())
    }

    /// What text may write for the operand.
    pub(crate) fn allowed_in_text(&self) -> String {
        match &self.style {
            Style::Decimal(scale) => self.allowed(*scale),
            Style::Names(names) if self.description.is_none() => {
                one_of(names.iter().map(|name| name.spellings[0].clone()).collect())
            }
            _ => self.allowed(1),
        }
    }
}

impl Values {
    /// The least and the greatest.
    pub(crate) fn bounds(&self) -> (i64, i64) {
        match self {
            Self::Range(min, max) => (*min, *max),
            Self::Table(values) => {
                let present = || values.iter().flatten().copied();
                (present().min().unwrap_or(0), present().max().unwrap_or(0))
            }
        }
    }

    /// For a table, the field of each value from the least to the greatest.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Option<usize>> {
        let (min, max) = self.bounds();
        (min..=max).map_while(move |value| match self {
            Self::Range(..) => None,
            Self::Table(values) => Some(values.iter().position(|&known| known == Some(value))),
        })
    }

    /// The fields in `fields`, each standing for itself.
    fn only(fields: &[i64]) -> Self {
        let fields: BTreeSet<i64> = fields.iter().copied().collect();
        let (min, max) = (fields.first().copied().unwrap_or(0), fields.last().copied().unwrap_or(0));
        if (min..=max).all(|field| fields.contains(&field)) {
            Self::Range(min, max)
        } else {
            Self::Table((0..=max).map(|field| fields.contains(&field).then_some(field)).collect())
        }
    }
}

fn one_of(mut choices: Vec<String>) -> String {
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}
