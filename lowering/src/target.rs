//! What a module is for: a triple, and the backend that answers to it.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use mclower_emit::isa::{Features, UnknownName};
use mclower_emit::{Align, Architecture, ObjectFormat, Opcode, Output, Reg, Result, Triple, error};

use crate::ir::{Drafter, MachineModule, TargetFlags};
use crate::printer::{Faults, GotDistance, ModuleSymbols, OwnEntries, TablePointers};
use crate::pseudo::{Generic, PseudoSet};
use crate::{BACKENDS, Options};

/// One target's part of the library.
pub(crate) struct Backend {
    /// The first parts of the triples that it answers to. A star stands for any ending.
    pub(crate) names: &'static [&'static str],
    /// Says why it cannot serve a triple of its architecture.
    pub(crate) refusal: fn(&Triple) -> Option<&'static str>,
    pub(crate) architecture: &'static Architecture,
    pub(crate) data_layout: fn(ObjectFormat) -> &'static str,
    /// The last of llc's passes before its AsmPrinter.
    pub(crate) last_pass: &'static str,
    /// The parts of its instruction set that the tables lack.
    pub(crate) lacks: Option<&'static str>,
    /// Where a global that the module keeps for itself is referred to by a local alias.
    pub(crate) local_aliases: LocalAliases,
    /// How ELF's exception tables point, in code that is position-independent or not.
    pub(crate) exception_pointers: fn(is_pic: bool) -> TablePointers,
    /// The unwind entries that a triple has in place of DWARF's, if it has any.
    pub(crate) own_entries: fn(&Triple) -> Option<&'static OwnEntries>,
    /// The modifier of the entries in the lists of constructors and destructors.
    pub(crate) structor: mclower_emit::Modifier,
    /// What ELF's section of a function with these features has beside the usual flags.
    pub(crate) code_flags: fn(&Features) -> u32,
    /// Whether ELF keeps what may lie far away in sections of its own, such as `.ldata`.
    pub(crate) has_large_sections: bool,
    /// Whether ELF gives a retained global a section that the linker keeps.
    pub(crate) retains_sections: bool,
    /// The form of an instruction that says how its memory is aligned, and the operand that it takes last for that.
    pub(crate) alignment_hint: fn(Opcode, Align) -> Option<(Opcode, i64)>,
    /// How a 32-bit datum is made the distance from itself to a symbol's GOT entry.
    pub(crate) got_distance: fn(ObjectFormat) -> Option<GotDistance>,
    pub(crate) pseudos: PseudoSet,
    /// How it encodes, ahead of time, the instructions that its short cut takes as they are.
    pub(crate) drafter: Option<Drafter>,
    /// The opcodes of a target that has virtual registers, and no `.isa` files.
    pub(crate) grammar: Option<Grammar>,
    /// On a GPU: whether a register counts toward those that a kernel must claim.
    pub(crate) is_counted: Option<fn(Reg) -> bool>,
    pub(crate) flags: &'static [FlagName],
    /// Runs the AsmPrinter with the target's pass.
    pub(crate) print: fn(&MachineModule, &Options, Output<'_>, &mut Faults) -> Result<ModuleSymbols>,
}

#[derive(Clone, Copy)]
pub(crate) struct Grammar {
    pub(crate) name: fn(Opcode) -> Option<&'static str>,
    pub(crate) find: fn(&str) -> Result<Opcode>,
}

/// MIR's name for a value of some of the bits of [`TargetFlags`].
pub(crate) struct FlagName {
    pub(crate) name: &'static str,
    pub(crate) value: TargetFlags,
    pub(crate) mask: TargetFlags,
}

/// The references that go to a global's local alias. Each choice has those of the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
#[allow(dead_code, reason = "a build may have no target that uses one of them")]
pub(crate) enum LocalAliases {
    Nowhere,
    InCode,
    InStructors,
    InData,
}

