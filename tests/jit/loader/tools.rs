//! What perf and gdb are told. `tests/tools/jit.rs` runs gdb itself.

use mclower::jit::Loader;

use crate::support::*;

#[test]
fn the_perf_map_has_a_line_for_each_function() {
    let image = assemble(
        ".type first, @function\n first: .zero 24\n .size first, 24
         .type \"se cond\", @function\n \"se cond\": .zero 4\n .size \"se cond\", 4
         .data\n variable: .quad 0",
    );
    let path = format!("/tmp/perf-{}.map", std::process::id());
    let earlier = std::fs::read_to_string(&path).unwrap_or_default();
    let modules = [(); 2].map(|()| load_with(&Loader::new().perf_map(true), &image, &[]).unwrap());
    let map = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    let starts = modules.iter().map(|module| address(module, "first"));
    let lines = starts.map(|start| format!("{start:x} 18 first\n{:x} 4 se cond\n", start + 24));
    assert_eq!(map, earlier + &String::from_iter(lines));
}

/// The sizes of the objects on gdb's list, read as its manual describes.
fn announced() -> Vec<usize> {
    unsafe extern "C" {
        static mut __jit_debug_descriptor: [usize; 3];
    }
    // SAFETY: No other test changes the list.
    let ([version, _, mut entry], mut previous, mut sizes) = (unsafe { __jit_debug_descriptor }, 0, Vec::new());
    assert_eq!(version, 1);
    while entry != 0 {
        // SAFETY: The entries on the list are alive.
        let [next, back, object, size] = unsafe { *(entry as *const [usize; 4]) };
        // SAFETY: So are their objects.
        assert_eq!((back, unsafe { *(object as *const [u8; 4]) }), (previous, *b"\x7fELF"));
        sizes.push(size);
        (previous, entry) = (entry, next);
    }
    sizes
}

#[test]
fn a_module_is_on_gdbs_list_until_it_is_dropped() {
    let images = [100, 200, 300, 400].map(|size| assemble(&format!(".zero {size}")));
    let mut modules =
        Vec::from_iter(images.iter().map(|image| load_with(&Loader::new().gdb(true), image, &[]).unwrap()));
    let mut sizes = Vec::from_iter(images.iter().map(|image| image.to_object().unwrap().len()));
    // The middle, the two ends, and the last one left.
    for index in [1, 0, 1, 0] {
        assert!(announced().iter().eq(sizes.iter().rev()));
        drop((modules.remove(index), sizes.remove(index)));
    }
    assert!(announced().is_empty());
}
