//! The layout of objects and classes. The compiler's half is in `lower/objects.rs`.

/// A cell that points to a [`Class`], and then a cell for each field, with the references first.
#[repr(C, align(8))]
pub struct Object {
    pub header: usize,
}

/// The unit of the heap.
pub type Cell = u64;

#[repr(C)]
pub struct Class {
    /// The size of an object.
    pub cells: u8,
    /// How many of its fields are references.
    pub references: u8,
    /// An entry for each method name in the program.
    pub methods: [Method; 0],
}

/// Both addresses are 0 if the class has no method of this name.
#[repr(C)]
pub struct Method {
    pub code: usize,
    /// A function for inline caches to call. It gives `code` for this class, and 0 for any other.
    pub guard: usize,
}
