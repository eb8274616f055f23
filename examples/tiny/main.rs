//! A compiler for tiny, a small language with a garbage collector. `README.md` describes the language.
//!
//! ```text
//! source → lexer → parser → syntax → lower → ir → generate + targets/* → MachineModule → object, or run
//! ```
#![allow(unreachable_pub, reason = "a program exports nothing")]
#![cfg_attr(
    not(any(feature = "aarch64", feature = "arm", feature = "systemz", feature = "x86_64")),
    allow(unused, reason = "this build has no target that tiny selects instructions for")
)]

#[path = "../common/mod.rs"]
mod common;
mod generate;
mod ir;
mod lower;
mod parser;
mod run;
mod syntax;
mod targets;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use mclower::jit::{self, Loader};
use mclower::{Emitter, StackMapFormat};

use crate::common::Result;

/// Runs a tiny program, or compiles it to an object to be linked with examples/tiny/runtime.
#[derive(Parser)]
struct Arguments {
    /// The program
    source: PathBuf,
    /// Write an object here, and do not run the program
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The target triple, for Linux, Windows or macOS [default: this machine]
    #[arg(long)]
    target: Option<String>,
    /// Write assembly text instead of an object
    #[arg(short = 'S', long, requires = "output")]
    assembly: bool,
    /// Write the stack maps in the compact format instead of LLVM's
    #[arg(long)]
    compact_maps: bool,
    /// Leave this variable out of the first stack map that should list it, to see the collector go wrong
    #[arg(long, value_name = "VARIABLE")]
    forget_root: Option<String>,
    /// Tell gdb of the running program's functions and lines
    #[arg(long, conflicts_with = "output")]
    gdb: bool,
    /// Tell perf of the running program's functions
    #[arg(long, conflicts_with = "output")]
    perf_map: bool,
}

fn run(arguments: &Arguments) -> Result {
    let triple = match &arguments.target {
        Some(triple) => triple.clone(),
        None => jit::host().map_err(|error| format!("{error}; give --target and --output"))?.triple().into(),
    };
    let module = targets::compile(&triple, &parser::read(&arguments.source)?, arguments.forget_root.as_deref())?;

    let format = if arguments.compact_maps { StackMapFormat::Compact } else { StackMapFormat::Llvm };
    let emitter = Emitter::new().stack_maps(format);
    let Some(output) = &arguments.output else {
        return run::run(&Loader::new().gdb(arguments.gdb).perf_map(arguments.perf_map), &emitter.image(&module)?);
    };
    let bytes = if arguments.assembly { emitter.assembly(&module)?.into() } else { emitter.object(&module)? };
    std::fs::write(output, bytes).map_err(|error| format!("{}: {error}", output.display()).into())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{}: {error}", arguments.source.display());
    ExitCode::FAILURE
}
