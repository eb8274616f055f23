//! Reads an object into facts that do not depend on how its file is laid out.

use std::collections::{BTreeMap, HashMap};

use object::read::coff::ImageSymbol;
use object::read::elf::{ElfFile, FileHeader, SectionHeader};
use object::{
    BinaryFormat, File, Object, ObjectComdat, ObjectSection, ObjectSymbol, RelocationTarget, Section, SectionIndex,
    Symbol, SymbolIndex, SymbolKind, elf,
};

use super::unwind;

/// Their bytes are the producer's own business.
const UNCOMPARED: [&str; 4] = [".comment", ".llvm_addrsig", ".debug$S", "__LLVM,__llvm_addrsig"];
const UNWIND_TABLES: [&str; 2] = [".eh_frame", "__TEXT,__eh_frame"];
/// We make these writable, so that they link into a shared library. LLVM does not.
const MAPS: [&str; 2] = [".llvm_stackmaps", ".llvm_faultmaps"];
/// ELF's tables, which are compared through what they describe.
const ELF_TABLES: [u32; 6] =
    [elf::SHT_SYMTAB, elf::SHT_STRTAB, elf::SHT_RELA, elf::SHT_REL, elf::SHT_GROUP, elf::SHT_SYMTAB_SHNDX];

#[derive(PartialEq)]
pub(super) enum Fact {
    Bytes(Vec<u8>),
    Rows(Vec<String>),
}

/// The facts about an object, by topic.
pub(super) fn facts(bytes: &[u8]) -> BTreeMap<String, Fact> {
    let file = File::parse(bytes).expect("a well-formed object");
    let reader = Reader { names: section_names(&file), file: &file };
    let mut facts = BTreeMap::new();
    facts.insert("header".into(), Fact::Rows(vec![reader.header()]));
    facts.insert("symbols".into(), sorted(file.symbols().filter_map(|symbol| reader.symbol(&symbol))));
    for section in file.sections() {
        let name = reader.names[&section.index()].as_str();
        let Some(attributes) = reader.attributes(&section) else { continue };
        if UNCOMPARED.contains(&name) || section.size() == 0 && name != ".note.GNU-stack" {
            continue;
        }
        let data = section.data().unwrap();
        let relocations = reader.relocations(&section);
        // gimli does not know every augmentation. A table that it cannot read is compared byte by byte.
        if UNWIND_TABLES.contains(&name)
            && let Ok(rows) = unwind::rows(&file, data)
        {
            let outward = relocations.into_iter().map(|(_, row)| row).filter(|row| !row.contains(name));
            facts.insert("unwind rows".into(), Fact::Rows(rows));
            facts.insert("unwind relocations".into(), Fact::Rows(outward.collect()));
            continue;
        }
        let relocations = relocations.iter().map(|(offset, row)| format!("{offset:#x}: {row}"));
        facts.insert(format!("attributes of {name}"), Fact::Rows(vec![attributes]));
        facts.insert(format!("bytes of {name}"), Fact::Bytes(data.to_vec()));
        facts.insert(format!("relocations of {name}"), Fact::Rows(relocations.collect()));
    }
    facts
}

fn sorted(rows: impl Iterator<Item = String>) -> Fact {
    let mut rows: Vec<_> = rows.collect();
    rows.sort();
    Fact::Rows(rows)
}

/// A name for each section that no other has: with its segment, its group, and a count where those are not enough.
fn section_names(file: &File) -> HashMap<SectionIndex, String> {
    let mut groups = HashMap::new();
    for group in file.comdats() {
        let text = format!(" in {:?} group {}", group.kind(), group.name().unwrap());
        groups.extend(group.sections().map(|section| (section, text.clone())));
    }
    let mut counts = HashMap::new();
    let name = |section: Section| {
        let segment = section.segment_name().unwrap().map(|segment| format!("{segment},")).unwrap_or_default();
        let name = segment + section.name().unwrap() + groups.get(&section.index()).map_or("", String::as_str);
        let count = *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        (section.index(), if count == 1 { name } else { format!("{name} #{count}") })
    };
    file.sections().map(name).collect()
}

struct Reader<'a> {
    file: &'a File<'a>,
    names: HashMap<SectionIndex, String>,
}

