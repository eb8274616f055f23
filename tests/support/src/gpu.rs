//! SPIRV-Tools and the GPU drivers, from the conda environments that `tests/install-tools` makes.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// A command of SPIRV-Tools from words with spaces between them, such as `"spirv-dis --raw-id"`.
pub fn spirv_tool(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(environment("vulkan").join("bin").join(words.next().expect("a program's name")));
    command.args(words);
    command
}

fn environment(name: &str) -> PathBuf {
    let in_home = || env::home_dir().expect("a home folder").join(".cache");
    env::var_os("XDG_CACHE_HOME").map_or_else(in_home, PathBuf::from).join("mclower").join(name)
}
