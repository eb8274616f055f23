//! What x86-64's engine does beside the four directions of each row: fixups, prefixes, shorter forms and errors.

use cranelift_entity::EntityRef;
use mclower_emit::isa::{Encoder, Features, InstBuf, NoSymbols, PendingFixup};
use mclower_emit::x86_64::isa::{
    Cond, Field, GR8, ISA, Tables, high_byte, op, reg, resized, rip_distance, shorten, split,
};
use mclower_emit::{Expr, FixupKind, Inst, Operand, Reg, Symbol};
use proptest::prelude::*;
use proptest::sample::select;

use crate::harness::{AnyField, bytes, for_all};

const ANY: &Features = &Features::ALL;

fn parse(text: &str) -> InstBuf {
    ISA.parse(text, ANY, &mut AnyField).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn encode(inst: Inst) -> (Vec<u8>, Vec<PendingFixup>) {
    let (mut code, mut fixups) = (Vec::new(), Vec::new());
    ISA.encode(inst, ANY, &mut code, &mut |fixup| fixups.push(fixup)).unwrap();
    (code, fixups)
}

fn print(inst: Inst) -> String {
    let mut text = String::new();
    ISA.print(inst, ANY, &mut text, &mut |text, _| text.push_str("sym")).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The bytes are llvm-mc's.
#[test]
fn prefixes_stand_in_llvms_order() {
    for (text, code) in [
        ("lock addw $1, %fs:(%eax)", "646766f0830001"),
        ("rep movsw %fs:(%esi), %es:(%edi)", "f3676466a5"),
        ("repne scasb %es:(%rdi), %al", "f2ae"),
        ("notrack jmpq *%fs:(%eax)", "64673eff20"),
        ("rep bsfw %ax, %ax", "f3660fbcc0"),
        ("{disp8} movl (%rax), %eax", "8b4000"),
        ("{disp32} movl (%rax), %eax", "8b8000000000"),
        ("{vex3} vaddps %xmm8, %xmm1, %xmm2", "c4c17058d0"),
    ] {
        let inst = parse(text);
        assert_eq!((encode(inst.inst()).0, &*print(inst.inst())), (bytes(code), text));
    }
}

#[test]
fn some_lines_are_two_instructions() {
    let halves = |line| split(line).map(|(first, second)| format!("{first}; {second}"));
    assert_eq!(halves("data16/ leaq x(%rip), %rdi").unwrap(), "data16; leaq x(%rip), %rdi");
    assert_eq!(halves("FSTSW %ax").unwrap(), "wait; fnSTSW %ax");
    assert_eq!([halves("rex64 "), halves("fstp %st"), halves("lock incl (%rax)")], [None, None, None]);
}

#[test]
fn a_fixup_lies_at_its_field_and_counts_from_the_end() {
    use Field::*;
    for (text, expected) in [
        ("jne sym", &[(1, ShortBranch, -1)][..]),
        ("{disp32} jne sym", &[(2, Branch32, -4)]),
        ("call sym", &[(1, Branch32, -4)]),
        ("jrcxz sym", &[(1, Relative8, -1)]),
        ("addl $sym, %eax", &[(2, Short32, 0)]),
        ("movl $sym, %eax", &[(1, Absolute32, 0)]),
        ("movq $sym, %rax", &[(3, Signed32, 0)]),
        ("movabsq $sym, %rax", &[(2, Absolute64, 0)]),
        ("movb $1, sym(%rsp)", &[(3, Signed32, 0)]),
        ("movq sym(%rip), %rax", &[(3, RipLoad64, -4)]),
        ("movl sym(%rip), %eax", &[(2, RipRelaxable, -4)]),
        ("xorl sym(%rip), %r8d", &[(3, RipRelaxableRex, -4)]),
        ("jmp *sym(%rip)", &[(2, RipRelaxable, -4)]),
        ("cmpq %rax, sym(%rip)", &[(3, Rip, -4)]),
        ("vblendvps %xmm0, sym(%rip), %xmm1, %xmm2", &[(5, Rip, -5)]),
        ("cmpl $sym, sym(%rip)", &[(2, Rip, -8), (6, Absolute32, 0)]),
    ] {
        let fixups = encode(parse(text).inst()).1.into_iter();
        let found: Vec<_> = fixups.map(|fixup| (fixup.offset_in_instruction, fixup.kind, fixup.expr.addend)).collect();
        let expected = expected.iter().map(|&(offset, field, addend)| (offset, FixupKind::Field(field as u8), addend));
        assert_eq!(found, expected.collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn a_compilers_instruction_takes_its_shorter_form() {
    let name = |opcode, operands: &[Operand]| ISA.opcode_name(shorten(Inst { opcode, operands })?.inst().opcode);
    let add = |register: Operand, value: i64| name(op::ADD32ri.opcode(), &[register, register, value.into()]);
    assert_eq!(add(reg::EAX.into(), -128), Some("ADD32ri8"));
    assert_eq!(add(reg::EAX.into(), 128), Some("ADD32i32"));
    assert_eq!(add(reg::ECX.into(), 128), None);
    assert_eq!(name(op::SHL8ri.opcode(), &[reg::AH.into(), reg::AH.into(), 1.into()]), Some("SHL8r1"));
    assert_eq!(name(op::VMOVAPSrr.opcode(), &[reg::XMM0.into(), reg::XMM8.into()]), Some("VMOVAPSrr_REV"));
    // The tied input that the shorter form drops is wrong.
    assert_eq!(name(op::ADD32ri.opcode(), &[reg::EAX.into(), reg::ECX.into(), 128.into()]), None);
    assert_eq!(print(parse("vcmpeqps %xmm8, %xmm1, %xmm2").inst()), "vcmpeqps %xmm1, %xmm8, %xmm2");
    assert_eq!(print(parse("vcmpltps %xmm8, %xmm1, %xmm2").inst()), "vcmpltps %xmm8, %xmm1, %xmm2");
}

/// Prefixes, an escape and any bytes, so that most draws are an instruction.
fn code() -> impl Strategy<Value = Vec<u8>> {
    let prefix = prop_oneof![select(&[0x66, 0x67, 0xf2, 0xf3, 0xf0, 0x2e, 0x64][..]), 0x40..0x50u8];
    let escape = select(["", "", "0f", "0f38", "0f3a", "c5", "c4e2", "c4c1"].map(bytes).to_vec());
    let byte = prop_oneof![4 => any::<u8>(), 1 => select(&[0, 1, 0x7f, 0x80, 0x81, 0xc0, 0xc1, 0xff][..])];
    (prop::collection::vec(prefix, 0..3), escape, prop::collection::vec(byte, 0..14))
        .prop_map(|(prefixes, escape, rest)| [prefixes, escape, rest].concat())
}

#[test]
fn any_bytes_are_unknown_or_an_instruction_that_encodes_to_its_like() {
    for_all(code(), |code| {
        let Some((decoded, size)) = ISA.decode(&code, ANY) else { return Ok(()) };
        prop_assert!(size <= code.len().min(15));
        let again = ISA.decode(&encode(decoded.inst()).0, ANY).unwrap().0;
        // A `lock` that comes to stand first is an instruction of its own, and so may be a `rep`.
        let is_prefix = ISA.opcode_name(again.inst().opcode).unwrap().ends_with("_PREFIX");
        prop_assert!(is_prefix || print(again.inst()) == print(decoded.inst()), "{}", print(decoded.inst()));
        Ok(())
    });
}

#[test]
fn the_short_cut_writes_the_shorter_form_or_nothing() {
    let opcodes: Vec<_> = ISA.opcodes().collect();
    let symbol = Operand::Expr(Symbol::new(0).into());
    let value = |operand: &Operand| if let Operand::Expr(expr) = *operand { Some(expr) } else { None::<Expr> };
    let numbers = [0, 1, 2, 8, 127, 128, -128, -129, 70_000].map(Operand::Imm);
    let registers = "rax rsp r13 eax r9d ax dx al ah sil xmm0 xmm9 ymm1 ymm15 mm1 st1 fs rip rsi rdi".split(' ');
    let registers = registers.map(|name| ISA.register(name).unwrap().into());
    let choices: Vec<Operand> = registers.chain(numbers).chain([symbol, Reg::NONE.into(), Reg::NONE.into()]).collect();
    for_all((select(opcodes), any::<u64>()), |(opcode, mut seed)| {
        // Each operand that is refused is drawn again.
        let mut draw = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            choices[(seed >> 33) as usize % choices.len()]
        };
        let mut operands: Vec<Operand> = (0..ISA.operand_count(opcode)).map(|_| draw()).collect();
        for _ in 0..200 {
            let inst = Inst { opcode, operands: &operands };
            let mut code = vec![0x90];
            let appended = Tables::append(opcode, &operands, &mut code, &value);
            let mut plain = vec![0x90];
            match Tables::append_plain(opcode, &operands, &mut plain) {
                Some(()) => prop_assert!(appended == Some(None) && plain == code),
                None => prop_assert_eq!(plain, [0x90]),
            }
            let refusal = ISA.verify_for(inst, ANY).err();
            match (appended, &refusal) {
                (None, _) => prop_assert!(code == [0x90] && (refusal.is_some() || operands.contains(&symbol))),
                (Some(fixup), None) => {
                    let expected = encode(shorten(inst).as_ref().map_or(inst, InstBuf::inst));
                    prop_assert_eq!((code[1..].to_vec(), Vec::from_iter(fixup)), expected);
                }
                (Some(_), Some(error)) => prop_assert!(false, "{}", error),
            }
            let Some(error) = refusal else { break };
            operands[error.operand().unwrap()] = draw();
        }
        Ok(())
    });
}

#[test]
fn an_error_points_at_the_operand() {
    for (text, culprit, expected) in [
        ("movb $256, %al", "$256", "operand `imm` must be a number from -128 to 255, not 256"),
        ("addq $0x80000000, %rax", "$0x80000000", "from -2147483648 to 2147483647, not 2147483648"),
        ("addl %eax, %rbx", "%rbx", "expected a 32-bit general register or memory, not `%rbx`"),
        ("movb %ah, %sil", "%ah", "must be a low byte, since the instruction needs a REX prefix"),
        ("movl (%rax,%rsp), %eax", "(%rax,%rsp)", "operand `index` must be a general register of 64 or 32 bits other"),
        ("movl (%rax,%ecx), %eax", "(%rax,%ecx)", "must be as wide as the other register of the address"),
        ("movl (%rip,%rcx), %eax", "(%rip,%rcx)", "must be left out, since the base is the instruction pointer"),
        ("movl (%rax,%rcx,3), %eax", "(%rax,%rcx,3)", "operand `scale` must be 1, 2, 4 or 8, not 3"),
        ("movl (%rax, %eax", "", "expected `)`"),
        ("movl %eax %ebx", "%ebx", "expected `,` or the end of the instruction"),
        ("movl %eaz, %ebx", "%eaz", "unknown register `%eaz`; did you mean `%eax`?"),
        ("fld %st(8)", "%st", "expected a register from `%st(0)` to `%st(7)`"),
        ("inc (%rax)", "inc", "the operands do not tell the size; write one of incb, incw, incl, incq"),
        ("addl %eax", "addl %eax", "`addl` takes 2 operands, not 1"),
        ("mov %rip, %rax", "%rip", "no form of `mov` takes `%rip` here"),
        ("{vex3} addl %eax, %ebx", "addl", "lacks the encoding that its prefix asks for"),
        ("jmp %rax", "%rax", "`*` and a 64-bit general register"),
        ("movaqs %xmm0, %xmm1", "movaqs", "unknown instruction `movaqs`; did you mean `movaps`?"),
        ("vaddps %zmm0, %zmm1, %zmm2", "%zmm0", "not supported: AVX-512"),
        ("vaddps %xmm0, %xmm1, %xmm2 {%k1}", "{%k1}", "not supported: AVX-512"),
        ("vpternlogd $1, %xmm0, %xmm1, %xmm2", "vpternlogd", "not supported: AVX-512"),
        ("addq %r16, %rax", "%r16", "not supported: APX"),
        ("{nf} addq %rcx, %rax", "{nf}", "not supported: APX"),
        ("tilezero %tmm0", "tilezero", "not supported: AMX"),
    ] {
        let error = ISA.parse(text, ANY, &mut NoSymbols).unwrap_err();
        assert!(error.to_string().contains(expected) && text[error.span().unwrap()] == *culprit, "{text}: {error:?}");
    }
}

#[test]
fn registers_have_their_other_sizes() {
    assert_eq!((reg::R9.low8(), reg::RSI.low16(), reg::EDX.wide()), (reg::R9B, reg::SI, reg::RDX));
    assert_eq!((reg::AH.number(), GR8::new(4)), (4, Some(reg::SPL)));
    assert_eq!(resized(reg::BH.reg(), 4), Some(reg::EBX.reg()));
    assert_eq!(resized(reg::YMM9.reg(), 16), Some(reg::XMM9.reg()));
    assert_eq!([resized(reg::XMM0.reg(), 8), high_byte(reg::RSI.reg())], [None; 2]);
    assert_eq!(high_byte(reg::CX.reg()), Some(reg::CH.reg()));
    assert_eq!([Cond::E, Cond::Ae, Cond::G].map(Cond::inverse), [Cond::Ne, Cond::B, Cond::Le]);
    assert_eq!(rip_distance(parse("leaq -7(%rip), %rax").inst()), Some(-7));
}
