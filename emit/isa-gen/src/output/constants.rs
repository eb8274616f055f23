//! The typed constants for the builder: opcodes, registers and features.

use crate::features::FeatureSet;
use crate::model::Model;
use crate::registers::register_number;

pub(super) fn write(model: &Model) -> String {
    let all = model.instructions.iter().map(|instruction| {
        let operands = model.given(instruction).map(|operand| (&*operand.name, &*model.types.all[operand.ty].kind));
        (&*instruction.name, &*instruction.syntax, operands.collect())
    });
    opcodes(all) + &registers_and_features(model)
}

/// The module `op`. Each opcode comes with its syntax, and with the name and the kind of each operand.
pub(crate) fn opcodes<'a>(all: impl Iterator<Item = (&'a str, &'a str, Vec<(&'a str, &'a str)>)>) -> String {
    let constants = all.enumerate().map(|(number, (name, syntax, operands))| {
        let names = operands.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
        let kinds: String = operands.iter().map(|(_, kind)| format!("{kind},")).collect();
        let value = format!("Op::new::<Tables, {number}>()");
        format!("/// `{syntax}`, with the operands ({names}).\npub const {name}: Op<({kinds})> = {value};\n")
    });
    module("op", "Every real instruction, with the kinds of its operands.", constants)
}

pub(crate) fn registers_and_features(model: &Model) -> String {
    let registers = module("reg", "The registers.", registers(model));
    let features = features(&model.features);
    let kinds = model.registers.kinds.iter().map(|kind| {
        let (name, first) = (&kind.name, register_number(kind.first));
        let (count, numbered) = (kind.numbers.len(), &kind.numbers[..kind.numbered]);
        let index = |number| numbered.iter().position(|&known| known == number).unwrap_or(u8::MAX.into());
        let numbers = byte_string(kind.numbers.iter().copied());
        let indices = byte_string((0..=numbered.last().copied().unwrap_or(0)).map(index));
        let [low, high] = [kind.first, kind.first + count - 1].map(|index| &model.registers.all[index].name);
        format!(
            "register_kind!({name}, \"A register from `{low}` to `{high}`.\", {first}, {count}, {numbers}, {indices});\n"
        )
    });
    [registers, features].into_iter().chain(kinds).collect()
}

pub(crate) fn byte_string(bytes: impl Iterator<Item = usize>) -> String {
    let escapes: Vec<String> = (0..256).map(|byte| format!("\\x{byte:02x}")).collect();
    format!("b\"{}\"", bytes.map(|byte| escapes[byte].as_str()).collect::<String>())
}

pub(crate) fn module(name: &str, summary: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.collect();
    format!(
        "/// {summary}\n#[allow(non_upper_case_globals, clippy::type_complexity)]\npub mod {name} {{\nuse super::*;\n{items}}}\n"
    )
}

fn registers(model: &Model) -> impl Iterator<Item = String> {
    model.registers.all.iter().enumerate().flat_map(|(index, register)| {
        let is_another_name = |name: &&String| **name != register.name && name.starts_with(char::is_alphabetic);
        let names = [&register.name].into_iter().chain(register.spellings.first().filter(is_another_name));
        names.filter_map(move |name| {
            let (kind, constant, number) = (register.kind.as_ref()?, name.to_uppercase(), register_number(index));
            Some(format!("/// `{name}`.\npub const {constant}: {kind} = {kind}(Reg({number}));\n"))
        })
    })
}

pub(crate) fn features(features: &FeatureSet) -> String {
    let constants = features.names.iter().enumerate().map(|(number, name)| {
        let constant = name.to_uppercase().replace(['-', '.'], "_");
        let start = if name.starts_with(char::is_numeric) { "_" } else { "" };
        format!("/// `{name}`.\npub const {start}{constant}: Feature = Feature({number});\n")
    });
    module("feature", "The features, under LLVM's names.", constants)
}
