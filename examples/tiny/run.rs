//! Runs a program in this process, with the runtime linked into the compiler.

use mclower::image::Image;
use mclower::jit::Loader;

use crate::Result;

/// A process can run only one program, whose module is never dropped.
#[cfg(all(target_os = "linux", any(target_arch = "aarch64", target_arch = "x86_64")))]
#[allow(unsafe_code, reason = "the compiler answers for the code that it has made")]
pub fn run(loader: &Loader, image: &Image) -> Result {
    use mclower::jit::Patch;

    // SAFETY: A program has no constructors, and calls the runtime's functions by their types.
    let module = &*Box::leak(Box::new(unsafe { loader.load(image, tiny_runtime::symbol) }?));
    let patch = |site: tiny_runtime::Site, target: usize| {
        // SAFETY: The only thread is in the runtime, and what a patchpoint calls never calls that.
        unsafe { module.patch(site.address, site.bytes, Patch::Call(target as *const ())) }
    };
    std::panic::set_hook(Box::new(|info| tiny_runtime::fail(info.payload_as_str().unwrap_or_default())));
    // SAFETY: The maps are those of the program, and `tiny_main` takes nothing.
    unsafe {
        tiny_runtime::start(module.stack_maps(), module.fault_maps(), Box::new(patch))?;
        module.function::<extern "C" fn()>("tiny_main")?();
    }
    Ok(())
}

#[cfg(not(all(target_os = "linux", any(target_arch = "aarch64", target_arch = "x86_64"))))]
pub fn run(_: &Loader, _: &Image) -> Result {
    Err("tiny's runtime does not run on this host".into())
}