impl Reader<'_> {
    fn header(&self) -> String {
        let file = self.file;
        let platform = match file {
            File::MachO64(file) => file.build_version().unwrap().map(|version| (version.platform, version.minos)),
            _ => None,
        };
        let machine = (file.architecture(), file.sub_architecture(), file.endianness());
        format!("{:?} {:?} {machine:?} {:x?} {platform:?}", file.format(), file.kind(), file.flags())
    }

    /// `None` for one of the file's own tables.
    fn attributes(&self, section: &Section) -> Option<String> {
        let particular = match self.file {
            File::Elf32(file) => self.elf_attributes(file, section.index())?,
            File::Elf64(file) => self.elf_attributes(file, section.index())?,
            _ => format!("{:x?}", section.flags()),
        };
        Some(format!("size {}, alignment {}, {particular}", section.size(), section.align().max(1)))
    }

    fn elf_attributes<Elf: FileHeader>(&self, file: &ElfFile<Elf>, index: SectionIndex) -> Option<String> {
        let (header, endian) = (file.elf_section_table().section(index).unwrap(), file.endian());
        let writable = if MAPS.contains(&self.names[&index].as_str()) { elf::SHF_WRITE } else { 0 };
        let (kind, flags) = (header.sh_type(endian), header.sh_flags(endian).into() | u64::from(writable));
        let linked = self.names.get(&header.link(endian)).filter(|_| flags & u64::from(elf::SHF_LINK_ORDER) != 0);
        let entry: u64 = header.sh_entsize(endian).into();
        (!ELF_TABLES.contains(&kind))
            .then(|| format!("type {kind:#x}, flags {flags:#x}, entry {entry}, link {linked:?}"))
    }

    /// The offset of each relocation, and the rest of it as text.
    fn relocations(&self, section: &Section) -> Vec<(u64, String)> {
        let describe = |(offset, relocation): (u64, object::Relocation)| {
            let target = match relocation.target() {
                RelocationTarget::Symbol(symbol) => self.target(symbol, relocation.addend()),
                RelocationTarget::Section(section) => format!("{}{:+}", self.names[&section], relocation.addend()),
                other => format!("{other:?}{:+}", relocation.addend()),
            };
            (offset, format!("{:?} {target}", relocation.flags()))
        };
        let mut relocations: Vec<_> = section.relocations().map(describe).collect();
        relocations.sort();
        relocations
    }

    fn target(&self, symbol: SymbolIndex, addend: i64) -> String {
        let symbol = self.file.symbol_by_index(symbol).unwrap();
        match self.place(&symbol) {
            Some((section, offset)) if symbol.is_local() => format!("{section}{:+}", addend.wrapping_add(offset)),
            _ => format!("{}{addend:+}", symbol.name().unwrap()),
        }
    }

    fn place(&self, symbol: &Symbol) -> Option<(&str, i64)> {
        let section = self.file.section_by_index(symbol.section_index()?).unwrap();
        Some((&self.names[&section.index()], symbol.address().wrapping_sub(section.address()).cast_signed()))
    }

    /// `None` for a symbol that means nothing to a linker.
    fn symbol(&self, symbol: &Symbol) -> Option<String> {
        let mut name = symbol.name().unwrap();
        let is_hidden = match self.file.format() {
            BinaryFormat::MachO => name.starts_with(['l', 'L']),
            BinaryFormat::Coff => name.starts_with(".L") || name.starts_with("$L") || symbol.kind() == SymbolKind::File,
            _ if name.starts_with('$') && matches!(name.as_bytes().get(2), None | Some(b'.')) => {
                // A mapping symbol may have any suffix.
                name = name.split('.').next()?;
                false
            }
            _ => name.starts_with(".L"),
        };
        if is_hidden || name.is_empty() || symbol.kind() == SymbolKind::Section {
            return None;
        }
        let place = match self.place(symbol) {
            Some((section, offset)) => format!("{section}{offset:+}"),
            None => format!("{:?} {}", symbol.section(), symbol.address()),
        };
        let flags = match self.file {
            File::Coff(file) => {
                let symbol = file.coff_symbol_table().symbol(symbol.index()).unwrap();
                format!("type {}, class {}", symbol.typ(), symbol.storage_class())
            }
            _ => format!("{:?} {:x?}", symbol.scope(), symbol.flags()),
        };
        Some(format!("{name} at {place}, size {}, {flags}", symbol.size()))
    }
}
