//! Loads code into this process, on x86-64 and AArch64 Linux with glibc. On other hosts [`host`] and [`Loader::load`]
//! give an error.
//!
//! ```
//! # #[cfg(all(feature = "x86_64", target_arch = "x86_64", target_os = "linux", target_env = "gnu"))] {
//! use mclower::jit::{self, Loader};
//! use mclower::x86_64::{Builder, reg::RDI};
//! use mclower::{Emitter, MachineModule};
//!
//! extern "C" fn twice(number: i64) -> i64 {
//!     2 * number
//! }
//!
//! let mut module = MachineModule::new(jit::host()?);
//! let answer = module.declare("answer");
//! let mut code = Builder::new(module.target());
//! code.load_immediate(RDI, 21);
//! code.tail_call(module.declare("twice"));
//! module.define(answer, code.finish()?)?;
//!
//! let image = Emitter::new().image(&module)?;
//! // SAFETY: The module calls `twice` by its type, and `answer` has the type given here.
//! let loaded = unsafe { Loader::new().load(&image, |name| (name == "twice").then_some(twice as *const ()))? };
//! let answer: extern "C" fn() -> i64 = unsafe { loaded.function("answer")? };
//! assert_eq!(answer(), 42);
//! # }
//! # Ok::<(), mclower::Error>(())
//! ```
#![allow(unsafe_code, reason = "running code is what this module is for")]

mod aarch64;
mod gdb;
mod layout;
mod link;
mod module;
mod pages;
mod perf;
mod relocation;
mod system;
mod x86_64;

use mclower_emit::error;

pub use self::module::{LoadedModule, Patch};
use self::relocation::Machine;
use crate::image::Image;
use crate::{ObjectFormat, Result, Target};

/// The target of the modules that this process can load.
pub fn host() -> Result<Target> {
    Target::new(machine()?.triple)
}

/// The address of a symbol that this program or one of its shared libraries exports, such as `puts`. As the resolver
/// of [`Loader::load`], it gives a module all that a linked program would have.
pub fn process_symbol(name: &str) -> Option<*const ()> {
    system::find_symbol(&std::ffi::CString::new(name).ok()?)
}

fn machine() -> Result<&'static Machine> {
    match std::env::consts::ARCH {
        "aarch64" if system::IS_SUPPORTED => Ok(&aarch64::MACHINE),
        "x86_64" if system::IS_SUPPORTED => Ok(&x86_64::MACHINE),
        _ => Err(error::unsupported("loading code on this host; it takes x86-64 or AArch64 Linux with glibc")),
    }
}

/// Loads images. It holds only settings, so one loader serves any number of images and threads.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    gdb: bool,
    perf_map: bool,
}

impl Loader {
    /// A loader that tells only the unwinder of its code.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tells gdb of each module's names, frames and lines. That takes an object file in memory for each module.
    #[must_use]
    pub fn gdb(mut self, announce: bool) -> Self {
        self.gdb = announce;
        self
    }

    /// Appends each module's functions to `/tmp/perf-PID.map`, from which `perf report` takes their names.
    #[must_use]
    pub fn perf_map(mut self, write: bool) -> Self {
        self.perf_map = write;
        self
    }

    /// Copies `image` into fresh memory, links it, registers its unwind tables, and runs its constructors. One image
    /// can be loaded any number of times.
    ///
    /// `resolve` is asked once for each symbol that the image uses and does not define. `None` is an error unless the
    /// symbol is weak. After an error nothing is left mapped or registered.
    ///
    /// # Safety
    ///
    /// This is like opening a shared library. The constructors run now and the destructors on drop, and the unwinder
    /// trusts the tables. Each address from `resolve` must be what the code takes it for, for as long as it is used.
    pub unsafe fn load(
        &self,
        image: &Image,
        mut resolve: impl FnMut(&str) -> Option<*const ()>,
    ) -> Result<LoadedModule> {
        let _span = tracing::debug_span!("load").entered();
        let (machine, context) = (machine()?, image.object().context());
        if context.triple.format() != ObjectFormat::Elf || context.architecture.elf.machine != machine.number {
            let triple = context.triple.as_str().escape_debug();
            return Err(error::invalid(format_args!("the module is for {triple}, and this is {}", machine.triple)));
        }
        // SAFETY: The caller has promised the same.
        unsafe { LoadedModule::new(self, machine, image.object(), &mut resolve) }
    }
}
