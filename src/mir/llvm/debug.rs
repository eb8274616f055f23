//! The debug metadata that lines and functions need: files, scopes and locations.

use alloc::boxed::Box;
use alloc::string::String;

use hashbrown::HashMap;
use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::{FileId, MachineModule, SourceFile, SourceFunction, SourceLocation};

use super::index::Index;
use super::metadata;
use crate::mir::cursor::Cursor;

/// The numbers of the languages that LLVM's frontends name. Any other is taken for C.
const LANGUAGES: [(&str, u16); 22] = [
    ("C89", 0x01),
    ("C", 0x02),
    ("C_plus_plus", 0x04),
    ("Fortran90", 0x08),
    ("C99", 0x0c),
    ("Ada95", 0x0d),
    ("Fortran95", 0x0e),
    ("ObjC", 0x10),
    ("ObjC_plus_plus", 0x11),
    ("D", 0x13),
    ("OpenCL", 0x15),
    ("Go", 0x16),
    ("Haskell", 0x18),
    ("C_plus_plus_03", 0x19),
    ("C_plus_plus_11", 0x1a),
    ("Rust", 0x1c),
    ("C11", 0x1d),
    ("Swift", 0x1e),
    ("Julia", 0x1f),
    ("C_plus_plus_14", 0x21),
    ("Zig", 0x27),
    ("HIP", 0x30),
];

/// What the numbered nodes stand for. It is empty unless the file asks for DWARF.
#[derive(Default)]
pub(in crate::mir) struct DebugNodes {
    pub(super) language: Option<u16>,
    /// Whether LLVM would describe calls, and so put a label after each.
    pub(in crate::mir) describes_calls: bool,
    /// The file of each file, function and block.
    files: HashMap<u32, FileId>,
    locations: HashMap<u32, SourceLocation>,
}

impl DebugNodes {
    /// Reads the nodes, and adds their files to `module`.
    pub(in crate::mir) fn read(index: &Index<'_>, module: &mut MachineModule) -> Result<Self> {
        let mut nodes = Self::default();
        let Some(unit) = first_unit(index)? else { return Ok(nodes) };
        nodes.language = unit.get("language").and_then(language);
        let own = number(unit.require("file")?)?;
        let others = index.specialised(&["DIFile"]).filter(|&(number, _)| number != own);
        for (number, node) in [(own, index.resolve(unit.require("file")?)?)].into_iter().chain(others) {
            nodes.files.insert(number, module.add_source_file(file(&Node::read(node)?)?));
        }
        for (number, node) in index.specialised(&["DISubprogram", "DILexicalBlock", "DILexicalBlockFile"]) {
            let node = Node::read(node)?;
            nodes.describes_calls |= node.has_flag("flags", "DIFlagAllCallsDescribed");
            let file = nodes.file_or_first(node.get("file"))?;
            nodes.files.insert(number, file);
        }
        for (number, node) in index.specialised(&["DILocation"]) {
            let location = nodes.written_location(&Node::read(node)?)?;
            nodes.locations.insert(number, location);
        }
        Ok(nodes)
    }

    pub(in crate::mir) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Reads the value of `debug-location`.
    #[inline]
    pub(in crate::mir) fn location(&self, cursor: &mut Cursor<'_>) -> Result<Option<SourceLocation>> {
        let reference = *cursor;
        metadata::skip(cursor)?;
        if self.is_empty() {
            return Ok(None);
        }
        match reference.rest() {
            [b'!', b'0'..=b'9', ..] => look_up(&self.locations, "location", reference),
            _ => self.written_location(&Node::read(reference)?),
        }
        .map(Some)
    }

    /// What the `!dbg` of a function says, unless its unit asks for no debug information.
    pub(super) fn function<'t>(&self, index: &Index<'t>, reference: Cursor<'t>) -> Result<Option<Box<SourceFunction>>> {
        if self.is_empty() {
            return Ok(None);
        }
        let node = Node::read(index.resolve(reference)?)?;
        if emission(&Node::read(index.resolve(node.require("unit")?)?)?) == NO_DEBUG {
            return Ok(None);
        }
        let mut function = SourceFunction::new(self.file_or_first(node.get("file"))?, node.number("line")?);
        (function.name, function.body_line) = (node.text("name")?, node.number("scopeLine")?);
        Ok(Some(Box::new(function)))
    }

    fn written_location(&self, node: &Node<'_>) -> Result<SourceLocation> {
        let file = look_up(&self.files, "scope", node.require("scope")?)?;
        Ok(SourceLocation::new(file, node.number("line")?, node.number("column")?))
    }

    fn file_or_first(&self, reference: Option<Cursor<'_>>) -> Result<FileId> {
        reference.map_or(Ok(FileId::from_u32(0)), |file| look_up(&self.files, "file", file))
    }
}

