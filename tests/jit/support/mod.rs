//! Makes and loads modules for the processor that runs the tests.
#![allow(dead_code, unused_imports, reason = "each test program uses a part")]

#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
mod host;

use mclower::image::Image;
use mclower::ir::{Data, Global, Variable};
use mclower::jit::{self, LoadedModule, Loader};
use mclower::{Assembler, Emitter, MachineModule, Result};

pub use self::host::*;

/// Whether `tests/jit/emulate` has built the tests.
pub const IS_EMULATED: bool = option_env!("MCLOWER_EMULATED").is_some();

pub fn module() -> MachineModule {
    MachineModule::new(jit::host().unwrap())
}

pub fn define(module: &mut MachineModule, name: &str, write: impl FnOnce(&mut Builder, &mut MachineModule)) -> Global {
    let (global, mut code) = (module.declare(name), Builder::new(module.target()));
    write(&mut code, module);
    module.define(global, code.finish().unwrap()).unwrap();
    global
}

/// Defines a function that calls `callee` from a frame of its own, and gives its result.
pub fn define_caller(module: &mut MachineModule, name: &str, callee: &str) -> Global {
    define(module, name, |code, module| {
        code.prologue(Frame::new());
        code.call(module.declare(callee));
        code.ret();
    })
}

pub fn define_constant_function(module: &mut MachineModule, name: &str, value: i64) -> Global {
    define(module, name, |code, _| {
        code.load_immediate(RESULT, value);
        code.ret();
    })
}

pub fn define_zeros(module: &mut MachineModule, name: &str, size: u64) -> Global {
    let (global, mut data) = (module.declare(name), Data::new());
    data.push_zeros(size);
    module.define(global, Variable::mutable(data)).unwrap();
    global
}

pub fn image(module: &MachineModule) -> Image {
    Emitter::new().image(module).unwrap()
}

pub fn assemble(text: &str) -> Image {
    Assembler::new(&jit::host().unwrap()).image(text).unwrap()
}

/// Loads an image, whose outside symbols are these or else those of the process.
pub fn load_with(loader: &Loader, image: &Image, symbols: &[(&str, *const ())]) -> Result<LoadedModule> {
    let given = |name: &str| symbols.iter().find(|symbol| symbol.0 == name).map(|symbol| symbol.1);
    // SAFETY: Each test answers for its module.
    unsafe { loader.load(image, |name| given(name).or_else(|| jit::process_symbol(name))) }
}

pub fn load(image: &Image, symbols: &[(&str, *const ())]) -> LoadedModule {
    load_with(&Loader::new(), image, symbols).unwrap()
}

/// Calls a function that takes at most one word.
pub fn call(module: &LoadedModule, name: &str, argument: i64) -> i64 {
    // SAFETY: The tests' functions have this type, or ignore a part of it.
    unsafe { module.function::<extern "C-unwind" fn(i64) -> i64>(name).unwrap()(argument) }
}

pub fn address(module: &LoadedModule, name: &str) -> usize {
    module.symbol(name).unwrap().addr()
}

/// What the system lets the process do with an address, such as `r-x`.
pub fn protection(address: usize) -> Option<String> {
    std::fs::read_to_string("/proc/self/maps").unwrap().lines().find_map(|line| {
        let (range, rest) = line.split_once(' ')?;
        let (start, end) = range.split_once('-')?;
        let [start, end] = [start, end].map(|number| usize::from_str_radix(number, 16).unwrap());
        (start..end).contains(&address).then(|| rest[..3].into())
    })
}

pub extern "C" fn twice(number: i64) -> i64 {
    2 * number
}
