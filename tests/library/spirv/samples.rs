//! Modules that are valid SPIR-V. The library's tests read their text, and those with tools validate them.

use mclower::ir::{Global, Linkage};
use mclower::spirv::{Builder, enums::*, op::*};
use mclower::{MachineModule, Target, mir};

pub(super) const VULKAN: &str = "spirv-unknown-vulkan1.3";

pub(super) fn new_module(triple: &str) -> MachineModule {
    MachineModule::new(Target::new(triple).unwrap())
}

pub(super) fn function(module: &mut MachineModule, name: &str, write: impl FnOnce(&mut Builder)) -> Global {
    let (global, mut code) = (module.declare(name), Builder::new(module.target()));
    write(&mut code);
    module.define(global, code.finish().unwrap()).unwrap();
    global
}

/// A module of one entry point that runs what `write` adds.
pub(super) fn entry(triple: &str, write: impl FnOnce(&mut Builder)) -> MachineModule {
    let mut module = new_module(triple);
    function(&mut module, "main", |code| {
        start_entry(code, triple, "main");
        write(code);
        code.ret(None);
    });
    module
}

fn start_entry(code: &mut Builder, triple: &str, name: &str) {
    let is_shader = triple.contains("vulkan");
    code.entry_point(if is_shader { ExecutionModel::GLCompute } else { ExecutionModel::Kernel }, name);
    code.execution_mode(ExecutionMode::LocalSize, [1, 1, 1]);
}

fn buffer(code: &mut Builder, element: mclower::spirv::Id, stride: u32, binding: u32) -> mclower::spirv::Id {
    let array = code.runtime_array(element);
    code.decorate(array, Decoration::ArrayStride, stride);
    let block = code.structure(&[array]);
    code.decorate(block, Decoration::Block, ());
    code.decorate_member(block, 0, Decoration::Offset, 0);
    let variable = code.variable(StorageClass::StorageBuffer, block);
    code.decorate(variable, Decoration::DescriptorSet, 0);
    code.decorate(variable, Decoration::Binding, binding);
    variable
}

fn invocation(code: &mut Builder) -> mclower::spirv::Id {
    let uint = code.uint(32);
    let vector = code.vector(uint, 3);
    let variable = code.variable(StorageClass::Input, vector);
    code.decorate(variable, Decoration::BuiltIn, BuiltIn::GlobalInvocationId);
    let all = code.load(vector, variable);
    code.value(OpCompositeExtract, uint, (all, 0))
}

/// `first` reaches `a` through a callee that is defined after it, and `second` uses `b` and `c`. Only the stride of `c`
/// differs.
pub(super) fn shaders(triple: &str) -> MachineModule {
    let mut module = new_module(triple);
    let [a, b, c] = [("a", 4, 0), ("b", 4, 1), ("c", 16, 2)].map(|(name, stride, binding)| {
        let (global, mut code) = (module.declare(name), Builder::new(module.target()));
        let uint = code.uint(32);
        let variable = buffer(&mut code, uint, stride, binding);
        module.define(global, code.share(variable).unwrap()).unwrap();
        global
    });
    let fill = |code: &mut Builder, buffer: Global| {
        let (uint, zero, index) = (code.uint(32), code.u32(0), invocation(code));
        let pointer = code.pointer(StorageClass::StorageBuffer, uint);
        let element = code.value(OpAccessChain, pointer, (buffer, zero, index));
        code.store(element, index);
    };
    let helper = module.declare("helper");
    function(&mut module, "first", |code| {
        start_entry(code, triple, "first");
        let void = code.void();
        code.call(void, helper, ());
        code.ret(None);
    });
    function(&mut module, "second", |code| {
        start_entry(code, triple, "second");
        fill(code, b);
        fill(code, c);
        code.ret(None);
    });
    function(&mut module, "helper", |code| {
        fill(code, a);
        code.ret(None);
    });
    module
}

/// A loop around an `if`, with a variable and a phi that are added late.
pub(super) fn control_flow(triple: &str) -> MachineModule {
    entry(triple, |code| {
        let (bool, uint, zero, one, ten) = (code.bool(), code.uint(32), code.u32(0), code.u32(1), code.u32(10));
        let (mut each, carried) = code.begin_loop(&[(uint, zero)]);
        let goes_on = code.value(OpULessThan, bool, (carried[0], ten));
        code.break_unless(&each, goes_on);
        let is_first = code.value(OpIEqual, bool, (carried[0], zero));
        let choice = code.begin_if(is_first);
        let then = code.block();
        code.begin_else(&choice);
        let leaving = code.begin_if(goes_on);
        code.jump(each.exit());
        code.end_if(leaving);
        let otherwise = code.block();
        code.end_if(choice);
        let slot = code.variable(StorageClass::Function, uint);
        code.store(slot, one);
        let step = code.phi(uint);
        code.incoming(step, one, then);
        code.incoming(step, ten, otherwise);
        code.begin_step(&mut each);
        let next = code.value(OpIAdd, uint, (carried[0], step));
        code.end_loop(each, &[(carried[0], next)]);
    })
}

