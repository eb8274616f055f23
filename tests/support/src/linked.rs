//! Just enough of a linker to read a section that holds addresses of code.

use std::collections::BTreeMap;

use object::{File, Object, ObjectSection, ObjectSymbol, RelocationKind, RelocationTarget};

/// The sections of one name from several little-endian ELF objects, joined and relocated.
#[derive(Clone, Debug)]
pub struct Linked {
    /// The joined sections.
    pub bytes: Vec<u8>,
    /// The address of each named symbol. Of two with one name, the later holds.
    pub symbols: BTreeMap<String, u64>,
}

impl Linked {
    /// Where `bytes` lie.
    pub const ADDRESS: u64 = 0x5555_4000_0000;

    /// Lays out all other sections below `ADDRESS` and last first, as a linker may when it reorders functions.
    pub fn new(objects: &[impl AsRef<[u8]>], name: &str) -> Self {
        let (mut linked, mut lowest) = (Self { bytes: Vec::new(), symbols: BTreeMap::new() }, Self::ADDRESS);
        for object in objects {
            let file = File::parse(object.as_ref()).expect("a well-formed object");
            let place = |section: object::Section| {
                lowest -= section.size().next_multiple_of(256);
                (section.index().0, lowest)
            };
            let starts: BTreeMap<_, _> = file.sections().map(place).collect();
            let address = |symbol: &object::Symbol| Some(starts[&symbol.section_index()?.0] + symbol.address());
            let named = |symbol: object::Symbol| Some((symbol.name().ok()?.to_owned(), address(&symbol)?));
            linked.symbols.extend(file.symbols().filter_map(named));

            for section in file.sections().filter(|section| section.name() == Ok(name)) {
                let start = linked.bytes.len().next_multiple_of(section.align() as usize);
                linked.bytes.resize(start, 0);
                linked.bytes.extend(section.data().unwrap());
                for (offset, relocation) in section.relocations() {
                    let RelocationTarget::Symbol(symbol) = relocation.target() else { panic!("{relocation:?}") };
                    let (at, size) = (start + offset as usize, usize::from(relocation.size() / 8));
                    let target = address(&file.symbol_by_index(symbol).unwrap()).expect("a defined symbol");
                    let origin = match relocation.kind() {
                        RelocationKind::Absolute => 0,
                        RelocationKind::Relative => Self::ADDRESS + at as u64,
                        _ => panic!("{relocation:?}"),
                    };
                    let value = target.wrapping_add_signed(relocation.addend()).wrapping_sub(origin);
                    linked.bytes[at..at + size].copy_from_slice(&value.to_le_bytes()[..size]);
                }
            }
        }
        linked
    }
}
