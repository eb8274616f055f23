//! Lowers `RELOC_NONE`: a relocation that changes no byte, and has the linker bring a symbol along with the code.

use mclower_emit::{Directive, ObjectFormat, Result, error};

use super::Body;
use crate::ir::MachineInstr;
use crate::pseudo::Dependence;

/// The type that does nothing, on every ELF target.
const NO_RELOCATION: u32 = 0;

impl Body<'_> {
    pub(super) fn dependence(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        if self.scope.module.target().format() != ObjectFormat::Elf {
            return Err(error::unsupported("a relocation that does nothing, in any format but ELF"));
        }
        let value = self.plain_address(Dependence::view(instr)?.symbol)?;
        let at = self.out.here()?.into();
        self.out.directive(Directive::Relocation { at, kind: NO_RELOCATION, value })
    }
}
