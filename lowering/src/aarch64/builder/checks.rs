//! The builder's calls for HWASan, KCFI, BTI and XRay's events.

use mclower_emit::aarch64::isa::reg::{X0, X1, X2};
use mclower_emit::aarch64::isa::{X, op};
use mclower_emit::error;

use super::AArch64;
use crate::aarch64::hwasan::{HAS_MATCH_ALL_TAG, KERNEL, MATCH_ALL_TAG_SHIFT, RECOVER, WRITE};
use crate::aarch64::pseudo::Pseudo;
use crate::builder::FunctionBuilder;
use crate::ir::Operand;
use crate::pseudo::Generic;

/// The numbers of `bti c` and `bti j` among the hints.
const BTI_CALL: i64 = 34;
const BTI_JUMP: i64 = 36;
/// HWASan tags memory in pieces of this size, and an outlined check looks at one.
const GRANULE: u32 = 16;

/// An access for HWASan to check, and how. See [`check_tag`](FunctionBuilder::check_tag).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct TagCheck {
    bytes: u32,
    flags: u32,
    match_all: Option<u8>,
    short_granules: bool,
    fixed_shadow: Option<u64>,
}

impl TagCheck {
    /// A read of 1, 2, 4, 8 or 16 bytes.
    pub fn load(bytes: u32) -> Self {
        Self { bytes, flags: 0, match_all: None, short_granules: false, fixed_shadow: None }
    }

    /// A write of 1, 2, 4, 8 or 16 bytes.
    pub fn store(bytes: u32) -> Self {
        Self { flags: WRITE, ..Self::load(bytes) }
    }

    /// The program goes on after a report.
    pub fn recover(self) -> Self {
        Self { flags: self.flags | RECOVER, ..self }
    }

    /// The report is reached by a plain branch, as in a kernel, and not through the GOT.
    pub fn kernel(self) -> Self {
        Self { flags: self.flags | KERNEL, ..self }
    }

    /// A pointer with this tag passes.
    pub fn match_all(self, tag: u8) -> Self {
        Self { match_all: Some(tag), ..self }
    }

    /// Granules may be partly in use. The address of shadow memory is then in `x20`, not in `x9`.
    pub fn short_granules(self) -> Self {
        Self { short_granules: true, ..self }
    }

    /// Shadow memory is at this multiple of 2<sup>32</sup>, so no register need hold its address.
    pub fn fixed_shadow(self, address: u64) -> Self {
        Self { fixed_shadow: Some(address), ..self }
    }
}

impl FunctionBuilder<AArch64> {
    /// Calls the HWASan routine that compares the tag of `pointer` with that of its memory, and adds that routine to the
    /// object. The address of shadow memory must be in `x9`, unless `check` says otherwise. It changes `x16`, `x17`,
    /// `lr` and the flags.
    pub fn check_tag(&mut self, pointer: X, check: TagCheck) {
        self.note_call();
        if !check.bytes.is_power_of_two() || check.bytes > GRANULE {
            return self.fail(error::operand("bytes", check.bytes, "1, 2, 4, 8 or 16"));
        }
        let match_all = check.match_all.map_or(0, |tag| HAS_MATCH_ALL_TAG | u32::from(tag) << MATCH_ALL_TAG_SHIFT);
        let (pointer, access) =
            (pointer.reg().into(), Operand::Imm((check.bytes.ilog2() | check.flags | match_all).into()));
        let (by_register, fixed) = match check.short_granules {
            true => {
                (Pseudo::HWASAN_CHECK_MEMACCESS_SHORTGRANULES, Pseudo::HWASAN_CHECK_MEMACCESS_SHORTGRANULES_FIXEDSHADOW)
            }
            false => (Pseudo::HWASAN_CHECK_MEMACCESS, Pseudo::HWASAN_CHECK_MEMACCESS_FIXEDSHADOW),
        };
        match check.fixed_shadow {
            Some(shadow) => self.push(fixed, 0, &[pointer, access, Operand::Imm(shadow.cast_signed())]),
            None => self.push(by_register, 0, &[pointer, access]),
        }
    }

    /// Traps unless the function at `callee` has this [`kcfi_type`](crate::ir::FunctionAttributes::kcfi_type). It
    /// changes `x16`, `x17` and the flags, but `x9` in place of `callee`.
    pub fn check_callee_type(&mut self, callee: X, kcfi_type: u32) {
        self.push(Pseudo::KCFI_CHECK, 0, &[callee.reg().into(), Operand::Imm(kcfi_type.into())]);
    }

    /// Adds `bti c`: an indirect call may land here. Once every such place is marked, set the module's
    /// [`marks_branch_targets`](crate::ir::ModuleAttributes::marks_branch_targets).
    pub fn call_target(&mut self) {
        self.ins(op::HINT, (BTI_CALL,));
    }

    /// Adds `bti j`: an indirect jump, such as that of a [`switch`](Self::switch), may land here.
    pub fn jump_target(&mut self) {
        self.ins(op::HINT, (BTI_JUMP,));
    }

    /// Adds a sled with which XRay can log the `x1` bytes at `x0`. When it is on, it changes `lr`.
    pub fn xray_custom_event(&mut self) {
        self.push(Generic::PATCHABLE_EVENT_CALL, 0, &[X0, X1].map(|register| register.reg().into()));
    }

    /// Adds a sled with which XRay can log an event of the type `x0`, with the `x2` bytes at `x1`. When it is on, it
    /// changes `lr`.
    pub fn xray_typed_event(&mut self) {
        self.push(Generic::PATCHABLE_TYPED_EVENT_CALL, 0, &[X0, X1, X2].map(|register| register.reg().into()));
    }
}
