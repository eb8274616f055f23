//! Instruction selection, in one file for each target.

mod amdgpu;
mod spirv;

use mclower::{MachineModule, Result};

use crate::kernel::Kernel;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Platform {
    /// An OpenCL kernel in SPIR-V
    Opencl,
    /// A Vulkan compute shader
    Vulkan,
    /// A code object for AMD's RDNA 3, with waves of 32 lanes
    Gfx1100,
    /// A code object for AMD's CDNA 2, with waves of 64 lanes
    Gfx90a,
}

impl Platform {
    pub fn compile(self, kernel: &Kernel) -> Result<MachineModule> {
        match self {
            Self::Opencl => spirv::compile::<spirv::OpenCl>(kernel),
            Self::Vulkan => spirv::compile::<spirv::Vulkan>(kernel),
            Self::Gfx1100 => amdgpu::compile(kernel, "gfx1100"),
            Self::Gfx90a => amdgpu::compile(kernel, "gfx90a"),
        }
    }
}
