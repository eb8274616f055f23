//! `mclower dis`: bytes in, assembly text out.

use std::path::PathBuf;

use clap::Args;
use mclower::{Disassembler, ObjectFile, Target};
use mclower_emit::error::{self, Locate};

use crate::files::{TextFile, print, read_bytes};
use crate::notation::NotationOptions;
use crate::report::Failure;

/// Disassemble an object, a shared library, a program, or instructions written in hexadecimal
#[derive(Args)]
pub(crate) struct Dis {
    /// The ELF, COFF, Mach-O or SPIR-V file, or `-` for standard input
    input: PathBuf,

    /// Read one instruction a line, such as `0x1f 0x20 0x03 0xd5`, and print its text or `<unknown>`
    #[arg(long, requires = "triple")]
    hex: bool,

    /// The target [default: the one that the object names]
    #[arg(long)]
    triple: Option<String>,

    /// The processor, by LLVM's name [default: for an object, all that the target has]
    #[arg(long, value_name = "CPU")]
    mcpu: Option<String>,

    /// Features to add to the processor's or take from them, such as `+v8.8a,-neon`
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,

    #[command(flatten)]
    notation: NotationOptions,
}

impl Dis {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self.triple.as_deref().map(Target::new).transpose().map_err(Failure::plain)? {
            Some(target) if self.hex => print(decode_lines(
                self.for_processor(&target)?.notation(self.notation.get()),
                &TextFile::read(&self.input)?,
            )?),
            target => self.object(target),
        }
    }

    fn object(&self, target: Option<Target>) -> Result<(), Failure> {
        let (bytes, in_file) = (read_bytes(&self.input)?, |error| Failure::in_file(&self.input, &error));
        #[cfg(feature = "spirv")]
        if self.is_for_spirv(target.as_ref(), &bytes) {
            return print(Disassembler::spirv(&bytes).map_err(in_file)?);
        }
        let file = ObjectFile::parse(&bytes).map_err(in_file)?;
        let target = target.map_or_else(|| file.target(), Ok).map_err(in_file)?;
        let names_a_processor = self.mcpu.is_some() || !self.mattr.is_empty();
        let disassembler = if names_a_processor { self.for_processor(&target)? } else { Disassembler::new(&target) };
        print(disassembler.notation(self.notation.get()).object(&file).map_err(in_file)?)
    }

    /// A file that only its name or the triple calls SPIR-V is told that its magic number is wrong.
    #[cfg(feature = "spirv")]
    fn is_for_spirv(&self, target: Option<&Target>, bytes: &[u8]) -> bool {
        match target {
            Some(target) => target.format() == mclower::ObjectFormat::Spirv,
            None => mclower_emit::spirv::is_module(bytes) || self.input.extension() == Some("spv".as_ref()),
        }
    }

    fn for_processor(&self, target: &Target) -> Result<Disassembler, Failure> {
        let cpu = self.mcpu.as_deref().unwrap_or_default();
        mclower_lowering::architecture(target).isa.require_processor(cpu).map_err(Failure::plain)?;
        Ok(Disassembler::for_processor(target, cpu, &self.mattr.join(",")))
    }
}

/// One line of text for each line that has bytes.
fn decode_lines(mut disassembler: Disassembler, input: &TextFile) -> Result<String, Failure> {
    let (mut text, mut code, mut faults) = (String::new(), Vec::new(), Vec::new());
    for line in input.text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        code.clear();
        let bytes = line.split_once('#').map_or(line, |(before_comment, _)| before_comment);
        for word in bytes.split(|c: char| c.is_whitespace() || ",[]".contains(c)).filter(|word| !word.is_empty()) {
            let Some(byte) = hex_byte(word) else {
                faults.push(word);
                break;
            };
            code.push(byte);
        }
        if code.is_empty() {
            continue;
        }
        let start = text.len();
        disassembler.restart();
        if disassembler.decode(&code, &mut text) != Some(code.len()) {
            text.replace_range(start.., "<unknown>");
        }
        text.push('\n');
    }
    let explain = |word: &str| {
        let start = word.as_ptr().addr() - input.text.as_ptr().addr();
        let fault = error::syntax("expected a byte in hexadecimal, such as `0x1f`");
        fault.at_span(start..start + word.len()).in_text(&input.text)
    };
    if faults.is_empty() { Ok(text) } else { Err(Failure::in_text(input, faults.into_iter().map(explain))) }
}

fn hex_byte(word: &str) -> Option<u8> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
    u8::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 2 && !digits.starts_with('+'))
}
