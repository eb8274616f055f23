//! What the loader asks of the operating system and of its unwinder.

cfg_select! {
    all(
        target_os = "linux",
        target_env = "gnu",
        target_endian = "little",
        target_pointer_width = "64",
        any(target_arch = "aarch64", target_arch = "x86_64"),
    ) => {
        mod linux;
        pub(super) use self::linux::*;
    }
    _ => {
        mod unsupported;
        pub(super) use self::unsupported::*;
    }
}

/// What can be done with a page that is no longer writable.
#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Execute,
}