impl Backend {
    /// A target that needs nothing special. Each one states where it differs.
    pub(crate) const fn plain(
        architecture: &'static Architecture,
        pseudos: PseudoSet,
        print: fn(&MachineModule, &Options, Output<'_>, &mut Faults) -> Result<ModuleSymbols>,
    ) -> Self {
        Self {
            names: &[],
            refusal: |_| None,
            architecture,
            data_layout: |_| "",
            last_pass: "",
            lacks: None,
            local_aliases: LocalAliases::Nowhere,
            exception_pointers: |_| TablePointers::Address,
            own_entries: |_| None,
            structor: mclower_emit::Modifier::NONE,
            code_flags: |_| 0,
            has_large_sections: false,
            retains_sections: true,
            alignment_hint: |_, _| None,
            got_distance: |_| None,
            pseudos,
            drafter: None,
            grammar: None,
            is_counted: None,
            flags: &[],
            print,
        }
    }

    pub(crate) fn opcode_name(&self, opcode: Opcode) -> Option<&'static str> {
        let pseudo = || Generic::SET.name(opcode).or_else(|| self.pseudos.name(opcode));
        self.architecture.isa.opcode_name(opcode).or_else(pseudo).or_else(|| (self.grammar?.name)(opcode))
    }

    fn answers_to(&self, architecture: &str) -> bool {
        let is_match =
            |name: &&str| name.strip_suffix('*').map_or(*name == architecture, |start| architecture.starts_with(start));
        self.names.iter().any(is_match)
    }

    fn name(&self) -> &'static str {
        self.names.first().copied().unwrap_or_default()
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// An architecture, an operating system and so an object format.
#[derive(Clone, Debug)]
pub struct Target {
    triple: Triple,
    backend: &'static Backend,
}

impl Target {
    /// The target of a triple such as `aarch64-linux-gnu`.
    pub fn new(triple: &str) -> Result<Self> {
        let triple = Triple::new(triple);
        let Some(&backend) = BACKENDS.iter().find(|backend| backend.answers_to(triple.architecture())) else {
            let known: Vec<&str> = BACKENDS.iter().map(|backend| backend.name()).collect();
            let hint = format!("this build has: {}", if known.is_empty() { "none".into() } else { known.join(", ") });
            return Err(error::unknown("architecture", triple.architecture(), Some(hint)));
        };
        match (backend.refusal)(&triple) {
            Some(what) => Err(error::unsupported(what)),
            None => Ok(Self { triple, backend }),
        }
    }

    /// The triple as it was given.
    pub fn triple(&self) -> &str {
        self.triple.as_str()
    }

    /// The name of its architecture, such as `aarch64`. It is the same however the triple spells it.
    pub fn architecture(&self) -> &'static str {
        self.backend.name()
    }

    /// The size of an address, in bytes.
    pub fn pointer_size(&self) -> u8 {
        self.backend.architecture.pointer_size
    }

    /// The format of its objects.
    pub fn format(&self) -> ObjectFormat {
        self.triple.format()
    }

    /// Whether its code has virtual registers in place of physical ones.
    #[doc(hidden)]
    pub fn has_virtual_registers(&self) -> bool {
        self.backend.grammar.is_some()
    }

    /// Whether its functions can be [kernels](crate::ir::Kernel).
    #[inline]
    #[doc(hidden)]
    pub fn has_kernels(&self) -> bool {
        // A build with no such target sheds all the code that this guards.
        cfg!(feature = "amdgpu") && self.backend.is_counted.is_some()
    }

