//! Registers as operands, and the sources that may also be constants.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::constant::LITERAL_CODE;
use super::{Codec, Fit, Format, Gpu, Misfit, Printer, Reader, Site};
use crate::Operand;
use crate::amdgpu::isa::register::{self, HIGH_HALF, LOW_HALF, OTHER};
use crate::amdgpu::isa::shortcut::{Shortcut, Stretch};
use crate::amdgpu::isa::{File, Half, Register, feature};

/// Scalar and trap registers, `vcc`, `flat_scratch` and `xnack_mask`. Without it there is no scalar register at all.
pub(crate) const SCALAR: u16 = 1;
pub(crate) const VECTOR: u16 = 1 << 1;
const ACCUMULATOR: u16 = 1 << 2;
pub(crate) const M0: u16 = 1 << 3;
pub(crate) const EXEC: u16 = 1 << 4;
pub(crate) const NULL: u16 = 1 << 5;
/// The values that can only be read: the apertures, `src_scc` and the like.
pub(crate) const APERTURE: u16 = 1 << 6;
pub(crate) const LDS_DIRECT: u16 = 1 << 7;
pub(crate) const INLINE: u16 = 1 << 8;
pub(crate) const LITERAL: u16 = 1 << 9;
/// `lds_direct` even on a GPU without it, as LLVM takes it in VOPD.
pub(crate) const STALE_LDS_DIRECT: u16 = 1 << 10;
const ANY_SCALAR: u16 = SCALAR | M0 | EXEC | NULL | APERTURE;

/// How vector registers are cut.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parts {
    Whole,
    /// Only `v0` to `v127`.
    LowWhole,
    /// The bit above the field chooses the half.
    Halves,
    /// Bit 7 chooses the half of one of `v0` to `v127`.
    LowHalves,
}

/// A class of registers and constants.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    kinds: u16,
    /// Zero stands for the size of a lane mask.
    words: u8,
    format: Format,
    parts: Parts,
    /// Whether the field has nine bits, of which the last marks a vector register.
    is_coded: bool,
    /// What is flipped in such a field.
    flipped: u16,
}

impl Source {
    const fn new(kinds: u16, words: u8, format: Format, is_coded: bool) -> Self {
        Self { kinds, words, format, parts: Parts::Whole, is_coded, flipped: 0 }
    }

    pub(crate) const fn vector(words: u8) -> Self {
        Self::new(VECTOR, words, Format::I32, false)
    }

    pub(crate) const fn accumulator(words: u8) -> Self {
        Self::new(ACCUMULATOR, words, Format::I32, false)
    }

    pub(crate) const fn scalar(words: u8) -> Self {
        Self::new(ANY_SCALAR, words, if words == 2 { Format::I64 } else { Format::I32 }, true)
    }

    pub(crate) const fn mask() -> Self {
        Self::scalar(0)
    }

    pub(crate) const fn scalar_or_constant(format: Format) -> Self {
        Self::new(ANY_SCALAR | INLINE | LITERAL, format.words(), format, true)
    }

    pub(crate) const fn any(format: Format) -> Self {
        Self::scalar_or_constant(format).with(VECTOR | LDS_DIRECT)
    }

    pub(crate) const fn with(self, kinds: u16) -> Self {
        Self { kinds: self.kinds | kinds, ..self }
    }

    pub(crate) const fn without(self, kinds: u16) -> Self {
        let kinds = if kinds & SCALAR != 0 { kinds | ANY_SCALAR | LDS_DIRECT } else { kinds };
        Self { kinds: self.kinds & !kinds, ..self }
    }

    pub(crate) const fn words(self, words: u8) -> Self {
        Self { words, ..self }
    }

    /// Its registers are accumulators instead of vector registers.
    pub(crate) const fn in_accumulators(self) -> Self {
        self.without(VECTOR).with(ACCUMULATOR)
    }

    /// The bit above the field marks an accumulator.
    pub(crate) const fn or_accumulator(self) -> Self {
        self.with(ACCUMULATOR)
    }

    pub(crate) const fn coded(self) -> Self {
        Self { is_coded: true, ..self }
    }

