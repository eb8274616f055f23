//! What a debugger needs to stop at a line and to show a backtrace. A module with no source file gets none of it.

mod entries;
mod rows;

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};
use mclower_emit::dwarf::{NumberedFile, Row};
use mclower_emit::{Directive, Output, Result, Section, Symbol};

use crate::ir::{Definition, FileId, Global, MachineFunction, MachineModule, SourceFunction, SourceLocation};

/// A function that gets an entry.
#[derive(Clone, Copy)]
struct Described<'a> {
    global: Global,
    source: &'a SourceFunction,
    /// The number of its file in the line table.
    file: u32,
    begin: Symbol,
    end: Symbol,
}

/// Gathers the debug information of one module.
pub(super) struct DebugInfo<'a> {
    module: &'a MachineModule,
    /// The number of each file that the line table has so far.
    numbers: HashMap<FileId, u32>,
    has_hashes: bool,
    functions: Vec<Described<'a>>,
    /// The sections whose last function has rows.
    described_sections: HashSet<Section>,
}

impl<'a> DebugInfo<'a> {
    pub(super) fn new(module: &'a MachineModule) -> Self {
        let has_hashes = module.source_files().all(|(_, file)| file.md5.is_some());
        let (numbers, functions, described_sections) = Default::default();
        Self { module, numbers, has_hashes, functions, described_sections }
    }

    /// Prints the row at a function's symbol, and gives the others, each with the index of its instruction.
    pub(super) fn begin_function(
        &mut self,
        out: &mut Output<'_>,
        function: &MachineFunction,
        section: Section,
    ) -> Result<Vec<(u32, Row)>> {
        let Some(source) = &function.attributes().source else {
            // Line 0 keeps the last row of the function before from reaching into this one.
            if self.described_sections.remove(&section) {
                out.directive(Directive::Row(&Row::default()))?;
            }
            return Ok(Vec::new());
        };
        self.described_sections.insert(section);
        let mut rows = rows::choose(function, SourceLocation::new(source.file, source.body_line, 0));
        for row in rows.entry.iter_mut().chain(rows.code.iter_mut().map(|(_, row)| row)) {
            row.file = self.number(out, FileId::from_u32(row.file))?;
        }
        rows.entry.iter().try_for_each(|row| out.directive(Directive::Row(row)))?;
        Ok(rows.code)
    }

    pub(super) fn end_function(
        &mut self,
        out: &mut Output<'_>,
        global: Global,
        (begin, end): (Symbol, Symbol),
    ) -> Result<()> {
        if let Some(Definition::Function(function)) = self.module.definition(global)
            && let Some(source) = &function.attributes().source
        {
            let file = self.number(out, source.file)?;
            self.functions.push(Described { global, source, file, begin, end });
        }
        Ok(())
    }

    pub(super) fn end_module(&self, out: &mut Output<'_>) -> Result<()> {
        match self.module.source_files().next().filter(|_| !self.functions.is_empty()) {
            Some((_, file)) => entries::print(out, self.module, file, &self.functions),
            None => Ok(()),
        }
    }

    /// The number of a file in the line table, which it enters on first use. The module's first file is number 0.
    fn number(&mut self, out: &mut Output<'_>, id: FileId) -> Result<u32> {
        if let Some(&number) = self.numbers.get(&id) {
            return Ok(number);
        }
        let (file, first) = (self.module.source_file(id)?, FileId::from_u32(0));
        let (own, mut directory, mut name) =
            (self.module.source_file(first)?, file.directory.as_str(), Cow::from(&file.path));
        if id != first {
            let own_number = self.number(out, first)?;
            // llvm-mc takes any file with the name of file 0 for that file, and leaves its number undefined.
            if file.path == own.path {
                if directory.is_empty() || directory == own.directory || file.path.starts_with('/') {
                    return Ok(own_number);
                }
                (directory, name) = ("", format!("{directory}/{name}").into());
            }
        }
        let (number, md5) = (self.numbers.len() as u32, file.md5.filter(|_| self.has_hashes));
        self.numbers.insert(id, number);
        let file = NumberedFile { number, directory, name: &name, md5, source: None };
        out.directive(Directive::NumberedFile(&file)).map(|()| number)
    }
}
