//! Target triples, as far as they decide the object format and its conventions.

use alloc::string::String;
use core::fmt;

/// The kinds of object file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectFormat {
    /// Linux, the BSDs and bare metal.
    Elf,
    /// Windows.
    Coff,
    /// Apple's systems.
    MachO,
    /// A SPIR-V module, which is one stream of instructions.
    Spirv,
}

/// The error for asking SPIR-V for what only the other formats have.
pub(crate) fn no_sections() -> crate::Error {
    crate::error::unsupported("sections and symbols in SPIR-V")
}

impl fmt::Display for ObjectFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Elf => "ELF",
            Self::Coff => "COFF",
            Self::MachO => "Mach-O",
            Self::Spirv => "SPIR-V",
        })
    }
}

/// A triple such as `aarch64-unknown-linux-gnu`. The vendor may be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple {
    text: String,
    format: ObjectFormat,
}

const APPLE_SYSTEMS: [&str; 8] = ["darwin", "macos", "ios", "tvos", "watchos", "xros", "visionos", "driverkit"];

impl Triple {
    /// Reads a triple. Any text is one; whether a target answers to it is decided later.
    pub fn new(text: &str) -> Self {
        let mut triple = Self { text: text.into(), format: ObjectFormat::Elf };
        triple.format = match text.rsplit('-').next() {
            _ if text.starts_with("spirv") => ObjectFormat::Spirv,
            Some("elf") => ObjectFormat::Elf,
            Some("coff") => ObjectFormat::Coff,
            Some("macho") => ObjectFormat::MachO,
            _ if APPLE_SYSTEMS.iter().any(|system| triple.has(system)) => ObjectFormat::MachO,
            _ if ["windows", "win32", "mingw", "cygwin", "uefi"].iter().any(|system| triple.has(system)) => {
                ObjectFormat::Coff
            }
            _ => ObjectFormat::Elf,
        };
        triple
    }

    /// The triple as written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Its first part.
    pub fn architecture(&self) -> &str {
        self.text.split('-').next().unwrap_or_default()
    }

    /// The format of its objects.
    pub fn format(&self) -> ObjectFormat {
        self.format
    }

    /// Whether it is Windows with GNU's tools and runtime, as in MinGW, rather than Microsoft's.
    pub fn is_gnu_windows(&self) -> bool {
        self.format == ObjectFormat::Coff && ["gnu", "mingw", "cygwin", "cygnus"].iter().any(|name| self.has(name))
    }

    /// What follows `name` in the vendor, system or environment that starts with it: often a version.
    pub(crate) fn part_after(&self, name: &str) -> Option<&str> {
        self.text.split('-').skip(1).find_map(|part| part.strip_prefix(name))
    }

    /// Whether the vendor, system or environment starts with `name`.
    pub fn has(&self, name: &str) -> bool {
        self.part_after(name).is_some()
    }
}
