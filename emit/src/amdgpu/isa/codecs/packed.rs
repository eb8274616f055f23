//! What matrix instructions and pairs of instructions ask of their registers.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Printer, Reader, Rule, Site, Source};
use crate::Operand;

/// The first number of a 9-bit source that is a vector register.
const FIRST_VECTOR: u32 = 256;

/// MFMA reads a large sum while it writes the result. The fields are `vdst` and `src2`.
pub(crate) struct WholeSum {
    pub words: u32,
}

impl Rule for WholeSum {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        match *fields {
            [result, sum] if sum >= FIRST_VECTOR && (1..self.words).contains(&result.abs_diff(sum - FIRST_VECTOR)) => {
                Err("src2 must be the same registers as vdst, or none of them")
            }
            _ => Ok(()),
        }
    }
}

/// The result of the second operation of a pair. Its lowest bit is the opposite of that of the first, and is not stored.
pub(crate) struct OtherResult;

impl OtherResult {
    const REGISTER: Source = Source::vector(1);
}

impl Codec for OtherResult {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        Ok(Self::REGISTER.encode(operand, site)? ^ 1)
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        Self::REGISTER.decode(field ^ 1, site)
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        Self::REGISTER.print(field ^ 1, site, out);
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        Ok(Self::REGISTER.parse(text, site)? ^ 1)
    }

    fn expected(&self, _: &Site) -> String {
        "a vector register that is odd if vdstx is even, and even if it is odd,".into()
    }
}

/// A way into the register file. The two operations of a pair cannot read the same bank through it.
pub(crate) enum Port {
    /// Two 9-bit sources.
    First,
    Second,
    Addend,
    /// An addend, and the result that the other addend's bank is the opposite of.
    OtherAddend,
}

impl Rule for Port {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        const ADDENDS: &str = "of the registers that the two operations add, one must be even and the other odd";
        let &[x, y] = fields else { return Ok(()) };
        match self {
            Self::First if x.min(y) >= FIRST_VECTOR && x % 4 == y % 4 => {
                Err("src0x and src0y must be in different banks, so their numbers must differ modulo 4")
            }
            Self::Second if x % 4 == y % 4 => {
                Err("vsrc1x and vsrc1y must be in different banks, so their numbers must differ modulo 4")
            }
            Self::Addend if x % 2 == y % 2 => Err(ADDENDS),
            Self::OtherAddend if x % 2 != y % 2 => Err(ADDENDS),
            _ => Ok(()),
        }
    }
}
