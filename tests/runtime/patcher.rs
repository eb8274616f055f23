//! The patcher's code, and what it refuses.

use mclower::runtime::Patcher;

use crate::assert_refused;

const AT: u64 = 0x7000_0000_0ff8;
const NOP: u32 = 0xd503_201f;
const BLR_X16: u32 = 0xd63f_0200;
const BR_X16: u32 = 0xd61f_0200;

fn words(code: &[u8]) -> Vec<u32> {
    code.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// Each target with the encoding of its call, when that call ends at `AT + 20`.
const CALLS: [(u64, &[u32]); 7] = [
    (AT + 16 + 0x7ff_fffc, &[0x95ff_ffff]),
    (AT + 16 - 0x800_0000, &[0x9600_0000]),
    // adrp; add
    (AT + 16 + 0x800_0000, &[0x9004_0010, 0x9100_2210, BLR_X16]),
    // adrp
    (0x6fff_0000_1000, &[0x9080_0010, BLR_X16]),
    // movz, and movk for each other halfword that is not zero
    (0, &[0xd280_0010, BLR_X16]),
    (0x1234_5678_9abc, &[0xd293_5790, 0xf2aa_cf10, 0xf2c2_4690, BLR_X16]),
    (0xffff_1234_5678_9abc, &[0xd293_5790, 0xf2aa_cf10, 0xf2c2_4690, 0xf2ff_fff0, BLR_X16]),
];

#[test]
fn a_call_is_the_shortest_that_reaches_and_returns_to_the_end() {
    for (target, call) in CALLS {
        let mut code = [0; 20];
        Patcher::AARCH64.call(&mut code, AT, target).unwrap();
        assert_eq!(words(&code), [&vec![NOP; 5 - call.len()], call].concat(), "{target:#x}");
    }
}

#[test]
fn a_jump_comes_first() {
    let mut code = [0; 12];
    Patcher::AARCH64.jump(&mut code, AT, AT - 4).unwrap();
    assert_eq!(words(&code), [0x17ff_ffff, NOP, NOP]);
    Patcher::AARCH64.jump(&mut code, AT, 0x1_0000).unwrap();
    assert_eq!(words(&code), [0xd2a0_0030, BR_X16, NOP]);
    Patcher::AARCH64.nops(&mut code, AT).unwrap();
    assert_eq!(words(&code), [NOP; 3]);
}

#[test]
fn what_does_not_fit_is_refused_and_nothing_is_written() {
    let mut code = [0xaa; 20];
    for (target, call) in CALLS {
        let short = 4 * (call.len() - 1);
        let refusal = Patcher::AARCH64.call(&mut code[..short], AT + 20 - short as u64, target);
        assert_refused(refusal, &format!("at least {}", 4 * call.len()));
    }
    assert_refused(Patcher::AARCH64.jump(&mut code[..4], AT, AT + 0x800_0000), "at least 12");
    assert_refused(Patcher::AARCH64.call(&mut code[..6], AT, AT), "the size of a patch");
    assert_refused(Patcher::AARCH64.nops(&mut code, AT + 2), "the address of a patch");
    assert_refused(Patcher::AARCH64.jump(&mut code, AT, AT + 1), "the target of a patch");
    assert_eq!(code, [0xaa; 20]);
}

/// Each target with the encoding of its call, when that call ends at `AT + 14`.
const SYSTEMZ_CALLS: [(u64, &[u8]); 4] = [
    // brasl
    (AT + 8 + 0xffff_fffe, b"\xc0\xe5\x7f\xff\xff\xff"),
    (AT + 8 - 0x1_0000_0000, b"\xc0\xe5\x80\0\0\0"),
    // llilf; basr
    (0x8765_4320, b"\xc0\x1f\x87\x65\x43\x20\x0d\xe1"),
    // llilf; iihf; basr
    (AT + 8 + 0x1_0000_0000, b"\xc0\x1f\0\0\x10\0\xc0\x18\0\0\x70\x01\x0d\xe1"),
];

#[test]
fn systemz_patches_are_padded_with_the_longest_nops() {
    const NOPS: &[u8] = b"\xc0\x04\0\0\0\0\x07\0";
    let mut code = [0; 14];
    for (target, call) in SYSTEMZ_CALLS {
        Patcher::SYSTEMZ.call(&mut code, AT, target).unwrap();
        assert_eq!(code[..], [&NOPS[..14 - call.len()], call].concat(), "{target:#x}");
    }
    Patcher::SYSTEMZ.jump(&mut code[..10], AT, AT - 2).unwrap();
    assert_eq!(code[..10], *b"\xc0\xf4\xff\xff\xff\xff\x47\0\0\0");
    Patcher::SYSTEMZ.jump(&mut code[..10], AT, 2).unwrap();
    assert_eq!(code[..10], *b"\xc0\x1f\0\0\0\x02\x07\xf1\x07\0");
    assert_refused(Patcher::SYSTEMZ.call(&mut code[..7], AT, AT), "the size of a patch");
    assert_refused(Patcher::SYSTEMZ.call(&mut code[..4], AT, AT), "at least 6");
    assert_refused(Patcher::SYSTEMZ.jump(&mut code[..12], AT, u64::MAX - 1), "at least 14");
}

/// Each target with the encoding of its call, when that call ends at 0x200_0010. `llvm-mc` gave the bytes.
const THUMB_CALLS: [(u64, &[u8]); 5] = [
    // bl
    (0x300_000f, b"\xff\xf3\xff\xd7"),
    (0x100_0011, b"\x00\xf4\x00\xd0"),
    (0x200_0011, b"\x00\xf0\x00\xf8"),
    // movw; movt; blx
    (0x300_0011, b"\x40\xf2\x11\x0c\xc0\xf2\x00\x3c\xe0\x47"),
    (0x9abc_def0, b"\x4d\xf6\xf0\x6c\xc9\xf6\xbc\x2c\xe0\x47"),
];

#[test]
fn thumb_patches_take_addresses_with_their_mode() {
    let mut code = [0; 10];
    for (target, call) in THUMB_CALLS {
        Patcher::THUMB.call(&mut code, 0x200_0007, target).unwrap();
        assert_eq!(code[..], [&b"\0\xbf".repeat((10 - call.len()) / 2), call].concat(), "{target:#x}");
    }
    Patcher::THUMB.jump(&mut code[..4], 0x1001, 0x1001).unwrap();
    assert_eq!(&code[..4], b"\xff\xf7\xfe\xbf");
    assert_refused(Patcher::THUMB.call(&mut code[..8], 0x1000, 0x2000), "at least 10");
    assert_refused(Patcher::THUMB.call(&mut code, 0x1000, 0x2002), "the target of a patch");
    assert_refused(Patcher::THUMB.call(&mut code, 0x1000, 1 << 32), "the target of a patch");
}

#[test]
fn a32_patches_reach_thumb_through_a_register() {
    let mut code = [0; 12];
    Patcher::A32.jump(&mut code, 0x1000, 0x1000).unwrap();
    assert_eq!(words(&code), [0xeaff_fffe, 0xe320_f000, 0xe320_f000]);
    Patcher::A32.call(&mut code, 0x1000, 0x1_2345).unwrap();
    assert_eq!(words(&code), [0xe302_c345, 0xe340_c001, 0xe12f_ff3c]);
}

/// Each target with the encoding of its call, when that call ends at `AT + 13`. `llvm-mc` gave the bytes.
const X86_64_CALLS: [(u64, &[u8]); 5] = [
    (AT + 13, b"\xe8\0\0\0\0"),
    (AT + 13 + 0x7fff_ffff, b"\xe8\xff\xff\xff\x7f"),
    (AT + 13 - 0x8000_0000, b"\xe8\0\0\0\x80"),
    // movl; callq *%r11
    (0x8765_4321, b"\x41\xbb\x21\x43\x65\x87\x41\xff\xd3"),
    // movabsq; callq *%r11
    (AT + 13 + 0x8000_0000, b"\x49\xbb\x05\x10\0\x80\0\x70\0\0\x41\xff\xd3"),
];

#[test]
fn x86_64_patches_lie_at_any_address_and_have_any_size() {
    let mut code = [0; 13];
    for (target, call) in X86_64_CALLS {
        let nop: &[u8] = [&b""[..], b"\x0f\x1f\x40\0", b"\x0f\x1f\x84\0\0\0\0\0"][(13 - call.len()) / 4];
        Patcher::X86_64.call(&mut code, AT, target).unwrap();
        assert_eq!(code[..], [nop, call].concat(), "{target:#x}");
    }
    Patcher::X86_64.jump(&mut code[..3], AT + 1, AT + 130).unwrap();
    assert_eq!(code[..3], *b"\xeb\x7f\x90");
    Patcher::X86_64.jump(&mut code[..7], AT + 1, AT + 131).unwrap();
    assert_eq!(code[..7], *b"\xe9\x7d\0\0\0\x66\x90");
    Patcher::X86_64.jump(&mut code, AT, u64::MAX).unwrap();
    assert_eq!(code, *b"\x49\xbb\xff\xff\xff\xff\xff\xff\xff\xff\x41\xff\xe3");
    Patcher::X86_64.nops(&mut code, AT).unwrap();
    assert_eq!(code, *b"\x66\x2e\x0f\x1f\x84\0\0\0\0\0\x0f\x1f\0");
    assert_refused(Patcher::X86_64.call(&mut code[..4], AT, AT), "at least 5");
    assert_refused(Patcher::X86_64.call(&mut code[..12], AT, 1 << 32), "at least 13");
}
