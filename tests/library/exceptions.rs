//! Exception tables: their bytes, their way through MIR, and what is refused.

use mclower::aarch64::{Builder, op::NOP};
use mclower::builder::Clause;
use mclower::{Emitter, MachineModule, mir};
use object::{Object, ObjectSection};

use crate::{build, fault};

/// A call before, between and after two nested ranges, and their pads.
fn nested(code: &mut Builder, module: &mut MachineModule) {
    let [personality, callee, int] = ["__gxx_personality_v0", "g", "_ZTIi"].map(|name| module.declare(name));
    let (outer, inner) = (code.label(), code.label());
    code.personality(personality);
    code.call(callee);
    code.begin_try(outer, [Clause::CatchAll]);
    code.call(callee);
    code.begin_try(inner, [Clause::Catch(int), Clause::Cleanup]);
    code.call(callee);
    code.end_try();
    code.call(callee);
    code.end_try();
    for pad in [outer, inner] {
        code.call(callee);
        code.bind(pad);
    }
    code.ret();
    assert_eq!([Clause::Cleanup, Clause::CatchAll, Clause::Catch(int)].map(|clause| code.selector(clause)), [0, 1, 2]);
}

#[test]
fn the_table_covers_every_call() {
    let object = Emitter::new().object(&build(nested).unwrap()).unwrap();
    let file = object::File::parse(&*object).unwrap();
    let header = [0xff, 0x9c, 45, 1, 20];
    let sites = [[0, 4, 0, 0], [4, 4, 20, 1], [8, 4, 24, 5], [12, 4, 20, 1], [16, 12, 0, 0]].concat();
    let actions = [1, 0, 0, 0x7d, 2, 0x7d];
    let padding_and_types = [0; 17];
    let expected = [&header[..], &sites, &actions, &padding_and_types].concat();
    assert_eq!(file.section_by_name(".gcc_except_table").unwrap().data().unwrap(), expected);
}

#[test]
fn tables_survive_printing() {
    let module = build(nested).unwrap();
    let text = mir::print(&module).unwrap();
    let again = mir::Reader::new().read(&text).unwrap().into_module();
    assert_eq!(Emitter::new().object(&again).unwrap(), Emitter::new().object(&module).unwrap());

    let lacking = mir::Reader::new().read(&text.replace("EH_TYPE @_ZTIi", "")).unwrap().into_module();
    let message = Emitter::new().object(&lacking).unwrap_err().to_string();
    assert!(message.contains("EH_CALL_SITE") && message.contains("0 to 1"), "{message}");
}

#[test]
fn a_table_that_could_not_work_is_refused() {
    let refused = |cause: &str, change: fn(&mut Builder, &mut MachineModule)| {
        let message = fault(|code, module| {
            nested(code, module);
            change(code, module);
        });
        assert!(message.contains(cause), "{message}");
    };
    refused("need a personality", |code, _| code.attributes_mut().personality = None);
    refused("need an unwind table", |code, _| code.attributes_mut().unwind_table = false);
    refused("another kind of table", |code, module| code.personality(module.declare("__CxxFrameHandler3")));
    refused("has no `begin_try`", |code, _| code.end_try());
    refused("has no `end_try`", |code, _| {
        let pad = code.here();
        code.begin_try(pad, [Clause::Cleanup]);
    });
    refused("at least one clause", |code, _| {
        let pad = code.here();
        code.begin_try(pad, []);
    });
    refused("%bb.3", |code, _| {
        let unbound = code.label();
        code.begin_try(unbound, [Clause::Cleanup]);
        code.end_try();
    });
    let message = fault(|code, module| {
        let pad = code.here();
        code.personality(module.declare("custom"));
        code.begin_try(pad, [Clause::Cleanup]);
        code.ins(NOP, ());
        code.end_try();
    });
    assert!(message.contains("the start of its function"), "{message}");
}
