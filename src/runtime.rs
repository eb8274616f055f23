//! What a managed runtime needs while its code runs: readers of stack maps and fault maps, and a patcher.
//!
//! All of it works with `default-features = false`, with no target compiled in. The readers borrow their section, and
//! allocate only for an error or an index. Registers go by their DWARF numbers: on AArch64, 0 to 30 are `x0` to `x30`
//! and 31 is `sp`.
//!
//! A collector looks up each return address on the stack:
//!
//! ```
//! use mclower::runtime::{Location, StackMaps};
//!
//! /// The addresses of the stack slots that hold the references of one frame.
//! fn root_slots(maps: &StackMaps<'_>, return_address: u64, sp: u64) -> mclower::Result<Vec<u64>> {
//!     let Some(record) = maps.find(return_address)? else { return Ok(Vec::new()) };
//!     let slots = record.statepoint()?.roots().filter_map(|root| match root.derived {
//!         Location::Indirect { register: 31, offset, .. } => Some(sp.wrapping_add_signed(offset.into())),
//!         _ => None,
//!     });
//!     Ok(slots.collect())
//! }
//! # assert!(root_slots(&StackMaps::new(&[])?, 0x1000, 0x8000)?.is_empty());
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! An inline cache rewrites its patchpoint:
//!
//! ```
//! use mclower::runtime::Patcher;
//!
//! let mut patchpoint = [0; 8];
//! Patcher::AARCH64.call(&mut patchpoint, 0x1000, 0x2004)?;
//! assert_eq!(patchpoint, [0x1f, 0x20, 0x03, 0xd5, 0x00, 0x04, 0x00, 0x94]); // nop; bl 0x2004
//! assert!(Patcher::AARCH64.call(&mut patchpoint, 0x1000, 0x7fff_1234_5678).is_err());
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! # Finding the sections
//!
//! In Mach-O the maps are in `__TEXT,__mclower_maps`, `__LLVM_STACKMAPS,__llvm_stackmaps` and
//! `__LLVM_FAULTMAPS,__llvm_faultmaps`, which `getsectiondata` finds. `-dead_strip` keeps only the first.
//!
//! On ELF the compact maps are in the section `mclower_stackmaps`. The linker keeps it under `--gc-sections`, and marks
//! its ends with `__start_mclower_stackmaps` and `__stop_mclower_stackmaps`.
//!
//! LLVM's sections have names that get no such symbols, and `--gc-sections` drops them. This script, given to GNU ld
//! with `-T`, mends both and leaves the rest of the layout alone:
//!
//! ```text
//! SECTIONS {
//!   .llvm_stackmaps : ALIGN(8) { __start_llvm_stackmaps = .; KEEP(*(.llvm_stackmaps)) __stop_llvm_stackmaps = .; }
//!   .llvm_faultmaps : { __start_llvm_faultmaps = .; KEEP(*(.llvm_faultmaps)) __stop_llvm_faultmaps = .; }
//! } INSERT AFTER .data;
//! ```
//!
//! LLD takes it only if the program has a `.data`. For any program, write `OVERWRITE_SECTIONS` for `SECTIONS` and leave
//! out `INSERT AFTER .data;`.

pub use mclower_emit::Endian;
pub use mclower_emit::maps::patch::Patcher;
pub use mclower_emit::maps::read::{
    Fault, FaultKind, FaultMaps, Function, LiveOut, LiveOuts, Location, Locations, Record, Root, StackMapIndex,
    StackMaps, Statepoint,
};
