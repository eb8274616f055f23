//! SPIRV-Tools and the GPU drivers, from the conda environments that `tests/install-tools` makes.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::tool::{environment, tool_in};
use crate::{in_repository, output_of, read, scratch, tool};

/// A command of SPIRV-Tools from words with spaces between them, such as `"spirv-dis --raw-id"`.
pub fn spirv_tool(words: &str) -> Command {
    tool_in(&environment("vulkan").join("bin"), words)
}

/// A GPU driver that runs on the processor, with its host from `tests/hosts`.
pub struct Driver {
    environment: PathBuf,
    host: PathBuf,
}

impl Driver {
    /// OpenCL on PoCL. The host is compiled into `folder`.
    pub fn pocl(folder: &Path) -> Self {
        Self::new("opencl", "-lOpenCL", folder)
    }

    /// Vulkan on lavapipe. The host is compiled into `folder`.
    pub fn lavapipe(folder: &Path) -> Self {
        Self::new("vulkan", "-lvulkan", folder)
    }

    fn new(api: &str, library: &str, folder: &Path) -> Self {
        let (environment, host) = (environment(api), folder.join(api));
        let mut compiler = tool("clang-22 -Wall -Wextra -Werror -Iinclude -Llib -Xlinker -rpath -Xlinker");
        compiler.arg(environment.join("lib")).arg(in_repository(format!("tests/hosts/{api}.c")));
        output_of(compiler.args([library, "-o"]).arg(&host).current_dir(&environment));
        Self { environment, host }
    }

    /// Runs that many workgroups of a module's kernel, and gives what the buffers then hold.
    pub fn run(&self, module: &Path, kernel: &str, groups: [u32; 3], buffers: &[Vec<u8>]) -> Vec<Vec<u8>> {
        let folder = scratch();
        let files = Vec::from_iter((0..buffers.len()).map(|index| folder.path().join(index.to_string())));
        for (file, bytes) in files.iter().zip(buffers) {
            std::fs::write(file, bytes).expect("a writable folder");
        }
        let mut host = Command::new(&self.host);
        host.env("OCL_ICD_VENDORS", self.environment.join("etc/OpenCL/vendors"));
        host.env("VK_DRIVER_FILES", self.environment.join("share/vulkan/icd.d"));
        // PoCL runs its own translator and linker.
        host.env("PATH", format!("{}:/usr/bin", self.environment.join("bin").display()));
        host.env("XDG_CACHE_HOME", folder.path());
        output_of(host.arg(module).arg(kernel).args(groups.map(|count| count.to_string())).args(&files));
        files.iter().map(read).collect()
    }
}
