//! The directories and files in the header of a line table.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;

use super::NumberedFile;
use crate::error::{Locate, Origin};
use crate::{Result, error, leb128};

const DW_LNCT_PATH: &[u8] = &[1, DW_FORM_LINE_STRP];
const DW_LNCT_DIRECTORY_INDEX: &[u8] = &[2, DW_FORM_UDATA];
const DW_LNCT_MD5: &[u8] = &[5, DW_FORM_DATA16];
const DW_LNCT_LLVM_SOURCE: &[u8] = &[0x81, 0x40, DW_FORM_LINE_STRP];
const DW_FORM_UDATA: u8 = 0x0f;
const DW_FORM_DATA16: u8 = 0x1e;
const DW_FORM_LINE_STRP: u8 = 0x1f;

#[derive(Debug, PartialEq)]
struct File {
    name: String,
    /// 0 for the compiler's directory, or else one more than its index among the others.
    directory: usize,
    md5: Option<[u8; 16]>,
    source: Option<String>,
}

/// What the numbered `.file` directives have said.
#[derive(Debug, Default)]
pub(super) struct Files {
    compiler_directory: String,
    directories: IndexSet<String, DefaultHashBuilder>,
    files: BTreeMap<u32, (File, Origin)>,
}

/// A part of the lists in a header.
pub(super) enum Field<'a> {
    Bytes(Vec<u8>),
    /// The offset of this text in the section of strings.
    Shared(&'a str),
}

impl Files {
    pub(super) fn add(&mut self, file: NumberedFile<'_>, origin: Origin) -> Result<()> {
        let NumberedFile { number, directory, name, md5, source } = file;
        [directory, name, source.unwrap_or_default()].into_iter().try_for_each(|text| super::string(text).map(drop))?;
        let (directory, name) = if number == 0 {
            self.compiler_directory = directory.into();
            ("", name)
        } else {
            self.split(directory, name)
        };
        let directory = if directory.is_empty() { 0 } else { self.directories.insert_full(directory.into()).0 + 1 };
        let file = File { name: name.into(), directory, md5, source: source.map(String::from) };
        match self.files.get(&number) {
            Some((known, _)) if *known != file => return Err(error::duplicate("file number", number)),
            _ => self.files.insert(number, (file, origin)),
        };
        Ok(())
    }

    /// The directory and the name that the table lists a file under.
    fn split<'a>(&self, directory: &'a str, name: &'a str) -> (&'a str, &'a str) {
        match name.rsplit_once('/') {
            _ if name.is_empty() => ("", "<stdin>"),
            _ if !directory.is_empty() && directory != self.compiler_directory => (directory, name),
            Some((parent, last)) => {
                (Some(parent.trim_end_matches('/')).filter(|it| !it.is_empty()).unwrap_or("/"), last)
            }
            None => ("", name),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub(super) fn contains(&self, number: u32) -> bool {
        self.files.contains_key(&number)
    }

    /// The version of DWARF. Only 5 has a file 0.
    pub(super) fn version(&self) -> u8 {
        if self.contains(0) { 5 } else { 4 }
    }

    /// The two lists of a header.
    pub(super) fn fields(&self) -> Result<Vec<Field<'_>>> {
        if let Some((missing, (_, (_, origin)))) = (1..).zip(self.files.range(1..)).find(|(due, (has, _))| due != *has)
        {
            return Err(error::undefined("file number", missing).at_origin(*origin));
        }
        Ok(if self.contains(0) { self.described_lists() } else { alloc::vec![Field::Bytes(self.fixed_lists())] })
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        self.files.values().map(|(file, _)| file)
    }

    /// The lists of DWARF 4.
    fn fixed_lists(&self) -> Vec<u8> {
        let mut out: Vec<u8> = self.directories.iter().flat_map(|name| name.bytes().chain([0])).chain([0]).collect();
        for file in self.files() {
            out.extend(file.name.bytes().chain([0]));
            leb128::write_unsigned(&mut out, file.directory as u64);
            // Its time and its length are not known.
            out.extend([0, 0]);
        }
        out.push(0);
        out
    }

    /// The lists of DWARF 5, each of which starts by naming its columns.
    fn described_lists(&self) -> Vec<Field<'_>> {
        let heading = |columns: &[&[u8]], count: usize| {
            let mut out = [&[columns.len() as u8][..], &columns.concat()].concat();
            leb128::write_unsigned(&mut out, count as u64);
            Field::Bytes(out)
        };
        let mut fields = alloc::vec![heading(&[DW_LNCT_PATH], self.directories.len() + 1)];
        fields.extend([&self.compiler_directory].into_iter().chain(&self.directories).map(|name| Field::Shared(name)));

        let has_hashes = self.files().all(|file| file.md5.is_some());
        let has_sources = self.files().any(|file| file.source.is_some());
        let mut columns = alloc::vec![DW_LNCT_PATH, DW_LNCT_DIRECTORY_INDEX];
        columns.extend(has_hashes.then_some(DW_LNCT_MD5).into_iter().chain(has_sources.then_some(DW_LNCT_LLVM_SOURCE)));
        fields.push(heading(&columns, self.files.len()));
        for file in self.files() {
            let mut numbers = Vec::new();
            leb128::write_unsigned(&mut numbers, file.directory as u64);
            numbers.extend(file.md5.iter().filter(|_| has_hashes).flatten());
            fields.extend([Field::Shared(&file.name), Field::Bytes(numbers)]);
            // An empty text stands for a file whose source is not stored.
            let source = file.source.as_deref().map_or("", |source| if source.is_empty() { "\n" } else { source });
            fields.extend(has_sources.then_some(Field::Shared(source)));
        }
        fields
    }
}
