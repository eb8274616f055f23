//! The builder can write every AMDGPU instruction of which there is a sample, from the parts of its text.

use mclower_emit::amdgpu::isa::{Composer, Gpu, ISA, Value, Wrapped, Wrapping};
use mclower_emit::isa::NoSymbols;

use crate::amdgpu::GCN;
use crate::harness::Sample;

/// The value that a frontend would give for a word of text.
fn value(word: &str) -> Wrapped<'_> {
    let negated = word.strip_prefix('-').filter(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()));
    let inside = |text: &'_ str, start, end: char| text.starts_with(start) && text.ends_with(end);
    let neg = negated.is_some() || inside(word, "neg(", ')');
    let word = negated.unwrap_or_else(|| if neg { &word[4..word.len() - 1] } else { word });
    let (abs, sext) = (inside(word, "|", '|'), inside(word, "sext(", ')'));
    let word = if sext { &word[5..word.len() - 1] } else { word.trim_matches('|') };
    let number = word.parse().map(Value::Integer).or_else(|_| word.parse().map(Value::Float));
    (register(word).or(number.ok()).unwrap_or(Value::Text(word)), Wrapping { neg, abs, sext })
}

fn register(word: &str) -> Option<Value<'static>> {
    use mclower_emit::amdgpu::isa::{File, Half, Register};
    let (file, rest) = [('s', File::Scalar), ('v', File::Vector), ('a', File::Accumulator)]
        .into_iter()
        .find_map(|(letter, file)| Some((file, word.strip_prefix(letter)?.trim_matches(['[', ']']))))?;
    Some(Value::Register(match rest.split_once('.') {
        Some((index, half)) => {
            Register::new_half(index.parse().ok()?, if half == "h" { Half::High } else { Half::Low })
        }
        None => {
            let (first, last) = rest.split_once(':').unwrap_or((rest, rest));
            let (first, last) = (first.parse::<u8>().ok()?, last.parse::<u8>().ok()?);
            Register::new(file, first.into(), last - first + 1)?
        }
    }))
}

/// The words of `text`, without the brackets around a list of addresses and the second mnemonic of a pair.
fn words(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let words = text.split(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0 && sign == ' '
    });
    let words = words.map(|word| word.trim_end_matches(',').trim_start_matches('['));
    let words = words
        .map(|word| if word.matches(']').count() > word.matches('[').count() { &word[..word.len() - 1] } else { word });
    words.filter(|word| !matches!(*word, "" | "::") && !word.starts_with("v_dual")).collect()
}

#[test]
fn every_sample_can_be_composed() {
    let fails = |Sample { features, bytes, text, .. }: &&Sample| {
        let opcode = ISA.parse(text, features, &mut NoSymbols).unwrap().inst().opcode;
        let (mnemonic, rest) = text.split_once(' ').unwrap_or((text, ""));
        let (mut words, mut composer) = (words(rest), Composer::new(Gpu::new(features)));
        words.retain(|&word| word != "off" || mnemonic == "exp");
        let mut gives = |values: &[Wrapped], modifiers: &str| {
            composer.compose(opcode, values, modifiers).is_ok_and(|inst| GCN.encode(inst, features).unwrap() == *bytes)
        };
        // The modifiers start after some word, or else all the words are one operand.
        let values = Vec::from_iter(words.iter().map(|word| value(word)));
        let is_split = (0..=words.len()).rev().any(|count| gives(&values[..count], &words[count..].join(" ")));
        !is_split && !gives(&[(Value::Text(rest), Wrapping::default())], "")
    };
    let samples = GCN.samples();
    let faults = Vec::from_iter(samples.iter().filter(fails).map(|sample| &sample.text));
    assert!(faults.is_empty(), "{} of {}: {faults:#?}", faults.len(), samples.len());
}
