//! The example's code objects link, and LLVM reads their code, descriptors and metadata. No GPU runs them.

use std::process::Command;

use test_support::{in_repository, output_of, scratch, tool};

use crate::examples::EXAMPLES;

/// Each program with its buffers, its bytes of LDS and the invocations of its workgroup.
const PROGRAMS: [(&str, usize, u32, u32); 4] =
    [("sum", 4, 0, 64), ("reduce", 2, 256, 64), ("product", 4, 512, 64), ("operators", 4, 0, 2)];

/// The lines of `text`, with single spaces.
fn lines(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// The instructions in assembly or disassembly, without the targets of branches, which only the former names.
fn instructions(text: &str) -> Vec<String> {
    let code =
        lines(text).into_iter().filter(|line| ["s_", "v_", "ds_", "global_"].iter().any(|it| line.starts_with(it)));
    let shortened = code.map(|line| {
        let end = if line.contains("branch") { " " } else { " //" };
        // LLVM assembles GFX11's scalar offset `0x0`, and disassembles it as `null`.
        line.split(end).next().unwrap().replace("], null", "], 0x0")
    });
    shortened.take_while(|line| line != "s_endpgm").collect()
}

#[test]
fn the_examples_link_and_llvm_reads_them() {
    let folder = scratch();
    let [object, text, library] = ["kernel.o", "kernel.s", "kernel.hsaco"].map(|name| folder.path().join(name));
    for (gpu, lanes) in [("gfx1100", 32), ("gfx90a", 64)] {
        for (name, buffers, shared, items) in PROGRAMS {
            let source = in_repository(format!("examples/kernels/programs/{name}.kernel"));
            for (flag, output) in [("-o", &object), ("-So", &text)] {
                output_of(
                    Command::new(EXAMPLES.join("kernels")).arg(&source).args(["--target", gpu, flag]).arg(output),
                );
            }
            output_of(tool("ld.lld-22 -shared --no-undefined -o").arg(&library).arg(&object));

            let code = instructions(&output_of(tool("llvm-objdump-22 -d").arg(&library)));
            assert!(code.len() > 20, "{name} on {gpu}");
            assert_eq!(code, instructions(&test_support::read_text(&text)), "{name} on {gpu}");

            let descriptor = lines(&output_of(tool("llvm-objdump-22 -D -j .rodata").arg(&library)));
            let notes = lines(&output_of(tool("llvm-readelf-22 --notes").arg(&library)));
            for (found, line) in [
                (&descriptor, format!(".amdhsa_kernel {name}")),
                (&descriptor, format!(".amdhsa_group_segment_fixed_size {shared}")),
                (&descriptor, format!(".amdhsa_kernarg_size {}", 8 * buffers)),
                (&descriptor, ".amdhsa_system_vgpr_workitem_id 2".into()),
                (&notes, format!("amdhsa.target: amdgcn-amd-amdhsa--{gpu}")),
                (&notes, format!(".symbol: {name}.kd")),
                (&notes, format!(".group_segment_fixed_size: {shared}")),
                (&notes, format!(".max_flat_workgroup_size: {items}")),
                (&notes, format!(".wavefront_size: {lanes}")),
            ] {
                assert!(found.contains(&line), "{name} on {gpu} lacks `{line}`: {found:#?}");
            }
            assert_eq!(notes.iter().filter(|line| *line == ".value_kind: global_buffer").count(), buffers);
        }
    }
}
