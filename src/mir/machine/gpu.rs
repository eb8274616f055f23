//! What only a GPU's functions have: a kernel's `machineFunctionInfo`, and some operands in a spelling of their own.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use hashbrown::HashSet;
use mclower_emit::error::{self, Locate};
use mclower_emit::{Opcode, Reg, Result};
use mclower_lowering::ir::{Kernel, Operand, Referent};

use super::FunctionReader;
use crate::mir::cursor::{Cursor, Span, slice};
use crate::mir::keywords::gpu::{INPUTS, float_settings, spill_counts};
use crate::mir::yaml::Tokens;

/// What a kernel's document says of its spills.
#[derive(Default)]
pub(super) struct Spills {
    has_scalars: bool,
    has_vectors: bool,
    /// The ids of the stack objects that are spill slots.
    pub(super) slots: HashSet<u32>,
}

impl<'t> FunctionReader<'_, 't> {
    /// Reads `machineFunctionInfo`. The rest of the kernel comes from its header.
    pub(super) fn kernel_info(&mut self, mut tokens: Tokens<'t>) -> Result<()> {
        if !tokens.after_key("isEntryFunction:").map_or(Ok(false), |mut value| boolean(&mut value))? {
            return Ok(());
        }
        let mut kernel = Kernel::default();
        let number = |tokens: &mut Tokens<'t>| tokens.parse(|cursor| cursor.number::<u32>("this field"));
        while let Some(token) = tokens.next()? {
            match &*token.value {
                _ if !token.is_key => {}
                "ldsSize" => kernel.local_memory = number(&mut tokens)?,
                "numKernargPreloadSGPRs" => {
                    kernel.preloaded_words = tokens.parse(|cursor| cursor.number("the number of registers"))?;
                }
                "hasSpilledSGPRs" => self.spills.has_scalars = boolean(&mut tokens)?,
                "hasSpilledVGPRs" => self.spills.has_vectors = boolean(&mut tokens)?,
                key if let Some(input) = INPUTS.value(key) => kernel.inputs.push(input),
                key if let Some(setting) = find(float_settings(&mut kernel.float_mode), key) => {
                    *setting = boolean(&mut tokens)?;
                }
                key if let Some(count) = find(spill_counts(&mut kernel), key) => *count = number(&mut tokens)?,
                _ => {}
            }
        }
        self.function.attributes_mut().kernel = Some(Box::new(kernel));
        Ok(())
    }

    /// MIR only says whether a kernel spills. Each scalar goes to a lane, and each vector register to a spill slot
    /// or an accumulator.
    pub(super) fn count_spills(&mut self, document: Span) {
        let (text, spills) = (slice(self.scope.text, document), core::mem::take(&mut self.spills));
        let Some(kernel) = &mut self.function.attributes_mut().kernel else { return };
        if spills.has_scalars {
            kernel.scalar_spills = text.matches(" V_WRITELANE_B32 ").count() as u32;
        }
        if spills.has_vectors {
            let spilled_words = |store: &str| {
                let (bits, rest) = store.split_once(')')?;
                let slot = rest.strip_prefix(" into %stack.")?.split(|letter: char| !letter.is_ascii_digit()).next()?;
                spills.slots.contains(&slot.parse::<u32>().ok()?).then_some(bits.parse::<u32>().ok()?.div_ceil(32))
            };
            let in_slots = text.split("store (s").filter_map(spilled_words);
            kernel.vector_spills = in_slots.fold(spills_to_accumulators(text), u32::saturating_add);
        }
    }

    /// Reads the registers that a call preserves, up to the `)`. They are tens of thousands, and only `vcc` matters.
    pub(super) fn preserved_on_gpu(&self, cursor: &mut Cursor<'t>) -> Result<Vec<Reg>> {
        let start = cursor.position();
        let length = memchr::memchr(b')', cursor.rest()).ok_or_else(|| cursor.expected("registers and a `)`"))?;
        cursor.advance(length + 1);
        let listed = slice(self.scope.text, start..start + length).as_bytes();
        let halves =
            ["vcc_lo", "vcc_hi"].into_iter().filter(|name| memchr::memmem::find(listed, name.as_bytes()).is_some());
        Ok(halves.filter_map(|name| self.target.register(name)).collect())
    }

    /// LLVM makes a far branch of nameless symbols, and only the block's successor tells where it goes. Gives the
    /// pseudo-instruction that says so, if this is a part of one.
    #[inline(never)]
    pub(super) fn far_branch(&mut self, opcode: Opcode, has_nameless_label: bool, span: &Span) -> Result<Opcode> {
        let is_nameless = |operand: &Operand| match operand {
            Operand::Address(address) if let Referent::Label(name) = address.referent() => {
                self.function.text(name).is_ok_and(str::is_empty)
            }
            _ => false,
        };
        match self.operands.iter().position(is_nameless) {
            None if !has_nameless_label => return Ok(opcode),
            None => {}
            Some(index) => {
                let mut successors = Cursor::new(self.scope.text, self.successors.clone());
                if !successors.eat_prefix("successors:") {
                    return Err(error::invalid("the block of a far branch needs `successors:`").at_span(span.clone()));
                }
                let target = self.block_reference(&mut successors)?.into();
                self.operands.splice(index..=index, [target]);
            }
        }
        self.target.opcode(&format!("FAR_{}", self.target.opcode_name(opcode).unwrap_or_default()))
    }
}

