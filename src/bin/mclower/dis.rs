//! `mclower dis`: bytes in, assembly text out.

use std::path::PathBuf;

use clap::Args;
use mclower::{Disassembler, Target};
use mclower_emit::error::{self, Locate};

use crate::files::{Output, TextFile};
use crate::report::Failure;

/// Disassemble instructions written in hexadecimal
#[derive(Args)]
pub(crate) struct Dis {
    /// The file, or `-` for standard input
    input: PathBuf,

    /// Read one instruction a line, such as `0x1f 0x20 0x03 0xd5`, and print its text or `<unknown>`
    #[arg(long, required = true)]
    hex: bool,

    /// The target
    #[arg(long)]
    triple: String,

    /// The processor, by LLVM's name
    #[arg(long, value_name = "CPU")]
    mcpu: Option<String>,

    /// Features to add to the processor's or take from them, such as `+v8.8a,-neon`
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
}

impl Dis {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let target = Target::new(&self.triple).map_err(Failure::plain)?;
        let text = decode_lines(self.for_processor(&target), &TextFile::read(&self.input)?)?;
        Output::Standard.write(text.as_bytes())
    }

    fn for_processor(&self, target: &Target) -> Disassembler {
        Disassembler::for_processor(target, self.mcpu.as_deref().unwrap_or_default(), &self.mattr.join(","))
    }
}

/// One line of text for each line that has bytes.
fn decode_lines(mut disassembler: Disassembler, input: &TextFile) -> Result<String, Failure> {
    let (mut text, mut code, mut faults) = (String::new(), Vec::new(), Vec::new());
    for line in input.text.trim_start_matches('\u{feff}').lines() {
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
