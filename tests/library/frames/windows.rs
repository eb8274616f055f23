//! Unwinds by `.pdata` and `.xdata`, as Microsoft's "ARM64 exception handling" describes them.

use super::machine::{D0, FP, LR, Machine, Registers, SIGNATURE, SP};

/// What one instruction of a prologue has done.
#[derive(Clone, Debug, PartialEq)]
enum Code {
    /// It has moved `sp` down by `growth`, and then stored the registers from `sp + offset` upwards.
    Save {
        registers: Vec<usize>,
        offset: u64,
        growth: u64,
    },
    /// It has stored the pair after that of the instruction before it.
    SaveNext,
    /// It has set `fp` this far above `sp`.
    SetFp(u64),
    Sign,
}

fn allocate(growth: u64) -> Code {
    push(&[], growth)
}

fn push(registers: &[usize], growth: u64) -> Code {
    Code::Save { registers: registers.into(), offset: 0, growth }
}

fn save(registers: &[usize], offset: u64) -> Code {
    Code::Save { registers: registers.into(), offset, growth: 0 }
}

fn field(word: u32, low: u32, width: u32) -> usize {
    (word >> low & ((1 << width) - 1)) as usize
}

/// A function's unwind data. Codes are in the order in which they are undone, and places count instructions.
#[derive(Debug)]
pub(super) struct Record {
    pub(super) length: usize,
    pub(super) is_packed: bool,
    prologue: Vec<Code>,
    epilogues: Vec<(usize, Vec<Code>)>,
}

impl Record {
    /// Reads sections that describe one function.
    pub(super) fn read(pdata: &[u8], xdata: &[u8]) -> Self {
        assert_eq!(pdata.len(), 8);
        let word = u32::from_le_bytes(pdata[4..].try_into().unwrap());
        match field(word, 0, 2) {
            0 => Self::full(&xdata[word as usize..]),
            1 => Self::packed(word),
            flag => panic!("the flag {flag} is not that of a whole function"),
        }
    }

    fn full(xdata: &[u8]) -> Self {
        let mut words = xdata.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap()));
        let header = words.next().unwrap();
        let (length, has_one_epilogue) = (field(header, 0, 18), field(header, 21, 1) == 1);
        let (count, code_words) = match (field(header, 22, 5), field(header, 27, 5)) {
            (0, 0) => words.next().map(|extension| (field(extension, 0, 16), field(extension, 16, 8))).unwrap(),
            counts => counts,
        };
        let scopes = Vec::from_iter(words.by_ref().take(if has_one_epilogue { 0 } else { count }));
        let bytes = Vec::from_iter(words.take(code_words).flat_map(u32::to_le_bytes));
        let scope = |&scope: &u32| (field(scope, 0, 18), decode(&bytes[field(scope, 22, 10)..]));
        let last = has_one_epilogue.then(|| at_end(length, decode(&bytes[count..])));
        Self {
            length,
            is_packed: false,
            prologue: decode(&bytes),
            epilogues: scopes.iter().map(scope).chain(last).collect(),
        }
    }

    /// The canonical prologue and epilogue that a packed word stands for.
    fn packed(word: u32) -> Self {
        let (length, floats, integers) = (field(word, 2, 11), field(word, 13, 3), field(word, 16, 4));
        let (homes, chain, frame_size) = (field(word, 20, 1), field(word, 21, 2), 16 * field(word, 23, 9) as u64);
        assert_eq!(homes, 0, "no frame homes its arguments");
        let integers = Vec::from_iter((19..19 + integers).chain((chain == 1).then_some(LR)));
        let floats = Vec::from_iter((D0 + 8..).take(if floats == 0 { 0 } else { floats + 1 }));
        let save_size = (8 * (integers.len() + floats.len()) as u64).next_multiple_of(16);
        let local_size = frame_size - save_size;

        let (mut codes, mut offset) = (Vec::from_iter((chain == 2).then_some(Code::Sign)), 0);
        for pair in integers.chunks(2).chain(floats.chunks(2)) {
            match (offset, pair) {
                (0, [19, LR]) => codes.extend([allocate(save_size), save(pair, 0)]),
                (0, _) => codes.push(push(pair, save_size)),
                _ => codes.push(save(pair, offset)),
            }
            offset += 8 * pair.len() as u64;
        }
        let parts = [local_size.min(4080), local_size.saturating_sub(4080)];
        let allocations = parts.into_iter().filter(|&part| part != 0).map(allocate);
        match (chain, local_size) {
            (0 | 1, _) => codes.extend(allocations),
            (_, ..=512) => codes.push(push(&[FP, LR], local_size)),
            _ => codes.extend(allocations.chain([save(&[FP, LR], 0)])),
        }
        codes.reverse();
        let prologue = (chain >= 2).then_some(Code::SetFp(0)).into_iter().chain(codes.clone()).collect();
        Self { length, is_packed: true, prologue, epilogues: vec![at_end(length, codes)] }
    }

    /// The caller's registers.
    pub(super) fn unwind(&self, machine: &Machine) -> Registers {
        let at = machine.next;
        let epilogue = self.epilogues.iter().find(|(start, codes)| (*start..=start + codes.len()).contains(&at));
        let codes = match epilogue {
            Some((start, codes)) if at >= self.prologue.len() => &codes[at - start..],
            _ => &self.prologue[self.prologue.len().saturating_sub(at)..],
        };
        let mut caller = machine.registers;
        for code in codes {
            match code {
                Code::Save { registers, offset, growth } => {
                    for (&register, above) in registers.iter().zip([0, 8]) {
                        caller[register] = machine.read(caller[SP] + offset + above);
                    }
                    caller[SP] += growth;
                }
                Code::SetFp(offset) => caller[SP] = caller[FP] - offset,
                Code::Sign => caller[LR] ^= SIGNATURE,
                Code::SaveNext => panic!("`save_next` follows no pair"),
            }
        }
        caller
    }
}

