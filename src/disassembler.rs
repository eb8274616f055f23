//! From bytes back to assembly text.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use mclower_emit::Triple;
use mclower_emit::disassembly::{Decoded, Decoder};
use mclower_emit::isa::{Features, Notation};
use mclower_lowering::{architecture, processor_features};

use crate::Target;
#[cfg(feature = "object-file")]
use crate::{ObjectFile, Result, object_file::Listing};

/// A longer run of prefixes is given in parts.
const MAX_PREFIXES: usize = 4;

/// Turns machine code into the text that LLVM prints for it. Any bytes are either an instruction or not; none is an
/// error.
///
/// ```
/// # #[cfg(feature = "aarch64")] {
/// use mclower::{Disassembler, Target};
///
/// let mut disassembler = Disassembler::new(&Target::new("aarch64-linux-gnu")?);
/// let mut text = String::new();
/// assert_eq!(disassembler.decode(&[0x02, 0x00, 0x00, 0x14], &mut text), Some(4));
/// assert_eq!(text, "b\t#8");
///
/// text.clear();
/// disassembler.decode_at(&[0x02, 0x00, 0x00, 0x14], 0x1000, &mut text);
/// assert_eq!(text, "b\t0x1008");
/// assert_eq!(disassembler.decode(&[0xff; 4], &mut text), None);
/// # }
/// # Ok::<(), mclower::Error>(())
/// ```
pub struct Disassembler {
    target: Target,
    /// Absent for all that the target has.
    features: Option<Features>,
    notation: Notation,
    decoder: Box<dyn Decoder>,
}

impl Disassembler {
    /// A disassembler that knows the instructions of all the target's processors.
    pub fn new(target: &Target) -> Self {
        Self::with_features(target, None)
    }

    /// A disassembler for one processor, with `features` such as `+v8.8a,-neon`. Both go by LLVM's names, and either
    /// may be empty. A name that is not known is ignored, with a warning through the `log` crate.
    pub fn for_processor(target: &Target, cpu: &str, features: &str) -> Self {
        Self::with_features(target, Some(processor_features(target, cpu, features)))
    }

    fn with_features(target: &Target, features: Option<Features>) -> Self {
        Self { target: target.clone(), features, notation: Notation::new(), decoder: new_decoder(target, features) }
    }

    /// Sets how operands are written.
    ///
    /// ```
    /// # #[cfg(feature = "arm")] {
    /// use mclower::{Disassembler, Notation, Target};
    ///
    /// let notation = Notation::new().markup(true).hexadecimal(true);
    /// let mut text = String::new();
    /// Disassembler::new(&Target::new("armv7a-none-eabi")?).notation(notation).decode(&[16, 0, 0x91, 0xe5], &mut text);
    /// assert_eq!(text, "ldr\t<reg:r0>, <mem:[<reg:r1>, <imm:#0x10>]>");
    /// # }
    /// # Ok::<(), mclower::Error>(())
    /// ```
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// The code of a file as `mclower dis` prints it: with symbols, relocations, branch targets and the sites of maps.
    ///
    /// The file is checked here, and the text is made as it is written. [`ObjectFile`] has an example.
    #[cfg(feature = "object-file")]
    pub fn object<'a>(&self, file: &'a ObjectFile<'a>) -> Result<impl fmt::Display + use<'a>> {
        Listing::new(file, self.target.clone(), self.features, self.notation)
    }

    /// The text of a SPIR-V module of either byte order, as `mclower dis` prints it. It needs no target.
    ///
    /// ```
    /// use mclower::{Assembler, Disassembler, Target};
    ///
    /// let module = Assembler::new(&Target::new("spirv64")?).object("%half = OpTypeFloat 16").unwrap();
    /// assert_eq!(Disassembler::spirv(&module)?, "; Version: 1.4\n\t%1 = OpTypeFloat 16\n");
    /// # Ok::<(), mclower::Error>(())
    /// ```
    #[cfg(feature = "spirv")]
    pub fn spirv(module: &[u8]) -> crate::Result<String> {
        mclower_emit::spirv::disassemble(module)
    }

    /// Appends the text of the instruction at the start of `code`, and gives its length. A tab follows the mnemonic.
    /// A prefix such as `lock`, to which a listing gives a line of its own, stands before it.
    pub fn decode(&mut self, code: &[u8], text: &mut String) -> Option<usize> {
        self.step(code, None, text)
    }

    /// As [`decode`](Self::decode) for code that lies at `address`, so that a branch shows the address that it reaches.
    pub fn decode_at(&mut self, code: &[u8], address: u64, text: &mut String) -> Option<usize> {
        self.step(code, Some(address), text)
    }

    /// Forgets the instructions so far. On some targets they change how the next ones are read.
    pub fn restart(&mut self) {
        self.decoder.restart(None);
    }

    fn step(&mut self, code: &[u8], address: Option<u64>, text: &mut String) -> Option<usize> {
        let (start, mut length) = (text.len(), 0);
        loop {
            let (rest, address) = (code.get(length..)?, address.map(|address| address.wrapping_add(length as u64)));
            let Decoded::Instruction { size, .. } = self.decoder.decode(rest, address, self.notation, text) else {
                text.truncate(start);
                return None;
            };
            length += size;
            if length == code.len() || length > MAX_PREFIXES || !self.decoder.starts_with_prefix(rest) {
                return Some(length);
            }
            text.push(' ');
        }
    }
}

pub(crate) fn new_decoder(target: &Target, features: Option<Features>) -> Box<dyn Decoder> {
    (architecture(target).disassembly.decoder)(&Triple::new(target.triple()), features)
}

impl fmt::Debug for Disassembler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Disassembler")
            .field("target", &self.target)
            .field("features", &self.features)
            .finish_non_exhaustive()
    }
}
