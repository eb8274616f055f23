//! What the builder of x86-64 writes, and what it refuses.

use mclower::builder::{AsmOperand, Callee, Live};
use mclower::ir::{Address, CodeModel, DllStorage, Global, TlsModel};
use mclower::runtime::FaultKind;
use mclower::x86_64::{Builder, Frame, Memory, got, op::*, reg::*};
use mclower::{Emitter, MachineModule, RelocationModel, Target};

const LINUX: &str = "x86_64-linux-gnu";
const MSVC: &str = "x86_64-pc-windows-msvc";
const MINGW: &str = "x86_64-w64-windows-gnu";
const MACOS: &str = "x86_64-apple-macosx";

/// Writes a function that may use the global `g`.
type Write = fn(&mut Builder, Global);

/// The code in the assembly of a module that also makes an object.
fn text(
    emitter: &Emitter,
    mut module: MachineModule,
    write: impl FnOnce(&mut Builder, Global),
) -> mclower::Result<String> {
    let (function, mut code) = (module.declare("f"), Builder::new(module.target()));
    write(&mut code, module.declare("g"));
    module.define(function, code.finish()?)?;
    emitter.object(&module)?;
    let text = emitter.assembly(&module)?;
    let is_code = |line: &&str| line.strip_prefix('\t').is_some_and(|rest| !rest.starts_with(['.', '#']));
    Ok(Vec::from_iter(text.lines().filter(is_code).map(|line| line.trim().replace('\t', " "))).join("; "))
}

fn empty(triple: &str) -> MachineModule {
    MachineModule::new(Target::new(triple).unwrap())
}

fn lines(triple: &str, write: impl FnOnce(&mut Builder, Global)) -> String {
    text(&Emitter::new(), empty(triple), write).unwrap_or_else(|error| error.to_string())
}

#[test]
fn memory_is_written_as_a_sum() {
    let cases: [(Write, &str); 16] = [
        (|code, _| code.ins(MOV64rm, (RAX, RDI)), "movq (%rdi), %rax"),
        (|code, _| code.ins(ADD64rm, (RAX, (RSP, 8))), "addq 8(%rsp), %rax"),
        (|code, _| code.ins(ADD32mi, (RBP - 16, 1)), "addl $1, -16(%rbp)"),
        (|code, _| code.ins(MOV8mr, (RDI + RSI, AL)), "movb %al, (%rdi,%rsi)"),
        (|code, _| code.ins(LEA64r, (RAX, RDI + RSI * 8 + 24 - 8)), "leaq 16(%rdi,%rsi,8), %rax"),
        (|code, _| code.ins(LEA64r, (RAX, RSI * 4 + 1)), "leaq 1(,%rsi,4), %rax"),
        (|code, g| code.ins(INC64m, (Address::from(g).with_offset(4),)), "incq g+4(%rip)"),
        (|code, g| code.ins(CALL64m, (got(g),)), "callq *g@GOTPCREL(%rip)"),
        (|code, g| code.load(EAX, Memory::displaced(g, RSI * 4 + 8)), "movl g+8(,%rsi,4), %eax"),
        (|code, _| code.load(RAX, Memory::absolute(40).segment(FS)), "movq %fs:40, %rax"),
        (|code, _| code.store(YMM3, R12 + 32), "vmovups %ymm3, 32(%r12)"),
        (|code, _| code.ins(XCHG64rr, (RSI, RDI)), "xchgq %rdi, %rsi"),
        (|code, _| code.ins(VGATHERDPSYrm, (YMM0, YMM2, RDI + YMM1 * 4)), "vgatherdps %ymm2, (%rdi,%ymm1,4), %ymm0"),
        (|code, _| code.inline_assembly("incl $0", &[AsmOperand::memory(RDI)]), "incl (%rdi)"),
        (|code, _| code.inline_assembly("incl $0", &[Memory::from(RDI + RSI * 2 + 1).into()]), "incl 1(%rdi,%rsi,2)"),
        (
            |code, _| code.load(AX, RSP + RSI * 2 + (1 << 31)),
            "movl $2147483648, %r11d; leaq (%rsp,%r11), %r11; movw (%r11,%rsi,2), %ax",
        ),
    ];
    cases.into_iter().for_each(|(write, expected)| assert_eq!(lines(LINUX, write), expected));
}

