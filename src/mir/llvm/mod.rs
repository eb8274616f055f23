//! The module-level LLVM IR at the head of a file: everything but the bodies of its functions.

mod attributes;
mod constant;
mod debug;
mod expression;
mod floats;
mod global;
mod index;
mod kernel;
mod layout;
mod metadata;
mod module;
mod number;
mod types;

pub(super) use constant::typed_data;
pub(super) use debug::DebugNodes;
pub(super) use global::{Body, FunctionHeader, global};
pub(super) use index::{Index, LISTS, Statement};
pub(super) use layout::DataLayout;
pub(super) use metadata::skip as skip_metadata;
pub(super) use module::read_module_attributes;
pub(super) use number::double;
pub(super) use types::Types;
