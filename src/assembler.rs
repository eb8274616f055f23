//! From assembly text to objects.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::asm::{EncodingStreamer, Parser};
use mclower_emit::error::{self, Locate};
use mclower_emit::isa::{Features, Notation};
use mclower_emit::object::{Image, ObjectStreamer};
use mclower_emit::{Context, Output, Streamer, Triple};
use mclower_lowering::{architecture, processor_features};

use crate::{Error, Result, Target};

/// About how much of a compiler's text comes with each instruction in it.
const BYTES_PER_INSTRUCTION: usize = 26;

/// Assembles GNU-style text, or SPIR-V's. It holds only settings, so one assembler serves any number of texts and
/// threads.
///
/// Every bad statement gives an error with its line and column.
///
/// ```
/// # #[cfg(feature = "aarch64")] {
/// use mclower::{Assembler, Target};
///
/// let assembler = Assembler::new(&Target::new("aarch64-linux-gnu")?);
/// let object = assembler.object("twice: add x0, x0, x0\n ret").unwrap();
/// assert!(object.starts_with(b"\x7fELF"));
///
/// let errors = assembler.object("nop\n rett").unwrap_err();
/// assert_eq!(errors[0].to_string(), "2:2: unknown instruction `rett`; did you mean `ret`?");
/// # }
/// # Ok::<(), mclower::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assembler {
    target: Target,
    features: Features,
    notation: Notation,
    #[cfg(feature = "std")]
    include_folders: Vec<std::path::PathBuf>,
}

impl Assembler {
    /// An assembler for the target's default processor. The text can ask for more, as with `.arch`.
    pub fn new(target: &Target) -> Self {
        Self::for_processor(target, "", "")
    }

    /// An assembler for one processor, with `features` such as `+v8.8a,-neon`. Both go by LLVM's names, and either
    /// may be empty. A name that is not known is ignored, with a warning through the `log` crate.
    pub fn for_processor(target: &Target, cpu: &str, features: &str) -> Self {
        Self {
            target: target.clone(),
            features: processor_features(target, cpu, features),
            notation: Notation::new(),
            #[cfg(feature = "std")]
            include_folders: Vec::new(),
        }
    }

    /// Adds a folder in which `.include` and `.incbin` look. Without one, the text can read no files; with one, it can
    /// read any file by its path.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn include_folder(mut self, folder: impl Into<std::path::PathBuf>) -> Self {
        self.include_folders.push(folder.into());
        self
    }

    /// Sets how [`encodings`](Self::encodings) writes operands.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// The bytes of an object file.
    pub fn object(&self, text: &str) -> Result<Vec<u8>, Vec<Error>> {
        #[cfg(feature = "spirv")]
        if let Some(triple) = self.spirv_triple() {
            return mclower_emit::spirv::assemble(text, &triple, None);
        }
        self.assemble(text, None)?.to_file().map_err(|error| alloc::vec![error])
    }

    /// The sections, with their bytes and relocations, as for loading them. SPIR-V has none.
    pub fn image(&self, text: &str) -> Result<crate::image::Image, Vec<Error>> {
        Ok(crate::image::Image::new(self.assemble(text, None)?, Default::default()))
    }

    /// Appends a line to `listing` for each label, and for each good instruction with its bytes.
    pub fn encodings(&self, text: &str, listing: &mut String) -> Result<(), Vec<Error>> {
        #[cfg(feature = "spirv")]
        if let Some(triple) = self.spirv_triple() {
            return mclower_emit::spirv::assemble(text, &triple, Some(listing)).map(drop);
        }
        self.assemble(text, Some(listing)).map(drop)
    }

    /// SPIR-V has no directives, symbols or layout, and so a parser of its own.
    #[cfg(feature = "spirv")]
    fn spirv_triple(&self) -> Option<Triple> {
        (self.target.format() == crate::ObjectFormat::Spirv).then(|| Triple::new(self.target.triple()))
    }

    fn assemble(&self, text: &str, listing: Option<&mut String>) -> Result<Image, Vec<Error>> {
        let mut context = Context::new(architecture(&self.target), Triple::new(self.target.triple()));
        (context.features, context.notation) = (self.features, self.notation);
        let mut parser = self.parser(&context).map_err(|error| alloc::vec![error])?;
        let mut object = ObjectStreamer::new(&mut context).map_err(|error| alloc::vec![error])?;
        object.reserve(&mut context, text.len() / BYTES_PER_INSTRUCTION);
        let mut read = |streamer: &mut dyn Streamer| parser.file(&mut Output { context: &mut context, streamer }, text);
        let mut faults = match listing {
            Some(listing) => read(&mut EncodingStreamer::new(&mut object, listing)),
            None => read(&mut object),
        };
        if faults.is_empty() {
            match object.finish(context) {
                Ok(image) => return Ok(image),
                Err(error) => faults = error::split(error),
            }
        }
        let place = |error: Error| match error.origin() {
            Some(origin) => error.without_operand().at_span(parser.statement_span(text, origin.index as usize)),
            None => error,
        };
        Err(error::all_in_text(faults.into_iter().map(place).collect(), text))
    }

    fn parser(&self, context: &Context) -> Result<Parser> {
        let parser = Parser::new(context)?;
        #[cfg(feature = "std")]
        if !self.include_folders.is_empty() {
            let folders = self.include_folders.clone();
            return Ok(parser.with_includes(Box::new(move |name| read_included(&folders, name))));
        }
        Ok(parser)
    }
}

/// Reads no more than it takes to pass the limit, so that an endless file is refused too.
#[cfg(feature = "std")]
fn read_included(folders: &[std::path::PathBuf], name: &str) -> Result<Vec<u8>> {
    use std::io::Read;

    let path = folders.iter().map(|folder| folder.join(name)).find(|path| path.exists());
    let (path, mut bytes) = (path.ok_or_else(|| error::unknown("file", name, None))?, Vec::new());
    std::fs::File::open(&path)
        .and_then(|file| file.take(mclower_emit::asm::MAX_EXPANSION + 1).read_to_end(&mut bytes))
        .map_err(|fault| error::invalid(format_args!("cannot read {}: {fault}", path.display())))?;
    Ok(bytes)
}
