//! Turns `.isa` instruction set descriptions into the static tables of `mclower-emit`.
//!
//! `docs/isa.md` describes the language. The work runs in three steps: `source` reads lines into a tree, `walk`
//! expands the families into a `model`, and `output` writes that as Rust.

mod bits;
mod decision;
mod dwords;
mod features;
mod instruction;
mod model;
mod names;
mod output;
mod registers;
mod scope;
mod source;
#[cfg(feature = "spirv")]
pub mod spirv;
mod template;
mod types;
mod walk;
mod x86;

use model::Dialect;
pub use source::Error;

/// Gives the text of the description file with this name.
pub type Reader<'a> = &'a dyn Fn(&str) -> std::io::Result<String>;

/// The function with which the runtime looks names up.
pub type Hash = fn(&[u8]) -> usize;

/// The Rust source of the tables for the description that starts in the file `root`.
pub fn generate(root: &str, read: Reader, hash: Hash) -> Result<String, Error> {
    let model = walk::read(root, read)?;
    match &model.dialect {
        Dialect::Words => Ok(output::write(&model, &decision::Tree::build(&model)?, hash)),
        Dialect::Dwords(description) => Ok(dwords::write(description, &model.features, hash)),
        Dialect::X86(description) => x86::write(description, &model, hash),
    }
}
