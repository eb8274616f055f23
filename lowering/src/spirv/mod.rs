//! The SPIR-V pass, which merges functions with virtual registers into one module, and SPIR-V's builder.

mod body;
mod builder;
mod encode;
mod implied;
mod linkage;
mod literal;
mod module;
mod needs;
mod section;

use mclower_emit::spirv::{ARCHITECTURE_32, ARCHITECTURE_64, Entry, Kind};
use mclower_emit::{Architecture, Opcode};

pub use self::builder::{Builder, Extended, Id, Loop, Operands, Selection, enums};
use crate::pseudo::{FIRST_OF_TARGET, pseudos};
use crate::target::{Backend, Grammar};

pseudos! {
    /// SPIR-V's pseudo-instructions.
    Pseudo from FIRST_OF_TARGET;
    /// In place of `OpFunction`: the global stands for this variable or constant.
    SHARE,
}

macro_rules! data_layout {
    ($pointers:literal) => {
        concat!("e-", $pointers, "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024")
    };
}

pub(crate) static BACKEND_32: Backend =
    Backend { data_layout: |_| data_layout!("p:32:32-"), ..describe(&["spirv32", "spirv32v1.*"], &ARCHITECTURE_32) };
pub(crate) static BACKEND_64: Backend =
    describe(&["spirv64", "spirv64v1.*", "spirv", "spirv1.*", "spirvv1.*"], &ARCHITECTURE_64);

const fn describe(names: &'static [&'static str], architecture: &'static Architecture) -> Backend {
    Backend {
        names,
        data_layout: |_| data_layout!(""),
        grammar: Some(Grammar {
            name: |opcode| Kind::Op.entry(opcode.0.into()).map(Entry::name),
            find: |name| Kind::Op.named(name).map(|entry| Opcode(entry.value() as u16)),
        }),
        ..Backend::plain(architecture, Pseudo::SET, |module, _, mut out, _| {
            module::lower(module, &mut out).map(|()| Default::default())
        })
    }
}

fn backend(pointer_size: u8) -> &'static Backend {
    if pointer_size == 4 { &BACKEND_32 } else { &BACKEND_64 }
}
