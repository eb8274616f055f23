//! Apple's platforms and their versions.

use core::fmt;

use object::macho::*;

use crate::{Result, Triple, error};

/// The version of one of Apple's systems or SDKs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    major: u16,
    minor: u8,
    patch: u8,
}

impl Version {
    pub(crate) const fn of(major: u16, minor: u8) -> Self {
        Self { major, minor, patch: 0 }
    }

    /// The version that has these parts. Those that are left out are 0, and Mach-O has no room for a fourth.
    pub fn new(parts: &[u32]) -> Result<Self> {
        let part = |index: usize, most: u16| match parts.get(index).copied().unwrap_or(0) {
            part if part <= most.into() => Ok(part),
            part => Err(error::out_of_range("this part of a version", part, format_args!("0 to {most}"))),
        };
        Ok(Self { major: part(0, u16::MAX)? as u16, minor: part(1, 255)? as u8, patch: part(2, 255)? as u8 })
    }

    /// As a load command holds it.
    pub(crate) fn packed(self) -> u32 {
        u32::from(self.major) << 16 | u32::from(self.minor) << 8 | u32::from(self.patch)
    }
}

/// As directives write it.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.major, self.minor)?;
        if self.patch == 0 { Ok(()) } else { write!(f, ", {}", self.patch) }
    }
}

/// A `PLATFORM_` number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform(pub u32);

/// The names in `.build_version`, in the order of their numbers, which start at 1.
const PLATFORM_NAMES: [&str; 12] = [
    "macos",
    "ios",
    "tvos",
    "watchos",
    "bridgeos",
    "macCatalyst",
    "iossimulator",
    "tvossimulator",
    "watchossimulator",
    "driverkit",
    "xros",
    "xrsimulator",
];

/// The load command and the directive that a platform had before `LC_BUILD_VERSION`.
pub(crate) struct OldCommand {
    platform: Platform,
    pub(crate) command: u32,
    pub(crate) directive: &'static str,
    /// The first version whose tools read the new one.
    until: Version,
}

const OLD_COMMANDS: [OldCommand; 4] = {
    const fn old(platform: u32, command: u32, directive: &'static str, until: Version) -> OldCommand {
        OldCommand { platform: Platform(platform), command, directive, until }
    }
    [
        old(PLATFORM_MACOS, LC_VERSION_MIN_MACOSX, "macosx_version_min", Version::of(10, 14)),
        old(PLATFORM_IOS, LC_VERSION_MIN_IPHONEOS, "ios_version_min", Version::of(12, 0)),
        old(PLATFORM_TVOS, LC_VERSION_MIN_TVOS, "tvos_version_min", Version::of(12, 0)),
        old(PLATFORM_WATCHOS, LC_VERSION_MIN_WATCHOS, "watchos_version_min", Version::of(5, 0)),
    ]
};

/// The systems in triples, each with its platform on a device and in the simulator.
const SYSTEMS: [(&str, u32, u32); 10] = [
    ("macosx", PLATFORM_MACOS, PLATFORM_MACOS),
    ("macos", PLATFORM_MACOS, PLATFORM_MACOS),
    ("darwin", PLATFORM_MACOS, PLATFORM_MACOS),
    ("ios", PLATFORM_IOS, PLATFORM_IOSSIMULATOR),
    ("tvos", PLATFORM_TVOS, PLATFORM_TVOSSIMULATOR),
    ("watchos", PLATFORM_WATCHOS, PLATFORM_WATCHOSSIMULATOR),
    ("bridgeos", PLATFORM_BRIDGEOS, PLATFORM_BRIDGEOS),
    ("driverkit", PLATFORM_DRIVERKIT, PLATFORM_DRIVERKIT),
    ("xros", PLATFORM_XROS, PLATFORM_XROSSIMULATOR),
    ("visionos", PLATFORM_XROS, PLATFORM_XROSSIMULATOR),
];

impl Platform {
    pub(crate) fn named(name: &str) -> Option<Self> {
        (1..).zip(PLATFORM_NAMES).find(|&(_, known)| known == name).map(|(number, _)| Self(number))
    }

    pub(crate) fn of_old_directive(name: &str) -> Option<Self> {
        OLD_COMMANDS.iter().find(|old| old.directive == name).map(|old| old.platform)
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        PLATFORM_NAMES.get(self.0.checked_sub(1)? as usize).copied()
    }
}

/// The system that an object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deployment {
    pub(crate) platform: Platform,
    /// The oldest version that it runs on.
    pub(crate) minimum: Version,
    /// The version of the SDK that it was built with.
    pub sdk: Option<Version>,
    /// Whether it is said in the form that came before `LC_BUILD_VERSION`.
    pub(crate) is_old_form: bool,
}

impl Deployment {
    /// What a triple asks for, if it has a version. `first_release` is that of the target's architecture.
    pub fn of_triple(triple: &Triple, first_release: fn(Platform) -> u16) -> Result<Option<Self>> {
        let found = SYSTEMS.iter().find_map(|system| Some((system, triple.part_after(system.0)?)));
        let Some((&(system, device, simulator), written)) = found else { return Ok(None) };
        let parts: alloc::vec::Vec<u32> = written.split('.').map_while(|part| part.parse().ok()).collect();
        let platform = Platform(match () {
            () if device == PLATFORM_IOS && triple.has("macabi") => PLATFORM_MACCATALYST,
            () if triple.has("simulator") => simulator,
            () => device,
        });
        let version = Version::new(&parts)?;
        // The kernel has numbers of its own, and in 2025 all systems jumped to 26.
        let minimum = match (system, version.major) {
            (_, 0) => return Ok(None),
            ("darwin", kernel @ ..20) => Version::of(10, kernel.saturating_sub(4) as u8),
            ("darwin", kernel @ 20..25) => Version::of(kernel - 9, 0),
            ("darwin", kernel) => Version::of(kernel.saturating_add(1), 0),
            ("ios" | "tvos", 19) => Version::of(26, 0),
            _ => version.max(Version::of(first_release(platform), 0)),
        };
        let is_old_form = OLD_COMMANDS.iter().any(|old| old.platform == platform && minimum < old.until);
        Ok(Some(Self { platform, minimum, sdk: None, is_old_form }))
    }

    pub(crate) fn old_form(self) -> Option<&'static OldCommand> {
        OLD_COMMANDS.iter().find(|old| self.is_old_form && old.platform == self.platform)
    }
}
