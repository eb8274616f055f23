//! The ids of the IR.

/// Makes an id of a struct that holds a `u32`. Unlike `cranelift-entity`'s macro of this name, it adds to the public
/// interface only what is meant to be there.
macro_rules! entity_impl {
    ($id:ident, $prefix:literal) => {
        impl $id {
            /// The id with this number. It is checked where it is used.
            #[inline]
            pub const fn from_u32(number: u32) -> Self {
                Self(number)
            }

            /// Its number. Ids count up from 0, in the order in which they were made.
            #[inline]
            pub const fn as_u32(self) -> u32 {
                self.0
            }
        }

        #[doc(hidden)]
        impl cranelift_entity::EntityRef for $id {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl core::fmt::Display for $id {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}{}", $prefix, self.0)
            }
        }

        impl core::fmt::Debug for $id {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}

pub(super) use entity_impl;
