//! The `mclower` command.

mod assemble;
mod dis;
mod emit;
mod files;
mod inspect;
mod notation;
mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A short run spends a third of its time on page faults. This allocator takes its memory in huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A machine-code backend: register-allocated instructions in, objects and assembly out.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Emit(emit::Emit),
    As(assemble::Assemble),
    Dis(dis::Dis),
    Inspect(inspect::Inspect),
}

fn main() -> ExitCode {
    report::show_warnings();
    let outcome = match Arguments::parse().command {
        Command::Emit(command) => command.run(),
        Command::As(command) => command.run(),
        Command::Dis(command) => command.run(),
        Command::Inspect(command) => command.run(),
    };
    outcome.map_or_else(report::Failure::show, |()| ExitCode::SUCCESS)
}
