//! A first pass over the LLVM IR that finds its statements. They may refer to one another in any order, and most of the
//! text, function bodies and metadata, is never looked at again.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::ComdatSelection;
use memchr::{memchr, memchr3, memrchr2};

use super::attributes::Attribute;
use crate::mir::cursor::{Cursor, Name, Span, line_end, slice};
use crate::mir::keywords::COMDAT_SELECTIONS;

/// The variables that list other globals, and are not globals of the module themselves.
pub(in crate::mir) const LISTS: [&str; 4] =
    ["llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used"];

/// The statement that declares or defines a global.
pub(in crate::mir) struct Statement<'t> {
    pub(in crate::mir) name: Name<'t>,
    /// Where the name stands.
    pub(in crate::mir) place: Span,
    pub(in crate::mir) span: Span,
    /// Whether it starts with `declare` or `define`.
    pub(in crate::mir) is_function: bool,
    /// Whether it starts with `define`.
    pub(in crate::mir) has_code: bool,
    /// What follows that word, or the `=`.
    pub(super) rest: Cursor<'t>,
}

/// The statements of the LLVM IR. A cursor here rests after its statement's `=`.
#[derive(Default)]
pub(in crate::mir) struct Index<'t> {
    pub(in crate::mir) triple: Option<(Cow<'t, str>, Span)>,
    pub(in crate::mir) globals: Vec<Statement<'t>>,
    pub(super) data_layout: Option<(Cow<'t, str>, Span)>,
    pub(super) source_name: Option<Cow<'t, str>>,
    pub(super) assembly: String,
    pub(super) lists: Vec<Statement<'t>>,
    pub(super) types: Vec<(Name<'t>, Span, Cursor<'t>)>,
    pub(super) comdats: HashMap<Cow<'t, str>, ComdatSelection>,
    pub(super) attribute_groups: HashMap<u32, Vec<Attribute<'t>>>,
    pub(super) named_metadata: Vec<(&'t str, Span, Cursor<'t>)>,
    /// The file, up to the end of the LLVM IR.
    text: &'t str,
    /// The number of each metadata node and where its value starts, in order of number.
    nodes: Vec<(u32, usize)>,
}

impl<'t> Index<'t> {
    pub(in crate::mir) fn new(text: &'t str, part: Span) -> Result<Self> {
        let text = slice(text, 0..part.end);
        let mut index = Self { text, ..Self::default() };
        let mut cursor = Cursor::new(text, part.clone());
        while !cursor.at_end() {
            let start = cursor.position();
            let end = if cursor.eat_word("define") { function_end(text, start)? } else { statement_end(text, start) };
            index.add(start..end)?;
            cursor = Cursor::new(text, end..part.end);
        }
        index.nodes.sort_unstable();
        Ok(index)
    }

    /// A cursor at the value of the metadata node `!number`.
    pub(super) fn node(&self, number: u32) -> Option<Cursor<'t>> {
        let found = self.nodes.binary_search_by_key(&number, |&(number, _)| number).ok()?;
        self.nodes.get(found).map(|&(_, start)| Cursor::new(self.text, start..self.text.len()))
    }

    /// The numbered nodes of these kinds, such as `DIFile`, in order of number.
    pub(super) fn specialised(&self, kinds: &[&str]) -> impl Iterator<Item = (u32, Cursor<'t>)> {
        let nodes = self.nodes.iter().map(|&(number, start)| (number, Cursor::new(self.text, start..self.text.len())));
        nodes.filter(|&(_, mut node)| {
            node.eat_word("distinct");
            node.eat(b'!') && kinds.iter().any(|kind| node.eat_word(kind))
        })
    }

    fn add(&mut self, span: Span) -> Result<()> {
        let start = span.start;
        let mut cursor = Cursor::new(self.text, span.clone());
        match cursor.peek() {
            b'!' => {
                cursor.advance(1);
                let (name, place) = (cursor.word(), cursor.since(start));
                cursor.expect(b'=')?;
                match name.parse() {
                    Ok(number) => self.nodes.push((number, cursor.position())),
                    Err(_) => self.named_metadata.push((name, place, cursor)),
                }
            }
            b'@' => {
                let (name, place) = (cursor.name(b'@')?, cursor.since(start));
                cursor.expect(b'=')?;
                let is_list = matches!(&name, Name::Written(name) if LISTS.contains(&&**name));
                let statements = if is_list { &mut self.lists } else { &mut self.globals };
                statements.push(Statement { name, place, span, is_function: false, has_code: false, rest: cursor });
            }
            b'%' => {
                let (name, place) = (cursor.name(b'%')?, cursor.since(start));
                cursor.expect(b'=')?;
                cursor.expect_word("type")?;
                self.types.push((name, place, cursor));
            }
            b'$' => self.add_comdat(cursor)?,
            _ => self.add_keyword_statement(cursor, span)?,
        }
        Ok(())
    }

    fn add_comdat(&mut self, mut cursor: Cursor<'t>) -> Result<()> {
        let start = cursor.position();
        cursor.expect(b'$')?;
        let (name, place) = (cursor.word_or_string()?, cursor.since(start));
        cursor.expect(b'=')?;
        cursor.expect_word("comdat")?;
        let selection =
            COMDAT_SELECTIONS.value(cursor.peek_word()).ok_or_else(|| cursor.expected("a kind of comdat"))?;
        cursor.word();
        if self.comdats.insert(name.clone(), selection).is_some() {
            return Err(error::duplicate("comdat", name).at_span(place));
        }
        cursor.expect_end("the statement")
    }

    fn add_keyword_statement(&mut self, mut cursor: Cursor<'t>, span: Span) -> Result<()> {
        let first = cursor;
        let assigned = |cursor: &mut Cursor<'t>| {
            cursor.expect(b'=')?;
            let start = cursor.position();
            Ok((cursor.string()?, cursor.since(start)))
        };
        match cursor.word() {
            keyword @ ("define" | "declare") => {
                let rest = cursor;
                while cursor.peek() != b'@' {
                    cursor.skip().map_err(|_| first.expected("a function with a name"))?;
                }
                let start = cursor.position();
                let (name, place) = (cursor.name(b'@')?, cursor.since(start));
                let has_code = keyword == "define" && rest.peek_word() != "available_externally";
                self.globals.push(Statement { name, place, span, is_function: true, has_code, rest });
                return Ok(());
            }
            "source_filename" => self.source_name = Some(assigned(&mut cursor)?.0),
            "target" if cursor.eat_word("triple") => self.triple = Some(assigned(&mut cursor)?),
            "target" if cursor.eat_word("datalayout") => self.data_layout = Some(assigned(&mut cursor)?),
            "module" if cursor.eat_word("asm") => self.assembly.extend([&cursor.string()?, "\n"]),
            "attributes" => {
                cursor.expect(b'#')?;
                let number = cursor.number("the number of an attribute group")?;
                cursor.expect(b'=')?;
                cursor.expect(b'{')?;
                let group = self.attribute_groups.entry(number).or_default();
                while !cursor.eat(b'}') {
                    group.push(Attribute::read(&mut cursor)?);
                }
            }
            "uselistorder" | "uselistorder_bb" => return Ok(()),
            // An entry of a link-time summary.
            "" if cursor.peek() == b'^' => return Ok(()),
            _ => return Err(first.expected("a statement of LLVM IR")),
        }
        cursor.expect_end("the statement")
    }
}

