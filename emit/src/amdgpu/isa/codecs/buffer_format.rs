//! The format of a typed buffer access.
//!
//! GFX9 has a data format in the low four bits and a number format above it. Later generations number the pairs that
//! they support, in the same order.

use alloc::format;
use alloc::string::String;

use super::memory::after;
use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Site};

/// `format:[BUF_FMT_32_FLOAT]`, `format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]` or a number.
pub(crate) struct BufferFormat;

const NUMBER_FORMATS: [&str; 8] = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT"];

// Sets of number formats.
const FIXED: u8 = 0b0011_1111;
const UNSCALED: u8 = 0b0011_0011;
const FLOAT: u8 = 0b1000_0000;
const WIDE: u8 = 0b1011_0000;
const ANY: u8 = FIXED | FLOAT;

/// Each data format, with the number formats that it has on GFX10 and on GFX11.
const DATA_FORMATS: [(&str, u8, u8); 16] = [
    ("INVALID", 1, 1),
    ("8", FIXED, FIXED),
    ("16", ANY, ANY),
    ("8_8", FIXED, FIXED),
    ("32", WIDE, WIDE),
    ("16_16", ANY, ANY),
    ("10_11_11", ANY, FLOAT),
    ("11_11_10", ANY, FLOAT),
    ("10_10_10_2", FIXED, UNSCALED),
    ("2_10_10_10", FIXED, FIXED),
    ("8_8_8_8", FIXED, FIXED),
    ("32_32", WIDE, WIDE),
    ("16_16_16_16", ANY, ANY),
    ("32_32_32", WIDE, WIDE),
    ("32_32_32_32", WIDE, WIDE),
    ("RESERVED_15", 0, 0),
];

/// Positions in `DATA_FORMATS` and `NUMBER_FORMATS`.
#[derive(Clone, Copy, PartialEq)]
struct Format {
    data: usize,
    number: usize,
}

impl Format {
    const INVALID: Self = Self { data: 0, number: 0 };
    const DEFAULT: Self = Self { data: 1, number: 0 };

    /// The formats of GFX10 or GFX11, in the order of their numbers.
    fn unified(gpu: Gpu) -> impl Iterator<Item = Self> {
        DATA_FORMATS.iter().enumerate().flat_map(move |(data, &(_, gfx10, gfx11))| {
            let numbers = if gpu.generation() == 10 { gfx10 } else { gfx11 };
            (0..8).filter(move |number| numbers >> number & 1 != 0).map(move |number| Self { data, number })
        })
    }

    fn field(self, gpu: Gpu) -> Option<u32> {
        let field = match gpu.generation() {
            9 => self.number << 4 | self.data,
            _ => Self::unified(gpu).position(|format| format == self)?,
        };
        Some(field as u32)
    }

    /// Reads what follows `BUF_FMT_`.
    fn from_unified_name(name: &str) -> Option<Self> {
        match name.rsplit_once('_') {
            Some((data, number)) => {
                Some(Self { data: data_format(data).filter(|&data| data != 0)?, number: number_format(number)? })
            }
            None => name.eq_ignore_ascii_case("INVALID").then_some(Self::INVALID),
        }
    }

    /// Reads a unified name, or one or both of the older ones in either order.
    fn parse(text: &mut Reader, gpu: Gpu) -> Option<Self> {
        let (mut data, mut number) = (None, None);
        loop {
            let name = text.name();
            if let (Some(name), None) = (after(name, "BUF_DATA_FORMAT_"), data) {
                data = Some(data_format(name)?);
            } else if let (Some(name), None) = (after(name, "BUF_NUM_FORMAT_"), number) {
                number = Some(number_format(name)?);
            } else if gpu.generation() > 9 && data.or(number).is_none() {
                return Self::from_unified_name(after(name, "BUF_FMT_")?);
            } else {
                return None;
            }
            if !text.eat(b',') {
                return Some(Self {
                    data: data.unwrap_or(Self::DEFAULT.data),
                    number: number.unwrap_or(Self::DEFAULT.number),
                });
            }
        }
    }

    fn print_parts(self, out: &mut Printer) {
        let (data, number) = (DATA_FORMATS[self.data].0, NUMBER_FORMATS[self.number]);
        if self.number == Self::DEFAULT.number {
            put!(out, "format:[BUF_DATA_FORMAT_{data}]");
        } else if self.data == Self::DEFAULT.data {
            put!(out, "format:[BUF_NUM_FORMAT_{number}]");
        } else {
            put!(out, "format:[BUF_DATA_FORMAT_{data},BUF_NUM_FORMAT_{number}]");
        }
    }
}

fn data_format(name: &str) -> Option<usize> {
    DATA_FORMATS.iter().position(|(known, ..)| known.eq_ignore_ascii_case(name))
}

fn number_format(name: &str) -> Option<usize> {
    NUMBER_FORMATS.iter().position(|known| known.eq_ignore_ascii_case(name))
}

impl Codec for BufferFormat {
    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        let index = field as usize;
        if site.gpu.generation() == 9 {
            return Format { data: index & 15, number: index >> 4 & 7 }.print_parts(out);
        }
        match Format::unified(site.gpu).nth(index) {
            Some(Format::INVALID) => out.push_str("format:[BUF_FMT_INVALID]"),
            Some(Format { data, number }) => {
                put!(out, "format:[BUF_FMT_{}_{}]", DATA_FORMATS[data].0, NUMBER_FORMATS[number])
            }
            None => put!(out, "format:{field}"),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if !text.key("format") {
            return Err(Misfit::Absent);
        }
        if !text.eat(b'[') {
            return text.number_in(0..=127).map_err(|_| Misfit::Invalid);
        }
        let field = Format::parse(text, site.gpu).and_then(|format| format.field(site.gpu)).ok_or(Misfit::Invalid)?;
        text.expect(b']').map(|()| field)
    }

    fn expected(&self, site: &Site) -> String {
        let example =
            if site.gpu.generation() == 9 { "BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT" } else { "BUF_FMT_32_FLOAT" };
        format!("a number from 0 to 127, or a supported format such as [{example}]")
    }

    fn absent(&self) -> Option<u32> {
        Some(1)
    }
}
