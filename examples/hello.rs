//! Writes "Hello, world!" as an AArch64 object file.
//!
//! ```sh
//! cargo run --example hello -- hello.o
//! aarch64-linux-gnu-gcc -static hello.o -o hello && qemu-aarch64 hello
//! ```

use mclower::aarch64::{Builder, Frame, reg::X0};
use mclower::{Emitter, MachineModule, Target};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
    let (main, puts) = (module.declare("main"), module.declare("puts"));

    let mut code = Builder::new(module.target());
    code.prologue(Frame::new());
    code.load_address(X0, module.string("Hello, world!"));
    code.call(puts);
    code.load_immediate(X0, 0);
    code.ret();
    module.define(main, code.finish()?)?;

    let path = std::env::args_os().nth(1).unwrap_or_else(|| "hello.o".into());
    Ok(std::fs::write(path, Emitter::new().object(&module)?)?)
}
