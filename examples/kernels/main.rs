//! A compiler for a small language of GPU kernels. `README.md` describes the language.
//!
//! ```text
//! source → parser → kernel → targets/* → MachineModule → a module that a driver loads
//! ```
#![allow(unreachable_pub, reason = "a program exports nothing")]

#[path = "../common/mod.rs"]
mod common;
mod kernel;
mod parser;
mod targets;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use mclower::Emitter;

use crate::common::Result;
use crate::targets::Platform;

/// Compiles a kernel for a GPU.
#[derive(Parser)]
struct Arguments {
    /// The kernel
    source: PathBuf,
    /// Where the module goes
    #[arg(short, long)]
    output: PathBuf,
    /// What will run it
    #[arg(long)]
    target: Platform,
    /// Write assembly text instead of a binary
    #[arg(short = 'S', long)]
    assembly: bool,
}

fn run(arguments: &Arguments) -> Result {
    // Names borrow from the source until the compiler ends.
    let source = std::fs::read_to_string(&arguments.source)?.leak();
    let module = arguments.target.compile(&parser::parse(source)?)?;
    let emitter = Emitter::new();
    let bytes = if arguments.assembly { emitter.assembly(&module)?.into() } else { emitter.object(&module)? };
    std::fs::write(&arguments.output, bytes).map_err(|error| format!("{}: {error}", arguments.output.display()).into())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{}: {error}", arguments.source.display());
    ExitCode::FAILURE
}
