//! The operand types that only Thumb has.

use super::common::{CoreList, Distance, word};
use crate::Reg;
use crate::arm::fill::thumb_immediate;
use crate::arm::isa::{GPR, ISA};
use crate::isa::{Codec, Printer, Scanner, written_as_its_value};

/// The field of a modified immediate: a byte that is repeated or shifted.
pub fn encode_thumb_immediate(word: u32) -> Option<u32> {
    let byte = (word | word >> 8) & 0xff;
    let repeated = (0..).zip([1, 0x0001_0001, 0x0100_0100, 0x0101_0101]).find(|(_, pattern)| byte * pattern == word);
    let turns = word.leading_zeros() + 8;
    let rotated = (turns < 32 && word.rotate_left(turns) <= 0xff).then(|| turns << 7 | word.rotate_left(turns) & 0x7f);
    repeated.map(|(kind, _)| kind << 8 | byte).or(rotated)
}

/// A modified immediate: twelve bits for a byte that is rotated or repeated, below one for the sign of the operand.
pub(crate) enum Constant {
    Plain,
    Negated,
    Inverted,
}

impl Constant {
    /// What the byte is multiplied by when it is not rotated.
    const REPEATS: [u32; 4] = [1, 0x0001_0001, 0x0100_0100, 0x0101_0101];

    fn change(&self, value: u32) -> u32 {
        match self {
            Self::Plain => value,
            Self::Negated => value.wrapping_neg(),
            Self::Inverted => !value,
        }
    }
}

impl Codec for Constant {
    #[inline]
    fn encode(&self, value: i64) -> Option<u64> {
        // The opposite instruction is only for a constant that has no encoding as it is.
        if !matches!(self, Self::Plain) && thumb_immediate(value).is_some() {
            return None;
        }
        let is_negative = value < 0 && matches!(self, Self::Plain);
        Some(u64::from(is_negative) << 12 | u64::from(encode_thumb_immediate(self.change(word(value)?))?))
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let bits = field as u32 & 0xfff;
        let value = self.change(match Self::REPEATS.get(bits as usize >> 8) {
            Some(repeat) => (bits & 0xff) * repeat,
            None => (bits & 0x7f | 0x80).rotate_right(bits >> 7),
        });
        Some(if field >> 12 == 0 { value.into() } else { value.cast_signed().into() })
    }

    written_as_its_value!();
}

/// A number below zero, whose field counts units. It turns an addition into a subtraction and back.
pub(crate) struct Negative(pub u32);

impl Codec for Negative {
    fn encode(&self, value: i64) -> Option<u64> {
        let size = word(value)?.wrapping_neg();
        (size != 0 && size.is_multiple_of(self.0)).then(|| (size / self.0).into())
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(-field.cast_signed() * i64::from(self.0))
    }

    written_as_its_value!();
}

/// An offset that an operand holds in units, and text in bytes. `#-0` is left to the forms that subtract.
pub(crate) struct Units(pub i64);

impl Codec for Units {
    fn print(&self, field: u64, out: &mut Printer) {
        out.number(field.cast_signed() * self.0);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        Ahead(self.0).parse(scanner)
    }
}

/// The same where an operand holds bytes too.
pub(crate) struct Ahead(pub i64);

impl Codec for Ahead {
    fn encode(&self, value: i64) -> Option<u64> {
        u64::try_from(value / self.0).ok().filter(|_| value % self.0 == 0)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(field.cast_signed() * self.0)
    }

    fn print(&self, field: u64, out: &mut Printer) {
        Units(self.0).print(field, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let has_minus = scanner.peek() == Some(b'-');
        self.encode(scanner.number().filter(|&bytes| bytes != 0 || !has_minus)?)
    }
}

/// The distance of `b.w`, `bl` or `blx`. Each of the two bits below the sign is set where the distance repeats that.
pub(crate) struct FarDistance {
    plain: Distance,
    width: u32,
}

impl FarDistance {
    pub(crate) const fn new(width: u32, unit: i64) -> Self {
        Self { plain: Distance::new(width, unit), width }
    }

    fn flip(&self, field: u64) -> u64 {
        if field >> (self.width - 1) == 0 { field ^ 3 << (self.width - 3) } else { field }
    }
}

impl Codec for FarDistance {
    fn encode(&self, value: i64) -> Option<u64> {
        self.plain.encode(value).map(|field| self.flip(field))
    }

    fn decode(&self, field: u64) -> Option<i64> {
        self.plain.decode(self.flip(field))
    }

    written_as_its_value!();
}

/// The distance of `adr.w`: twelve bits, below two that are both set to subtract them. `#-0` is left to `subw`.
pub(crate) struct WideAddress;

impl Codec for WideAddress {
    fn encode(&self, value: i64) -> Option<u64> {
        let bytes = word(value)?.cast_signed();
        let size = u64::from(bytes.unsigned_abs());
        (size < 1 << 12).then_some(if bytes < 0 { 3 << 12 | size } else { size })
    }

    fn decode(&self, field: u64) -> Option<i64> {
        match (field >> 12, field.cast_signed() & 0xfff) {
            (0, size) => Some(size),
            (3, size @ 1..) => Some(-size),
            _ => None,
        }
    }

    written_as_its_value!();
}

fn core_number(scanner: &mut Scanner) -> Option<u64> {
    Some(GPR::from_reg(scanner.register()?)?.number().into())
}

fn print_core(number: u64, out: &mut Printer) {
    out.extend(GPR::new(number as u8).and_then(|register| ISA.register_syntax(register.reg())));
}

/// A register other than `pc` whose number the instruction holds twice.
pub(crate) struct Twice;

impl Codec for Twice {
    fn encode(&self, value: i64) -> Option<u64> {
        let number = GPR::from_reg(Reg(u16::try_from(value).ok()?))?.number();
        (number < 15).then(|| u64::from(number) * 0x11)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let register = GPR::new(field as u8 & 0xf).filter(|_| field.is_multiple_of(0x11) && field != 0xff)?;
        Some(register.reg().0.into())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_core(field & 0xf, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        core_number(scanner).filter(|&number| number < 15).map(|number| number * 0x11)
    }
}

/// The first register of `ldrd` or `strd`, standing also for the next.
pub(crate) struct Consecutive;

impl Codec for Consecutive {
    fn print(&self, field: u64, out: &mut Printer) {
        print_core(field >> 4, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        core_number(scanner).filter(|&number| number < 14).map(|number| number * 0x11 + 1)
    }
}

/// The base and the list of a 16-bit `ldm`, which writes the base back unless it loads it.
pub(crate) struct LowLoad;

impl LowLoad {
    const LIST: CoreList = CoreList::of(0xff);

    fn mark(field: u64) -> &'static str {
        if (field & 0xff) >> (field >> 8) & 1 == 0 { "!" } else { "" }
    }
}

impl Codec for LowLoad {
    fn print(&self, field: u64, out: &mut Printer) {
        print_core(field >> 8, out);
        out.extend([Self::mark(field), ", "]);
        Self::LIST.print(field & 0xff, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let (base, has_mark) = (core_number(scanner)?, scanner.literal(b"!"));
        let field = base << 8 | scanner.literal(b",").then(|| Self::LIST.parse(scanner))??;
        (has_mark != Self::mark(field).is_empty()).then_some(field)
    }
}
