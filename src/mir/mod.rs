//! MIR text: what LLVM 22 writes just before its AsmPrinter, and short files written by hand.
//!
//! ```
//! # #[cfg(feature = "aarch64")] {
//! use mclower::mir;
//!
//! let text = "
//! name: answer
//! body: |
//!   $w0 = MOVZWi 42, 0
//!   RET $lr
//! ";
//! let module = mir::Reader::new().triple("aarch64-linux-gnu").read(text)?.into_module();
//! assert!(module.find("answer").is_some());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cursor;
mod keywords;
mod llvm;
mod machine;
mod mentions;
mod print;
mod scope;
mod source;
mod yaml;

use alloc::string::String;

use mclower_emit::error::Locate;
use mclower_emit::{Error, Result};
use mclower_lowering::ir::MachineModule;

use mclower_lowering::Workers;
pub use print::print;
use source::Source;

/// Less than this is read in about the time that a thread takes to start.
const BYTES_PER_THREAD: usize = 256 << 10;

/// Reads MIR text into a module.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    triple: Option<String>,
    threads: usize,
}

impl Reader {
    /// A reader that takes the target from the text and uses all cores.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the target, for text that names none or in place of the one that it names.
    #[must_use]
    pub fn triple(self, triple: &str) -> Self {
        Self { triple: Some(triple.into()), ..self }
    }

    /// Sets the most threads to use; 0 is one for each core. The module, or the error, is the same for any number.
    ///
    /// Small texts are read on the calling thread, as are all texts without the `std` feature.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Reads `text`. An error has the span, line and column of the fault.
    pub fn read(&self, text: &str) -> Result<Mir> {
        let _span = tracing::info_span!("read", bytes = text.len()).entered();
        let workers = Workers::new(self.threads, text.len() / BYTES_PER_THREAD);
        let module = Source::open(text, self.triple.as_deref(), &workers).and_then(|source| source.read(&workers));
        module.map(|module| Mir { module }).map_err(|error| error.at_span(0..0).in_text(text))
    }
}

/// A module that was read from text.
#[derive(Clone, Debug)]
pub struct Mir {
    module: MachineModule,
}

impl Mir {
    /// The module.
    pub fn module(&self) -> &MachineModule {
        &self.module
    }

    /// The module, to change or keep.
    pub fn into_module(self) -> MachineModule {
        self.module
    }

    /// Gives an error that arose from the module its span, line and column in `text`, which the module was read from.
    ///
    /// The place is the operand, the instruction or the global, as far as the error tells, and otherwise the start.
    pub fn locate(&self, error: Error, text: &str) -> Error {
        // Errors are rare, so the faulty function is read again where a place for every operand could have been kept.
        let source = Source::open(text, Some(self.module.target().triple()), &Workers::new(1, 0));
        let span = source.ok().and_then(|source| source.place_of(&error));
        error.at_span(span.unwrap_or(0..0)).in_text(text)
    }
}
