//! The locations of a statepoint, by their roles.
//!
//! They come in this order: the calling convention, the flags, the number of deoptimisation values, those values, a
//! base and a derived pointer for each root, and the allocas. Neither of the last two parts has a count.

use super::{Location, Locations, Record};
use crate::{Result, error};

/// A [`Record`] read as a statepoint.
#[derive(Clone, Debug)]
pub struct Statepoint<'a> {
    calling_convention: u64,
    flags: u64,
    deopt: Locations<'a>,
    pairs: Locations<'a>,
    allocas: Locations<'a>,
}

/// A reference that is live across a statepoint.
///
/// A moving collector adds to `derived` the distance by which the object of `base` has moved. Roots can share
/// locations, so it must read every base of a frame before it writes any. A constant, such as null, needs no update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Root {
    /// The pointer to the start of the object.
    pub base: Location,
    /// The pointer that the code goes on to use. For a plain reference it is `base`.
    pub derived: Location,
}

impl<'a> Statepoint<'a> {
    pub(super) fn new(record: &Record<'a>) -> Result<Self> {
        Self::split(record.locations()).map_err(|why| {
            error::invalid(format_args!("record {} at {:#x} is not a statepoint: {why}", record.id(), record.address()))
        })
    }

    fn split(mut rest: Locations<'a>) -> Result<Self, &'static str> {
        let mut constant = || match rest.next() {
            Some(Location::Constant(value)) => Ok(value.cast_unsigned()),
            _ => Err("it does not start with three constants"),
        };
        let (calling_convention, flags, deopt_count) = (constant()?, constant()?, constant()?);
        let deopt = usize::try_from(deopt_count).ok().and_then(|count| rest.split_off(count));
        let deopt = deopt.ok_or("it has fewer deoptimisation values than it counts")?;
        let last_root = rest.clone().zip(1usize..).filter(|(location, _)| !matches!(location, Location::Direct { .. }));
        let in_pairs = last_root.last().map_or(0, |(_, count)| count.next_multiple_of(2));
        let pairs = rest.split_off(in_pairs).ok_or("a base pointer has no derived pointer")?;
        Ok(Self { calling_convention, flags, deopt, pairs, allocas: rest })
    }

    /// LLVM's number for the calling convention of the call. That of C is 0.
    pub fn calling_convention(&self) -> u64 {
        self.calling_convention
    }

    /// The flags. Bit 0 marks a call into code that another collector, or none, manages. Bit 1 says that the
    /// deoptimisation values are good only on entry to the callee.
    pub fn flags(&self) -> u64 {
        self.flags
    }

    /// The values from which the runtime can rebuild an interpreter's frame.
    pub fn deopt_values(&self) -> Locations<'a> {
        self.deopt.clone()
    }

    /// The references that a collector must trace and update.
    pub fn roots(&self) -> impl Iterator<Item = Root> + Clone + use<'a> {
        let mut pairs = self.pairs.clone();
        core::iter::from_fn(move || Some(Root { base: pairs.next()?, derived: pairs.next()? }))
    }

    /// The areas of the frame that hold references, each as a [`Location::Direct`].
    ///
    /// A map does not count them, so they are taken to be the run of direct locations at the end. If the last root is
    /// itself an address in the frame, it shows here twice and not among the roots. Such a root never moves.
    pub fn allocas(&self) -> Locations<'a> {
        self.allocas.clone()
    }
}
