//! What a builder or a spare thread encodes ahead of the AsmPrinter changes no byte.

use mclower::builder::{FunctionBuilder, InstructionSet};
use mclower::ir::{Block, Global, SourceFile, SourceLocation};
use mclower::runtime::FaultKind;
use mclower::{Align, Emitter, MachineModule, Target, mir};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Writes one of eight kinds of real instruction, of which the first is a load. It has a number below 256 to use.
type Write<Set> = fn(&mut FunctionBuilder<Set>, u32, u8, Block, Global);

/// Functions that mix real instructions with all that interrupts a draft.
fn generated<Set: InstructionSet>(triple: &str, functions: usize, write: Write<Set>) -> MachineModule {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut module = MachineModule::new(Target::new(triple).unwrap());
    let (global, file) = (module.declare("g"), module.add_source_file(SourceFile::new("/work", "main.toy")));
    for number in 0..functions {
        let (function, mut code) = (module.declare(&format!("f{number}")), FunctionBuilder::new(module.target()));
        let labels = Vec::from_iter((0..6).map(|_| code.label()));
        for &next in &labels {
            for _ in 0..random.next_u32() % 40 {
                let [kind, value, label, _] = random.next_u32().to_le_bytes();
                let label = labels[usize::from(label) % labels.len()];
                match kind % 32 {
                    0 => _ = code.stack_map(1).shadow(8),
                    1 => code.faulting(FaultKind::Load, label, |code| write(code, 0, value, label, global)),
                    2 if number % 2 == 0 => code.location(SourceLocation::new(file, value.into(), 1)),
                    kind => write(&mut code, u32::from(kind % 8), value, label, global),
                }
            }
            code.bind_aligned(next, Align::of(if random.next_u32().is_multiple_of(4) { 16 } else { 1 }));
        }
        write(&mut code, 7, 0, labels[0], global);
        module.define(function, code.finish().unwrap()).unwrap();
    }
    module
}

fn holds_for<Set: InstructionSet>(triples: &[&str], write: Write<Set>) {
    // The first is large enough for more threads.
    for (triple, functions) in triples.iter().zip([300, 20, 20]) {
        let built = generated(triple, functions, write);
        let read = mir::Reader::new().read(&mir::print(&built).unwrap()).unwrap().into_module();
        let object = |module, threads| Emitter::new().threads(threads).object(module).unwrap();
        let undrafted = object(&read, 1);
        assert!(object(&built, 1) == undrafted, "{triple}");
        assert!([0, 2, usize::MAX].iter().all(|&threads| object(&read, threads) == undrafted), "{triple}");
    }
}

#[test]
fn on_aarch64() {
    use mclower::aarch64::{AArch64, Cond, Shift, X, op::*, page, page_offset, reg::*};
    holds_for::<AArch64>(
        &["aarch64-linux-gnu", "arm64-apple-macos14", "aarch64-windows-gnu"],
        |code, kind, value, label, global| {
            let register = X::new(value % 31).unwrap();
            match kind {
                0 => code.ins(LDRXui, (register, X1, value)),
                1 => code.ins(ADDXrs, (register, X2, X3, Shift::NONE)),
                2 => code.ins(MOVKXi, (register, value, 16)),
                3 => code.ins(ADRP, (register, page(global))),
                4 => code.ins(ADDXri, (register, X4, page_offset(global), 0)),
                5 => code.jump_if(Cond::Lt, label),
                6 => code.load_immediate(register, i64::from(value) << 12),
                _ => code.jump(label),
            }
        },
    );
}

#[test]
#[cfg(feature = "systemz")]
fn on_systemz() {
    use mclower::systemz::{GR64, SystemZ, op::*, reg::*};
    holds_for::<SystemZ>(&["s390x-linux-gnu"], |code, kind, value, label, global| {
        let register = GR64::new(value % 16).unwrap();
        match kind {
            0 => code.load(register, (R2D, i64::from(value))),
            1 => code.ins(LGR, (register, R3D)),
            2 => code.ins(AGHI, (register, value)),
            3 => code.ins(LARL, (register, global)),
            4 => code.ins(LGHI, (register, value)),
            5 => code.ins(BRCTG, (register, label)),
            6 => code.load_immediate(register, i64::from(value) << 12),
            _ => code.jump(label),
        }
    });
}

#[test]
#[cfg(feature = "x86_64")]
fn on_x86_64() {
    use mclower::x86_64::{Cond, GR64, X86_64, got, op::*, reg::*};
    holds_for::<X86_64>(&["x86_64-linux-gnu", "x86_64-apple-macosx"], |code, kind, value, label, global| {
        let register = GR64::new(value % 16).unwrap();
        match kind {
            0 => code.ins(MOV64rm, (register, RBP + RCX * 4 + i64::from(value))),
            1 => code.ins(ADD64ri32, (register, value)),
            2 => code.ins(MOVSX64rr32, (register, EAX)),
            3 => code.ins(MOV64rm, (register, got(global))),
            4 => code.ins(SHR64ri, (register, value % 3)),
            5 => code.jump_if(Cond::L, label),
            6 => code.load_address(register, label),
            _ => code.jump(label),
        }
    });
}
