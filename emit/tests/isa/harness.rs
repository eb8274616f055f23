//! The checks that hold for the tables of any target.

use std::collections::{HashMap, HashSet};

use cranelift_entity::EntityRef;
use mclower_emit::isa::{Expressions, Features, InstBuf, Isa, NoSymbols};
use mclower_emit::{Expr, FixupKind, Inst, Opcode, Operand, Reg, Result, Symbol, error};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestCaseResult, TestRunner};

/// One instruction set, and LLVM's answers for it.
pub(crate) struct Suite {
    pub isa: &'static Isa,
    /// The text of `NAME-instructions.tsv`.
    pub instructions: &'static str,
    /// The text of `NAME-spellings.tsv`.
    pub spellings: &'static str,
    /// Writes an instruction in another way that means the same.
    pub retype: fn(&str) -> String,
    /// Whether the target's own tests cover an opcode, because neither bytes nor plain text lead to it.
    pub is_checked_apart: fn(&str) -> bool,
    /// Reads a line of the golden files.
    pub parse: fn(&Isa, &str, &Features) -> Result<Vec<InstBuf>>,
    /// Whether an instruction is decoded although its text is refused, or read as another.
    pub is_unpredictable: fn(Inst, &Features) -> bool,
    /// Whether the bytes that a decoded instruction is encoded as are decoded as something else.
    pub is_decoded_otherwise: fn(Inst) -> bool,
    /// Whether the second, which the bytes of the first decode as, means the same.
    pub is_kept: fn(Inst, Inst) -> bool,
}

impl Suite {
    /// The suite of an instruction set that has no exceptions.
    pub(crate) const fn new(isa: &'static Isa, instructions: &'static str, spellings: &'static str) -> Self {
        Self {
            isa,
            instructions,
            spellings,
            retype: str::to_uppercase,
            is_checked_apart: |_| false,
            parse: |isa, text, features| Ok(vec![isa.parse(text, features, &mut NoSymbols)?]),
            is_unpredictable: |_, _| false,
            is_decoded_otherwise: |_| false,
            is_kept: |given, decoded| given == decoded,
        }
    }
}

/// Makes a test of each check for a [`Suite`].
macro_rules! tests {
    ($suite:expr) => {
        $crate::harness::tests!($suite;
            every_opcode_agrees_with_llvm_in_all_four_directions
            text_as_people_type_it_is_taken_or_refused_as_llvm_does
            what_decodes_encodes_and_reads_back
            an_operand_is_refused_or_kept_whole
            damaged_text_gives_an_instruction_or_a_place
        );
    };
    ($suite:expr; $($check:ident)*) => {$(
        #[test]
        fn $check() {
            $suite.$check();
        }
    )*};
}
pub(crate) use tests;

/// One instruction as LLVM reads it.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    /// Those of the processor that LLVM was asked about.
    pub features: Features,
    pub bytes: Vec<u8>,
    pub opcode: &'static str,
    pub operands: &'static str,
    pub text: &'static str,
    /// The text in LLVM's second syntax, where that differs.
    pub other_text: Option<&'static str>,
}

pub(crate) fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// Golden text has spaces where the printer has tabs.
pub(crate) fn with_tab(text: &str) -> String {
    text.replacen(' ', "\t", 1)
}

pub(crate) fn for_all<T: std::fmt::Debug>(values: impl Strategy<Value = T>, holds: impl Fn(T) -> TestCaseResult) {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    let config = ProptestConfig { cases: 4000, rng_seed, failure_persistence, ..ProptestConfig::default() };
    TestRunner::new(config).run(&values, holds).unwrap();
}

/// An assembler whose only expression is `sym`, which suits any field.
pub(crate) struct AnyField;

impl Expressions for AnyField {
    fn parse(&mut self, text: &str) -> Result<(Expr, usize)> {
        text.starts_with("sym").then(|| (Symbol::new(0).into(), 3)).ok_or_else(|| error::syntax("no such symbol"))
    }

    fn admit(&mut self, _: Expr, _: FixupKind) -> Result<u64> {
        Ok(0)
    }
}

impl Suite {
    /// The features that the first line of each part of a golden file names, with the columns of each other line.
    fn table(&self, text: &'static str) -> impl Iterator<Item = (Features, Vec<&'static str>)> {
        text.split("\n\n").flat_map(|part| {
            let mut rows = part.lines().map(|line| line.split('\t').collect::<Vec<_>>());
            let [_triple, cpu, list, ..] = rows.next().unwrap()[..] else { panic!("no triple, CPU and features") };
            let features = self.isa.features(cpu, list, |unknown| panic!("{unknown:?}"));
            rows.map(move |row| (features, row))
        })
    }