    pub(crate) const fn halves(self) -> Self {
        Self { parts: Parts::Halves, ..self }
    }

    pub(crate) const fn low_halves(self) -> Self {
        Self { parts: Parts::LowHalves, ..self }
    }

    pub(crate) const fn low(self) -> Self {
        Self { parts: Parts::LowWhole, ..self }
    }

    /// Bit 8 marks what is *no* vector register.
    pub(crate) const fn sdwa(self) -> Self {
        Self { is_coded: true, flipped: register::VECTOR, ..self }
    }

    pub(crate) const fn shortcut(&self) -> Shortcut {
        let (words, flipped) = (self.words as u16, self.flipped as i16);
        let mut scalars = Stretch::EMPTY;
        if self.takes(SCALAR) && words != 0 {
            let first = Register::from_parts(0, self.words).reg().0 as i32;
            scalars = Stretch::new(first, 103 - words, flipped).every(if words > 2 { 4 } else { words });
        }
        let mut vectors = Stretch::EMPTY;
        if self.takes(VECTOR) {
            let (size, count) = match self.parts {
                Parts::Whole => (self.words, 257 - words),
                Parts::LowWhole => (self.words, 128),
                Parts::Halves => (LOW_HALF, 256),
                Parts::LowHalves => (LOW_HALF, 128),
            };
            let first = Register::from_parts(register::VECTOR, size).reg().0 as i32;
            vectors = Stretch::new(first, count, if self.is_coded { register::VECTOR as i16 ^ flipped } else { 0 });
        }
        let numbers = if self.takes(INLINE) { Stretch::new(0, 65, 128 ^ flipped) } else { Stretch::EMPTY };
        Shortcut([scalars, if words > 1 { vectors.paired() } else { vectors }, numbers])
    }

    #[inline]
    const fn takes(&self, kinds: u16) -> bool {
        self.kinds & kinds != 0
    }

    #[inline]
    pub(crate) fn words_on(&self, gpu: Gpu) -> u8 {
        if self.words == 0 { 2 - u8::from(gpu.is_wave32()) } else { self.words }
    }

    /// The bit above the field.
    #[inline]
    fn upper_bit(&self) -> u32 {
        if self.is_coded { 512 } else { 256 }
    }

    /// Whether a bit of the field tells the two vector files apart.
    #[inline]
    fn marks_accumulators(&self, site: &Site) -> bool {
        self.takes(ACCUMULATOR) && (self.takes(VECTOR) || self.upper_bit() <= site.max_field() && self.is_coded)
    }

    #[inline]
    fn vector_field(&self, register: Register, site: &Site) -> Fit<u32> {
        let (index, size) = (u32::from(register.code() % 256), register.size());
        let is_accumulator = register.code() & OTHER != 0;
        if !self.takes(if is_accumulator { ACCUMULATOR } else { VECTOR }) {
            return Err(Misfit::Invalid);
        }
        let is_high = size == HIGH_HALF;
        let field = match (self.parts, size) {
            (Parts::LowWhole, 1) | (Parts::LowHalves, LOW_HALF | HIGH_HALF) if index >= 128 => {
                return Err(Misfit::Must("one of v0 to v127 in this encoding"));
            }
            (Parts::Whole | Parts::LowWhole, _) if size == self.words && index + u32::from(size) <= 256 => index,
            (Parts::Halves, LOW_HALF | HIGH_HALF) => index | if is_high { self.upper_bit() } else { 0 },
            (Parts::LowHalves, LOW_HALF | HIGH_HALF) => index | u32::from(is_high) << 7,
            _ => return Err(Misfit::Invalid),
        };
        if index % 2 == 1 && self.words > 1 && site.gpu.has(feature::GFX90A_INSTS) {
            return Err(Misfit::Must("a tuple that starts at an even register"));
        }
        let field = if self.is_coded { field | u32::from(register::VECTOR ^ self.flipped) } else { field };
        if !is_accumulator {
            return Ok(field);
        }
        // Before gfx90a only the matrix instructions reach the accumulators.
        let needed = if self.takes(VECTOR) && !self.is_coded { feature::GFX90A_INSTS } else { feature::MAI_INSTS };
        match (site.gpu.has(needed), self.marks_accumulators(site)) {
            (false, _) => Err(Misfit::Lacking),
            (true, is_marked) => Ok(field | if is_marked { self.upper_bit() } else { 0 }),
        }
    }