#[test]
fn vectors_are_moved_in_the_encoding_of_the_function() {
    for (cpu, expected) in [
        ("x86-64-v2", "movups (%rdi), %xmm0; xorps %xmm1, %xmm1"),
        ("x86-64-v3", "vmovups (%rdi), %xmm0; vxorps %xmm1, %xmm1, %xmm1"),
    ] {
        let write = |code: &mut Builder, _| {
            code.attributes_mut().cpu = cpu.into();
            code.load(XMM0, RDI);
            code.load_float(XMM1, 0.0);
        };
        assert_eq!(lines(LINUX, write), expected);
    }
}

#[test]
fn an_address_comes_by_the_way_that_its_symbol_needs() {
    use RelocationModel::{Pic, Static};
    for (triple, model, code_model, expected) in [
        (LINUX, Static, CodeModel::Small, "leaq g+4(%rip), %rax"),
        (LINUX, Static, CodeModel::Large, "movabsq $g+4, %rax"),
        (LINUX, Pic, CodeModel::Small, "movq g@GOTPCREL(%rip), %rax; leaq 4(%rax), %rax"),
        (MACOS, Pic, CodeModel::Small, "movq _g@GOTPCREL(%rip), %rax; leaq 4(%rax), %rax"),
        (MSVC, Pic, CodeModel::Small, "leaq g+4(%rip), %rax"),
        (MINGW, Pic, CodeModel::Small, "movq .refptr.g(%rip), %rax; leaq 4(%rax), %rax"),
    ] {
        let mut module = empty(triple);
        module.module_attributes_mut().code_model = code_model;
        let write = |code: &mut Builder, g| code.load_address(RAX, Address::from(g).with_offset(4));
        assert_eq!(text(&Emitter::new().relocation_model(model), module, write).unwrap(), expected);
    }
}

#[test]
fn windows_calls_another_dll_through_its_import_table() {
    let mut module = empty(MSVC);
    let imported = module.declare("g");
    module.attributes_mut(imported).unwrap().dll_storage = Some(DllStorage::Import);
    let write = |code: &mut Builder, g| {
        code.prologue(Frame::new().omit_frame_pointer());
        code.call(g);
        code.tail_call(g);
        code.call(g);
    };
    // No return address lies in the epilogue, or past the end.
    let expected = "subq $40, %rsp; callq *__imp_g(%rip); nop; addq $40, %rsp; rex64 jmpq *__imp_g(%rip); \
                    callq *__imp_g(%rip); int3";
    assert_eq!(text(&Emitter::new(), module, write).unwrap(), expected);
}

#[test]
fn apple_finds_a_thread_local_through_its_descriptor() {
    let mut module = empty(MACOS);
    let variable = module.declare("g");
    module.attributes_mut(variable).unwrap().tls = Some(TlsModel::GeneralDynamic);
    let text = text(&Emitter::new(), module, Builder::load_thread_local_address);
    assert_eq!(text.unwrap(), "movq _g@TLVP(%rip), %rdi; callq *(%rdi)");
}

#[test]
fn a_frame_holds_no_more_than_was_asked_for() {
    for (triple, frame, expected) in [
        (MSVC, Frame::new().leaf(), "retq"),
        (LINUX, Frame::new(), "pushq %rbp; movq %rsp, %rbp; popq %rbp; retq"),
        (LINUX, Frame::new().omit_frame_pointer().save([RBX]), "pushq %rbx; popq %rbx; retq"),
        (LINUX, Frame::new().leaf().save([RBP, R15]), "pushq %r15; pushq %rbp; popq %rbp; popq %r15; retq"),
        (MACOS, Frame::new().leaf().locals(1), "subq $24, %rsp; addq $24, %rsp; retq"),
        (
            MINGW,
            Frame::new().leaf().locals(4096),
            "movl $4104, %eax; callq ___chkstk_ms; subq $4104, %rsp; addq $4104, %rsp; retq",
        ),
    ] {
        let write = |code: &mut Builder, _| {
            code.prologue(frame);
            code.ret();
        };
        assert_eq!(lines(triple, write), expected);
    }
}