/// Where the statement at `start` ends: with its line, unless the next goes on with it.
fn statement_end(text: &str, start: usize) -> usize {
    let mut end = line_end(text, start);
    loop {
        let next = Cursor::new(text, end..text.len());
        if next.at_end() || starts_statement(next) {
            return end;
        }
        end = line_end(text, next.position());
    }
}

fn starts_statement(mut cursor: Cursor<'_>) -> bool {
    match cursor.peek() {
        b'$' | b'^' => true,
        sigil @ (b'@' | b'%' | b'!') => cursor.eat(sigil) && cursor.skip().is_ok() && cursor.peek() == b'=',
        _ => matches!(
            cursor.word(),
            "define"
                | "declare"
                | "attributes"
                | "target"
                | "module"
                | "source_filename"
                | "uselistorder"
                | "uselistorder_bb"
        ),
    }
}

/// Where the definition at `start` ends: with the first outermost `}` that is the last token on its line.
fn function_end(text: &str, start: usize) -> Result<usize> {
    let from = |position: usize| text.as_bytes().get(position..).unwrap_or_default();
    let (mut position, mut depth) = (start, 0usize);
    while let Some(distance) = memchr3(b'{', b'}', b'"', from(position)) {
        let (passed, found) = from(position).split_at(distance);
        position += distance + 1;
        if memrchr2(b';', b'\n', passed).and_then(|last| passed.get(last)) == Some(&b';') {
            position = line_end(text, position);
            continue;
        }
        match found.first() {
            Some(b'"') => position += memchr(b'"', from(position)).map_or(0, |length| length + 1),
            Some(b'{') => depth += 1,
            _ => {
                depth = depth.saturating_sub(1);
                let ends_line =
                    || matches!(from(position).iter().find(|byte| !b" \t\r".contains(byte)), None | Some(b'\n' | b';'));
                if depth == 0 && ends_line() {
                    return Ok(position);
                }
            }
        }
    }
    Err(error::syntax("this function has no closing `}`").at_span(start..start + "define".len()))
}
