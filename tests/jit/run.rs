//! Runs a program on the JIT, in a process of its own: `jit-run FILE [llvm|compact [FORGOTTEN-ROOT]]`.
//!
//! The file is a program in tiny, or else assembly with a `main`. This is tiny's compiler without its command line.
#![allow(dead_code, reason = "the examples share more than tiny uses")]

#[path = "../../examples/common/mod.rs"]
mod common;
#[path = "../../examples/tiny"]
mod tiny {
    pub mod generate;
    pub mod ir;
    pub mod lower;
    pub mod parser;
    pub mod run;
    pub mod syntax;
    pub mod targets;
}

use std::path::Path;

use mclower::jit::{self, Loader};
use mclower::{Assembler, Emitter, StackMapFormat};

use self::common::Result;
use self::tiny::*;

fn main() -> Result {
    let (mut arguments, host) = (std::env::args().skip(1), jit::host()?);
    let path = arguments.next().ok_or("no file is named")?;
    if path.ends_with(".tiny") {
        let is_compact = arguments.next().is_some_and(|format| format == "compact");
        let emitter =
            Emitter::new().stack_maps(if is_compact { StackMapFormat::Compact } else { StackMapFormat::Llvm });
        let module = targets::compile(host.triple(), &parser::read(Path::new(&path))?, arguments.next().as_deref())?;
        return run::run(&Loader::new(), &emitter.image(&module)?);
    }
    let image = Assembler::new(&host).image(&std::fs::read_to_string(path)?).map_err(|errors| errors[0].to_string())?;
    // SAFETY: The tests give C and C++ programs whose `main` takes nothing.
    let status =
        unsafe { Loader::new().load(&image, jit::process_symbol)?.function::<extern "C" fn() -> i32>("main")?() };
    if status == 0 { Ok(()) } else { Err(format!("`main` gave {status}").into()) }
}
