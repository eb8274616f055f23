//! Text as people save it, text that is damaged, and text at the limits.

use mclower::ErrorKind;
use mclower::mir;

use crate::{SAMPLE, body, llvm, read, reader};

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    for clean in [SAMPLE, &body("bb.0.a:\n  B @g\n  B %bb.0")] {
        let expected = mir::print(&read(clean)).unwrap();
        for saved in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', " \t\n"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \r\n\r\n"),
            clean.replace("\n    ", "\n  \t"),
            clean.trim_end().into(),
            format!("\u{feff}{clean}"),
            format!("\n# A note.\n{clean}\n\n# The end.\n"),
        ] {
            assert_eq!(mir::print(&read(&saved)).unwrap(), expected, "{saved:?}");
        }
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_an_error() {
    for end in (0..SAMPLE.trim_end().len()).filter(|&end| SAMPLE.is_char_boundary(end)) {
        assert!(reader().read(&SAMPLE[..end]).is_err(), "{}", &SAMPLE[..end]);
    }
}

#[test]
fn threads_change_neither_the_module_nor_the_first_error() {
    let padding = format!("  ; {}\n", "x".repeat(2000));
    let document = |number| format!("---\nname: f{number}\nbody: |\n{padding}  B @g{}\n  BRK {number}\n", number % 7);
    let good: String = (0..600).map(document).collect();
    let bad = good.replace("BRK 299", "BRK ?").replace("BRK 30", "BRK !?");
    let outcome = |text, threads| reader().threads(threads).read(text).and_then(|read| mir::print(read.module()));
    assert!(outcome(&good, 1).is_ok());
    assert_eq!(outcome(&bad, 1).unwrap_err().symbol(), Some("f30"));
    for threads in [0, 2, 4, usize::MAX] {
        assert_eq!(outcome(&good, threads), outcome(&good, 1));
        assert_eq!(outcome(&bad, threads), outcome(&bad, 1));
    }
}

#[test]
fn a_document_starts_wherever_the_search_is_split() {
    const STRETCH: usize = 256 << 10;
    let first = "name: f\nbody: |\n  BRK 1\n# ";
    for line_feed in STRETCH - 5..STRETCH + 2 {
        let text = format!("{first}{}\n---\nname: g\nbody: |\n  BRK 2\n", "x".repeat(line_feed - first.len()));
        assert_eq!(read(&text).functions().count(), 2);
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested = |open: &str, inner: &str, close: &str, depth| open.repeat(depth) + inner + &close.repeat(depth);
    let chain = |depth| (0..depth).map(|level| format!("%t{level} = type {{ %t{} }}\n", level + 1)).collect::<String>();
    let texts: [&dyn Fn(usize) -> String; 4] = [
        &|depth| format!("@v = global {} undef", nested("[1 x ", "i8", "]", depth)),
        &|depth| format!("@v = global i8 {}", nested("add (i8 1, i8 ", "1", ")", depth)),
        &|depth| format!("{}%t{depth} = type {{}}", chain(depth)),
        &|depth| {
            let levels: String = (0..depth).map(|level| format!("%t{level} {{ ")).collect();
            format!("{}%t{depth} = type i8\n@v = global {levels} i8 1 {}", chain(depth), "}".repeat(depth))
        },
    ];
    for text in texts {
        read(&llvm(&text(190)));
        let error = reader().read(&llvm(&text(20_000))).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Limit { limit: 200, .. }), "{error}");
    }
}

/// `MIR_MUTATIONS=1000000 cargo test mutated` goes on for longer.
#[test]
fn mutated_text_never_panics() {
    const INSERTS: [&str; 32] = [
        "\n",
        "\r",
        "\0",
        "é",
        "\"",
        "'",
        "\\",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "<",
        ">",
        ",",
        ":",
        "#",
        ";",
        "/*",
        "@",
        "%",
        "!",
        "-",
        "0",
        "64",
        "4294967295",
        "9223372036854775807",
        "18446744073709551615",
        "\n---",
        "\n...",
        " ",
    ];
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = move |bound: usize| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state % bound as u64) as usize
    };
    let printed = mir::print(&read(SAMPLE)).unwrap();
    let seeds = [SAMPLE, &printed, SAMPLE.split_once("...\n").unwrap().1];
    let rounds = std::env::var("MIR_MUTATIONS").map_or(2000, |count| count.parse().unwrap());
    let mut accepted = 0;
    for round in 0..rounds {
        let mut text = seeds[round % seeds.len()].to_owned();
        for _ in 0..=below(3) {
            let start = text.floor_char_boundary(below(text.len()));
            let end = text.floor_char_boundary(start + below(3) * below(8));
            let copied = below(SAMPLE.len() - 30);
            let insert = [INSERTS[below(INSERTS.len())], "", &SAMPLE[copied..copied + below(30)]][below(3)];
            text.replace_range(start..end, insert);
        }
        match reader().read(&text) {
            Ok(read) => {
                accepted += 1;
                if let Ok(printed) = mir::print(read.module()) {
                    let again = reader().read(&printed).unwrap_or_else(|error| panic!("{error}\n{text}\n{printed}"));
                    assert_eq!(mir::print(again.module()).unwrap(), printed, "{text}");
                }
            }
            Err(error) => assert!(text.get(error.span().unwrap()).is_some() && error.position().is_some(), "{text}"),
        }
    }
    assert!(accepted > rounds / 20 && accepted < rounds, "{accepted}");
}
