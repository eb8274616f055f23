//! Registers and their tuples. There are thousands, so their numbers and names are computed rather than listed.

use core::fmt;

use crate::Reg;

/// A set of registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum File {
    /// `s0` to `s105`.
    Scalar,
    /// `v0` to `v255`.
    Vector,
    /// `a0` to `a255`.
    Accumulator,
    /// `ttmp0` to `ttmp15`.
    Trap,
    /// `vcc`, `exec`, `m0` and the like.
    Special,
}

/// 16 bits of a vector register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// `v0.l`.
    Low,
    /// `v0.h`.
    High,
}

/// A register, a tuple of them or a half of one. It is displayed as in assembly.
///
/// The low nine bits of its number are GFX10's code for it as a source. The tenth tells accumulators from vector
/// registers, and the special registers that have no such code from the others. The rest is its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register(u16);

const SIZE_SHIFT: u32 = 10;
pub(super) const LOW_HALF: u8 = 33;
pub(super) const HIGH_HALF: u8 = 34;
pub(super) const VECTOR: u16 = 256;
pub(super) const OTHER: u16 = 512;

/// A numbered file.
struct Bank {
    file: File,
    first: u16,
    count: u16,
    in_mir: &'static str,
    in_assembly: &'static str,
    /// `vgpr0_vgpr1_...`, of which the name of every tuple is a part.
    names: &'static str,
}

/// The length of the names of the first `count` registers, if each has `letters` beside its number.
const fn length_of(count: usize, letters: usize) -> usize {
    count * (letters + 1) + count.saturating_sub(10) + count.saturating_sub(100)
}

/// The names of 256 registers, end to end.
macro_rules! names {
    ($prefix:literal, $suffix:literal) => {{
        const TEXT: [u8; length_of(256, $prefix.len() + $suffix.len())] = numbered($prefix, $suffix);
        match core::str::from_utf8(&TEXT) {
            Ok(text) => text,
            Err(_) => "",
        }
    }};
}

const fn numbered<const LENGTH: usize>(prefix: &str, suffix: &str) -> [u8; LENGTH] {
    const fn append<'a>(out: &'a mut [u8], part: &[u8]) -> &'a mut [u8] {
        let (start, rest) = out.split_at_mut(part.len());
        start.copy_from_slice(part);
        rest
    }
    let mut text = [0; LENGTH];
    let (mut rest, mut index): (&mut [u8], usize) = (&mut text, 0);
    while !rest.is_empty() {
        let digits = [b'0' + (index / 100) as u8, b'0' + (index / 10 % 10) as u8, b'0' + (index % 10) as u8];
        let digits = digits.split_at((index < 10) as usize + (index < 100) as usize).1;
        rest = append(append(append(rest, prefix.as_bytes()), digits), suffix.as_bytes());
        index += 1;
    }
    text
}

static BANKS: [Bank; 4] = [
    Bank {
        file: File::Vector,
        first: VECTOR,
        count: 256,
        in_mir: "vgpr",
        in_assembly: "v",
        names: names!("vgpr", "_"),
    },
    Bank { file: File::Scalar, first: 0, count: 106, in_mir: "sgpr", in_assembly: "s", names: names!("sgpr", "_") },
    Bank {
        file: File::Accumulator,
        first: OTHER | VECTOR,
        count: 256,
        in_mir: "agpr",
        in_assembly: "a",
        names: names!("agpr", "_"),
    },
    Bank { file: File::Trap, first: 108, count: 16, in_mir: "ttmp", in_assembly: "ttmp", names: names!("ttmp", "_") },
];
static HALVES: [&str; 2] = [names!("vgpr", "_lo16"), names!("vgpr", "_hi16")];

/// Declares the special registers: the constant, code, dwords, and names in MIR and in assembly.
macro_rules! special {
    ($($constant:ident $code:literal $words:literal $mir:literal $assembly:literal)*) => {
        impl Register {$(
            #[doc = concat!("MIR's `$", $mir, "`.")]
            pub const $constant: Self = Self::from_parts($code, $words);
        )*}

        static SPECIAL: &[(Register, &str, &str)] = &[$((Register::$constant, $mir, $assembly),)*];
    };
}