    pub(crate) fn samples(&self) -> Vec<Sample> {
        let sample = |(features, row): (Features, Vec<&'static str>)| {
            let (code, opcode, operands, text) = match row[..] {
                [code, opcode, operands, text, ..] => (code, opcode, operands, text),
                // On AMDGPU the opcodes of LLVM's disassembler are not those of its compiler.
                [code, text] => (code, "", "", text),
                _ => panic!("LLVM has not answered {row:?}"),
            };
            Sample { features, bytes: bytes(code), opcode, operands, text, other_text: row.get(4).copied() }
        };
        self.table(self.instructions).map(sample).collect()
    }

    pub(crate) fn operands(&self, text: &str) -> Vec<Operand> {
        let register = |name| if name == "noreg" { Reg::NONE } else { self.isa.register(name).expect(name) };
        text.split_whitespace().map(|word| word.parse().map_or_else(|_| register(word).into(), Operand::Imm)).collect()
    }

    pub(crate) fn encode(&self, inst: Inst, features: &Features) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.isa.encode(inst, features, &mut bytes, &mut |_| {}).map(|()| bytes)
    }

    /// The instruction that takes up all of `bytes`.
    pub(crate) fn decode(&self, bytes: &[u8], features: &Features) -> Option<InstBuf> {
        self.isa.decode(bytes, features).and_then(|(inst, size)| (size == bytes.len()).then_some(inst))
    }

    pub(crate) fn print(&self, inst: Inst, features: &Features) -> String {
        let mut text = String::new();
        self.isa.print(inst, features, &mut text, &mut |_, expr| panic!("{expr:?}")).unwrap();
        text
    }

    pub(crate) fn assemble(&self, text: &str, features: &Features) -> Result<Vec<u8>> {
        let parts = (self.parse)(self.isa, text, features)?;
        Ok(parts.iter().map(|part| self.encode(part.inst(), features)).collect::<Result<Vec<_>>>()?.concat())
    }

    pub(crate) fn every_opcode_agrees_with_llvm_in_all_four_directions(&self) {
        let mut unsampled: HashSet<Opcode> = self.isa.opcodes().collect();
        // Where text is read as other bytes than it was printed from, LLVM's answer is among the spellings.
        let spelt: HashMap<_, _> = self.table(self.spellings).map(|(features, row)| (row[0], features)).collect();
        let faults: Vec<_> = (self.samples().iter())
            .filter_map(|sample| {
                unsampled.remove(&self.isa.opcode(sample.opcode).expect(sample.opcode));
                let is_spelling = spelt.get(sample.text).is_some_and(|&features| features == sample.features);
                Some(format!("{}: {}\n", sample.text, self.agrees(sample, is_spelling).err()?))
            })
            .collect();
        // The bytes of a synonym decode as another opcode, so its sample is a spelling.
        for (features, row) in self.table(self.spellings) {
            let Ok(parsed) = self.isa.parse(row[0], &features, &mut NoSymbols) else { continue };
            let decoded = self.encode(parsed.inst(), &features).ok().and_then(|bytes| self.decode(&bytes, &features));
            if decoded.is_none_or(|decoded| decoded.inst().opcode != parsed.inst().opcode) {
                unsampled.remove(&parsed.inst().opcode);
            }
        }
        let names = unsampled.into_iter().filter_map(|opcode| self.isa.opcode_name(opcode));
        let names: Vec<_> = names.filter(|name| !(self.is_checked_apart)(name)).collect();
        assert!(faults.is_empty() && names.is_empty(), "{}these opcodes have no sample: {names:?}", faults.concat());
    }

    fn agrees(&self, sample: &Sample, is_spelling: bool) -> TestCaseResult {
        let Sample { features, bytes, opcode, operands, text, .. } = sample;
        let inst = Inst { opcode: self.isa.opcode(opcode).unwrap(), operands: &self.operands(operands) };
        prop_assert_eq!(&self.encode(inst, features)?, bytes);
        let decoded = self.decode(bytes, features);
        prop_assert!(decoded.as_ref().is_some_and(|decoded| (self.is_kept)(inst, decoded.inst())), "{:?}", decoded);
        prop_assert_eq!(self.print(inst, features), with_tab(text));
        for text in [text, &*(self.retype)(text)].into_iter().filter(|_| !is_spelling) {
            prop_assert_eq!(&self.assemble(text, features)?, bytes);
        }
        Ok(())
    }

    pub(crate) fn text_as_people_type_it_is_taken_or_refused_as_llvm_does(&self) {
        let differs = |(features, row): &(Features, Vec<&str>)| {
            let [text, answer] = row[..] else { panic!("LLVM has not answered {row:?}") };
            self.assemble(text, features).ok() != (answer != "error").then(|| bytes(answer))
        };
        let faults: Vec<_> = self.table(self.spellings).filter(differs).map(|(_, row)| row).collect();
        assert!(faults.is_empty(), "LLVM's answers to these are not ours: {faults:?}");
    }

    pub(crate) fn what_decodes_encodes_and_reads_back(&self) {
        // A sample with a few bits changed is far more often an instruction than any bytes are.
        let near = (select(self.samples()), any::<[[u8; 3]; 16]>()).prop_map(|(sample, noise)| {
            let bytes = sample.bytes.into_iter().chain(std::iter::repeat(0));
            (sample.features, bytes.zip(noise).map(|(byte, [a, b, c])| byte ^ (a & b & c)).collect())
        });
        let features = select(self.samples()).prop_map(|sample| sample.features);
        for_all(
            prop_oneof![1 => (features, prop::collection::vec(any::<u8>(), 0..16)), 3 => near],
            |(features, bytes)| {
                let Some((decoded, _)) = self.isa.decode(&bytes, &features) else { return Ok(()) };
                let again = self.decode(&self.encode(decoded.inst(), &features).unwrap(), &features);
                if !(self.is_decoded_otherwise)(decoded.inst()) {
                    prop_assert_eq!(again.as_ref(), Some(&decoded));
                }
                let text = self.print(decoded.inst(), &features);
                match self.isa.parse(&text, &features, &mut NoSymbols) {
                    _ if (self.is_unpredictable)(decoded.inst(), &features) => {}
                    // An operand may have several encodings, so the texts are compared.
                    Ok(parsed) => prop_assert_eq!(self.print(parsed.inst(), &features), text),
                    Err(error) => {
                        prop_assert!(error.to_string().ends_with("different registers"), "{}: {}", text, error)
                    }
                }
                Ok(())
            },
        );
    }

    pub(crate) fn an_operand_is_refused_or_kept_whole(&self) {
        let number = prop_oneof![-300..5000i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)].prop_map(Operand::Imm);
        let register = prop_oneof![0..300u16, any::<u16>()].prop_map(|number| Operand::Reg(Reg(number)));
        let samples: Vec<_> = self.samples().into_iter().filter(|sample| !sample.operands.is_empty()).collect();
        for_all((select(samples), any::<Index>(), prop_oneof![number, register]), |(sample, index, operand)| {
            let (opcode, mut operands) = (self.isa.opcode(sample.opcode).unwrap(), self.operands(sample.operands));
            *index.get_mut(&mut operands) = operand;
            let inst = Inst { opcode, operands: &operands };
            match self.encode(inst, &sample.features).map(|bytes| self.decode(&bytes, &sample.features)) {
                Ok(Some(decoded)) if decoded.inst().opcode == opcode => {
                    prop_assert!((self.is_kept)(inst, decoded.inst()), "{:?} became {:?}", inst, decoded);
                }
                // The processor may lack the name of an operand.
                Ok(_) => _ = self.isa.print(inst, &sample.features, &mut String::new(), &mut |_, _| {}),
                Err(error) => prop_assert!(error.operand().is_some(), "{}", error),
            }
            Ok(())
        });
    }

    pub(crate) fn damaged_text_gives_an_instruction_or_a_place(&self) {
        let junk = "(-9223372036854775808|sym|[-\\[\\]{}()#%$,.!: é0-9a-z]{0,3})";
        for_all(
            (select(self.samples()), any::<Index>(), 0..4usize, junk),
            |(Sample { features, text, .. }, at, cut, junk)| {
                let start = at.index(text.len() + 1);
                let text = format!("{}{junk}{}", &text[..start], text.get(start + cut..).unwrap_or_default());
                match self.isa.parse(&text, &features, &mut AnyField) {
                    Ok(parsed) => prop_assert!(self.isa.verify(parsed.inst()).is_ok()),
                    Err(error) => prop_assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{}", error),
                }
                Ok(())
            },
        );
    }
}
