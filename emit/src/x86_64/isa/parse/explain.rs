//! Explains text that no template matches. This runs only after a failure, so it can afford to try them all again.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Line;
use super::matching::{Mismatch, Reading};
use crate::Error;
use crate::error::{self, Locate};
use crate::isa::{Expressions, InstBuf, nearest};
use crate::x86_64::isa::ISA;
use crate::x86_64::isa::explain::cause;
use crate::x86_64::isa::tables::{Form, Piece, Type};

/// An error lists no more sorts of operands than this.
const MAX_CHOICES: usize = 5;

/// How the mnemonics start of the extensions that are left out on purpose.
const LEFT_OUT: [(&str, &str); 3] = [
    (
        "AVX-512",
        "kadd kand kmov knot kor kshift ktest kunpck kxnor kxor valign vblendm vbroadcastf32 vbroadcastf64 \
         vbroadcasti32 vbroadcasti64 vcompress vcvtpd2qq vcvtpd2u vcvtps2qq vcvtps2u vcvtqq vcvtsd2usi vcvtss2usi \
         vcvttpd2qq vcvttpd2u vcvttps2qq vcvttps2u vcvttsd2usi vcvttss2usi vcvtu vdbpsadbw vexpand vextractf32 \
         vextractf64 vextracti32 vextracti64 vfixupimm vfpclass vgetexp vgetmant vinsertf32 vinsertf64 vinserti32 \
         vinserti64 vmovdqa32 vmovdqa64 vmovdqu8 vmovdqu16 vmovdqu32 vmovdqu64 vpabsq vpandd vpandnd vpandnq vpandq \
         vpblendm vpbroadcastm vpcmpb vpcmpd vpcmpq vpcmpu vpcmpw vpcompress vpconflict vpermb vpermi2 vpermt2 vpermw \
         vpexpand vplzcnt vpmaxsq vpmaxuq vpminsq vpminuq vpmovb2m vpmovd vpmovm2 vpmovq vpmovsd vpmovsq vpmovsw \
         vpmovus vpmovw vpmullq vpmultishift vpopcnt vpord vporq vprol vpror vpscatter vpshld vpshrd vpsllvw vpsraq \
         vpsravq vpsravw vpsrlvw vpternlog vptestm vptestnm vpxord vpxorq vrange vrcp14 vreduce vrndscale vrsqrt14 \
         vscalef vscatter vshuff vshufi",
    ),
    ("APX", "ccmp cfcmov ctest imulzu jmpabs pop2 popp push2 pushp setzu"),
    ("AMX", "ldtilecfg sttilecfg tdp tile"),
];

#[cold]
pub(super) fn unknown_pseudo_prefix(word: &str) -> Error {
    match &*word.to_ascii_lowercase() {
        "{evex}" => error::unsupported("AVX-512 and APX, which `{evex}` belongs to"),
        "{nf}" | "{rex2}" => error::unsupported(format_args!("APX, which `{word}` belongs to")),
        _ => error::unknown("prefix", word, Some("expected one such as `{vex3}` or `{disp32}`".into())),
    }
}

#[cold]
pub(super) fn unknown_register(text: &str, span: Range<usize>) -> Error {
    let name = text.get(span.clone()).unwrap_or_default();
    if name == "%" {
        return error::syntax("expected the name of a register right after `%`").at_span(span);
    }
    let known = nearest(ISA.words.names.iter().map(|&word| ISA.str(word)), name);
    error::unknown("register", name, known.map(|known| format!("did you mean `{known}`?"))).at_span(span)
}