const NO_DEBUG: &str = "NoDebug";

fn emission<'t>(unit: &Node<'t>) -> &'t str {
    unit.get("emissionKind").map_or(NO_DEBUG, |kind| kind.peek_word())
}

/// The first compile unit that asks for DWARF. Warns of what is asked for and left out.
fn first_unit<'t>(index: &Index<'t>) -> Result<Option<Node<'t>>> {
    let (mut first, mut has_variables) = (None, false);
    for unit in index.named("llvm.dbg.cu")? {
        let unit = Node::read(index.resolve(unit)?)?;
        has_variables |= emission(&unit) == "FullDebug";
        first = first.or((emission(&unit) != NO_DEBUG).then_some(unit));
    }
    if first.is_some() && is_set(index, "CodeView")? {
        log::warn!("CodeView is not written; compile with `-gdwarf` for line tables");
        if !is_set(index, "Dwarf Version")? {
            return Ok(None);
        }
    } else if has_variables {
        log::warn!("variables are not described; the debug information has only lines and functions");
    }
    Ok(first)
}

fn is_set(index: &Index<'_>, flag: &str) -> Result<bool> {
    for node in index.named("llvm.module.flags")? {
        let [_, name, value] = index.fields(node)?;
        if metadata::text(name)? == flag {
            return Ok(metadata::integer::<i128>(value)? != 0);
        }
    }
    Ok(false)
}

fn language(value: Cursor<'_>) -> Option<u16> {
    let word = value.peek_word();
    let named = LANGUAGES.iter().find(|(name, _)| word.strip_prefix("DW_LANG_") == Some(name));
    named.map(|&(_, number)| number).or_else(|| word.parse().ok())
}

fn file(node: &Node<'_>) -> Result<SourceFile> {
    let mut file = SourceFile::new(node.text("directory")?, node.text("filename")?);
    if node.has_flag("checksumkind", "CSK_MD5") {
        let mut value = node.require("checksum")?;
        let malformed = value.expected("a hash of 32 hexadecimal digits");
        file.md5 = Some(u128::from_str_radix(&value.string()?, 16).map_err(|_| malformed)?.to_be_bytes());
    }
    Ok(file)
}

/// Reads `!7`.
fn number(mut reference: Cursor<'_>) -> Result<u32> {
    reference.expect(b'!')?;
    reference.number("the number of a metadata node")
}

fn look_up<T: Copy>(known: &HashMap<u32, T>, what: &'static str, reference: Cursor<'_>) -> Result<T> {
    let number = number(reference)?;
    let undefined = || error::undefined(what, format_args!("!{number}")).at_span(reference.next_span());
    known.get(&number).copied().ok_or_else(undefined)
}

/// A node such as `!DIFile(filename: "a.c")`.
struct Node<'t> {
    start: Cursor<'t>,
    /// Each field's name, and a cursor at its value.
    fields: smallvec::SmallVec<[(&'t str, Cursor<'t>); 8]>,
}

impl<'t> Node<'t> {
    fn read(mut cursor: Cursor<'t>) -> Result<Self> {
        let mut node = Self { start: cursor, fields: Default::default() };
        cursor.eat_word("distinct");
        cursor.expect(b'!')?;
        cursor.word();
        cursor.expect(b'(')?;
        cursor.list(b')', |cursor| {
            let name = cursor.word();
            cursor.expect(b':')?;
            node.fields.push((name, *cursor));
            while !matches!(cursor.peek(), b',' | b')') {
                cursor.skip()?;
            }
            Ok(())
        })?;
        Ok(node)
    }

    fn get(&self, field: &str) -> Option<Cursor<'t>> {
        self.fields.iter().find(|(name, value)| *name == field && value.peek_word() != "null").map(|&(_, value)| value)
    }

    fn require(&self, field: &str) -> Result<Cursor<'t>> {
        let missing = || error::syntax(format_args!("this node has no `{field}`")).at_span(self.start.next_span());
        self.get(field).ok_or_else(missing)
    }

    fn number(&self, field: &str) -> Result<u32> {
        self.get(field).map_or(Ok(0), |mut value| value.number("a line or column"))
    }

    fn text(&self, field: &str) -> Result<String> {
        self.get(field).map_or(Ok(String::new()), |mut value| value.string().map(String::from))
    }

    /// Whether `flag` is among the words that `|` joins in a field.
    fn has_flag(&self, field: &str, flag: &str) -> bool {
        let Some(mut value) = self.get(field) else { return false };
        while value.word() != flag {
            if !value.eat(b'|') {
                return false;
            }
        }
        true
    }
}