/// An epilogue that ends the function. Its last instruction has no code.
fn at_end(length: usize, codes: Vec<Code>) -> (usize, Vec<Code>) {
    (length - 1 - codes.len(), codes)
}

/// The codes up to `end`.
fn decode(mut bytes: &[u8]) -> Vec<Code> {
    let mut codes = Vec::new();
    while bytes[0] != 0xe4 {
        let size = match bytes[0] {
            0xc0..=0xdf | 0xe2 => 2,
            0xe0 => 4,
            _ => 1,
        };
        codes.push(decode_one(bytes[0], bytes[..size].iter().fold(0, |bits, &byte| bits << 8 | u32::from(byte))));
        bytes = &bytes[size..];
    }
    for index in (1..codes.len()).rev() {
        if let [Code::SaveNext, Code::Save { registers, offset, .. }] = &codes[index - 1..=index] {
            codes[index - 1] = save(&[registers[0] + 2, registers[1] + 2], offset + 16);
        }
    }
    codes
}

fn decode_one(first: u8, bits: u32) -> Code {
    let low = |width| field(bits, 0, width) as u64;
    let (integer, float) = (19 + field(bits, 6, 4), D0 + 8 + field(bits, 6, 3));
    match first {
        0x00..=0x1f => allocate(16 * low(5)),
        0x20..=0x3f => push(&[19, 20], 8 * low(5)),
        0x40..=0x7f => save(&[FP, LR], 8 * low(6)),
        0x80..=0xbf => push(&[FP, LR], 8 * (low(6) + 1)),
        0xc0..=0xc7 => allocate(16 * low(11)),
        0xc8..=0xcb => save(&[integer, integer + 1], 8 * low(6)),
        0xcc..=0xcf => push(&[integer, integer + 1], 8 * (low(6) + 1)),
        0xd0..=0xd3 => save(&[integer], 8 * low(6)),
        0xd4..=0xd5 => push(&[19 + field(bits, 5, 4)], 8 * (low(5) + 1)),
        0xd6..=0xd7 => save(&[19 + 2 * field(bits, 6, 3), LR], 8 * low(6)),
        0xd8..=0xd9 => save(&[float, float + 1], 8 * low(6)),
        0xda..=0xdb => push(&[float, float + 1], 8 * (low(6) + 1)),
        0xdc..=0xdd => save(&[float], 8 * low(6)),
        0xde => push(&[D0 + 8 + field(bits, 5, 3)], 8 * (low(5) + 1)),
        0xe0 => allocate(16 * low(24)),
        0xe1 => Code::SetFp(0),
        0xe2 => Code::SetFp(8 * low(8)),
        0xe3 => allocate(0),
        0xe6 => Code::SaveNext,
        0xfc => Code::Sign,
        _ => panic!("no frame needs the code {first:#x}"),
    }
}
