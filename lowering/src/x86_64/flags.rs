//! x86-64's target flags, and the expressions that addresses become. An address has at most one flag.

use alloc::format;

use mclower_emit::x86_64::modifier;
use mclower_emit::{Expr, Modifier, Result, error};

use crate::ir::{Address, TargetFlags};
use crate::printer::Body;
use crate::target::FlagName;

macro_rules! flags {
    ($($(#[$doc:meta])* $flag:ident $bit:literal $name:literal,)*) => {
        $($(#[$doc])* pub(super) const $flag: TargetFlags = TargetFlags(1 << $bit);)*
        pub(super) const NAMES: &[FlagName] = &[$(FlagName { name: $name, value: $flag, mask: $flag }),*];
    };
}

flags! {
    /// The function, or its entry in the PLT.
    PLT 0 "x86-plt",
    /// The GOT entry, counted from `rip`.
    GOTPCREL 1 "x86-gotpcrel",
    /// The same where the linker must leave the instruction as it is.
    GOTPCREL_NORELAX 2 "x86-gotpcrel-norelax",
    /// The GOT entry, counted from the GOT.
    GOT 3 "x86-got",
    /// The symbol, counted from the GOT.
    GOTOFF 4 "x86-gotoff",
    /// The symbol, counted from the function's label `.L0$pb`.
    PIC_BASE_OFFSET 5 "x86-pic-base-offset",
    /// The argument of `__tls_get_addr` for a variable.
    TLSGD 6 "x86-tlsgd",
    /// The same for all variables of the image.
    TLSLD 7 "x86-tlsld",
    /// A variable's offset among those.
    DTPOFF 8 "x86-dtpoff",
    /// The GOT entry that holds a variable's offset from the thread pointer.
    GOTTPOFF 9 "x86-gottpoff",
    /// That offset.
    TPOFF 10 "x86-tpoff",
    /// Mach-O's descriptor of a thread-local variable.
    TLVP 11 "x86-tlvp",
    /// The offset in a section of COFF.
    SECREL 12 "x86-secrel",
    /// The entry of the import table.
    DLL_IMPORT 13 "x86-dllimport",
    /// A pointer that the module defines.
    COFF_STUB 14 "x86-coffstub",
}

/// The modifier that says all that the flags do.
#[inline(always)]
pub(super) fn modifier(flags: TargetFlags) -> Option<Modifier> {
    Some(match flags {
        TargetFlags::NONE => Modifier::NONE,
        PLT => modifier::PLT,
        GOTPCREL => modifier::GOTPCREL,
        GOTPCREL_NORELAX => modifier::GOTPCREL_NORELAX,
        GOT => modifier::GOT,
        GOTOFF => modifier::GOTOFF,
        TLSGD => modifier::TLSGD,
        TLSLD => modifier::TLSLD,
        DTPOFF => modifier::DTPOFF,
        GOTTPOFF => modifier::GOTTPOFF,
        TPOFF => modifier::TPOFF,
        TLVP => modifier::TLVP,
        SECREL => modifier::SECREL32,
        _ => return None,
    })
}

pub(super) fn lower(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let pointer = match address.flags() {
        flags if let Some(modifier) = modifier(flags) => return Ok(body.plain_address(address)?.with(modifier)),
        DLL_IMPORT | COFF_STUB if !body.scope.is_coff() => {
            return Err(error::invalid("only Windows has import tables and pointer stubs"));
        }
        DLL_IMPORT => body.import_pointer(address)?,
        COFF_STUB => body.stub_pointer(address)?,
        PIC_BASE_OFFSET => {
            let (target, number) = (body.plain_address(address)?, body.number());
            let context = &mut body.out.context;
            let base = context.symbols.named(&format!("{}{number}$pb", context.symbols.private_prefix()));
            return context.exprs.difference(target, base);
        }
        _ => return Err(error::invalid("an address takes at most one of x86-64's target flags")),
    };
    Ok(Expr::from(pointer).plus(address.offset()))
}
