//! Compiles AsmJit's side of the benchmark, and links the system's copy of the library.

fn main() {
    println!("cargo::rerun-if-changed=streams/asmjit.cpp");
    cc::Build::new()
        .cpp(true)
        .define("ASMJIT_STATIC", None)
        .define("NDEBUG", None)
        .file("streams/asmjit.cpp")
        .compile("peer");
    println!("cargo::rustc-link-lib=asmjit");
}
