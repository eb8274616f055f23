//! Lays out the memory that a kernel finds its arguments in: the host's, and then the hidden ones of the runtime.

use alloc::vec::Vec;

use mclower_emit::Align;

use crate::ir::{ArgumentKind, HiddenArguments, Kernel, KernelInput, MachineModule};

/// An argument that the runtime fills in.
pub(super) struct Hidden {
    /// The metadata's name for it, without `hidden_`.
    pub(super) name: &'static str,
    pub(super) offset: u64,
    pub(super) size: u32,
}

pub(super) struct Segment {
    pub(super) size: u64,
    pub(super) align: Align,
    pub(super) hidden: Vec<Hidden>,
}

/// A hidden argument's name, its distance from the first, its size, and whether it is there.
type Slot = (&'static str, u32, u32, bool);

impl Segment {
    pub(super) fn of(module: &MachineModule, kernel: &Kernel, version: u8) -> Self {
        const LEAST_ALIGN: Align = Align::of(4);
        const HIDDEN_ALIGN: Align = Align::of(8);
        let rounded = |size: u64, align: Align| size.saturating_add(align.padding(size));
        let end = kernel.argument_offsets().last().map_or(0, |(offset, last)| offset.saturating_add(last.size.into()));
        let align = kernel.arguments.iter().fold(LEAST_ALIGN, |align, argument| align.max(argument.align));
        let Some(needs) = kernel.hidden_arguments else {
            return Self { size: rounded(end, LEAST_ALIGN), align, hidden: Vec::new() };
        };
        let (start, prints) = (rounded(end, HIDDEN_ALIGN), !module.module_attributes().printf_formats.is_empty());
        let size = needs.size.unwrap_or(if version < 5 { 56 } else { 256 });
        let slots: &[Slot] =
            if version < 5 { &early_slots(needs, prints, size) } else { &slots(kernel, needs, prints) };
        let present = slots.iter().filter(|&&(.., is_there)| is_there);
        let hidden =
            present.map(|&(name, offset, size, _)| Hidden { name, offset: start.saturating_add(offset.into()), size });
        let size = rounded(start.saturating_add(size.into()), LEAST_ALIGN);
        Self { size, align: align.max(HIDDEN_ALIGN), hidden: hidden.collect() }
    }
}

/// Those of version 5 and later.
fn slots(kernel: &Kernel, needs: HiddenArguments, prints: bool) -> [Slot; 21] {
    let takes_lds = kernel.arguments.iter().any(|argument| matches!(argument.kind, ArgumentKind::LocalMemory(_)));
    [
        ("block_count_x", 0, 4, true),
        ("block_count_y", 4, 4, true),
        ("block_count_z", 8, 4, true),
        ("group_size_x", 12, 2, true),
        ("group_size_y", 14, 2, true),
        ("group_size_z", 16, 2, true),
        ("remainder_x", 18, 2, true),
        ("remainder_y", 20, 2, true),
        ("remainder_z", 22, 2, true),
        ("global_offset_x", 40, 8, true),
        ("global_offset_y", 48, 8, true),
        ("global_offset_z", 56, 8, true),
        ("grid_dims", 64, 2, true),
        ("printf_buffer", 72, 8, prints),
        ("hostcall_buffer", 80, 8, needs.host_calls),
        ("multigrid_sync_arg", 88, 8, needs.multigrid_sync),
        ("heap_v1", 96, 8, needs.heap),
        ("default_queue", 104, 8, needs.default_queue),
        ("completion_action", 112, 8, needs.completion_action),
        ("dynamic_lds_size", 120, 4, needs.dynamic_local_size || takes_lds),
        ("queue_ptr", 200, 8, kernel.has(KernelInput::Queue)),
    ]
}

/// Those of version 4, which lists every slot within `size`, used or not.
fn early_slots(needs: HiddenArguments, prints: bool, size: u32) -> [Slot; 7] {
    let or_none = |name, is_needed| if is_needed { name } else { "none" };
    let names = [
        "global_offset_x",
        "global_offset_y",
        "global_offset_z",
        if prints { "printf_buffer" } else { or_none("hostcall_buffer", needs.host_calls) },
        or_none("default_queue", needs.default_queue),
        or_none("completion_action", needs.completion_action),
        or_none("multigrid_sync_arg", needs.multigrid_sync),
    ];
    let mut end = 0;
    names.map(|name| {
        end += 8;
        (name, end - 8, 8, end <= size)
    })
}