/// A kernel that calls a function of its module's, a private one, and one that is left to the linker.
pub(super) fn linked(triple: &str) -> MachineModule {
    let mut module = new_module(triple);
    let [public, private] = ["public", "private"].map(|name| {
        function(&mut module, name, |code| {
            let uint = code.uint(32);
            let value = code.parameter(uint);
            code.returns(uint);
            code.ret(Some(value));
        })
    });
    module.attributes_mut(private).unwrap().linkage = Linkage::Internal;
    let foreign = module.declare("foreign");
    function(&mut module, "main", |code| {
        start_entry(code, triple, "main");
        let (uint, one) = (code.uint(32), code.u32(1));
        [public, private, foreign, foreign].into_iter().fold(one, |value, callee| code.call(uint, callee, value));
        code.ret(None);
    });
    module
}

pub(super) fn numbers() -> MachineModule {
    entry("spirv64", |code| {
        let (byte, long, half, float) = (code.uint(8), code.uint(64), code.float(16), code.float(32));
        code.constant(byte, -1);
        code.constant(half, 0.1);
        code.constant(half, 6e-8);
        code.constant(float, f32::from_bits(0x7f80_0001));
        code.vector(float, 16);
        let (selector, case, end) = (code.constant(long, 1u64 << 40), code.label(), code.label());
        code.ins(OpSwitch, (selector, end, [(5u64 << 32, case)]));
        code.bind(case);
        code.bind(end);
    })
}

pub(super) fn narrow_buffer(triple: &str) -> MachineModule {
    entry(triple, |code| {
        let short = code.uint(16);
        buffer(code, short, 2, 0);
    })
}

pub(super) fn subgroup_sum(triple: &str) -> MachineModule {
    entry(triple, |code| {
        let (uint, scope) = (code.uint(32), code.u32(Scope::Subgroup.value()));
        code.value(OpGroupNonUniformIAdd, uint, (scope, GroupOperation::Reduce, scope));
    })
}

/// A list in a buffer that is known by its address, written with Vulkan's memory model.
pub(super) fn addressed() -> MachineModule {
    entry(VULKAN, |code| {
        let (class, next, long) = (StorageClass::PhysicalStorageBuffer, code.id(), code.uint(64));
        code.ins(OpTypeForwardPointer, (next, class));
        let node = code.structure(&[next]);
        code.decorate_member(node, 0, Decoration::Offset, 0);
        code.define(next, OpTypePointer, (class, node));
        let address = code.constant(long, 4096);
        let pointer = code.value(OpConvertUToPtr, next, address);
        code.load(node, (pointer, MemoryAccess::Aligned | MemoryAccess::NonPrivatePointer, 8));
    })
}

pub(super) fn storage_image() -> MachineModule {
    entry(VULKAN, |code| {
        let (float, zero) = (code.float(32), code.u32(0));
        let texel = code.vector(float, 4);
        let ty = code.declare(OpTypeImage, (float, Dim::Dim1D, [0, 0, 0, 2], ImageFormat::Unknown));
        let variable = code.variable(StorageClass::UniformConstant, ty);
        code.decorate(variable, Decoration::DescriptorSet, 0);
        code.decorate(variable, Decoration::Binding, 0);
        let image = code.load(ty, variable);
        let old = code.value(OpImageRead, texel, (image, zero));
        let new = code.extended(Glsl::Sqrt, texel, old);
        code.ins(OpImageWrite, (image, zero, new));
    })
}

/// The file that the manual shows.
pub(super) fn hand_written() -> MachineModule {
    let manual = include_str!("../../../docs/spirv.md");
    let text = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    mir::Reader::new().triple("spirv64").read(text).unwrap().into_module()
}

pub(super) fn all() -> Vec<MachineModule> {
    let vulkans = ["spirv-unknown-vulkan1.0", "spirv-unknown-vulkan1.1", "spirv-unknown-vulkan1.2", VULKAN];
    let mut all = vec![numbers(), addressed(), storage_image(), hand_written(), subgroup_sum(VULKAN)];
    all.extend(vulkans.into_iter().flat_map(|it| [shaders(it), control_flow(it), narrow_buffer(it)]));
    all.extend(["spirv32", "spirv64v1.0", "spirv64v1.6"].into_iter().flat_map(|it| [linked(it), control_flow(it)]));
    all
}
