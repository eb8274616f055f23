//! The streams through mclower's builders.

use std::sync::LazyLock;

use mclower::builder::{FunctionBuilder, InstructionSet};
use mclower::ir::Block;
use mclower::{Align, Emitter, MachineModule, Result, Target};

use crate::stream::{Function, Kind, Step};

pub static AARCH64: LazyLock<Target> = LazyLock::new(|| Target::new("aarch64-linux-gnu").unwrap());
pub static X86_64: LazyLock<Target> = LazyLock::new(|| Target::new("x86_64-linux-gnu").unwrap());

pub fn aarch64(functions: &[Function]) -> Vec<u8> {
    use mclower::aarch64::{Builder, Cond, Shift, X, op::*, reg::XZR};
    let write = |code: &mut Builder, Step { kind, registers, number }, label: &mut Option<Block>| {
        let [a, b, c] = registers.map(|register| X::new(register).unwrap());
        match kind {
            Kind::Move => code.ins(ORRXrs, (a, XZR, b, Shift::NONE)),
            Kind::Constant => code.ins(MOVZXi, (a, number, 0)),
            Kind::Add => code.ins(ADDXrs, (a, b, c, Shift::NONE)),
            Kind::AddNumber => code.ins(ADDXri, (a, b, number, 0)),
            Kind::Xor => code.ins(EORXrs, (a, b, c, Shift::NONE)),
            Kind::Multiply => code.ins(MADDXrrr, (a, b, c, XZR)),
            Kind::Shift => code.ins(UBFMXri, (a, b, number, 63)),
            Kind::Compare => code.ins(SUBSXrs, (XZR, a, b, Shift::NONE)),
            Kind::Select => code.ins(CSELXr, (a, b, c, Cond::Lt)),
            Kind::Load => code.ins(LDRXui, (a, b, number)),
            Kind::Store => code.ins(STRXui, (a, b, number)),
            Kind::Branch => {
                let target = *label.insert(code.label());
                code.ins(Bcc, (Cond::Lt, target));
            }
            Kind::Label => code.bind(label.unwrap()),
        }
    };
    finished(&AARCH64, functions, write, Builder::ret).unwrap()
}

pub fn x86_64(functions: &[Function]) -> Vec<u8> {
    use mclower::x86_64::{Builder, Cond, GR32, GR64, op::*};
    let write = |code: &mut Builder, Step { kind, registers, number }, label: &mut Option<Block>| {
        let [a, b, c] = registers.map(|register| GR64::new(register).unwrap());
        match kind {
            Kind::Move => code.ins(MOV64rr, (a, b)),
            Kind::Constant => code.ins(MOV32ri, (GR32::new(registers[0] | 8).unwrap(), number)),
            Kind::Add => code.ins(ADD64rr, (a, b)),
            Kind::AddNumber => code.ins(ADD64ri8, (a, number)),
            Kind::Xor => code.ins(XOR64rr, (a, b)),
            Kind::Multiply => code.ins(IMUL64rr, (a, b)),
            Kind::Shift => code.ins(SHR64ri, (a, number)),
            Kind::Compare => code.ins(CMP64rr, (a, b)),
            Kind::Select => code.ins(CMOV64rr, (a, b, Cond::L)),
            Kind::Load => code.ins(MOV64rm, (a, b + c * 8 + i64::from(number * 8))),
            Kind::Store => code.ins(MOV64mr, (b + c * 8 + i64::from(number * 8), a)),
            Kind::Branch => {
                let target = *label.insert(code.label());
                code.jump_if(Cond::L, target);
            }
            Kind::Label => code.bind(label.unwrap()),
        }
    };
    finished(&X86_64, functions, write, Builder::ret).unwrap()
}

/// The code of a module of `functions`. The peers make no unwind tables and align nothing, so neither does this.
fn finished<Set: InstructionSet>(
    target: &Target,
    functions: &[Function],
    write: impl Fn(&mut FunctionBuilder<Set>, Step, &mut Option<Block>),
    ret: impl Fn(&mut FunctionBuilder<Set>),
) -> Result<Vec<u8>> {
    let mut module = MachineModule::new(target.clone());
    for (number, steps) in functions.iter().enumerate() {
        let (mut code, mut label) = (FunctionBuilder::new(target), None);
        code.attributes_mut().unwind_table = false;
        code.attributes_mut().minimize_size = true;
        steps.iter().for_each(|&step| write(&mut code, step, &mut label));
        ret(&mut code);
        let function = module.declare(&format!("f{number}"));
        module.define(function, code.finish()?)?;
        module.attributes_mut(function)?.align = Align::BYTE;
    }
    let image = Emitter::new().image(&module)?;
    Ok(image.sections().find(|section| section.is_executable()).unwrap().bytes().to_vec())
}
