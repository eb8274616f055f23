//! The options of every command that prints instructions.

use clap::Args;
use mclower::Notation;

#[derive(Args, Clone, Copy)]
pub(crate) struct NotationOptions {
    /// Put LLVM's tags around operands in text, as in `<reg:r0>` and `<imm:#4>`
    #[arg(long)]
    markup: bool,

    /// Write immediates in hexadecimal where LLVM can
    #[arg(long)]
    print_imm_hex: bool,
}

impl NotationOptions {
    pub(crate) fn get(self) -> Notation {
        Notation::new().markup(self.markup).hexadecimal(self.print_imm_hex)
    }
}
