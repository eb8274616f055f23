//! Writes source files, functions and locations as LLVM's debug metadata.

use alloc::format;
use alloc::string::String;

use hashbrown::HashMap;
use mclower_emit::Result;
use mclower_lowering::ir::{FileId, Global, MachineFunction, SourceLocation};

use super::quote::string;
use super::{Printer, put};

/// The references to the nodes that have been added.
#[derive(Default)]
pub(super) struct DebugNodes {
    /// The unit, and the type that all functions are given.
    shared: Option<(String, String)>,
    files: HashMap<FileId, String>,
    /// The scope of the code that a function has from a file.
    scopes: HashMap<(Global, FileId), String>,
}

impl Printer<'_> {
    /// Adds the files and the unit, if the module has any file.
    pub(super) fn compile_unit(&mut self) {
        let mut first = None;
        for (id, file) in self.module.source_files() {
            let (path, directory) = (string(&file.path), string(&file.directory));
            let hash =
                file.md5.map(|it| format!(", checksumkind: CSK_MD5, checksum: \"{:032x}\"", u128::from_be_bytes(it)));
            let node =
                self.any_node(format!("!DIFile(filename: {path}, directory: {directory}{})", hash.unwrap_or_default()));
            first.get_or_insert_with(|| node.clone());
            self.debug.files.insert(id, node);
        }
        let Some(file) = first else { return };
        let language = self.module.module_attributes().source_language;
        let language = language.map(|number| format!("language: {number}, ")).unwrap_or_default();
        let unit =
            self.any_node(format!("distinct !DICompileUnit({language}file: {file}, emissionKind: LineTablesOnly)"));
        put!(self, "  !llvm.dbg.cu = !{{{unit}}}\n");
        self.debug.shared = Some((unit, self.any_node("!DISubroutineType(types: null)".into())));
    }

    /// Writes the `!dbg` of a function that has a source, and adds the scopes of its locations.
    pub(super) fn subprogram(&mut self, global: Global, function: &MachineFunction) -> Result<()> {
        let Some(source) = &function.attributes().source else { return Ok(()) };
        let (file, (unit, kind)) = (self.file_node(source.file)?, self.debug.shared.clone().unwrap_or_default());
        let (name, line, body_line) = (string(&source.name), source.line, source.body_line);
        let own = self.any_node(format!(
            "distinct !DISubprogram(name: {name}, file: {file}, line: {line}, type: {kind}, scopeLine: {body_line}, \
             spFlags: DISPFlagDefinition, unit: {unit})"
        ));
        put!(self, " !dbg {own}");
        self.debug.scopes.insert((global, source.file), own.clone());
        for SourceLocation { file, .. } in function.locations().flatten() {
            if !self.debug.scopes.contains_key(&(global, file)) {
                let node =
                    format!("!DILexicalBlockFile(scope: {own}, file: {}, discriminator: 0)", self.file_node(file)?);
                let scope = self.any_node(node);
                self.debug.scopes.insert((global, file), scope);
            }
        }
        Ok(())
    }

    /// Writes the location of an instruction, after `separator`.
    pub(super) fn location(&mut self, global: Global, location: SourceLocation, separator: &str) {
        let SourceLocation { file, line, column, .. } = location;
        if let Some(scope) = self.debug.scopes.get(&(global, file)) {
            put!(self, "{separator}debug-location !DILocation(line: {line}, column: {column}, scope: {scope})");
        }
    }

    fn file_node(&self, file: FileId) -> Result<String> {
        self.module.source_file(file).map(|_| self.debug.files.get(&file).cloned().unwrap_or_default())
    }
}
