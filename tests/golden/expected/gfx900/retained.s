	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	idle
	.p2align	2
	.type	idle,@function
idle:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	idle, .Lfunc_end0-idle

	.set idle.num_vgpr, 0
	.set idle.num_agpr, 0
	.set idle.numbered_sgpr, 32
	.set idle.num_named_barrier, 0
	.set idle.private_seg_size, 0
	.set idle.uses_vcc, 0
	.set idle.uses_flat_scratch, 0
	.set idle.has_dyn_sized_stack, 0
	.set idle.has_recursion, 0
	.set idle.has_indirect_call, 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 32
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	kept,@object
	.data
	.globl	kept
	.p2align	2, 0x0
kept:
	.long	1
	.size	kept, 4

	.type	zeros,@object
	.local	zeros
	.comm	zeros,16,4
	.no_dead_strip	kept
	.no_dead_strip	zeros
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
