//! AMDGPU: AMD's GPUs from GFX9 to GFX11, and the code objects that the HSA runtime loads.

mod fields;
pub mod isa;
pub mod metadata;
pub mod modifier;

pub use self::fields::Field;
