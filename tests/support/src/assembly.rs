//! Compares the instructions in two assembly files, leaving out directives, comments and the numbers of local labels.

/// What starts a comment on some target, when a space follows it.
const COMMENTS: [&str; 4] = ["//", "@", ";", "#"];
/// The kinds of label that a compiler numbers.
const NUMBERED: [&str; 8] = ["BB", "tmp", "CPI", "JTI", "PC", "func_end", "xray_sled_", "loh"];

/// Panics at the first instruction on which two assembly files differ.
#[track_caller]
pub fn assert_same_instructions(expected: &str, actual: &str) {
    let (expected, actual) = (instructions(expected), instructions(actual));
    for index in 0..expected.len().max(actual.len()) {
        assert_eq!(expected.get(index), actual.get(index), "instruction {index}: expected left, got right");
    }
}

fn instructions(text: &str) -> Vec<String> {
    let instruction = |line: &str| {
        let words: Vec<_> = line.split_whitespace().take_while(|word| !COMMENTS.contains(word)).collect();
        let is_mnemonic = words.first()?.starts_with(char::is_alphabetic) && !words[0].ends_with(':');
        (is_mnemonic && words.get(1) != Some(&"=")).then(|| without_label_numbers(&words.join(" ")))
    };
    text.lines().filter_map(instruction).collect()
}

fn without_label_numbers(line: &str) -> String {
    let ends_name = |letter: char| !letter.is_alphanumeric() && !"_.$".contains(letter);
    let pieces = line.split_inclusive(ends_name).map(|piece| {
        let name = piece.trim_end_matches(ends_name);
        let local = name.trim_start_matches('.').strip_prefix(['L', 'l']).unwrap_or_default();
        match NUMBERED.iter().find(|kind| local.starts_with(**kind)) {
            Some(kind) => format!("L{kind}{}", &piece[name.len()..]),
            None => piece.to_owned(),
        }
    });
    pieces.collect()
}

#[test]
fn only_instructions_remain() {
    let text = "\t.text\nf: // @f\nsize = 4\n\tb.eq\t.LBB0_12 // far\n\tadd x0, x0, #1\n\tbl LBird\n";
    assert_eq!(instructions(text), ["b.eq LBB", "add x0, x0, #1", "bl LBird"]);
}