    #[inline]
    fn scalar_field(&self, register: Register, gpu: Gpu) -> Fit<u32> {
        let (code, size, words, generation) = (register.code(), register.size(), self.words_on(gpu), gpu.generation());
        let (kind, has_size, exists) = match code {
            0..106 => (SCALAR, size == words, code + u16::from(size) <= if generation == 9 { 102 } else { 106 }),
            108..124 => (SCALAR, size == words, code + u16::from(size) <= 124),
            106 | 107 => (SCALAR, size == words && size <= 2, true),
            614..618 => (SCALAR, size == words && size <= 2, generation == 9),
            124 => (M0, size == 1 && words == 1, true),
            125 => (NULL, matches!(size, 1 | 2), generation > 9),
            126 | 127 => (EXEC, size == words && size <= 2, true),
            235..239 | 253 => (APERTURE, matches!(size, 1 | 2) && words <= 2, true),
            239 | 251 | 252 => (APERTURE, size == 1 && words <= 2, generation < 11),
            254 if self.takes(STALE_LDS_DIRECT) => (LDS_DIRECT, size == 1, true),
            254 => (LDS_DIRECT, size == 1 && words == 1, generation < 11 && !gpu.has(feature::GFX90A_INSTS)),
            _ => return Err(Misfit::Invalid),
        };
        match (self.takes(kind) && has_size, exists, words) {
            (false, ..) => Err(Misfit::Invalid),
            (_, false, _) => Err(Misfit::Lacking),
            (.., 2) if kind & (SCALAR | EXEC) != 0 && code % 2 != 0 => {
                Err(Misfit::Must("a tuple that starts at an even register"))
            }
            (.., 3..) if kind == SCALAR && code % 4 != 0 => Err(Misfit::Must("a tuple that starts at a multiple of 4")),
            _ => Ok(u32::from(swap_m0_and_null(code % OTHER, gpu) ^ self.flipped)),
        }
    }

    #[inline]
    fn register_field(&self, register: Register, site: &Site) -> Fit<u32> {
        match register.code() & register::VECTOR {
            0 => self.scalar_field(register, site.gpu),
            _ => self.vector_field(register, site),
        }
    }

    /// The register that `field` would be, or else the code of a constant.
    fn meaning(&self, field: u32, site: &Site) -> Result<Register, u32> {
        let is_upper = field & self.upper_bit() != 0;
        let code =
            if self.is_coded { (field % 512) as u16 ^ self.flipped } else { (field % 256) as u16 | register::VECTOR };
        let (words, half) = (self.words_on(site.gpu), |is_high| if is_high { Half::High } else { Half::Low });
        let is_accumulator = if self.marks_accumulators(site) { is_upper } else { self.takes(ACCUMULATOR) };
        Ok(match (code, self.parts) {
            (256.., Parts::Halves) => Register::new_half(code as u8, half(is_upper)),
            (256.., Parts::LowHalves) => Register::new_half(code as u8 % 128, half(code & 128 != 0)),
            (256.., _) => Register::from_parts(code | if is_accumulator { OTHER } else { 0 }, words),
            (128..=208 | 240..=248 | 255, _) => return Err(code.into()),
            (102..106, _) if site.gpu.generation() == 9 => Register::from_parts(code | OTHER, words),
            (239.., _) => Register::from_parts(code, 1),
            _ => match swap_m0_and_null(code, site.gpu) {
                125 if words != 2 => Register::NULL,
                code => Register::from_parts(code, words),
            },
        })
    }

    /// Whether `field` is a constant rather than a register.
    pub(crate) fn is_constant(&self, field: u32, site: &Site) -> bool {
        self.meaning(field, site).is_err()
    }

