//! SystemZ's part of the assembler.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use super::attributes::{self, VECTOR_ABI};
use super::isa::{ISA, feature};
use crate::asm::{Dialect, Directives, MAX_NESTING, Statement, TargetParser};
use crate::isa::Features;
use crate::{Directive, Result, Triple, error};

#[derive(Default)]
struct Parser {
    /// What `.machine push` has saved.
    machines: Vec<Features>,
    attributes: Vec<(u64, u64)>,
}

pub(super) fn new(_: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser::default())
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "insn" => statement.instead(&format!(".insn {}", statement.text.rest()), instruction),
            "machine" => self.machine(statement),
            "machinemode" => machine_mode(statement),
            "gnu_attribute" => self.attribute(statement),
            _ => return None,
        })
    }

    fn finish(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        if self.attributes.is_empty() { Ok(()) } else { attributes::write(&mut statement.out, &self.attributes) }
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: "#", separator: ";", aligns_in_bytes: true, word_size: 2, at_in_names: false }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        instruction(statement)
    }
}

impl Parser {
    fn machine(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let operand = statement.text.string_or_operand()?;
        let features = &mut statement.out.context.features;
        let name = match &*operand {
            "push" if self.machines.len() == MAX_NESTING as usize => {
                return Err(error::limit("the nesting of `.machine push`", MAX_NESTING.into()));
            }
            "push" => {
                self.machines.push(*features);
                "push"
            }
            "pop" => {
                *features = self.machines.pop().ok_or_else(|| error::invalid("no `.machine push` is open"))?;
                "pop"
            }
            name => {
                *features = processor(name)?;
                name
            }
        };
        let quote = if name.contains(['+', '-']) { "\"" } else { "" };
        statement.out.directive(Directive::Target { statement: &format!(".machine\t{quote}{name}{quote}"), code: &[] })
    }

    fn attribute(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let tag = statement.number_in("the tag", VECTOR_ABI, VECTOR_ABI)?;
        statement.text.expect(b',')?;
        self.attributes.push((tag, statement.number_in("the vector ABI", 0, 2)?));
        Ok(())
    }
}

/// The features of a processor, with GNU's suffixes such as `+nohtm`.
fn processor(text: &str) -> Result<Features> {
    let mut parts = text.split('+');
    let name = match parts.next().unwrap_or_default() {
        // The tables start at z10, which has all that these have.
        "z900" | "z990" | "z9-109" | "z9-ec" | "arch5" | "arch6" | "arch7" => "z10",
        "zec12" => "zEC12",
        name => name,
    };
    let mut features = ISA.processor(name, Some("expected a name such as `z15` or `arch13`"))?;
    for written in parts {
        let name = written.strip_prefix("no").unwrap_or(written);
        let feature = match name {
            "htm" => feature::TRANSACTIONAL_EXECUTION,
            "vx" => feature::VECTOR,
            _ => return Err(error::unknown("extension", written, Some("expected `htm` or `vx`".into()))),
        };
        ISA.set_feature(&mut features, feature, name == written);
    }
    Ok(features)
}

fn machine_mode(statement: &mut Statement<'_>) -> Result<()> {
    match &*statement.text.string_or_operand()? {
        // There is only one mode to save and restore.
        "zarch" | "zarch_nohighgprs" | "push" | "pop" => Ok(()),
        "esa" => Err(error::unsupported("the 31-bit mode of ESA/390")),
        mode => Err(error::unknown("mode", mode, Some("expected `zarch`".into()))),
    }
}

#[inline]
fn instruction(statement: &mut Statement<'_>) -> Result<()> {
    let inst = statement.instruction(|_, _| Ok(0))?;
    statement.out.streamer.instruction(statement.out.context, inst.inst())
}
