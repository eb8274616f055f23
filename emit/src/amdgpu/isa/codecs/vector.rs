//! The vector ALU's output scale, SDWA's operands and a rule for lanes.

use alloc::string::String;

use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Rule, Site, Source};
use crate::Operand;

pub(crate) const SDWA_PARTS: &[&str] = &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];

/// `omod`: what a floating-point result is multiplied by.
pub(crate) struct OutputScale;

impl Codec for OutputScale {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        out.push_str(match field {
            1 => "mul:2",
            2 => "mul:4",
            _ => "div:2",
        });
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        let divides = text.key("div");
        if !divides && !text.key("mul") {
            return Err(Misfit::Absent);
        }
        match (divides, text.number()?) {
            (_, 1) => Ok(0),
            (false, 2) => Ok(1),
            (false, 4) => Ok(2),
            (true, 2) => Ok(3),
            _ => Err(Misfit::Invalid),
        }
    }

    fn expected(&self, _: &Site) -> String {
        "mul:2, mul:4 or div:2".into()
    }
}

/// The result of an SDWA comparison: zero for `vcc`, or another lane mask with a bit above it.
pub(crate) struct SdwaMask;

impl SdwaMask {
    const MASK: Source = Source::mask();
    const VCC: u32 = 106;
    const NAMED: u32 = 0x80;

    fn field(register: u32) -> Fit<u32> {
        match register {
            Self::VCC => Ok(0),
            ..Self::NAMED => Ok(Self::NAMED | register),
            _ => Err(Misfit::Invalid),
        }
    }

    fn register(field: u32) -> u32 {
        field.checked_sub(Self::NAMED).unwrap_or(Self::VCC)
    }
}

impl Codec for SdwaMask {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        Self::field(Self::MASK.encode(operand, site)?)
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        Self::MASK.decode(Self::register(field), site)
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        Self::MASK.print(Self::register(field), site, out);
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        Self::field(Self::MASK.parse(text, site)?)
    }

    fn expected(&self, site: &Site) -> String {
        Self::MASK.expected(site)
    }
}

/// GFX9's `v_writelane_b32` reads one scalar register, and `m0` besides.
pub(crate) struct OneScalarBesideM0;

impl Rule for OneScalarBesideM0 {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        const M0: u32 = 124;
        let is_counted = |field: u32| field < 128 && field != M0;
        match *fields {
            [value, lane] if value != lane && is_counted(value) && is_counted(lane) => {
                Err("src0 and src1 may be two scalar registers only if one is m0")
            }
            _ => Ok(()),
        }
    }
}
