//! Modules past the sizes that the object formats' plain fields hold.

use mclower::Emitter;
use mclower::ir::{Data, Variable};
use object::{Object, ObjectSection, ObjectSymbol};

use crate::new_module;

#[test]
fn every_symbol_finds_its_section_among_seventy_thousand() {
    let mut module = new_module();
    for number in 1..=70_000_u32 {
        let global = module.declare(&format!("v{number}"));
        module.define(global, Variable::mutable(&number.to_le_bytes()[..])).unwrap();
    }
    let bytes = Emitter::new().data_sections(true).object(&module).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let mut count = 0;
    for symbol in file.symbols().filter(ObjectSymbol::is_global) {
        let (name, section) = (symbol.name().unwrap(), file.section_by_index(symbol.section_index().unwrap()).unwrap());
        assert_eq!(section.name().unwrap(), format!(".data.{name}"));
        assert_eq!(section.data().unwrap(), name[1..].parse::<u32>().unwrap().to_le_bytes());
        count += 1;
    }
    assert_eq!(count, 70_000);
}

#[test]
fn a_terabyte_of_zeros_takes_no_room() {
    let (mut module, mut zeros) = (new_module(), Data::new());
    zeros.push_zeros(1 << 40);
    let global = module.declare("huge");
    module.define(global, Variable::mutable(zeros)).unwrap();
    let bytes = Emitter::new().object(&module).unwrap();
    assert_eq!(object::File::parse(&*bytes).unwrap().section_by_name(".bss").unwrap().size(), 1 << 40);
    assert!(bytes.len() < 2000);
}
