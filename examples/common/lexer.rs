//! Splits source text into tokens. A token is just its text: its first character tells its kind.

use super::{Line, Result};

const PAIRS: [&str; 6] = ["==", "!=", "<=", ">=", "&&", "||"];

pub fn tokens(source: &'static str) -> Result<Vec<(Line, &'static str)>> {
    let mut tokens = Vec::new();
    for (line, text) in (1..).map(Line).zip(source.trim_start_matches('\u{feff}').lines()) {
        let mut rest = text.trim_start();
        while !rest.is_empty() && !rest.starts_with("//") {
            let token;
            (token, rest) = rest.split_at(token_length(rest).ok_or_else(|| line.error("a string does not end"))?);
            tokens.push((line, token));
            rest = rest.trim_start();
        }
    }
    Ok(tokens)
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn token_length(text: &str) -> Option<usize> {
    let run = |belongs: fn(char) -> bool| text.find(|character| !belongs(character)).unwrap_or(text.len());
    Some(match text.chars().next()? {
        '"' => text[1..].find('"')? + 2,
        '0'..='9' => run(|character| is_in_name(character) || character == '.'),
        first if is_in_name(first) => run(is_in_name),
        _ if PAIRS.iter().any(|pair| text.starts_with(pair)) => 2,
        first => first.len_utf8(),
    })
}
