//! The contents of variables and pool constants.

use alloc::vec::Vec;

use super::{BlockAddress, Global};

/// Bytes, runs of zeros and addresses, in order. Zeros take no memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Data {
    pieces: Vec<Piece>,
    size: u64,
}

/// A stretch of [`Data`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Bytes in the target's order.
    Bytes(Vec<u8>),
    /// This many zero bytes.
    Zeros(u64),
    /// An address, or the distance between two.
    Pointer(Pointer),
}

/// What a [`Pointer`] can point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointee {
    /// A function or variable.
    Global(Global),
    /// An entry to a function that lies in the same linked image: its PLT entry, if it is defined in another.
    LocalEntry(Global),
    /// A block inside a function.
    Block(BlockAddress),
}

/// `target + offset - base`, filled in by layout or by the linker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    /// What is pointed to.
    pub target: Pointee,
    /// Added to its address.
    pub offset: i64,
    /// Subtracted from its address, for a relative pointer.
    pub base: Option<Pointee>,
    /// The size of the field: 1, 2, 4 or 8 bytes.
    pub size: u8,
}

impl Pointer {
    /// The address of `target` in a field of `size` bytes.
    pub fn new(target: impl Into<Pointee>, size: u8) -> Self {
        Self { target: target.into(), offset: 0, base: None, size }
    }
}

impl From<Global> for Pointee {
    fn from(global: Global) -> Self {
        Self::Global(global)
    }
}

impl From<BlockAddress> for Pointee {
    fn from(address: BlockAddress) -> Self {
        Self::Block(address)
    }
}

impl Data {
    /// No data.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends bytes.
    pub fn push_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        match self.pieces.last_mut() {
            _ if bytes.is_empty() => {}
            Some(Piece::Bytes(last)) => last.extend_from_slice(bytes),
            _ => self.pieces.push(Piece::Bytes(bytes.into())),
        }
        self.grow(bytes.len() as u64)
    }

    /// Appends `count` zero bytes.
    pub fn push_zeros(&mut self, count: u64) -> &mut Self {
        match self.pieces.last_mut() {
            _ if count == 0 => {}
            Some(Piece::Zeros(last)) => *last = last.saturating_add(count),
            _ => self.pieces.push(Piece::Zeros(count)),
        }
        self.grow(count)
    }

    /// Appends an address.
    pub fn push_pointer(&mut self, pointer: Pointer) -> &mut Self {
        self.pieces.push(Piece::Pointer(pointer));
        self.grow(pointer.size.into())
    }

    fn grow(&mut self, count: u64) -> &mut Self {
        // A size that saturates is past every section's limit, so it is refused when emitted.
        self.size = self.size.saturating_add(count);
        self
    }

    /// The size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The contents.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn pointers(&self) -> impl Iterator<Item = &Pointer> {
        self.pieces.iter().filter_map(|piece| if let Piece::Pointer(pointer) = piece { Some(pointer) } else { None })
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.pieces.iter().all(|piece| match piece {
            Piece::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
            Piece::Zeros(_) => true,
            Piece::Pointer(_) => false,
        })
    }
}

impl<Bytes: AsRef<[u8]> + ?Sized> From<&Bytes> for Data {
    fn from(bytes: &Bytes) -> Self {
        let mut data = Self::new();
        data.push_bytes(bytes.as_ref());
        data
    }
}
