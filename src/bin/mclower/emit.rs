//! `mclower emit`: MIR in, an object or assembly out.

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::time::Instant;

use clap::{Args, ValueEnum};
use mclower::{Emitter, RelocationModel, StackMapFormat, mir};

use crate::files::{Output, TextFile, can_be_read_again};
use crate::notation::NotationOptions;
use crate::report::{self, Failure};

/// Lower LLVM's final MIR to an object file or to assembly
///
/// The triple, CPU and features come from the module. The relocation model and the section options are not recorded in
/// MIR, so give those that llc was given.
#[derive(Args)]
#[command(after_long_help = "Example:
  clang -O2 -fPIC --target=aarch64-linux-gnu -S -emit-llvm hello.c
  llc --relocation-model=pic -stop-after=unpack-mi-bundles hello.ll -o hello.mir
  mclower emit hello.mir -o hello.o")]
pub(crate) struct Emit {
    /// The MIR file, or `-` for standard input
    input: PathBuf,

    /// The output file, or `-` for standard output [default: the input with `.o` or `.s`]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What to write
    #[arg(long, value_enum, default_value_t = FileType::Obj)]
    filetype: FileType,

    /// The target, for MIR that names none or in place of the one that it names
    #[arg(long)]
    triple: Option<String>,

    /// Where the code may be loaded
    #[arg(long, value_enum, value_name = "MODEL", default_value_t = Model::Pic)]
    relocation_model: Model,

    /// Give each function a section of its own
    #[arg(long)]
    function_sections: bool,

    /// Give each variable a section of its own
    #[arg(long)]
    data_sections: bool,

    /// How to store stack maps
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t = MapFormat::Llvm)]
    stack_maps: MapFormat,

    /// The most threads to use; 0 means one for each core. The output is the same for any number
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: usize,

    /// Print the time of reading, emitting and writing on standard error
    #[arg(long)]
    time_phases: bool,

    #[command(flatten)]
    notation: NotationOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FileType {
    /// An object file
    Obj,
    /// GNU-style assembly
    Asm,
}

#[derive(Clone, Copy, ValueEnum)]
enum Model {
    /// At any address
    Pic,
    /// At the address that the linker gives it
    Static,
}

#[derive(Clone, Copy, ValueEnum)]
enum MapFormat {
    /// Version 3 of LLVM's format, in `.llvm_stackmaps`
    Llvm,
    /// The same information in far less room, in `mclower_stackmaps`
    Compact,
}

impl Emit {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let extension = if self.filetype == FileType::Obj { "o" } else { "s" };
        let output = Output::choose(self.output.as_deref(), &self.input, extension)?;
        let (kept, mir) = self.phase("read", || {
            let input = TextFile::read(&self.input)?;
            let reader = mir::Reader::new().threads(self.threads);
            let reader = self.triple.iter().fold(reader, |reader, triple| reader.triple(triple));
            let mir = reader.read(&input.text).map_err(|error| Failure::in_text(&input, [error]))?;
            // Only an error needs the text again, and emitting can reuse its memory.
            let kept = (!can_be_read_again(&self.input)).then_some(input);
            // The process is about to end, which frees the module faster.
            Ok((kept, ManuallyDrop::new(mir)))
        })?;
        let bytes = self.phase("emit", || {
            let (emitter, module) = (self.emitter(), mir.module());
            let emitted = match self.filetype {
                FileType::Obj => emitter.object(module),
                FileType::Asm => emitter.assembly(module).map(String::into_bytes),
            };
            emitted.or_else(|first| {
                let input = kept.map_or_else(|| TextFile::read(&self.input), Ok)?;
                let all = emitter.verify(module).err().unwrap_or_else(|| vec![first]);
                Err(Failure::in_text(&input, all.into_iter().map(|error| mir.locate(error, &input.text))))
            })
        })?;
        self.phase("write", || output.write(&bytes))
    }

    fn emitter(&self) -> Emitter {
        let model = match self.relocation_model {
            Model::Pic => RelocationModel::Pic,
            Model::Static => RelocationModel::Static,
        };
        let stack_maps = match self.stack_maps {
            MapFormat::Llvm => StackMapFormat::Llvm,
            MapFormat::Compact => StackMapFormat::Compact,
        };
        Emitter::new()
            .threads(self.threads)
            .notation(self.notation.get())
            .stack_maps(stack_maps)
            .relocation_model(model)
            .function_sections(self.function_sections)
            .data_sections(self.data_sections)
    }

    fn phase<T>(&self, name: &str, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        let start = Instant::now();
        let result = work()?;
        if self.time_phases {
            report::line(format_args!("{name} {:.3} ms", start.elapsed().as_secs_f64() * 1000.0));
        }
        Ok(result)
    }
}
