//! Runs the lines of a description: declarations fill the model, attributes fill the scope, and rows make instructions.

use std::collections::HashMap;
use std::rc::Rc;

use crate::model::{Dialect, Encoding, Model, Unsupported};
use crate::names::NameList;
use crate::scope::{MAX_NESTING, Scope};
use crate::source::{self, Error, Line, Place, Unplaced, Words, first_word};
use crate::{Reader, instruction};

/// The lines that rows inherit. They are bound with a leading dot, out of the reach of variables.
const ATTRIBUTES: [&str; 11] = [
    "opcode",
    "operands",
    "bits",
    "asm",
    "alias",
    "prefer",
    "accept",
    "columns",
    "overlaps",
    "unpredictable",
    "undefined",
];

/// The variables that one line of a table or one row sets.
type Settings = Vec<(String, String)>;

struct Walker<'a> {
    read: Reader<'a>,
    model: Model,
    scope: Scope,
    tables: HashMap<String, Rc<[Settings]>>,
    opcodes: HashMap<String, Place>,
    /// The list that the `names` block being read adds to.
    names: Option<NameList>,
    open_files: usize,
    /// The files that have been read. A family is included for each line of a table.
    files: HashMap<String, Rc<[Line]>>,
}

pub(crate) fn read(root: &str, read: Reader) -> Result<Model, Error> {
    let (model, scope, tables, opcodes, files) = Default::default();
    let mut walker = Walker { read, model, scope, tables, opcodes, names: None, open_files: 0, files };
    walker.include(root, &Place::whole(root))?;
    Ok(walker.model)
}

