//! x86-64's part of Mach-O.

use object::macho::*;

use super::compact_unwind;
use super::isa::{Field, ISA};
use super::modifier::*;
use crate::architecture::{MachOAddends, MachOArchitecture, MachOUnwind, Syntax};
use crate::disassembly::RelocationNames;
use crate::macho::{Deployment, Version};
use crate::{FixupKind, Modifier, Triple};

const PLAIN: Modifier = Modifier::NONE;

pub(super) const MACH_O: MachOArchitecture = MachOArchitecture {
    cpu_type: CPU_TYPE_X86_64,
    cpu_subtype: |triple| {
        if triple.architecture() == "x86_64h" { CPU_SUBTYPE_X86_64_H } else { CPU_SUBTYPE_X86_64_ALL }
    },
    first_release: |_| 0,
    syntax: Syntax::new("##"),
    print: |notation, inst, features, out, expression| ISA.print_in(notation, inst, features, out, expression),
    lists_private_data: false,
    relocation,
    subtractor: X86_64_RELOC_SUBTRACTOR,
    addends: MachOAddends::InPlace(before_immediate),
    field_size: |field| Field::from_u8(field).map_or(0, |field| field.size() as u8),
    got: GOTPCREL,
    compact_unwind: compact_unwind::encode,
    unwind_in_dwarf: compact_unwind::IN_DWARF,
    unwind_tables,
    data_unit: -8,
};

pub(super) const RELOCATION_NAMES: RelocationNames = RelocationNames {
    prefix: "X86_64_RELOC_",
    runs: &[(0, "UNSIGNED SIGNED BRANCH GOT_LOAD GOT SUBTRACTOR SIGNED_1 SIGNED_2 SIGNED_4 TLV")],
};

fn unwind_tables(triple: &Triple) -> MachOUnwind {
    // A triple without a version stands for the first.
    let version = Deployment::of_triple(triple, |_| 0).ok().flatten().map(|deployment| deployment.minimum);
    match () {
        () if triple.has("simulator") => MachOUnwind::Compact,
        () if (triple.has("macos") || triple.has("darwin")) && version < Some(Version::of(10, 6)) => MachOUnwind::Dwarf,
        () => MachOUnwind::Both,
    }
}

fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u8> {
    use Field::*;
    let field = match (kind, modifier, relative) {
        (FixupKind::Field(field), ..) => Field::from_u8(field)?,
        (FixupKind::Data(4 | 8), PLAIN, false) => return Some(X86_64_RELOC_UNSIGNED),
        (FixupKind::Data(4), GOTPCREL, _) | (FixupKind::Data(4 | 8), GOT, false) => return Some(X86_64_RELOC_GOT),
        _ => return None,
    };
    Some(match (field, modifier) {
        (Branch32, PLAIN) => X86_64_RELOC_BRANCH,
        (Absolute32 | Absolute64, PLAIN) => X86_64_RELOC_UNSIGNED,
        (RipLoad64, GOTPCREL) => X86_64_RELOC_GOT_LOAD,
        (Rip | RipRelaxable | RipRelaxableRex | RipLoad64, _) => match modifier {
            PLAIN => X86_64_RELOC_SIGNED,
            GOTPCREL | GOTPCREL_NORELAX => X86_64_RELOC_GOT,
            TLVP => X86_64_RELOC_TLV,
            _ => return None,
        },
        _ => return None,
    })
}

/// The linker finds a target's atom by its address. Where an immediate follows the field, the addend leads to before
/// the atom, so the type says by how much.
fn before_immediate(relocation: u8, addend: i64) -> u8 {
    match (relocation, addend) {
        (X86_64_RELOC_SIGNED, -1) => X86_64_RELOC_SIGNED_1,
        (X86_64_RELOC_SIGNED, -2) => X86_64_RELOC_SIGNED_2,
        (X86_64_RELOC_SIGNED, -4) => X86_64_RELOC_SIGNED_4,
        _ => relocation,
    }
}
