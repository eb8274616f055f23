//! The version of SPIR-V that a module is written in.

use core::fmt;

use crate::{Result, Triple, error};

/// One of the versions from 1.0 to 1.6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    minor: u8,
}

impl Version {
    /// What LLVM writes when the triple names no version.
    pub const DEFAULT: Self = Self { minor: 4 };

    /// Version 1.`minor`, if there is one.
    pub const fn with_minor(minor: u8) -> Option<Self> {
        if minor <= 6 { Some(Self { minor }) } else { None }
    }

    /// The number after the dot.
    pub const fn minor(self) -> u8 {
        self.minor
    }

    /// The version that a triple names, as `spirv64v1.2` and `spirv1.6` do, or that its version of Vulkan implies.
    pub fn of_triple(triple: &Triple) -> Result<Option<Self>> {
        let rest = triple.architecture().trim_start_matches("spirv");
        let named = ["32", "64"].iter().find_map(|bits| rest.strip_prefix(bits)).unwrap_or(rest);
        let minor = match (named.trim_start_matches('v'), triple.part_after("vulkan")) {
            ("", None | Some("")) => return Ok(None),
            ("", Some("1.0")) => 0,
            ("", Some("1.1")) => 3,
            ("", Some("1.2")) => 5,
            ("", Some("1.3" | "1.4")) => 6,
            ("", Some(other)) => return Err(error::unknown("version of Vulkan", other, None)),
            (named, _) => return Self::parse(named).map(Some),
        };
        Ok(Some(Self { minor }))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let minor = text.strip_prefix("1.").and_then(|minor| minor.parse().ok());
        minor.and_then(Self::with_minor).ok_or_else(|| error::unknown("version of SPIR-V", text, None))
    }

    pub(super) fn from_word(word: u32) -> Result<Self> {
        let known = if let [0, 1, minor, 0] = word.to_be_bytes() { Self::with_minor(minor) } else { None };
        known.ok_or_else(|| error::unknown("version of SPIR-V", format_args!("{word:#010x}"), None))
    }

    pub(super) fn word(self) -> u32 {
        u32::from_be_bytes([0, 1, self.minor, 0])
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
