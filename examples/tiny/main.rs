//! A compiler for tiny, a small language with a garbage collector. `README.md` describes the language.
//!
//! ```text
//! source → lexer → parser → syntax → lower → ir → generate + targets/* → MachineModule → object
//! ```
#![allow(unreachable_pub, reason = "a program exports nothing")]

#[path = "../common/mod.rs"]
mod common;
mod generate;
mod ir;
mod lower;
mod parser;
mod syntax;
mod targets;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use mclower::{Emitter, StackMapFormat};

use crate::common::Result;
use crate::syntax::Program;

/// Compiles a tiny program to an object, to be linked with examples/tiny/runtime.
#[derive(Parser)]
struct Arguments {
    /// The program
    source: PathBuf,
    /// Where the object goes
    #[arg(short, long)]
    output: PathBuf,
    /// The target triple, for Linux, Windows or macOS
    #[arg(long, default_value = "aarch64-linux-gnu")]
    target: String,
    /// Write assembly text instead of an object
    #[arg(short = 'S', long)]
    assembly: bool,
    /// Write the stack maps in the compact format instead of LLVM's
    #[arg(long)]
    compact_maps: bool,
    /// Leave this variable out of the first stack map that should list it, to see the collector go wrong
    #[arg(long, value_name = "VARIABLE")]
    forget_root: Option<String>,
}

fn run(arguments: &Arguments) -> Result {
    // Names borrow from the source until the compiler ends.
    let source = std::fs::read_to_string(&arguments.source)?.leak();
    let program = Program { path: std::path::absolute(&arguments.source)?, ..parser::parse(source)? };
    let module = targets::compile(&arguments.target, &program, arguments.forget_root.as_deref())?;

    let format = if arguments.compact_maps { StackMapFormat::Compact } else { StackMapFormat::Llvm };
    let emitter = Emitter::new().stack_maps(format);
    let bytes = if arguments.assembly { emitter.assembly(&module)?.into() } else { emitter.object(&module)? };
    std::fs::write(&arguments.output, bytes).map_err(|error| format!("{}: {error}", arguments.output.display()).into())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{}: {error}", arguments.source.display());
    ExitCode::FAILURE
}
