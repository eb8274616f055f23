//! The note from which the HSA runtime learns a module's kernels and their arguments.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_emit::amdgpu::isa::feature;
use mclower_emit::amdgpu::metadata::Node;

use super::launch::Launch;
use super::occupancy::wave_size;
use super::processor;
use crate::ir::{Access, AddressSpace, Argument, ArgumentKind, Global, KernelRole, MachineModule};

pub(super) fn module(module: &MachineModule, kernels: Vec<Node>) -> Result<Node> {
    let formats = &module.module_attributes().printf_formats;
    let format_nodes = || Vec::from_iter(formats.iter().map(|format| Node::from(format.as_str()))).into();
    Ok(map([
        ("amdhsa.version", Some(numbers([1, if processor::version(module) < 5 { 1 } else { 2 }]))),
        ("amdhsa.target", Some(processor::target_id(module)?.with_triple(module.target().parts()).to_string().into())),
        ("amdhsa.printf", (!formats.is_empty()).then(format_nodes)),
        ("amdhsa.kernels", Some(kernels.into())),
    ]))
}

/// `symbol` is the name of the kernel's code in the object.
pub(super) fn kernel(module: &MachineModule, global: Global, symbol: &str, launch: &Launch<'_>) -> Result<Node> {
    let Launch { kernel, gpu, usage, ref segment, grows_stacks, .. } = *launch;
    let language = module.module_attributes().opencl_version;
    let handle = module.attributes(global)?.associated.map(|handle| module.name(handle)).transpose()?;
    let hidden = segment.hidden.iter().map(|hidden| {
        let kind = format!("hidden_{}", hidden.name);
        Node::map([(".offset", hidden.offset.into()), (".size", hidden.size.into()), (".value_kind", kind.into())])
    });
    let arguments: Vec<Node> =
        kernel.argument_offsets().map(|(offset, it)| argument(offset, it)).chain(hidden).collect();
    let role = match kernel.role {
        KernelRole::Ordinary => None,
        KernelRole::Constructor => Some("init"),
        KernelRole::Destructor => Some("fini"),
    };
    let [most_x, most_y, most_z] = kernel.max_workgroups.map(|most| most.map(Node::from));
    let pairs_units = u32::from(!gpu.has(feature::CUMODE));
    Ok(map([
        (".name", Some(symbol.into())),
        (".symbol", Some(format!("{symbol}.kd").into())),
        (".kind", role.map(Node::from)),
        (".language", language.map(|_| "OpenCL C".into())),
        (".language_version", language.map(|version| numbers(version.into()))),
        (".args", Some(arguments.into())),
        (".kernarg_segment_size", Some(segment.size.into())),
        (".kernarg_segment_align", Some(segment.align.bytes().into())),
        (".group_segment_fixed_size", Some(kernel.local_memory.into())),
        (".private_segment_fixed_size", Some(usage.stack().into())),
        (".uses_dynamic_stack", grows_stacks.then(|| launch.has_dynamic_stack().into())),
        (".wavefront_size", Some(wave_size(gpu).into())),
        (".workgroup_processor_mode", (grows_stacks && gpu.generation() > 9).then(|| pairs_units.into())),
        (".sgpr_count", Some(launch.scalars().into())),
        (".vgpr_count", Some(launch.vectors().into())),
        (".agpr_count", gpu.has(feature::MAI_INSTS).then(|| usage.registers.accumulators.into())),
        (".sgpr_spill_count", Some(kernel.scalar_spills.into())),
        (".vgpr_spill_count", Some(kernel.vector_spills.into())),
        (".max_flat_workgroup_size", Some(kernel.workgroup_items.1.into())),
        (".reqd_workgroup_size", kernel.workgroup_size.map(numbers)),
        (".workgroup_size_hint", kernel.workgroup_size_hint.map(numbers)),
        (".uniform_work_group_size", (grows_stacks && kernel.has_uniform_workgroups).then(|| 1u32.into())),
        (".max_num_workgroups_x", most_x),
        (".max_num_workgroups_y", most_y),
        (".max_num_workgroups_z", most_z),
        (".vec_type_hint", kernel.vector_type_hint.as_deref().map(Node::from)),
        (".device_enqueue_symbol", handle.map(Node::from)),
    ]))
}

fn argument(offset: u64, argument: &Argument) -> Node {
    let (kind, space, pointee_align) = match argument.kind {
        ArgumentKind::Value => ("by_value", None, None),
        ArgumentKind::Buffer(space) => ("global_buffer", Some(space_name(space)), None),
        ArgumentKind::LocalMemory(align) => ("dynamic_shared_pointer", Some("local"), Some(align.bytes())),
        ArgumentKind::Image => ("image", None, None),
        ArgumentKind::Sampler => ("sampler", None, None),
        ArgumentKind::Pipe => ("pipe", None, None),
        ArgumentKind::Queue => ("queue", None, None),
    };
    let text = |text: &String| (!text.is_empty()).then(|| text.as_str().into());
    let flag = |is_set: bool| is_set.then(|| true.into());
    map([
        (".name", text(&argument.name)),
        (".type_name", text(&argument.type_name)),
        (".offset", Some(offset.into())),
        (".size", Some(argument.size.into())),
        (".value_kind", Some(kind.into())),
        (".address_space", space.map(Node::from)),
        (".pointee_align", pointee_align.map(Node::from)),
        (".access", argument.declared_access.map(access)),
        (".actual_access", argument.actual_access.map(access)),
        (".is_const", flag(argument.is_const)),
        (".is_restrict", flag(argument.is_restrict)),
        (".is_volatile", flag(argument.is_volatile)),
        (".is_pipe", flag(argument.kind == ArgumentKind::Pipe)),
    ])
}

fn space_name(space: AddressSpace) -> &'static str {
    match space {
        AddressSpace::Generic => "generic",
        AddressSpace::Global => "global",
        AddressSpace::Region => "region",
        AddressSpace::Constant => "constant",
        AddressSpace::Private => "private",
    }
}

fn access(access: Access) -> Node {
    Node::from(match access {
        Access::ReadOnly => "read_only",
        Access::WriteOnly => "write_only",
        Access::ReadWrite => "read_write",
    })
}

/// A map of the entries that have a value.
fn map<const COUNT: usize>(entries: [(&str, Option<Node>); COUNT]) -> Node {
    Node::Map(entries.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect())
}

fn numbers<const COUNT: usize>(numbers: [u32; COUNT]) -> Node {
    Vec::from(numbers.map(Node::from)).into()
}
