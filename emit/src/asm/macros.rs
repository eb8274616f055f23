//! Macros: their parameters, their arguments, and the substitution of one for the other.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use hashbrown::{DefaultHashBuilder, HashMap};
use indexmap::IndexMap;

use super::Cursor;
use super::cursor::is_name_byte;
use super::split::string_length;
use super::statement::State;
use crate::{Result, error};

#[derive(Default)]
struct Parameter {
    default: String,
    is_required: bool,
    takes_the_rest: bool,
}

#[derive(Default)]
pub(super) struct Macro {
    parameters: IndexMap<String, Parameter, DefaultHashBuilder>,
    body: String,
    /// How often it has been expanded, which `\+` stands for.
    uses: core::cell::Cell<u64>,
}

#[derive(Default)]
pub(super) struct Macros {
    by_name: HashMap<String, Rc<Macro>>,
    /// How many uses of macros there have been, which `\@` stands for.
    pub(super) uses: u64,
}

impl Macros {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    /// The macro of this name, in either letter case.
    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<Rc<Macro>> {
        if self.is_empty() { None } else { self.by_name.get(&*super::run::lower_case(name)).cloned() }
    }

    /// Reads the name and the parameters of a macro.
    pub(super) fn define(&mut self, text: &mut Cursor<'_>, body: &str) -> Result<()> {
        let name = text.name()?;
        if self.find(&name).is_some() {
            return Err(error::duplicate("macro", name));
        }
        let mut definition = Macro { body: body.into(), ..Macro::default() };
        while !text.at_end() {
            text.eat(b',');
            let (name, mut parameter) = (text.name()?, Parameter::default());
            if text.eat(b':') {
                parameter.is_required = text.eat_word("req");
                parameter.takes_the_rest = !parameter.is_required && text.eat_word("vararg");
                if !(parameter.is_required || parameter.takes_the_rest) {
                    return Err(text.expected("`req` or `vararg`"));
                }
            }
            if text.eat(b'=') {
                parameter.default = argument(text).into();
            }
            if definition.parameters.insert(name.as_ref().into(), parameter).is_some() {
                return Err(error::duplicate("parameter", name));
            }
        }
        self.by_name.insert(name.to_ascii_lowercase(), Rc::new(definition));
        Ok(())
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<()> {
        self.by_name.remove(&name.to_ascii_lowercase()).map(drop).ok_or_else(|| error::unknown("macro", name, None))
    }
}

impl Macro {
    /// The body of `.irp` or `.irpc`.
    pub(super) fn of_one(parameter: &str, body: &str) -> Self {
        let parameters = [(parameter.into(), Parameter::default())].into_iter().collect();
        Self { parameters, body: body.into(), ..Self::default() }
    }

    pub(super) fn parameter_count(&self) -> usize {
        self.parameters.len()
    }

    /// Reads the arguments of a use, and gives the value of each parameter.
    pub(super) fn arguments<'a>(&'a self, text: &mut Cursor<'a>) -> Result<Vec<&'a str>> {
        let mut values: Vec<&str> = self.parameters.values().map(|parameter| parameter.default.as_str()).collect();
        let mut index = 0;
        while !text.at_end() {
            let mut ahead = *text;
            if let Some(named) = self.parameters.get_index_of(ahead.word())
                && ahead.eat(b'=')
                && ahead.peek() != Some(b'=')
            {
                (index, *text) = (named, ahead);
            }
            let Some((_, parameter)) = self.parameters.get_index(index) else {
                text.take_rest();
                return Err(error::syntax(format_args!("too many arguments: the macro takes {}", values.len())));
            };
            let value = if parameter.takes_the_rest { text.take_rest() } else { argument(text) };
            if !value.is_empty() {
                values[index] = value;
            }
            text.eat(b',');
            index += 1;
        }
        match self.parameters.iter().zip(&values).find(|((_, wanted), value)| wanted.is_required && value.is_empty()) {
            Some(((name, _), _)) => Err(error::syntax(format_args!("the macro needs a value for `{name}`"))),
            None => Ok(values),
        }
    }

    /// The body, with `values` for the parameters and `serial` for `\@`.
    pub(super) fn expand(&self, values: &[&str], serial: u64, state: &mut State) -> Result<String> {
        state.expand_by(self.body.len() as u64 + 1)?;
        let (mut text, mut rest) = (String::with_capacity(self.body.len()), self.body.as_str());
        let uses = self.uses.replace(self.uses.get() + 1);
        while let Some((before, after)) = rest.split_once('\\') {
            text.push_str(before);
            let name = &after[..after.bytes().take_while(|&byte| is_name_byte(byte)).count()];
            let value = self.parameters.get_index_of(name).and_then(|index| values.get(index));
            let length = match (value, after.as_bytes()) {
                (Some(value), _) => {
                    state.expand_by(value.len() as u64)?;
                    text.push_str(value);
                    name.len()
                }
                (None, [b'(', b')', ..]) => 2,
                (None, [sign @ (b'@' | b'+'), ..]) => {
                    _ = write!(text, "{}", if *sign == b'@' { serial } else { uses });
                    1
                }
                (None, _) => {
                    text.push('\\');
                    0
                }
            };
            rest = &after[length..];
        }
        Ok(text + rest)
    }
}

/// Reads one argument, and drops its quotes. It ends at a comma, or at a space that is not beside an operator.
pub(super) fn argument<'a>(text: &mut Cursor<'a>) -> &'a str {
    let is_operator = |byte: &u8| b"+-*/%~!=|&^<>".contains(byte);
    let bytes = text.rest().as_bytes();
    let (mut length, mut depth) = (0, 0usize);
    while let Some(byte) = bytes.get(length) {
        length += match byte {
            b'"' => string_length(&bytes[length..]),
            b'(' | b'[' => {
                depth += 1;
                1
            }
            b')' | b']' => {
                depth = depth.saturating_sub(1);
                1
            }
            b',' if depth == 0 => break,
            b' ' | b'\t' if depth == 0 => {
                let after = bytes[length..].trim_ascii_start();
                if !bytes[..length].last().is_some_and(is_operator) && !after.first().is_some_and(is_operator) {
                    break;
                }
                bytes.len() - length - after.len()
            }
            _ => 1,
        };
    }
    let value = text.advance(length).trim_ascii_end();
    let is_one_string = value.starts_with('"') && string_length(value.as_bytes()) == value.len();
    value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).filter(|_| is_one_string).unwrap_or(value)
}
