//! What the loader asks of the operating system and of its unwinder.

// On any other host it is `host.rs`, which refuses all.
#[cfg_attr(
    all(
        target_os = "linux",
        target_env = "gnu",
        target_endian = "little",
        target_pointer_width = "64",
        any(target_arch = "aarch64", target_arch = "x86_64"),
    ),
    path = "linux.rs"
)]
mod host;

pub(super) use self::host::*;

/// What can be done with a page that is no longer writable.
#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Execute,
}
