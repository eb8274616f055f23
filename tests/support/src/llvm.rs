//! Has LLVM 22 make what is expected of a case.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cases::{Library, file};
use crate::{Case, in_repository, output_of, read, scratch, tool};

impl Case {
    /// Writes LLVM's files for this case at `stem`.
    pub fn make_expected(&self, stem: &Path) {
        fs::create_dir_all(stem.parent().unwrap()).unwrap();
        if self.is_assembly() {
            return fs::write(file(stem, "o"), self.llvm_assemble(&read(self.source()))).unwrap();
        }
        // The tools record the names of their inputs, so they work in one folder with short names.
        let folder = scratch();
        let folder = folder.path();
        self.make_module(folder);
        let llc = format!("llc-22 module.ll {} {} {}", self.emit_flags(), self.platform.llc, self.recipe.llc);
        let stop = format!("-stop-after={}", self.platform.last_pass);
        for (extension, option) in [("mir", stop.as_str()), ("o", "-filetype=obj"), ("s", "-asm-verbose=false")] {
            if extension == "mir" && self.is_spirv() {
                continue;
            }
            output_of(tool(&llc).args([option, "-o", "output"]).current_dir(folder));
            fs::copy(folder.join("output"), file(stem, extension)).unwrap();
        }
    }

    /// Writes `module.ll`.
    fn make_module(&self, folder: &Path) {
        let (source, triple) = (&self.recipe.source, &self.platform.triple);
        fs::copy(self.source(), folder.join(source)).unwrap();
        if source.ends_with(".ll") {
            let passes = self.recipe.opt.as_deref().unwrap_or("verify");
            let opt = format!("opt-22 -mtriple={triple} -passes={passes} -S {source} -o module.ll");
            output_of(tool(&opt).current_dir(folder));
            return;
        }
        let model = match self.is_pic() {
            _ if triple.contains("windows") => "",
            true => "-fPIC",
            false => "-fno-pic",
        };
        let mut clang = tool(&format!(
            "clang-22 --target={triple} -O2 -w -c -emit-llvm -ffile-compilation-dir=. {model} {} {} {source}",
            self.platform.clang, self.recipe.clang
        ));
        if let Some(library) = &self.library {
            let top = library.fetch();
            clang.arg("-I").arg(&top).args(matching(&top, &library.files));
        }
        output_of(clang.current_dir(folder));
        output_of(tool("llvm-link-22 -S -o module.ll").args(matching(folder, "*.bc")).current_dir(folder));
    }

    /// The object that llvm-mc makes of some assembly for this case's target.
    pub(crate) fn llvm_assemble(&self, text: &[u8]) -> Vec<u8> {
        let folder = scratch();
        fs::write(folder.path().join("input.s"), text).unwrap();
        let mc = format!("llvm-mc-22 {} --filetype=obj input.s -o output.o", self.assembler_flags());
        output_of(tool(&mc).current_dir(&folder));
        read(folder.path().join("output.o"))
    }
}

impl Library {
    /// The folder of the sources, which cargo downloads if it must.
    fn fetch(&self) -> PathBuf {
        let metadata = output_of(tool("cargo metadata --format-version=1").current_dir(in_repository("")));
        let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let package = packages.find(|package| package["name"] == *self.package).expect("a dependency of test-support");
        Path::new(package["manifest_path"].as_str().unwrap()).with_file_name(&self.folder)
    }
}

fn matching(folder: &Path, pattern: &str) -> impl Iterator<Item = PathBuf> {
    let folder = glob::Pattern::escape(folder.to_str().unwrap());
    glob::glob(&format!("{folder}/{pattern}")).unwrap().map(Result::unwrap)
}
