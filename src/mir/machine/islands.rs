//! Constants that lie in the code, and the pool values that LLVM writes as `name(GOT_PREL)-(LPC0+8-.)`.
//!
//! The IR has no such values: the instruction that places one takes it as operands.

use alloc::borrow::Cow;

use hashbrown::{HashMap, HashSet};
use mclower_emit::error::{self, Locate};
use mclower_emit::{Opcode, Result};
use mclower_lowering::ir::{Address, Operand, Referent, TargetFlags};

use super::FunctionReader;
use crate::mir::cursor::Span;
use crate::mir::yaml::Scalar;

/// LLVM's modifiers, each with its target flag and whether a distance to it also counts from the word itself.
const MODIFIERS: [(&str, &str, bool); 5] = [
    ("GOT_PREL", "arm-got", true),
    ("tlsgd", "arm-tlsgd", true),
    ("gottpoff", "arm-gottpoff", true),
    ("tpoff", "arm-tpoff", false),
    ("SBREL", "arm-sbrel", false),
];

#[derive(Default)]
pub(super) struct Islands {
    /// By row of `constants`: the address, and the anchor and how far ahead of it the distance counts from.
    addresses: HashMap<usize, (Address, Option<[u32; 2]>)>,
    labels: HashSet<u32>,
}

impl Islands {
    pub(super) fn clear(&mut self) {
        self.addresses.clear();
        self.labels.clear();
    }

    pub(super) fn is_address(&self, row: usize) -> bool {
        self.addresses.contains_key(&row)
    }

    pub(super) fn has_label(&self, number: u32) -> bool {
        self.labels.contains(&number)
    }
}

/// The parts of a pool value.
struct Parts<'a> {
    name: &'a str,
    flag: Option<&'static str>,
    anchor: Option<[u32; 2]>,
}

fn split(text: &str) -> Option<Parts<'_>> {
    let (symbol, distance) = text.rsplit_once("-(LPC").map_or((text, None), |(symbol, rest)| (symbol, Some(rest)));
    let modified = |&(modifier, flag, from_word): &(&str, _, _)| {
        Some((symbol.strip_suffix(')')?.strip_suffix(modifier)?.strip_suffix('(')?, Some(flag), from_word))
    };
    let (name, flag, from_word) = MODIFIERS.iter().find_map(modified).unwrap_or((symbol, None, false));
    let Some(distance) = distance else { return Some(Parts { name, flag, anchor: None }) };
    let (anchor, ahead) = distance.strip_suffix(if from_word { "-.)" } else { ")" })?.split_once('+')?;
    Some(Parts { name, flag, anchor: Some([anchor.parse().ok()?, ahead.parse().ok()?]) })
}

impl<'t> FunctionReader<'_, 't> {
    /// Reads the value of a row of `constants` that is marked `isTargetSpecific`.
    pub(super) fn target_constant(
        &mut self,
        row: usize,
        value: &Scalar<'t>,
        function: Option<&Scalar<'t>>,
    ) -> Result<()> {
        let read = self.pool_address(&value.value, function).map_err(|error| error.at_span(value.span.clone()))?;
        self.islands.addresses.insert(row, read);
        Ok(())
    }

    fn pool_address(&mut self, text: &str, function: Option<&Scalar<'t>>) -> Result<(Address, Option<[u32; 2]>)> {
        if self.target.opcode("CONSTPOOL_ADDRESS").is_err() {
            return Err(error::unsupported(
                "a target-specific entry in a constant pool (for a thread-local variable's offset, \
                 MIR leaves out the variable; use the builder or `mclower as`)",
            ));
        }
        let expected = "expected a value such as `name`, `name-(LPC0+8)` or `name(GOT_PREL)-(LPC0+8-.)`";
        let Parts { name, flag, anchor } = split(text).ok_or_else(|| error::syntax(expected))?;
        let referent = match self.scope.module.find(name) {
            _ if name.is_empty() => self.nameless_referent(function)?,
            Some(global) => Referent::Global(global),
            None => Referent::External(self.text(Cow::Owned(name.into()))),
        };
        let flags = flag.and_then(|flag| self.target.flag(flag)).unwrap_or(TargetFlags::NONE);
        Ok((Address::new(referent).with_flags(flags), anchor))
    }

    /// LLVM writes no name for a block's address or an unnamed global, so there must be only one that can be meant.
    fn nameless_referent(&self, function: Option<&Scalar<'t>>) -> Result<Referent> {
        let function = function.and_then(|name| self.scope.module.find(&name.value));
        let blocks = self.scope.module.block_addresses().filter(|&(_, owner, _)| Some(owner) == function);
        let globals = self.scope.unnamed.values().map(|&global| Referent::Global(global));
        let mut all = globals.chain(blocks.map(|(address, ..)| Referent::BlockAddress(address)));
        all.next().filter(|_| all.next().is_none()).ok_or_else(|| {
            error::unsupported(
                "a pool value with no name: MIR does not say which block or unnamed global is meant; \
                 name the globals with `opt -passes=name-anon-globals`, or keep the addresses of labels in a table",
            )
        })
    }

    /// Notes the label of the island that has just been read, and gives it its pool value if it has one.
    pub(super) fn island(&mut self, opcode: Opcode, span: &Span) -> Result<Opcode> {
        let [Operand::Imm(label), rest @ ..] = &self.operands[..] else { return Ok(opcode) };
        self.islands.labels.extend(u32::try_from(*label));
        let [Operand::Address(row), Operand::Imm(_size)] = rest else { return Ok(opcode) };
        let Referent::Constant(row) = row.referent() else { return Ok(opcode) };
        let Some(&(address, anchor)) = self.islands.addresses.get(&(row.as_u32() as usize)) else { return Ok(opcode) };
        // That mention was of the row, which needs no label.
        self.early_uses.pop_if(|(.., mention)| mention.start >= span.start);
        self.operands.truncate(1);
        self.operands.push(address.into());
        self.operands.extend(anchor.into_iter().flatten().map(|number| Operand::Imm(number.into())));
        self.target.opcode(if anchor.is_some() { "CONSTPOOL_DISTANCE" } else { "CONSTPOOL_ADDRESS" })
    }
}