impl Walker<'_> {
    fn include(&mut self, file: &str, place: &Place) -> Result<(), Error> {
        if self.open_files == MAX_NESTING {
            return Err(place.error(format!("`{file}` includes itself")));
        }
        if !self.files.contains_key(file) {
            let text = (self.read)(file).map_err(|fault| place.error(format!("cannot read `{file}`: {fault}")))?;
            self.files.insert(file.into(), source::parse(file, &text).into());
        }
        self.open_files += 1;
        self.lines(&self.files[file].clone())?;
        self.open_files -= 1;
        Ok(())
    }

    fn block(&mut self, settings: &Settings, place: &Place, lines: &[Line]) -> Result<(), Error> {
        self.open(settings, place);
        self.lines(lines)?;
        self.scope.close();
        Ok(())
    }

    fn open(&mut self, settings: &Settings, place: &Place) {
        self.scope.open();
        for (name, value) in settings {
            self.scope.bind(name, value, place);
        }
    }

    fn lines(&mut self, lines: &[Line]) -> Result<(), Error> {
        for (index, line) in lines.iter().enumerate() {
            let here = |fault: String| line.place.error(fault);
            match line.split() {
                ("each", rest) => {
                    let to_end = line.children.is_empty();
                    let body = if to_end { &lines[index + 1..] } else { &line.children };
                    for settings in self.choices(rest).map_err(here)? {
                        self.block(&settings, &line.place, body)?;
                    }
                    if to_end {
                        break;
                    }
                }
                ("if", rest) => {
                    if self.holds(rest).map_err(here)? {
                        self.lines(&line.children)?;
                    }
                }
                ("form", _) => self.block(&Settings::new(), &line.place, &line.children)?,
                (keyword, _) if self.names.is_some() && keyword != "let" => self.add_names(&line.text).map_err(here)?,
                ("include", file) => self.include(file, &line.place)?,
                ("names", rest) => self.name_list(line, rest)?,
                ("table", rest) => self.table(line, rest)?,
                (first, _) if is_row(first) => self.row(line)?,
                (keyword, rest) => {
                    // Lines indented below a declaration continue it.
                    let more = line.children.iter().map(|child| child.text.as_str());
                    let rest = [rest].into_iter().chain(more).collect::<Vec<_>>().join(" ");
                    self.declare(keyword, &rest, &line.place).map_err(here)?;
                }
            }
        }
        Ok(())
    }

    fn declare(&mut self, keyword: &str, rest: &str, place: &Place) -> Unplaced<()> {
        match keyword {
            "encoding" if rest == "dwords" => self.model.dialect = Dialect::Dwords(Default::default()),
            "encoding" if rest == "x86" => self.model.dialect = Dialect::X86(Default::default()),
            "type" if let Dialect::X86(description) = &mut self.model.dialect => {
                description.declare_type(&self.scope.expand(rest)?, &self.model.registers)?;
            }
            "type" if let Dialect::Dwords(description) = &mut self.model.dialect => {
                description.declare_type(&self.scope.expand(rest)?)?;
            }
            "encoding" => self.model.encoding = Encoding::parse(Words::new(rest))?,
            "feature" => self.model.features.declare(&self.scope.expand(rest)?)?,
            "cpu" => self.model.features.declare_cpus(&self.scope.expand(rest)?)?,
            "registers" => self.model.registers.declare(Words::new(&self.scope.expand(rest)?))?,
            "spelling" => self.model.registers.spell(&Words::new(&self.scope.expand(rest)?).finish()?)?,
            "unsupported" => self.model.unsupported = Unsupported::parse(Words::new(rest))?,
            "tuples" => self.model.registers.declare_tuples(Words::new(&self.scope.expand(rest)?))?,
            "requires" => {
                let (features, names) = rest.split_once(':').ok_or("expected `requires features: registers`")?;
                let needs = self.model.features.needs(features.split_whitespace())?;
                self.model.registers.require(&needs, &Words::new(names).finish()?)?;
            }
            "ending" => {
                let (ending, others) = rest.split_once(':').ok_or("expected `ending text: others`")?;
                self.model.endings.extend(others.split_whitespace().map(|other| (ending.into(), other.into())));
            }
            "implied" => self.model.imply(Words::new(rest))?,
            "supplied" => self.model.supplied.extend(Words::new(rest).finish()?),
            "space" => {
                let (name, features) = first_word(rest);
                self.model.spaces.push((name.into(), self.model.features.needs(features.split_whitespace())?));
            }
            "needs" | "role" | "in" => self.scope.bind(keyword, rest, place),
            "type" => {
                let (name, definition) = rest.split_once(" = ").ok_or("expected `type name = definition`")?;
                self.scope.bind(&format!("type {}", name.trim()), definition.trim(), place);
            }
            "let" => {
                for (name, value) in settings(&[], Words::new(rest))? {
                    self.scope.bind(&name, &value, place);
                }
            }
            _ if ATTRIBUTES.contains(&keyword) || self.model.dialect.attributes().contains(&keyword) => {
                self.scope.bind(&[".", keyword].concat(), rest, place);
            }
            _ => return Err(format!("unknown keyword `{keyword}`")),
        }
        Ok(())
    }

    /// What `each` runs through: `name in items`, or a table with `only keys` or `except keys`.
    fn choices(&self, text: &str) -> Unplaced<Vec<Settings>> {
        let words = Words::new(&self.scope.expand(text)?).finish()?;
        let (name, keys, wanted) = match &words[..] {
            [name, word, items @ ..] if word == "in" => {
                return Ok(items.iter().map(|item| vec![(name.clone(), item.clone())]).collect());
            }
            [name] => (name, &[][..], false),
            [name, word, keys @ ..] if word == "only" || word == "except" => (name, keys, word == "only"),
            _ => return Err("expected `each table`, with `only` or `except` and keys, or `each name in items`".into()),
        };
        let table = self.tables.get(name).ok_or_else(|| format!("unknown table `{name}`"))?;
        let has_key = |settings: &Settings, key: &String| settings.first().is_some_and(|(_, first)| first == key);
        if let Some(key) = keys.iter().find(|key| !table.iter().any(|settings| has_key(settings, key))) {
            return Err(format!("the table `{name}` has no line `{key}`"));
        }
        Ok(table.iter().filter(|settings| keys.iter().any(|key| has_key(settings, key)) == wanted).cloned().collect())
    }

    /// Whether every `name=a|b` and `name!=a|b` holds.
    fn holds(&self, conditions: &str) -> Unplaced<bool> {
        settings(&[], Words::new(conditions))?.iter().try_fold(true, |all, (name, choices)| {
            let value = self.scope.expand(&format!("$({})", name.trim_end_matches('!')))?;
            Ok(all && choices.split('|').any(|choice| choice == value) != name.ends_with('!'))
        })
    }

    fn table(&mut self, line: &Line, header: &str) -> Result<(), Error> {
        let (name, columns) = first_word(header);
        let columns: Vec<&str> = columns.split_whitespace().collect();
        let entry = |line: &Line| settings(&columns, Words::new(&line.text)).map_err(|fault| line.place.error(fault));
        match self.tables.insert(name.into(), line.children.iter().map(entry).collect::<Result<_, _>>()?) {
            Some(_) => Err(line.place.error(format!("the table `{name}` is declared twice"))),
            None => Ok(()),
        }
    }

    fn name_list(&mut self, line: &Line, header: &str) -> Result<(), Error> {
        let (title, rest) = first_word(header);
        let mut words = Words::new(rest);
        let mut list = NameList::new(title, &mut words).map_err(|fault| line.place.error(fault))?;
        list.add(words, Default::default(), &self.model.features).map_err(|fault| line.place.error(fault))?;
        self.names = Some(list);
        self.block(&Settings::new(), &line.place, &line.children)?;
        self.model.name_lists.extend(self.names.take());
        Ok(())
    }

    fn add_names(&mut self, text: &str) -> Unplaced<()> {
        let words = Words::new(&self.scope.expand(text)?);
        let needs = self.model.features.needs(self.scope.gather("needs")?)?;
        self.names.as_mut().map_or(Ok(()), |list| list.add(words, needs, &self.model.features))
    }

    fn row(&mut self, line: &Line) -> Result<(), Error> {
        let here = |fault: String| line.place.error(fault);
        let (stem, rest) = line.split();
        let columns = self.scope.get(".columns").map_or("", |binding| &binding.value);
        let mut settings = settings(&columns.split_whitespace().collect::<Vec<_>>(), Words::new(rest)).map_err(here)?;
        settings.push(("OP".into(), self.scope.expand(stem).map_err(here)?));
        self.open(&settings, &line.place);
        self.lines(&line.children)?;
        let Model { dialect, features, registers, name_lists, .. } = &mut self.model;
        match dialect {
            Dialect::Words => self.add_instruction(&line.place)?,
            Dialect::Dwords(description) => description.add_row(features, &self.scope, &line.place)?,
            Dialect::X86(description) => {
                description.add_row(registers, name_lists, &self.scope, &line.place).map_err(here)?;
            }
        }
        self.scope.close();
        Ok(())
    }

    fn add_instruction(&mut self, place: &Place) -> Result<(), Error> {
        let instruction = instruction::build(&mut self.model, &self.scope, place)?;
        if let Some(first) = self.opcodes.insert(instruction.name.clone(), place.clone()) {
            return Err(place.error(format!("{} is already described at {first}", instruction.name)));
        }
        self.model.instructions.push(instruction);
        Ok(())
    }
}

/// A row starts with a variable or has a capital in its first word, which no keyword does.
fn is_row(first: &str) -> bool {
    first.contains(|c: char| c.is_ascii_uppercase() || c == '$')
}

/// Gives the plain words to `columns`, and adds the `name=value` pairs.
fn settings(columns: &[&str], words: Words) -> Unplaced<Settings> {
    if words.plain.len() != columns.len() {
        return Err(format!("expected values for ({}), but found {}", columns.join(" "), words.plain.len()));
    }
    Ok(columns.iter().map(|&column| column.into()).zip(words.plain).chain(words.pairs).collect())
}
