//! SPIR-V: its grammar, and its modules as words and as text.
//!
//! An [`Inst`](crate::Inst) of this target has SPIR-V's own opcode number, and one `Operand::Imm` from 0 to `u32::MAX`
//! for each word that follows the opcode, in the order of the binary: the result's type, the result, then the rest.
//! A 64-bit number is two operands, the low word first, and a string is its [`string_words`].

mod architecture;
mod decode;
mod grammar;
mod lexer;
mod number;
mod parser;
mod printer;
mod reader;
mod signature;
mod string;
mod version;
mod writer;

pub use architecture::{ARCHITECTURE_32, ARCHITECTURE_64};
pub use grammar::{Entry, Enumerant, Kind, Param, Repeat, Slot, enums, op};
pub use number::float_bits;
pub use parser::assemble;
pub use printer::TextWriter;
pub use reader::{InstructionDecoder, disassemble, is_module};
pub use signature::Signature;
pub use string::{read_string, string_words};
pub use version::Version;
pub use writer::BinaryWriter;

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;
const VERSION_COMMENT: &str = "; Version: ";

fn refuse_statement() -> crate::Result<()> {
    Err(crate::error::unsupported("symbols and directives in SPIR-V, which has only instructions"))
}
