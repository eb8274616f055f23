//! The parts of an `Isa` that are the same whichever engine runs its instructions.

use std::collections::HashMap;

use super::pool::{Text, array, dictionary};
use crate::Hash;
use crate::features::{FeatureSet, Needs, WITHOUT};
use crate::model::Model;
use crate::registers::register_number;

/// The name of a field of `Isa`, and its value.
pub(crate) type Field = (&'static str, String);

/// The static `ISA`. `rest` says where the fields that are left out come from.
pub(crate) fn isa(fields: Vec<Field>, rest: &str) -> String {
    let fields: String = fields.iter().map(|(name, value)| format!("{name}: {value},\n")).collect();
    format!(
        "/// The instruction set.\npub static ISA: crate::isa::Isa = {{\nuse crate::isa::tables::*;\n\
         Isa {{\n{fields}{rest}}}\n}};\n"
    )
}

pub(crate) fn feature_fields(features: &FeatureSet, text: &mut Text, hash: Hash) -> [Field; 4] {
    [
        ("feature_names", dictionary(&features.names, text, hash)),
        ("cpu_names", dictionary(features.cpus.iter().map(|(name, _)| name), text, hash)),
        ("implied", array(features.implied.iter().map(feature_bits))),
        ("cpus", array(features.cpus.iter().map(|(_, features)| feature_bits(features)))),
    ]
}

/// `needs` has the index of the features of each register.
pub(crate) fn register_fields(model: &Model, text: &mut Text, hash: Hash, needs: &[usize]) -> [Field; 3] {
    let all = &model.registers.all;
    let registers = array(all.iter().zip(needs).map(|(register, needs)| {
        let (syntax, size, storage) = (text.span(&register.spellings[0]), register.size, register.storage);
        let dwarf = register.dwarf;
        format!("Register {{ syntax: {syntax}, size: {size}, dwarf: {dwarf:?}, storage: {storage}, needs: {needs} }}")
    }));
    let names = dictionary(all.iter().map(|register| &register.name), text, hash);
    [("registers", registers), ("register_names", names), ("by_dwarf", array(by_dwarf(model)))]
}

pub(super) fn feature_bits(features: &Needs) -> String {
    format!("Features::of(&{:?})", features.range(..WITHOUT).collect::<Vec<_>>())
}

/// For each word, the first register that is spelt so.
pub(crate) fn word_registers(model: &Model, words: &[String]) -> impl Iterator<Item = usize> {
    let mut by_spelling = HashMap::new();
    for (index, register) in model.registers.all.iter().enumerate().rev() {
        by_spelling.extend(register.spellings.iter().map(|spelling| (spelling.to_lowercase(), register_number(index))));
    }
    words.iter().map(move |word| by_spelling.get(word).copied().unwrap_or(0))
}

/// For each DWARF number, the first register that has it.
fn by_dwarf(model: &Model) -> impl Iterator<Item = usize> {
    let registers = &model.registers.all;
    let count = registers.iter().filter_map(|register| register.dwarf).max().map_or(0, |last| last + 1);
    (0..count)
        .map(|dwarf| registers.iter().position(|register| register.dwarf == Some(dwarf)).map_or(0, register_number))
}
