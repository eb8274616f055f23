/* Keeps the maps, in either format, and marks their ends for the runtime. */
SECTIONS {
  .llvm_stackmaps : ALIGN(8) {
    tiny_stack_maps = .;
    KEEP(*(.llvm_stackmaps mclower_stackmaps))
    tiny_stack_maps_end = .;
  }
  .llvm_faultmaps : {
    tiny_fault_maps = .;
    KEEP(*(.llvm_faultmaps))
    tiny_fault_maps_end = .;
  }
} INSERT AFTER .data;