impl Line<'_> {
    /// The ways to read the mnemonic, as it stands and with each suffix.
    fn all_readings(&self) -> impl Iterator<Item = Reading> {
        [""].iter().chain(self.suffixes()).flat_map(|suffix| self.readings(suffix))
    }

    /// The error for a mnemonic that no instruction has.
    #[cold]
    pub(super) fn unknown_mnemonic(&self) -> Option<Error> {
        if self.all_readings().next().is_some() {
            return None;
        }
        let (name, span) = (self.mnemonic.to_ascii_lowercase(), self.mnemonic_span.clone());
        Some(match LEFT_OUT.iter().find(|(_, stems)| stems.split(' ').any(|stem| name.starts_with(stem))) {
            Some((extension, _)) => {
                error::unsupported(format_args!("{extension}, which `{name}` belongs to")).at_span(span)
            }
            None => ISA.unknown_mnemonic(self.text, span),
        })
    }

    /// The error about the template that came furthest.
    #[cold]
    pub(super) fn explain(&self, expressions: &mut dyn Expressions) -> Error {
        if let Some(error) = self.unknown_mnemonic() {
            return error;
        }
        let (mut refusal, mut misfits) = (None, Vec::new());
        let mut inst = InstBuf::blank();
        for reading in self.all_readings() {
            match (self.fill(reading, expressions, &mut inst), Form::of(reading.opcode)) {
                // The last has the widest immediate.
                (Err(Mismatch::Refused(fault)), Some(form)) => {
                    let error = cause(form, inst.inst(), fault);
                    let is_offset = form.slots().iter().any(|slot| matches!(slot.ty, Type::Offset(_)));
                    if refusal.is_none() || !is_offset {
                        refusal = Some(self.at_argument(reading, form, error));
                    }
                }
                (Err(Mismatch::Argument(index)), _) => misfits.push((index, reading.template.pieces()[index])),
                _ => {}
            }
        }
        refusal.or_else(|| self.misfit(&misfits)).unwrap_or_else(|| self.wrong_count())
    }

    /// Moves an error of the encoder to the text of its operand.
    fn at_argument(&self, reading: Reading, form: &Form, error: Error) -> Error {
        let first = error.operand().and_then(|index| form.slot_of(index)).map(|slot| slot.at);
        let is_faulty = |piece: &Piece| matches!(*piece, Piece::Operand { at, .. } if Some(at) == first);
        let argument = reading.template.pieces().iter().position(is_faulty).and_then(|index| self.arguments.get(index));
        error.without_operand().at_span(argument.map_or(self.mnemonic_span.clone(), |argument| argument.span.clone()))
    }

    /// The error for the last operand that a template got to, with all that would do there.
    fn misfit(&self, misfits: &[(usize, Piece)]) -> Option<Error> {
        let furthest = misfits.iter().map(|&(index, _)| index).max()?;
        let mut wanted = Vec::<String>::new();
        for sort in misfits.iter().filter(|&&(index, _)| index == furthest).map(|&(_, piece)| sort(piece)) {
            if !wanted.contains(&sort) {
                wanted.push(sort);
            }
        }
        let span = self.arguments.get(furthest)?.span.clone();
        let found = self.text.get(span.clone())?.escape_debug();
        let error = match wanted.len() {
            ..=MAX_CHOICES => error::syntax(format_args!("expected {}, not `{found}`", one_of(wanted))),
            _ => error::syntax(format_args!("no form of `{}` takes `{found}` here", self.mnemonic)),
        };
        Some(error.at_span(span))
    }

    fn wrong_count(&self) -> Error {
        let mut counts: Vec<usize> = self.all_readings().map(|reading| reading.template.pieces().len()).collect();
        counts.sort_unstable();
        counts.dedup();
        let (name, found) = (self.mnemonic, self.arguments.len());
        let span = self.mnemonic_span.start..self.arguments.last().map_or(self.mnemonic_span.end, |last| last.span.end);
        if counts.contains(&found) {
            return error::syntax(format_args!("no form of `{name}` takes these operands")).at_span(span);
        }
        let noun = if counts == [1] { "operand" } else { "operands" };
        let counts = one_of(counts.iter().map(|count| format!("{count}")).collect());
        error::syntax(format_args!("`{name}` takes {counts} {noun}, not {found}")).at_span(span)
    }
}

/// What text a piece takes.
fn sort(piece: Piece) -> String {
    match piece {
        Piece::Operand { written, is_starred, .. } => {
            let sort = match written {
                Type::Register(class) => class.allowed(),
                Type::Memory(_) | Type::Offset(_) => "memory",
                Type::Source => "`(%rsi)`",
                Type::Destination => "`%es:(%rdi)`",
                Type::Immediate(_) | Type::Condition => "an immediate",
                Type::Distance(_) => "a label",
            };
            [if is_starred { "`*` and " } else { "" }, sort].concat()
        }
        Piece::Register(register) => format!("`{}`", ISA.register_syntax(register).unwrap_or_default()),
        Piece::Number(number) => format!("`${number}`"),
        Piece::Text(text) => format!("`{}`", ISA.str(text)),
    }
}

fn one_of(mut choices: Vec<String>) -> String {
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}
