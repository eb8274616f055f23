//! The typed constants for the builder: opcodes, registers and features.

use crate::features::FeatureSet;
use crate::model::Model;
use crate::registers::register_number;

pub(super) fn write(model: &Model) -> String {
    let opcodes = module("op", "Every real instruction, with the kinds of its operands.", opcodes(model));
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
    [opcodes, registers, features].into_iter().chain(kinds).collect()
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

fn opcodes(model: &Model) -> impl Iterator<Item = String> {
    model.instructions.iter().enumerate().map(|(number, instruction)| {
        let given = || model.given(instruction);
        let names = given().map(|operand| operand.name.as_str()).collect::<Vec<_>>().join(", ");
        let kinds: String = given().map(|operand| format!("{},", model.types.all[operand.ty].kind)).collect();
        let (name, syntax) = (&instruction.name, &instruction.syntax);
        format!("/// `{syntax}`, with the operands ({names}).\npub const {name}: Op<({kinds})> = Op::new({number});\n")
    })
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