special! {
    VCC 106 2 "vcc" "vcc"
    VCC_LO 106 1 "vcc_lo" "vcc_lo"
    VCC_HI 107 1 "vcc_hi" "vcc_hi"
    EXEC 126 2 "exec" "exec"
    EXEC_LO 126 1 "exec_lo" "exec_lo"
    EXEC_HI 127 1 "exec_hi" "exec_hi"
    M0 124 1 "m0" "m0"
    NULL 125 1 "sgpr_null" "null"
    NULL64 125 2 "sgpr_null64" "null"
    FLAT_SCRATCH 614 2 "flat_scr" "flat_scratch"
    FLAT_SCRATCH_LO 614 1 "flat_scr_lo" "flat_scratch_lo"
    FLAT_SCRATCH_HI 615 1 "flat_scr_hi" "flat_scratch_hi"
    XNACK_MASK 616 2 "xnack_mask" "xnack_mask"
    XNACK_MASK_LO 616 1 "xnack_mask_lo" "xnack_mask_lo"
    XNACK_MASK_HI 617 1 "xnack_mask_hi" "xnack_mask_hi"
    SHARED_BASE 235 2 "src_shared_base" "src_shared_base"
    SHARED_BASE_LO 235 1 "src_shared_base_lo" "src_shared_base"
    SHARED_LIMIT 236 2 "src_shared_limit" "src_shared_limit"
    SHARED_LIMIT_LO 236 1 "src_shared_limit_lo" "src_shared_limit"
    PRIVATE_BASE 237 2 "src_private_base" "src_private_base"
    PRIVATE_BASE_LO 237 1 "src_private_base_lo" "src_private_base"
    PRIVATE_LIMIT 238 2 "src_private_limit" "src_private_limit"
    PRIVATE_LIMIT_LO 238 1 "src_private_limit_lo" "src_private_limit"
    POPS_EXITING_WAVE_ID 239 1 "src_pops_exiting_wave_id" "src_pops_exiting_wave_id"
    VCCZ 251 1 "src_vccz" "src_vccz"
    EXECZ 252 1 "src_execz" "src_execz"
    SRC_SCC 253 1 "src_scc" "src_scc"
    LDS_DIRECT 254 1 "lds_direct" "src_lds_direct"
    SCC 512 1 "scc" "scc"
    MODE 513 1 "mode" "mode"
}

impl Register {
    /// The `words` registers of `file` from `index` on. A tuple has 1 to 12, 16 or 32.
    #[inline]
    pub fn new(file: File, index: u16, words: u8) -> Option<Self> {
        let bank = BANKS.iter().find(|bank| bank.file == file)?;
        let fits = matches!(words, 1..=12 | 16 | 32) && index <= bank.count.checked_sub(words.into())?;
        fits.then(|| Self::from_parts(bank.first + index, words))
    }

    /// A half of the vector register `index`.
    #[inline]
    pub const fn new_half(index: u8, half: Half) -> Self {
        Self::from_parts(VECTOR + index as u16, LOW_HALF + half as u8)
    }

    /// `reg`, if it is one of this target's.
    #[inline]
    pub fn from_reg(reg: Reg) -> Option<Self> {
        let own = Self(reg.0);
        match (own.file(), own.half()) {
            (File::Special, _) => own.special().map(|_| own),
            (file, Some(_)) => (file == File::Vector).then_some(own),
            (file, None) => Self::new(file, own.index(), own.size()),
        }
    }

    /// The register as an operand holds it.
    #[inline]
    pub const fn reg(self) -> Reg {
        Reg(self.0)
    }

    /// The set that it belongs to.
    #[inline]
    pub fn file(self) -> File {
        self.bank().map_or(File::Special, |bank| bank.file)
    }

    /// The number of its first member in its file. A special register has none, and gives zero.
    #[inline]
    pub fn index(self) -> u16 {
        self.bank().map_or(0, |bank| self.code() - bank.first)
    }

    /// How many dwords it touches.
    #[inline]
    pub const fn words(self) -> u8 {
        if self.size() < LOW_HALF { self.size() } else { 1 }
    }

