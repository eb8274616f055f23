//! A description with a fault is refused, with its file and line.

const PRELUDE: &str = "\
encoding 1 2 endian=big
registers size=4 kind=R r{0..3}
type R = register r{0..3}
include rows.isa
";

fn generate(rows: &str) -> Result<String, String> {
    let read = |file: &str| match file {
        "root.isa" => Ok(PRELUDE.into()),
        "rows.isa" => Ok(rows.into()),
        _ => Err(std::io::ErrorKind::NotFound.into()),
    };
    mclower_isa_gen::generate("root.isa", &read, <[u8]>::len).map_err(|error| error.to_string())
}

/// A form of three lines, with one of them replaced, and then `rest`.
fn form(change: &str, rest: &str) -> String {
    let lines = ["operands rd:R <- rn:R", "bits 00 op rd:2 rn:2", "asm $OP <rd>, <rn>"];
    let changed = lines.map(|line| if line.get(..3) == change.get(..3) { change } else { line });
    format!("{}\n{rest}", changed.join("\n"))
}

#[test]
fn a_family_gives_a_constant_for_each_member() {
    let table = "table unary NAME op\n  NEG 00\n  NOT 01\neach unary\n  $(NAME)r";
    let code = generate(&form("", table)).unwrap();
    assert!(code.contains("pub const NEGr: Op<(R,R,)> = Op::new::<Tables, 0>();"));
    assert!(code.contains("pub const NOTr: Op<(R,R,)> = Op::new::<Tables, 1>();"));
}

#[test]
fn a_declared_overlap_is_accepted() {
    assert!(generate(&form("", "NEG op=00\nNOT op=~00\nNOP op=00\n  overlaps NEG NOT")).is_err());
    assert!(generate(&form("", "NOT op=~00\nNEG op=00\n  overlaps NOT")).is_ok());
}

#[test]
fn faults_are_placed() {
    for (change, rest, expected) in [
        ("bits 0 op rd:2 rn:2", "NEG op=00", "2: `bits` covers 7 bits, not 8 or 16, for NEG at rows.isa:4"),
        ("", "NEG", "2: `op` in `bits` has neither a value nor a width"),
        ("bits 00 op rd:2 rd[0] rn[0]", "NEG op=00", "2: bit 0 of `rd` is placed twice"),
        ("bits 000 op rd:2 rn[1]", "NEG op=00", "2: bit 0 of `rn` is not placed"),
        ("operands rd:R", "NEG op=00", "1: no operand covers the field `rn`"),
        ("operands rd:R <- rn:R rm:R", "NEG op=00", "1: the operand `rm` is not used in `bits`"),
        ("operands rd:R <- rn:F", "NEG op=00", "1: in the type `F`: no such type"),
        ("bits 000 op rd:2 rn:1", "NEG op=00", "1: its values do not fit 1 bits"),
        ("asm $OP <rd>", "NEG op=00", "3: the text neither shows nor fixes all of `rn`"),
        ("asm $name <rd>, <rn>", "NEG op=00", "3: the variable `name` has no value"),
        ("asm $OP <rd>{, <rn>", "NEG op=00", "3: the braces do not match"),
        ("", "NEG op=00\n  alias zero <rd> when rn=4", "5: 4 does not fit 2 bits"),
        ("", "NEG op=00\nNOT op=00", "5: NOT has the same bits as NEG at rows.isa:4"),
        ("", "NEG op=00\nNOT op=01\n  overlaps NEG", "5: NOT does not overlap NEG"),
        ("", "NEG op=00\nNEG op=01", "5: NEG is already described at rows.isa:4"),
        ("", "NEG op=00 needs=speed", "4: unknown feature `speed`"),
        ("", "NEG 00", "4: expected values for (), but found 1"),
        ("", "let a=$a\nNEG$a", "5: the variable `a` is defined through itself"),
        ("", "each size", "4: unknown table `size`"),
        ("", "opernds", "4: unknown keyword `opernds`"),
        ("", "include rows.isa", "4: `rows.isa` includes itself"),
        ("", "include none.isa", "4: cannot read `none.isa`"),
    ] {
        let error = generate(&form(change, rest)).unwrap_err();
        let (line, message) = expected.split_once(": ").unwrap();
        assert!(error.starts_with(&format!("rows.isa:{line}: ")) && error.contains(message), "{error}");
    }
}