#[test]
fn a_patchpoint_calls_a_symbol_without_its_address() {
    assert_eq!(lines(LINUX, |code, g| _ = code.patchpoint(1, 14).call(g)), "nopl 512(%rax,%rax); callq g; nop");
}

#[test]
fn a_traced_function_returns_in_its_sled() {
    let text = lines(LINUX, |code, g| {
        code.xray_entry();
        code.ret();
        code.tail_call(g);
    });
    assert_eq!((text.matches("retq").count(), text.matches("nop").count()), (1, 3), "{text}");
    assert!(text.ends_with("jmp g"), "{text}");
}

#[test]
fn errors_name_the_cause() {
    let cases: [(Write, &str); 14] = [
        (|code, _| code.ins(MOV64rm, (RAX, RDI + RSI * 3)), "scale"),
        (|code, _| code.ins(MOV64rm, (RAX, RDI + RSP)), "rsp"),
        (|code, _| code.ins(MOV64rm, (RAX, RDI + (1 << 31))), "2147483648"),
        (|code, _| code.ins(ADD64ri32, (RAX, 1u32 << 31)), "2147483648"),
        (|code, _| code.load(AH, R8), "ah"),
        (|code, _| code.load(RAX, R11 + (1 << 31)), "goes through r11"),
        (|code, _| code.store(R11B, RDI + (1 << 31)), "goes through r11"),
        (|code, _| code.call(Callee::NONE), "can have no callee"),
        (|code, g| code.load_thread_local_address(g), "`g` is not thread-local"),
        (|code, _| _ = code.patchpoint(1, 12).call(Callee::absolute(1 << 40)), "13"),
        (|code, _| code.prologue(Frame::new().save([RSI])), "but not rsi"),
        (|code, _| code.prologue(Frame::new().save([XMM6])), "but not xmm6"),
        (|code, _| code.prologue(Frame::new().locals(1 << 31)), "the size of a frame's locals"),
        (|code, _| code.prologue(Frame::new().omit_frame_pointer().save([RBP]).dynamic()), "needs rbp"),
    ];
    for (write, words) in cases {
        let error = text(&Emitter::new(), empty(LINUX), write).expect_err(words).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn its_functions_survive_a_trip_through_mir() {
    for triple in [LINUX, MSVC, MACOS] {
        let mut module = empty(triple);
        let ([f, g, local], mut code) =
            (["f", "g", "local"].map(|name| module.declare(name)), Builder::new(module.target()));
        module.attributes_mut(local).unwrap().tls = Some(TlsModel::GeneralDynamic);
        let (frame, is_null) = (Frame::new().save([RBX]).locals(5000), code.label());
        code.prologue(if triple == MSVC { frame.save([XMM6]) } else { frame });
        code.load_address(RBX, g);
        code.stack_map(1).live([RBX]).shadow(8);
        code.load_thread_local_address(local);
        code.faulting(FaultKind::Load, is_null, |code| code.ins(ADD64rm, (RAX, RBX + 8)));
        code.statepoint(g).roots([Live::slot(RSP, 32)]);
        code.patchpoint(2, 16).call(g);
        code.inline_assembly("incl $0", &[Memory::from(RBX + RAX * 2).into()]);
        code.switch(RAX, &[is_null], is_null);
        code.bind(is_null);
        code.call(g);
        code.tail_call(g);
        module.define(f, code.finish().unwrap()).unwrap();
        let read = mclower::mir::Reader::new().read(&mclower::mir::print(&module).unwrap()).unwrap().into_module();
        assert!(Emitter::new().object(&read).unwrap() == Emitter::new().object(&module).unwrap(), "{triple}");
    }
}
