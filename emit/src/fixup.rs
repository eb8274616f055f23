//! The kinds of field that are filled in after layout, or by the linker.

/// The shape of a field that holds an [`Expr`](crate::Expr).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// A plain number of this many bytes.
    Data(u8),
    /// A field of an instruction, in the target's own numbering.
    Field(u8),
}

/// Declares a target's `Field`.
macro_rules! fields {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// The fields that can hold a symbolic value: what [`FixupKind::Field`](crate::FixupKind::Field) counts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Field {
            $($(#[$doc])* $name,)*
        }

        impl Field {
            /// The field with this number.
            #[inline]
            pub fn from_u8(number: u8) -> Option<Self> {
                [$(Self::$name),*].get(usize::from(number)).copied()
            }
        }
    };
}
pub(crate) use fields;
