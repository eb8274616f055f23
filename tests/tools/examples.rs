//! The programs that the examples write link, and print what they should.

use test_support::{Suite, in_repository, output_of, scratch, tool};

#[test]
fn hello_greets() {
    let (platform, folder) = (Suite::load().platform("aarch64"), scratch());
    let mut hello = tool("cargo run --quiet --example hello --");
    output_of(hello.arg(folder.path().join("hello.o")).current_dir(in_repository("")));
    output_of(platform.linker().args(["hello.o", "-o", "hello"]).current_dir(&folder));
    assert_eq!(output_of(&mut platform.runner(&folder.path().join("hello"))), "Hello, world!\n");
}
