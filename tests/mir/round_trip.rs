//! Modules that LLVM IR cannot express survive printing too. Those that it can are checked wherever a test reads one.

use mclower::ir::{
    Address, Alias, Comdat, Data, InstrFlags, Linkage, MachineFunction, Operand, Pointer, Referent, RegisterSet,
    Variable,
};
use mclower::mir;
use mclower::{Align, MachineModule, Target};

use crate::{TRIPLE, assert_survives_printing};

fn empty() -> MachineModule {
    MachineModule::new(Target::new(TRIPLE).unwrap())
}

#[test]
fn any_name_or_string() {
    for text in
        ["", "0", "-", "a b", "\x01_x", "\"'\\41", "é\u{2028}😀", "a\n...\n---\nname: x\r", "; # { } @x = ::", "\0"]
    {
        let mut module = empty();
        let (global, mut code) = (module.declare(text), MachineFunction::new(module.target()));
        let block = code.add_block();
        code.place_block(block, Align::BYTE).unwrap();
        let (id, mask) = (code.add_text(text), code.add_register_set(RegisterSet::Named(text.into())));
        let [external, label] = [Referent::External(id), Referent::Label(id)].map(|it| Address::new(it).into());
        let operands =
            [global.into(), external, label, Operand::RegMask(mask), module.add_block_address(global, block).into()];
        code.push(module.target().opcode("KILL").unwrap(), 0, &operands, InstrFlags::NONE).unwrap();
        code.add_constant(text, Align::BYTE);
        code.attributes_mut().cpu = text.into();
        module.define(global, code).unwrap();
        module.string(text);
        let attributes = module.attributes_mut(global).unwrap();
        (attributes.section, attributes.comdat) = (Some(text.into()), Some(Comdat::new(text)));
        let attributes = module.module_attributes_mut();
        (attributes.source_name, attributes.idents) = (Some(text.into()), vec![text.into()]);
        attributes.assembly = format!("{text}\n");
        assert_survives_printing(&module);
    }
}

#[test]
fn combinations_that_llvm_lacks() {
    let mut module = empty();
    let [code, wide, alias, missing] = ["code", "wide", "alias", "missing"].map(|name| module.declare(name));
    let mut machine = MachineFunction::new(module.target());
    machine.attributes_mut().personality = Some(missing);
    let last = (0..5000).map(|_| machine.add_block()).last().unwrap();
    machine.place_block(last, Align::BYTE).unwrap();
    let operands = [Address::from(last).with_offset(i64::MIN).into(), Operand::Imm(i64::MIN), Operand::Float(-0.0)];
    let flags = InstrFlags::FRAME_SETUP | InstrFlags::FRAME_DESTROY;
    machine.push(module.target().opcode("KILL").unwrap(), 0, &operands, flags).unwrap();
    module.define(code, machine).unwrap();

    let (mut data, mut pointer) = (Data::from(&[0, 0, 0]), Pointer::new(code, 1));
    (pointer.base, pointer.offset) = (Some(wide.into()), -1000);
    data.push_zeros(1 << 40).push_pointer(pointer).push_pointer(Pointer::new(missing, 4));
    let mut contents = Variable::constant(data);
    contents.element_size = Some(4);
    module.define(wide, contents).unwrap();
    let attributes = module.attributes_mut(wide).unwrap();
    (attributes.is_function, attributes.unnamed_addr, attributes.local_unnamed_addr) = (true, true, true);

    module.define(alias, Alias::new(code)).unwrap();
    module.attributes_mut(alias).unwrap().align = Align::of(8);
    module.attributes_mut(missing).unwrap().linkage = Linkage::LinkOnceOdr;
    assert_survives_printing(&module);
}

#[test]
fn an_id_of_another_module_is_an_error() {
    let (mut module, mut other) = (empty(), empty());
    let foreign = ["a", "b"].map(|name| other.declare(name))[1];
    let alias = module.declare("alias");
    module.define(alias, Alias::new(foreign)).unwrap();
    assert_eq!(mir::print(&module).unwrap_err().to_string(), "in `alias`: global1 belongs to another module");
}
