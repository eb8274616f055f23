//! The keys that the runtime knows, and what their values must be. Other keys may hold anything.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt::{self, Display};

use super::Node;
use crate::{Result, error};

/// What a value must be.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Any,
    Bool,
    Integer,
    Text,
    /// One of these words, which have spaces between them.
    Word(&'static str),
    Language,
    /// A list of so many integers.
    Integers(usize),
    List(&'static Shape),
    /// The keys that must be there, and those that may be.
    Map(&'static [Keys], &'static [Keys]),
}

/// Keys with spaces between them, and the shape of their values.
type Keys = (&'static str, Shape);

const LANGUAGES: [&str; 6] = ["OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"];

pub(super) const ROOT: Shape = Shape::Map(
    &[("amdhsa.version", Shape::Integers(2)), ("amdhsa.kernels", Shape::List(&KERNEL))],
    &[("amdhsa.printf", Shape::List(&Shape::Text)), ("amdhsa.target", Shape::Text)],
);

const KERNEL: Shape = Shape::Map(
    &[
        (".name .symbol", Shape::Text),
        (".kernarg_segment_size .kernarg_segment_align .group_segment_fixed_size", Shape::Integer),
        (
            ".private_segment_fixed_size .wavefront_size .sgpr_count .vgpr_count .max_flat_workgroup_size",
            Shape::Integer,
        ),
    ],
    &[
        (".args", Shape::List(&ARGUMENT)),
        (".language", Shape::Language),
        (".language_version", Shape::Integers(2)),
        (".reqd_workgroup_size .workgroup_size_hint .cluster_dims", Shape::Integers(3)),
        (".vec_type_hint .device_enqueue_symbol", Shape::Text),
        (".uses_dynamic_stack", Shape::Bool),
        (".workgroup_processor_mode .sgpr_spill_count .vgpr_spill_count .uniform_work_group_size", Shape::Integer),
    ],
);

const ARGUMENT: Shape = Shape::Map(
    &[(".size .offset", Shape::Integer), (".value_kind", Shape::Word(VALUE_KINDS))],
    &[
        (".name .type_name", Shape::Text),
        (".pointee_align", Shape::Integer),
        (".address_space", Shape::Word("private global constant local generic region")),
        (".access .actual_access", Shape::Word("read_only write_only read_write")),
        (".is_const .is_restrict .is_volatile .is_pipe", Shape::Bool),
    ],
);

const VALUE_KINDS: &str = "by_value global_buffer dynamic_shared_pointer sampler image pipe queue \
    hidden_block_count_x hidden_block_count_y hidden_block_count_z hidden_group_size_x hidden_group_size_y \
    hidden_group_size_z hidden_remainder_x hidden_remainder_y hidden_remainder_z hidden_global_offset_x \
    hidden_global_offset_y hidden_global_offset_z hidden_grid_dims hidden_none hidden_printf_buffer \
    hidden_hostcall_buffer hidden_heap_v1 hidden_default_queue hidden_completion_action hidden_multigrid_sync_arg \
    hidden_dynamic_lds_size hidden_private_base hidden_shared_base hidden_queue_ptr";

impl Shape {
    /// The shape of the items of a list of this shape.
    pub(super) fn of_item(self) -> Self {
        match self {
            Self::Integers(_) => Self::Integer,
            Self::List(item) => *item,
            _ => Self::Any,
        }
    }

    /// The shape of a value in a map of this shape.
    pub(super) fn of_key(self, key: &str) -> Self {
        let Self::Map(required, optional) = self else { return Self::Any };
        let found = required.iter().chain(optional).find(|(keys, _)| keys.split(' ').any(|known| known == key));
        found.map_or(Self::Any, |&(_, shape)| shape)
    }

    /// Checks the value of `key`, but not the values in it.
    pub(super) fn check(self, key: &str, node: &Node) -> Result<()> {
        let fits = match (self, node) {
            (Self::Any, _)
            | (Self::Bool, Node::Bool(_))
            | (Self::Integer, Node::Integer(_))
            | (Self::Text, Node::String(_))
            | (Self::List(_), Node::List(_)) => true,
            (Self::Word(words), Node::String(text)) => words.split(' ').any(|word| word == text),
            (Self::Language, Node::String(text)) => LANGUAGES.contains(&text.as_str()),
            (Self::Integers(count), Node::List(items)) => items.len() == count,
            (Self::Map(required, _), Node::Map(entries)) => return check_keys(required, entries),
            _ => false,
        };
        match key {
            _ if fits => Ok(()),
            "" => Err(error::invalid(format_args!("the metadata must be {self}"))),
            _ => Err(error::invalid(format_args!("this value of `{}` must be {self}", key.escape_debug()))),
        }
    }
}

fn check_keys(required: &[Keys], entries: &BTreeMap<String, Node>) -> Result<()> {
    let missing = required.iter().flat_map(|(keys, _)| keys.split(' ')).find(|&key| !entries.contains_key(key));
    missing.map_or(Ok(()), |key| Err(error::invalid(format_args!("this map of the metadata needs `{key}`"))))
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("anything"),
            Self::Bool => f.write_str("true or false"),
            Self::Integer => f.write_str("a whole number"),
            Self::Text => f.write_str("text"),
            Self::Word(words) => write!(f, "one of {}", words.replace(' ', ", ")),
            Self::Language => write!(f, "one of {}", LANGUAGES.join(", ")),
            Self::Integers(count) => write!(f, "a list of {count} numbers"),
            Self::List(_) => f.write_str("a list"),
            Self::Map(..) => f.write_str("a map"),
        }
    }
}