    /// LLVM's data layout for the triple.
    #[doc(hidden)]
    pub fn data_layout(&self) -> &'static str {
        (self.backend.data_layout)(self.format())
    }

    /// The pass to give to `llc -stop-after` for MIR that is ready to be emitted. Empty if llc writes none.
    #[doc(hidden)]
    pub fn last_pass(&self) -> &'static str {
        self.backend.last_pass
    }

    /// The instruction or pseudo-instruction that LLVM calls `name`.
    #[inline]
    pub fn opcode(&self, name: &str) -> Result<Opcode> {
        let isa = self.backend.architecture.isa;
        if let Some(grammar) = self.backend.grammar {
            return (self.backend.pseudos.find)(name).map_or_else(|| (grammar.find)(name), Ok);
        }
        let pseudo = || (Generic::SET.find)(name).or_else(|| (self.backend.pseudos.find)(name));
        isa.opcode(name).or_else(pseudo).ok_or_else(|| {
            let lacks = self.backend.lacks.map(|what| format!("{what} are not supported, and ")).unwrap_or_default();
            let stage = format!("{lacks}llc's MIR must be taken with `-stop-after={}`", self.last_pass());
            let hint = isa.suggest_opcode(name).map(|near| format!("did you mean `{near}`? If not, {stage}"));
            error::unknown("opcode", name, hint.or(Some(stage)))
        })
    }

    /// LLVM's name for an opcode.
    pub fn opcode_name(&self, opcode: Opcode) -> Option<&'static str> {
        self.backend.opcode_name(opcode)
    }

    /// The register that MIR writes as `$name`.
    #[inline]
    pub fn register(&self, name: &str) -> Option<Reg> {
        self.backend.architecture.isa.register(name)
    }

    /// MIR's name for a register, without the `$`.
    pub fn register_name(&self, register: Reg) -> Option<&'static str> {
        self.backend.architecture.isa.register_name(register)
    }

    /// A register's number in DWARF and in stack maps.
    pub fn dwarf_number(&self, register: Reg) -> Option<u16> {
        self.backend.architecture.isa.dwarf_number(register)
    }

    /// The register that LLVM prints for a DWARF number.
    pub fn dwarf_register(&self, number: u16) -> Option<Reg> {
        self.backend.architecture.isa.dwarf_register(number)
    }

    /// The target flag that MIR calls `name`, such as `aarch64-page`.
    pub fn flag(&self, name: &str) -> Option<TargetFlags> {
        self.backend.flags.iter().find(|flag| flag.name == name).map(|flag| flag.value)
    }

    /// MIR's names for the flags.
    pub fn flag_names(&self, flags: TargetFlags) -> impl Iterator<Item = &'static str> + use<> {
        self.backend.flags.iter().filter(move |flag| flags.0 & flag.mask.0 == flag.value.0).map(|flag| flag.name)
    }

    pub(crate) fn backend(&self) -> &'static Backend {
        self.backend
    }

    pub(crate) fn parts(&self) -> &Triple {
        &self.triple
    }

    pub(crate) fn check_same_architecture(&self, backend: &Backend) -> Result<()> {
        if core::ptr::eq(self.backend, backend) {
            return Ok(());
        }
        Err(error::invalid(format_args!("{} code cannot go into a module for {}", backend.name(), self.triple())))
    }
}

/// The machine-code layer's part of a target.
pub fn architecture(target: &Target) -> &'static Architecture {
    target.backend.architecture
}

/// The form of `opcode` that hints at memory with this alignment, and its last operand, if the target has one.
pub fn alignment_hint(target: &Target, opcode: Opcode, align: Align) -> Option<(Opcode, i64)> {
    (target.backend.alignment_hint)(opcode, align)
}

/// Whether the output depends on the implicit uses of `register`.
#[inline]
pub fn is_counted(target: &Target, register: Reg) -> bool {
    target.has_kernels() && target.backend.is_counted.is_some_and(|is_counted| is_counted(register))
}

/// The target with objects of `format` whose architecture is `wanted`, if this build has one.
pub fn find_target(format: ObjectFormat, wanted: impl Fn(&Architecture) -> bool) -> Option<Target> {
    let &backend = BACKENDS.iter().find(|backend| wanted(backend.architecture))?;
    let system = match format {
        ObjectFormat::Coff => "pc-windows",
        ObjectFormat::MachO => "apple-darwin",
        _ => "unknown-elf",
    };
    Some(Target { triple: Triple::new(&format!("{}-{system}", backend.name())), backend })
}

/// The features of `cpu` as changed by `list`, with a warning for each name that the target does not know.
pub fn processor_features(target: &Target, cpu: &str, list: &str) -> Features {
    architecture(target).features(&target.triple, cpu, list, |unknown| {
        let (what, name) = match unknown {
            UnknownName::Cpu(name) => ("processor", name),
            UnknownName::Feature(name) => ("feature", name),
        };
        log::warn!("unknown {what} `{}` is ignored", name.escape_debug());
    })
}
