//! `mclower as`: assembly text in, an object out.

use std::path::PathBuf;

use clap::Args;
use mclower::{Assembler, Target};

use crate::files::{Output, TextFile, print};
use crate::notation::NotationOptions;
use crate::report::Failure;

/// Assemble GNU-style assembly, or SPIR-V's text, into an object file
#[derive(Args)]
#[command(after_long_help = "Example:
  mclower as hello.s --triple=aarch64-linux-gnu -o hello.o")]
pub(crate) struct Assemble {
    /// The assembly file, or `-` for standard input
    input: PathBuf,

    /// The output file, or `-` for standard output [default: the input with `.o`]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print each label, and each instruction with its bytes, in place of an object
    #[arg(long, conflicts_with = "output")]
    show_encoding: bool,

    /// The target
    #[arg(long)]
    triple: String,

    /// The processor, by LLVM's name
    #[arg(long, value_name = "CPU")]
    mcpu: Option<String>,

    /// Features to add to the processor's or take from them, such as `+v8.8a,-neon`
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,

    /// A folder in which `.include` and `.incbin` look, after the current one
    #[arg(short = 'I', value_name = "FOLDER")]
    include: Vec<PathBuf>,

    #[command(flatten)]
    notation: NotationOptions,
}

impl Assemble {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let target = Target::new(&self.triple).map_err(Failure::plain)?;
        if let Some(cpu) = &self.mcpu {
            mclower_lowering::architecture(&target).isa.require_processor(cpu).map_err(Failure::plain)?;
        }
        let assembler = Assembler::for_processor(&target, &self.mcpu.unwrap_or_default(), &self.mattr.join(","));
        let assembler = self.include.iter().fold(assembler.include_folder("."), Assembler::include_folder);
        let input = TextFile::read(&self.input)?;
        if self.show_encoding {
            let mut listing = String::new();
            let outcome = assembler.notation(self.notation.get()).encodings(&input.text, &mut listing);
            print(listing)?;
            return outcome.map_err(|errors| Failure::in_text(&input, errors));
        }
        let output = Output::choose(self.output.as_deref(), &self.input, "o")?;
        output.write(&assembler.object(&input.text).map_err(|errors| Failure::in_text(&input, errors))?)
    }
}
