//! Mach-O's sections. The name of one is its segment's and its own, with a comma between.

use alloc::format;
use core::fmt::{self, Display};

use object::macho::*;

use super::{SectionAttributes, SectionSpec};
use crate::{Result, error};

/// The most bytes in the name of a segment or a section.
const MAX_NAME: usize = 16;

/// The names of the types in `.section`, by number.
const TYPE_NAMES: [&str; 23] = [
    "regular",
    "zerofill",
    "cstring_literals",
    "4byte_literals",
    "8byte_literals",
    "literal_pointers",
    "non_lazy_symbol_pointers",
    "lazy_symbol_pointers",
    "symbol_stubs",
    "mod_init_funcs",
    "mod_term_funcs",
    "coalesced",
    "gb_zerofill",
    "interposing",
    "16byte_literals",
    "dtrace_dof",
    "lazy_dylib_symbol_pointers",
    "thread_local_regular",
    "thread_local_zerofill",
    "thread_local_variables",
    "thread_local_variable_pointers",
    "thread_local_init_function_pointers",
    "init_func_offsets",
];

const ATTRIBUTE_NAMES: [(&str, u32); 7] = [
    ("pure_instructions", S_ATTR_PURE_INSTRUCTIONS),
    ("no_toc", S_ATTR_NO_TOC),
    ("strip_static_syms", S_ATTR_STRIP_STATIC_SYMS),
    ("no_dead_strip", S_ATTR_NO_DEAD_STRIP),
    ("live_support", S_ATTR_LIVE_SUPPORT),
    ("self_modifying_code", S_ATTR_SELF_MODIFYING_CODE),
    ("debug", S_ATTR_DEBUG),
];

/// The sections whose names decide their flags.
const STANDARD: [(&str, u32); 20] = [
    ("__TEXT,__text", S_ATTR_PURE_INSTRUCTIONS),
    ("__TEXT,__const", S_REGULAR),
    ("__TEXT,__cstring", S_CSTRING_LITERALS),
    ("__TEXT,__literal4", S_4BYTE_LITERALS),
    ("__TEXT,__literal8", S_8BYTE_LITERALS),
    ("__TEXT,__literal16", S_16BYTE_LITERALS),
    ("__TEXT,__eh_frame", S_COALESCED | S_ATTR_NO_TOC | S_ATTR_STRIP_STATIC_SYMS | S_ATTR_LIVE_SUPPORT),
    ("__DATA,__data", S_REGULAR),
    ("__DATA,__const", S_REGULAR),
    ("__DATA,__bss", S_ZEROFILL),
    ("__DATA,__common", S_ZEROFILL),
    ("__DATA,__mod_init_func", S_MOD_INIT_FUNC_POINTERS),
    ("__DATA,__mod_term_func", S_MOD_TERM_FUNC_POINTERS),
    ("__DATA,__thread_data", S_THREAD_LOCAL_REGULAR),
    ("__DATA,__thread_bss", S_THREAD_LOCAL_ZEROFILL),
    ("__DATA,__thread_vars", S_THREAD_LOCAL_VARIABLES),
    ("__DATA,__thread_init", S_THREAD_LOCAL_INIT_FUNCTION_POINTERS),
    ("__DATA,xray_instr_map", S_ATTR_LIVE_SUPPORT),
    ("__DATA,xray_fn_idx", S_ATTR_LIVE_SUPPORT),
    ("__LD,__compact_unwind", S_ATTR_DEBUG),
];

/// The attributes of a Mach-O section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MachOSection {
    /// Its type and attributes, without those that follow from its contents.
    pub flags: u32,
}

impl MachOSection {
    /// The section that has these attributes and this name, such as `__TEXT,__text`.
    pub fn named(self, name: &str) -> SectionSpec {
        SectionSpec { name: name.into(), attributes: SectionAttributes::MachO(self) }
    }

    /// The section of this name, with the flags that are usual for it.
    pub fn standard(name: &str) -> SectionSpec {
        Self { flags: standard_flags(name).unwrap_or(S_REGULAR) }.named(name)
    }

    /// Reads `segment,section[,type[,attribute+attribute]]`.
    pub fn parse(specifier: &str) -> Result<SectionSpec> {
        let mut parts = specifier.split(',').map(str::trim_ascii);
        let [segment, section, kind, attributes] = core::array::from_fn(|_| parts.next().unwrap_or_default());
        // The directive has no quotes, so a name must hold nothing that ends a statement.
        let is_plain = |c: char| !c.is_control() && !matches!(c, '"' | '\'' | ';' | '#' | '%' | '/' | '\\');
        if [segment, section].iter().any(|name| !(1..=MAX_NAME).contains(&name.len()) || !name.chars().all(is_plain)) {
            return Err(error::invalid(format_args!(
                "`{}` is not a Mach-O section, which is `segment,section` with plain names of 1 to {MAX_NAME} bytes",
                specifier.escape_debug()
            )));
        }
        let known = (0..).zip(TYPE_NAMES).find(|&(_, name)| name == kind || kind.is_empty());
        let (mut flags, _) = known.ok_or_else(|| error::unknown("type of section", kind, None))?;
        if flags == S_SYMBOL_STUBS || parts.next().is_some() {
            return Err(error::unsupported("a section of symbol stubs"));
        }
        for attribute in attributes.split('+').map(str::trim_ascii).filter(|name| !matches!(*name, "" | "none")) {
            let known = ATTRIBUTE_NAMES.iter().find(|(name, _)| *name == attribute);
            flags |= known.ok_or_else(|| error::unknown("attribute of a section", attribute, None))?.1;
        }
        let name = format!("{segment},{section}");
        Ok(Self { flags: standard_flags(&name).unwrap_or(flags) }.named(&name))
    }

    /// Its `S_` type.
    pub fn kind(self) -> u32 {
        self.flags & SECTION_TYPE
    }

    /// Whether it has an `S_ATTR_` attribute.
    pub fn has(self, attribute: u32) -> bool {
        self.flags & attribute != 0
    }

    pub(super) fn is_zero_fill(self) -> bool {
        matches!(self.kind(), S_ZEROFILL | S_GB_ZEROFILL | S_THREAD_LOCAL_ZEROFILL)
    }

    /// What follows the name in `.section`.
    pub(crate) fn operands(self) -> impl Display {
        fmt::from_fn(move |f| {
            if self.flags != S_REGULAR {
                write!(f, ",{}", TYPE_NAMES.get(self.kind() as usize).ok_or(fmt::Error)?)?;
            }
            let mut attributes = ATTRIBUTE_NAMES.iter().filter(|&&(_, flag)| self.has(flag)).enumerate();
            attributes.try_for_each(|(index, (name, _))| write!(f, "{}{name}", if index == 0 { ',' } else { '+' }))
        })
    }
}

fn standard_flags(name: &str) -> Option<u32> {
    STANDARD.iter().find(|(known, _)| *known == name).map(|&(_, flags)| flags)
}
