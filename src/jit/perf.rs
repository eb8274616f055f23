//! perf's map of JIT code: a line with the address, the size and the name of each function.

use std::io::Write;

use mclower_emit::SymbolKind;
use mclower_emit::object::Image;

use super::layout::Layout;
use super::pages::refused;
use super::system;
use crate::Result;

pub(super) fn append(image: &Image, layout: &Layout, base: usize) -> Result<()> {
    let functions = image.context().symbols.written().filter(|&(_, symbol)| image.kind(symbol) == SymbolKind::Function);
    let lines = String::from_iter(functions.filter_map(|(name, symbol)| {
        let (address, size) = (base.wrapping_add(layout.offset(image, symbol)?), image.symbol_size(symbol));
        Some(format!("{address:x} {size:x} {}\n", name.replace(char::is_control, "?")))
    }));
    // One write, so that the lines of several threads do not mix.
    system::open_perf_map().and_then(|mut file| file.write_all(lines.as_bytes())).map_err(refused("write the perf map"))
}