    #[inline]
    fn takes_constant(&self, code: u32) -> bool {
        self.takes(if code == LITERAL_CODE { LITERAL } else { INLINE })
    }
}

/// GFX11 has exchanged the codes of the two.
#[inline]
fn swap_m0_and_null(code: u16, gpu: Gpu) -> u16 {
    code ^ u16::from(code / 2 == Register::M0.code() / 2 && gpu.has(feature::GFX11_INSTS))
}

impl Codec for Source {
    #[inline]
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        if let Operand::Reg(reg) = operand {
            return self.register_field(Register::unchecked(reg), site);
        }
        if !self.takes(INLINE | LITERAL) {
            return Err(Misfit::Invalid);
        }
        let code = self.format.encode(operand, site)?;
        if self.takes_constant(code) { Ok(code ^ u32::from(self.flipped)) } else { Err(Misfit::Invalid) }
    }

    fn decode(&self, field: u32, site: &mut Site) -> Option<Operand> {
        match self.meaning(field, site) {
            Ok(register) => self.register_field(register, site).ok().map(|_| register.into()),
            Err(code) if self.takes_constant(code) => self.format.decode(code, site),
            Err(_) => None,
        }
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        match self.meaning(field, site) {
            Ok(register) => out.extend(register.spelling()),
            Err(code) => self.format.print(code, site, out),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        let (operand, is_vector) = match text.register() {
            Ok(register) => (register.into(), register.file() == File::Vector),
            Err(Misfit::Absent) if self.takes(INLINE | LITERAL) => (self.format.parse(text)?, false),
            Err(misfit) => return Err(misfit),
        };
        if self.parts == Parts::Halves && !is_vector {
            site.unsettled = self.upper_bit();
        }
        self.encode(operand, site)
    }

    fn expected(&self, site: &Site) -> String {
        let words = self.words_on(site.gpu);
        if self.words == 0 {
            return format!(
                "a mask of {} lanes, such as {} or {}",
                32 * words,
                Vcc::on(site.gpu),
                if words == 1 { "s0" } else { "s[0:1]" }
            );
        }
        let registers = |name: &str| match (self.parts, words) {
            (Parts::Halves | Parts::LowHalves, _) if name == "VGPR" => "a half of a VGPR".into(),
            (_, 1) => format!("{} {name}", if name == "VGPR" { "a" } else { "an" }),
            _ => format!("{words} {name}s"),
        };
        let has_accumulators = !self.takes(VECTOR) || site.gpu.has(feature::MAI_INSTS);
        let choices = [
            (self.takes(VECTOR), registers("VGPR")),
            (self.takes(ACCUMULATOR) && has_accumulators, registers("AGPR")),
            (self.takes(SCALAR), registers("SGPR")),
            (self.takes(M0) && !self.takes(SCALAR), "m0".into()),
            (
                self.takes(INLINE),
                if self.takes(LITERAL) && site.takes_literal { "a constant" } else { "an inline constant" }.into(),
            ),
        ];
        let choices: Vec<String> =
            choices.into_iter().filter_map(|(is_taken, text)| is_taken.then_some(text)).collect();
        match &choices[..] {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => choices.concat(),
        }
    }
}

/// The `vcc` that some encodings imply, which is `vcc_lo` in a wave of 32 lanes.
pub(crate) struct Vcc;

impl Vcc {
    pub(crate) fn on(gpu: Gpu) -> Register {
        if gpu.is_wave32() { Register::VCC_LO } else { Register::VCC }
    }
}

impl Codec for Vcc {
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        if operand == Self::on(site.gpu).into() { Ok(0) } else { Err(Misfit::Invalid) }
    }

    fn decode(&self, _: u32, site: &mut Site) -> Option<Operand> {
        Some(Self::on(site.gpu).into())
    }

    fn print(&self, _: u32, site: &Site, out: &mut Printer) {
        put!(out, "{}", Self::on(site.gpu));
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        self.encode(text.register()?.into(), site)
    }

    fn expected(&self, site: &Site) -> String {
        format!("{}", Self::on(site.gpu))
    }
}
