//! A machine-code backend.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

pub mod mir;