    /// Which half of a vector register it is, if it is one.
    #[inline]
    pub const fn half(self) -> Option<Half> {
        match self.size() {
            LOW_HALF => Some(Half::Low),
            HIGH_HALF => Some(Half::High),
            _ => None,
        }
    }

    #[inline]
    pub(super) const fn from_parts(code: u16, size: u8) -> Self {
        Self((size as u16) << SIZE_SHIFT | code)
    }

    /// `reg`, which may be no register at all.
    #[inline]
    pub(super) const fn unchecked(reg: Reg) -> Self {
        Self(reg.0)
    }

    #[inline]
    pub(super) const fn code(self) -> u16 {
        self.0 % (1 << SIZE_SHIFT)
    }

    /// Its dwords, [`LOW_HALF`] or [`HIGH_HALF`].
    #[inline]
    pub(super) const fn size(self) -> u8 {
        (self.0 >> SIZE_SHIFT) as u8
    }

    #[inline]
    fn bank(self) -> Option<&'static Bank> {
        BANKS.iter().find(|bank| self.code().wrapping_sub(bank.first) < bank.count)
    }

    fn special(self) -> Option<&'static (Self, &'static str, &'static str)> {
        SPECIAL.iter().find(|special| special.0 == self)
    }

    /// The special register that assembly calls `name`. The `src_` of a name may be left out.
    pub(super) fn special_named(name: &str) -> Option<Self> {
        let is_named =
            |own: &str| [own, own.strip_prefix("src_").unwrap_or(own)].iter().any(|own| own.eq_ignore_ascii_case(name));
        SPECIAL.iter().find(|&&(register, _, own)| register != Self::MODE && is_named(own)).map(|special| special.0)
    }

    /// The register that MIR calls `name`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let Some((bank, rest)) = BANKS.iter().find_map(|bank| Some((bank, name.strip_prefix(bank.in_mir)?))) else {
            return SPECIAL.iter().find(|special| special.1 == name).map(|special| special.0);
        };
        let (first, later) = rest.split_once('_').unwrap_or((rest, ""));
        let register = match later {
            "null" => Self::NULL,
            "null64" => Self::NULL64,
            "lo16" => Self::new_half(first.parse().ok()?, Half::Low),
            "hi16" => Self::new_half(first.parse().ok()?, Half::High),
            _ => Self::new(bank.file, first.parse().ok()?, rest.split('_').count().try_into().ok()?)?,
        };
        (register.name() == Some(name)).then_some(register)
    }

    /// The parts of its name in assembly.
    #[inline]
    pub(super) fn spelling(self) -> impl Iterator<Item = &'static str> {
        let prefix = self.bank().map(|bank| bank.in_assembly);
        let digits =
            |index: usize| BANKS[0].names.get(length_of(index, 5) + 4..length_of(index + 1, 5) - 1).unwrap_or_default();
        let first = usize::from(self.index());
        let (parts, count) = match (prefix, self.half(), self.words()) {
            (None, ..) => ([self.special().map_or("", |special| special.2); 6], 1),
            (Some(prefix), Some(half), _) => ([prefix, digits(first), [".l", ".h"][half as usize], "", "", ""], 3),
            (Some(prefix), None, ..=1) => ([prefix, digits(first), "", "", "", ""], 2),
            (Some(prefix), None, words) => {
                ([prefix, "[", digits(first), ":", digits(first + usize::from(words) - 1), "]"], 6)
            }
        };
        parts.into_iter().take(count)
    }

    /// Its name in MIR.
    pub(super) fn name(self) -> Option<&'static str> {
        let Some(bank) = self.bank() else { return self.special().map(|special| special.1) };
        let (first, end) = (usize::from(self.index()), usize::from(self.index()) + usize::from(self.words()));
        match self.half() {
            Some(half) => HALVES[half as usize].get(length_of(first, 9)..length_of(end, 9)),
            None => bank.names.get(length_of(first, 5)..length_of(end, 5))?.strip_suffix('_'),
        }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spelling().into_iter().try_for_each(|part| f.write_str(part))
    }
}

impl From<Register> for Reg {
    #[inline]
    fn from(register: Register) -> Self {
        register.reg()
    }
}

impl From<Register> for crate::Operand {
    #[inline]
    fn from(register: Register) -> Self {
        Self::Reg(register.reg())
    }
}