/// No input of a kernel is in an accumulator, so those that are live at its entry are the ones set aside for spills.
fn spills_to_accumulators(document: &str) -> u32 {
    let at_entry = document.split_once(" liveins: $").and_then(|(_, rest)| rest.lines().next()).unwrap_or_default();
    let set_aside: HashSet<_> = at_entry.split(", $").filter(|name| name.starts_with("agpr")).collect();
    let written = document.lines().filter_map(|line| line.split_once(" = V_ACCVGPR_WRITE_B32")?.0.rsplit('$').next());
    written.filter(|name| set_aside.contains(name)).count() as u32
}

/// Gives `kernel`, which was read from a header, what its document says.
pub(in crate::mir) fn complete_kernel(kernel: &mut Kernel, of_code: &Kernel) {
    kernel.inputs.clone_from(&of_code.inputs);
    kernel.local_memory = kernel.local_memory.max(of_code.local_memory);
    (kernel.preloaded_words, kernel.float_mode) = (of_code.preloaded_words, of_code.float_mode);
    (kernel.scalar_spills, kernel.vector_spills) = (of_code.scalar_spills, of_code.vector_spills);
}

/// The operand of `S_DELAY_ALU`, from what follows the `.id0_` of `.id0_VALU_DEP_1_skip_NEXT_id1_SALU_CYCLE_2`.
pub(super) fn delay(text: &str) -> Option<i64> {
    let counted = |text: &str, prefix, most: i64| {
        text.strip_prefix(prefix)?.parse::<i64>().ok().filter(|n| (0..=most).contains(n))
    };
    let dependency = |text| match text {
        "NONE" => Some(0),
        _ => [("VALU_DEP_", 0, 4), ("TRANS32_DEP_", 4, 3), ("SALU_CYCLE_", 8, 3)]
            .into_iter()
            .find_map(|(prefix, base, most)| Some(base + counted(text, prefix, most)?)),
    };
    let Some((first, rest)) = text.split_once("_skip_") else { return dependency(text) };
    let (skip, second) = rest.split_once("_id1_")?;
    let skip: i64 = match skip {
        "SAME" => 0,
        "NEXT" => 1,
        _ => counted(skip, "SKIP_", 4)? + 1,
    };
    Some(dependency(first)? | skip << 4 | dependency(second)? << 7)
}

fn boolean(tokens: &mut Tokens<'_>) -> Result<bool> {
    let value = tokens.value()?;
    value.value.parse().map_err(|_| error::syntax("expected `true` or `false`").at_span(value.span))
}

fn find<T>(named: impl IntoIterator<Item = (&'static str, T)>, key: &str) -> Option<T> {
    named.into_iter().find(|(name, _)| *name == key).map(|(_, value)| value)
}
