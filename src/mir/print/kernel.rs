//! Writes a GPU kernel's declaration: a part in its header, and a part in its document.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_lowering::ir::{Access, Argument, ArgumentKind, Kernel, KernelRole};

use super::quote::string;
use super::{Printer, put};
use crate::mir::keywords::gpu::{
    ACCESSES, BUFFER_SPACES, INPUTS, LOCAL_SPACE, OBJECT_TYPES, float_settings, hidden_refusals, spill_counts,
};
use crate::mir::keywords::stated;

/// What one kind of attached metadata says of an argument.
type Note = fn(&Argument) -> String;

impl Printer<'_> {
    pub(super) fn kernel_attributes(&mut self, kernel: &Kernel) {
        let pair = |(least, most)| format!("{least},{most}");
        let limits = kernel.max_workgroups.map(|most| most.unwrap_or(u32::MAX).to_string()).join(",");
        let mut hidden = kernel.hidden_arguments.unwrap_or_default();
        let flag = |is_set: bool| is_set.then(String::new);
        let values = [
            ("amdgpu-flat-work-group-size", Some(pair(kernel.workgroup_items))),
            ("amdgpu-waves-per-eu", kernel.waves_per_unit.map(pair)),
            ("amdgpu-max-num-workgroups", (kernel.max_workgroups != [None; 3]).then_some(limits)),
            ("uniform-work-group-size", kernel.has_uniform_workgroups.then(|| "true".into())),
            ("device-init", flag(kernel.role == KernelRole::Constructor)),
            ("device-fini", flag(kernel.role == KernelRole::Destructor)),
            ("amdgpu-no-implicitarg-ptr", flag(kernel.hidden_arguments.is_none())),
            ("amdgpu-implicitarg-num-bytes", hidden.size.map(|size| size.to_string())),
            (stated::DYNAMIC_LOCAL_SIZE, flag(hidden.dynamic_local_size)),
        ];
        let refusals = hidden_refusals(&mut hidden);
        let refusals = refusals.map(|(key, is_needed)| (key, flag(kernel.hidden_arguments.is_some() && !*is_needed)));
        for (key, value) in values.into_iter().chain(refusals) {
            value.into_iter().for_each(|value| self.attribute(key, &value));
        }
    }

    pub(super) fn kernel_attachments(&mut self, kernel: &Kernel) {
        let notes: [(_, Note); 5] = [
            ("kernel_arg_name", |argument| argument.name.clone()),
            ("kernel_arg_type", |argument| argument.type_name.clone()),
            ("kernel_arg_access_qual", |argument| {
                argument.declared_access.and_then(|access| ACCESSES.spelling(access).ok()).unwrap_or_default().into()
            }),
            ("kernel_arg_base_type", |argument| OBJECT_TYPES.spelling(argument.kind).unwrap_or_default().into()),
            ("kernel_arg_type_qual", qualifiers),
        ];
        let text = |text: &String| format!("!{}", string(text));
        for (kind, note) in notes {
            let texts: Vec<_> = kernel.arguments.iter().map(note).collect();
            let elements = || texts.iter().map(text).collect::<Vec<_>>().join(", ");
            self.attachment(" ", kind, texts.iter().any(|text| !text.is_empty()).then(elements));
        }
        let dimensions = |[x, y, z]: [u32; 3]| format!("i32 {x}, i32 {y}, i32 {z}");
        self.attachment(" ", "reqd_work_group_size", kernel.workgroup_size.map(dimensions));
        self.attachment(" ", "work_group_size_hint", kernel.workgroup_size_hint.map(dimensions));
        self.attachment(" ", "vec_type_hint", kernel.vector_type_hint.as_ref().map(text));
    }

    pub(super) fn kernel_info(&mut self, kernel: &Kernel) -> Result<()> {
        put!(self, "machineFunctionInfo:\n  isEntryFunction: true\n  ldsSize: {}\n", kernel.local_memory);
        put!(self, "  numKernargPreloadSGPRs: {}\n  argumentInfo:\n", kernel.preloaded_words);
        for &input in &kernel.inputs {
            put!(self, "    {}: {{}}\n", INPUTS.spelling(input)?);
        }
        let mut copy = kernel.clone();
        put!(self, "  mode:\n");
        for (key, is_set) in float_settings(&mut copy.float_mode) {
            put!(self, "    {key}: {is_set}\n");
        }
        for (key, count) in spill_counts(&mut copy).into_iter().filter(|(_, count)| **count > 0) {
            put!(self, "  {key}: {count}\n");
        }
        Ok(())
    }
}

pub(super) fn parameters(kernel: &Kernel) -> Result<String> {
    Ok(kernel.arguments.iter().map(parameter).collect::<Result<Vec<_>>>()?.join(", "))
}

fn parameter(argument: &Argument) -> Result<String> {
    let of = match argument.kind {
        ArgumentKind::Buffer(space) => format!("ptr addrspace({})", BUFFER_SPACES.spelling(space)?),
        ArgumentKind::LocalMemory(align) => format!("ptr addrspace({LOCAL_SPACE}) align {}", align.bytes()),
        _ => format!("ptr addrspace(4) byref([{} x i8]) align {}", argument.size, argument.align.bytes()),
    };
    Ok(of
        + match argument.actual_access {
            Some(Access::ReadOnly) => " noalias readonly",
            Some(Access::WriteOnly) => " noalias writeonly",
            _ => "",
        })
}

fn qualifiers(argument: &Argument) -> String {
    let words = [
        (argument.is_const, "const"),
        (argument.is_restrict, "restrict"),
        (argument.is_volatile, "volatile"),
        (argument.kind == ArgumentKind::Pipe, "pipe"),
    ];
    words.iter().filter(|(is_set, _)| *is_set).map(|&(_, word)| word).collect::<Vec<_>>().join(" ")
}
