//! The state that a producer and its streamer share.

use crate::error::Origin;
use crate::expr::Exprs;
use crate::isa::{Features, Notation};
use crate::section::Sections;
use crate::symbol::{LabelKind, Symbols};
use crate::{Architecture, ObjectFormat, Triple};

/// The symbols, sections and expressions of one output, and the settings in force.
pub struct Context {
    /// The target.
    pub architecture: &'static Architecture,
    /// Its operating system and object format.
    pub triple: Triple,
    /// The symbols mentioned so far.
    pub symbols: Symbols,
    /// The sections mentioned so far.
    pub sections: Sections,
    /// The section that output goes to, once one is chosen.
    pub section: Option<crate::Section>,
    /// The operators of the expressions built so far.
    pub exprs: Exprs,
    /// The features that the next instruction may use. They also decide which aliases are printed.
    pub features: Features,
    /// How the operands of instructions are written in text.
    pub notation: Notation,
    /// Where the producer is in its input.
    pub origin: Origin,
    /// Whether code may lie further than 2 GiB from its unwind table.
    pub large_code_model: bool,
    /// What the ELF header says, where the triple and the target alone do not decide that.
    pub elf_abi: Option<crate::architecture::ElfAbi>,
}

impl Context {
    /// The unit of stack offsets in DWARF's frame tables.
    pub(crate) fn frame_data_unit(&self) -> i8 {
        self.architecture.macho_for(&self.triple).map_or(self.architecture.frame.data_unit, |target| target.data_unit)
    }

    /// How assembly is written for the target and its object format.
    pub fn syntax(&self) -> &'static crate::architecture::Syntax {
        self.architecture.macho_for(&self.triple).map_or(&self.architecture.syntax, |target| &target.syntax)
    }

    /// Puts in force the features of `cpu` as changed by `list`. Unknown names are passed over.
    pub fn select_processor(&mut self, cpu: &str, list: &str) {
        self.features = self.architecture.features(&self.triple, cpu, list, |_| {});
    }

    /// The start of an output.
    pub fn new(architecture: &'static Architecture, triple: Triple) -> Self {
        let private_prefix = if triple.format() == ObjectFormat::MachO { "L" } else { ".L" };
        let (sections, exprs, features, origin) = Default::default();
        let mut symbols = Symbols::new(private_prefix);
        symbols.listed = match architecture.macho_for(&triple) {
            Some(target) if target.lists_private_data => &[LabelKind::Atom, LabelKind::Constant],
            Some(_) => &[LabelKind::Atom],
            None => &[],
        };
        Self {
            architecture,
            triple,
            symbols,
            sections,
            section: None,
            exprs,
            features,
            notation: Notation::default(),
            origin,
            large_code_model: false,
            elf_abi: None,
        }
    }
}
