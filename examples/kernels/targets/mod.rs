//! Instruction selection, in one file for each target.

mod spirv;

use mclower::{MachineModule, Result};

use crate::kernel::Kernel;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Platform {
    /// An OpenCL kernel in SPIR-V
    Opencl,
    /// A Vulkan compute shader
    Vulkan,
}

impl Platform {
    pub fn compile(self, kernel: &Kernel) -> Result<MachineModule> {
        match self {
            Self::Opencl => spirv::compile::<spirv::OpenCl>(kernel),
            Self::Vulkan => spirv::compile::<spirv::Vulkan>(kernel),
        }
    }
}
