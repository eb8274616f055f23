//! The GPU that a module is for. Its functions may differ in their features, but one device must run them all.

use alloc::format;

use mclower_emit::Result;
use mclower_emit::amdgpu::TargetId;
use mclower_emit::amdgpu::isa::Gpu;
use mclower_emit::error::Locate;
use mclower_emit::isa::{Features, UnknownName};

use crate::ir::{FunctionAttributes, MachineModule};
use crate::target::architecture;

/// What the functions of a module agree on.
pub(super) fn target_id(module: &MachineModule) -> Result<TargetId> {
    let mut id = TargetId::new(&features(module, &FunctionAttributes::default())?)?;
    let mut last = None;
    for (global, function) in module.functions() {
        let attributes = function.attributes();
        let wanted = Some((&attributes.cpu, &attributes.features));
        if core::mem::replace(&mut last, wanted) != wanted {
            let joined = features(module, attributes).and_then(|features| id.join(TargetId::new(&features)?));
            id = joined.map_err(|error| error.in_symbol(module.name(global).unwrap_or_default()))?;
        }
    }
    Ok(id)
}

/// A function that names no GPU has the module's, and a module that names none has that of its first function.
pub(super) fn features(module: &MachineModule, function: &FunctionAttributes) -> Result<Features> {
    let own = module.module_attributes();
    let first = module.functions().next().map(|(_, first)| &first.attributes().cpu);
    let cpu = [&function.cpu, &own.cpu].into_iter().chain(first).find(|cpu| !cpu.is_empty()).map_or("", |cpu| cpu);
    let (list, mut is_known) = (format!("{},{}", own.features, function.features), true);
    let features = architecture(module.target()).features(module.target().parts(), cpu, &list, |unknown| {
        is_known &= !matches!(unknown, UnknownName::Cpu(_));
    });
    if is_known { Ok(features) } else { Err(Gpu::unknown(cpu)) }
}

/// The version of a module's code object.
pub(super) fn version(module: &MachineModule) -> u8 {
    module.module_attributes().code_object_version.unwrap_or(6)
}

/// Whether the runtime adds to the stack of a kernel that says it needs more than it knows.
pub(super) fn grows_stacks(module: &MachineModule) -> bool {
    version(module) >= 5
}
