//! Generates the tables of each enabled target from its `.isa` files.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

#[path = "src/isa/hash.rs"]
mod hash;

/// The targets whose instructions are described in `src/TARGET/isa/TARGET.isa`.
const TARGETS: [&str; 5] = ["aarch64", "amdgpu", "arm", "systemz", "x86_64"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    for target in TARGETS {
        if env::var_os(format!("CARGO_FEATURE_{}", target.to_uppercase())).is_none() {
            continue;
        }
        let folder = format!("src/{target}/isa");
        let read = |file: &str| {
            println!("cargo::rerun-if-changed={folder}/{file}");
            fs::read_to_string(Path::new(&folder).join(file))
        };
        match mclower_isa_gen::generate(&format!("{target}.isa"), &read, hash::hash) {
            Ok(tables) => fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{target}.rs")), tables)?,
            Err(fault) => println!("cargo::error={folder}/{fault}"),
        }
    }
    #[cfg(feature = "spirv")]
    fs::write(Path::new(&env::var("OUT_DIR")?).join("spirv.rs"), mclower_isa_gen::spirv::tables()?)?;
    Ok(())
}
