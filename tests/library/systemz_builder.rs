//! What SystemZ's builder writes, and what it refuses.

use mclower::builder::Callee;
use mclower::systemz::{Builder, Frame, GR128, op::*, reg::*};
use mclower::{Emitter, MachineModule, Target};

fn lines(write: impl FnOnce(&mut Builder)) -> mclower::Result<String> {
    let mut module = MachineModule::new(Target::new("s390x-linux-gnu")?);
    let (function, mut code) = (module.declare("f"), Builder::new(module.target()));
    write(&mut code);
    module.define(function, code.finish()?)?;
    Emitter::new().object(&module)?;
    let listing = Emitter::new().listing(&module)?;
    Ok(Vec::from_iter(listing.instructions().map(|each| each.text().unwrap().trim().replace('\t', " "))).join("; "))
}

#[test]
fn a_frame_holds_no_more_than_was_asked_for() {
    for (frame, expected) in [
        (Frame::new().leaf(), "br %r14"),
        (Frame::new().leaf().save([R13D]), "stmg %r13, %r15, 104(%r15); lmg %r13, %r15, 104(%r15); br %r14"),
        (
            Frame::new().locals(1),
            "stmg %r11, %r15, 88(%r15); lay %r15, -168(%r15); lgr %r11, %r15; lmg %r11, %r15, 256(%r11); br %r14",
        ),
    ] {
        let write = |code: &mut Builder| {
            code.prologue(frame);
            code.ret();
        };
        assert_eq!(lines(write).unwrap(), expected);
    }
}

#[test]
fn errors_name_the_operand() {
    assert_eq!(GR128::new(3), None);
    type Write = fn(&mut Builder);
    let cases: [(Write, &[&str]); 14] = [
        (|code| code.load(R2D, (R0D, 8)), &["`base`", "r0d"]),
        (|code| code.load(R2D, (R1D, 1 << 19)), &["`base`", "r1d"]),
        (|code| code.store(R1L, (R2D, 1 << 19)), &["`source`", "r1"]),
        (|code| code.add_immediate(R2D, R0D, 1 << 31), &["`source`", "r0d"]),
        (|code| code.ins(LG, (R2D, R0D, 0, None)), &["`b2`", "r0d"]),
        (|code| code.ins(LG, (R2D, R3D, 0, R0D)), &["`x2`", "r0d"]),
        (|code| code.ins(L, (R2L, R3D, 4096, None)), &["`d2`", "4096"]),
        (|code| code.ins(LG, (R2D, R3D, 1 << 19, None)), &["`d2`", "524288"]),
        (|code| drop(code.patchpoint(1, 7)), &["`bytes`", "7"]),
        (|code| _ = code.patchpoint(1, 6).call(Callee::absolute(1 << 40)), &["`bytes`", "14"]),
        (|code| code.tail_call(Callee::register(R0D)), &["`callee`", "r0d"]),
        (|code| drop(code.statepoint(Callee::register(R0D))), &["`callee`", "r0d"]),
        (|code| code.prologue(Frame::new().save([R5D])), &["but not r5d"]),
        (|code| code.prologue(Frame::new().omit_frame_pointer().save([R11D]).dynamic()), &["needs r11"]),
    ];
    let errors = cases.map(|(write, words)| (format!("{:?}", lines(write).map_err(|error| error.to_string())), words));
    let wrong = Vec::from_iter(errors.iter().filter(|(error, words)| !words.iter().all(|word| error.contains(word))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_call_goes_through_a_register_or_to_a_fixed_address() {
    let code = lines(|code| [Callee::register(R3D), Callee::absolute(0x1000)].into_iter().for_each(|to| code.call(to)));
    assert_eq!(code.unwrap(), "basr %r14, %r3; lghi %r1, 4096; basr %r14, %r1");
    assert!(lines(|code| code.call(Callee::register(R0D))).unwrap_err().to_string().contains("r0d"));
}

#[test]
fn a_condition_is_that_of_the_mnemonic_with_its_name() {
    use mclower::systemz::Cond;
    let target = Target::new("s390x-linux-gnu").unwrap();
    let conditions = [Cond::O, Cond::H, Cond::Nle, Cond::L, Cond::Nhe, Cond::Lh, Cond::Ne];
    for condition in conditions.into_iter().flat_map(|each| [each, each.inverse()]) {
        assert_eq!(condition as u8 ^ condition.inverse() as u8, 15);
        let mut module = MachineModule::new(target.clone());
        let (function, mut code) = (module.declare("f"), Builder::new(&target));
        let again = code.here();
        code.jump_if(condition, again);
        module.define(function, code.finish().unwrap()).unwrap();
        let built = Emitter::new().image(&module).unwrap();
        let mut text = String::new();
        mclower::Disassembler::new(&target).decode(built.locate(function).unwrap().section().bytes(), &mut text);
        assert!(text.starts_with(&format!("j{condition:?}\t").to_lowercase()), "{text}");
    }
}
