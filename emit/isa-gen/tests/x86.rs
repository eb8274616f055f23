//! A description of x86 with a fault is refused, with its file and line.

const PRELUDE: &str = "\
encoding x86
registers size=4 kind=R sigil=% eax ecx
type R = register eax ecx
type accumulator = register eax
type mem = memory index=R kind=Mem
type i8 = immediate bytes=1 kind=Imm fixup=Byte
type i32 = immediate bytes=4 kind=Imm fixup=Word
operands dst@rm:R <- dst imm:i32
bits 0x81 /0
asm add <imm>, <dst>
include rows.isa
";

fn generate(rows: &str) -> Result<String, String> {
    let read = |file: &str| Ok(if file == "root.isa" { PRELUDE } else { rows }.into());
    mclower_isa_gen::generate("root.isa", &read, <[u8]>::len).map_err(|error| error.to_string())
}

#[test]
fn a_constant_lists_memory_once_and_no_tied_repeat() {
    let code = generate("ADD\n  operands dst@reg:R <- dst src@rm:mem\n  bits 0x03\n  asm add <src>, <dst>").unwrap();
    assert!(code.contains("pub const ADD: Op<(R,Mem,)> = Op::new::<Tables, 0>();"));
}

#[test]
fn faults_are_placed() {
    const BYTE: &str = "ADD8\n  operands dst@rm:R <- dst imm:i8";
    for (rows, expected) in [
        ("ADD\n  bits /0", "1: ADD: `bits` needs an opcode"),
        ("ADD\n  bits 129 /0", "1: ADD: unknown word `129` in `bits`"),
        ("ADD\n  bits 0xff+1 /0", "1: ADD: `0xff+1` is no byte"),
        ("ADD\n  bits 0x81 0xc0", "1: ADD: an operand and `bits` both fill ModRM.rm"),
        ("ADD\n  bits L1 0x81 /0", "1: ADD: it lacks `vex`"),
        ("ADD\n  operands dst:R <- imm:i8", "1: ADD: `dst:R` needs the place"),
        ("ADD\n  operands dst@rm:R <- imm@rm:R", "1: ADD: `imm@rm:R` has the name or the place of an earlier operand"),
        ("ADD\n  operands dst@low:R <- imm:i8\n  bits 0xb1", "1: ADD: the opcode has bits where its operand goes"),
        ("ADD\n  accept inc <dst>", "1: ADD: `inc <dst>` neither shows nor fixes `imm`"),
        ("ADD\n  accept add <imm>, <dst>, %cl", "1: ADD: `%cl` is no operand that can be read"),
        ("ADD\nADD", "2: ADD is already described at rows.isa:1"),
        ("ADD\nSUB", "2: SUB has the bytes of ADD, so one of them needs a `role`"),
        ("ADD\n  shorter INC when imm=1", "1: unknown opcode `INC`"),
        ("ADD\n  shorter ADD when dst=ecx", "1: ADD: a shorter form is for a byte, and then for the accumulator"),
        (&format!("ADD\n  shorter ADD8\n{BYTE}\n  bits 0x83 /1"), "1: ADD8 is not this instruction with a byte"),
    ] {
        let error = generate(rows).unwrap_err();
        assert!(error.starts_with(&format!("rows.isa:{expected}")), "{error}");
    }
    assert!(generate(&format!("ADD\n  shorter ADD8\n{BYTE}\n  bits 0x83 /0\nSUB role=twin")).is_ok());
}
