//! The typed constants for the builder: opcodes, registers and features.

use crate::model::Model;
use crate::registers::register_number;

pub(super) fn write(model: &Model) -> String {
    let opcodes = module("op", "Every real instruction, with the kinds of its operands.", opcodes(model));
    let registers = module("reg", "The registers.", registers(model));
    let features = module("feature", "The features, under LLVM's names.", features(model));
    let kinds = model.registers.kinds.iter().map(|kind| {
        let (name, first) = (&kind.name, register_number(kind.first));
        let (count, numbered, step) = (kind.count, kind.numbered, kind.step);
        let [low, high] = [kind.first, kind.first + count - 1].map(|index| &model.registers.all[index].name);
        format!(
            "register_kind!({name}, \"A register from `{low}` to `{high}`.\", {first}, {count}, {numbered}, {step});\n"
        )
    });
    [opcodes, registers, features].into_iter().chain(kinds).collect()
}

fn module(name: &str, summary: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.collect();
    format!("/// {summary}\n#[allow(non_upper_case_globals)]\npub mod {name} {{\nuse super::*;\n{items}}}\n")
}

fn opcodes(model: &Model) -> impl Iterator<Item = String> {
    model.instructions.iter().enumerate().map(|(number, instruction)| {
        let untied = || instruction.operands.iter().filter(|operand| !operand.tied);
        let names = untied().map(|operand| operand.name.as_str()).collect::<Vec<_>>().join(", ");
        let kinds: String = untied().map(|operand| format!("{},", model.types.all[operand.ty].kind)).collect();
        let (name, syntax) = (&instruction.name, &instruction.syntax);
        format!("/// `{syntax}`, with the operands ({names}).\npub const {name}: Op<({kinds})> = Op::new({number});\n")
    })
}

fn registers(model: &Model) -> impl Iterator<Item = String> {
    model.registers.all.iter().enumerate().flat_map(|(index, register)| {
        let names =
            [&register.name].into_iter().chain(register.spellings.first().filter(|&name| *name != register.name));
        names.filter_map(move |name| {
            let (kind, constant, number) = (register.kind.as_ref()?, name.to_uppercase(), register_number(index));
            Some(format!("/// `{name}`.\npub const {constant}: {kind} = {kind}(Reg({number}));\n"))
        })
    })
}

fn features(model: &Model) -> impl Iterator<Item = String> {
    model.features.names.iter().enumerate().map(|(number, name)| {
        let constant = name.to_uppercase().replace(['-', '.'], "_");
        format!("/// `{name}`.\npub const {constant}: Feature = Feature({number});\n")
    })
}
