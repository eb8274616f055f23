//! `mclower inspect`: an object in, a report on its tables out.

use std::path::PathBuf;

use clap::Args;
use mclower::ObjectFile;

use crate::files::{print, read_bytes};
use crate::report::Failure;

/// Show the stack maps, fault maps and unwind tables of an object, a shared library or a program
#[derive(Args)]
pub(crate) struct Inspect {
    /// The ELF, COFF or Mach-O file, or `-` for standard input
    input: PathBuf,

    /// Print JSON in place of tables
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (bytes, in_file) = (read_bytes(&self.input)?, |error| Failure::in_file(&self.input, &error));
        let file = ObjectFile::parse(&bytes).map_err(in_file)?;
        let inspection = file.inspect().map_err(in_file)?;
        if self.json { print(inspection.json()) } else { print(inspection) }
    }
}
