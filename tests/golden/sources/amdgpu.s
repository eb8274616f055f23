; A code object as people write one, for any of the GPUs.
	.amdhsa_code_object_version 5
	.amdgpu_lds tile, 256, 16
	.globl	flags
	.amdgpu_lds flags, 4
	.set has_accumulators, .amdgcn.gfx_generation_number == 9 && .amdgcn.gfx_generation_stepping == 10

	.text
	.globl	first
	.p2align 8
	.type	first,@function
first:	s_getpc_b64 s[4:5]
.Lafter:
	s_add_u32 s4, s4, table@rel32@lo+4
	s_addc_u32 s5, s5, table@rel32@hi+12
	s_add_u32 s4, s4, outside@gotpcrel32@lo+4
	s_addc_u32 s5, s5, outside@gotpcrel32@hi+12
	s_add_u32 s4, s4, helper@rel32@lo+4
	s_mov_b32 s6, tile@abs32@lo
	s_mov_b32 s7, outside@abs32@hi
	s_mov_b32 s8, outside
	s_mov_b32 s9, (helper-.Lafter)&4294967295
	s_mov_b32 s42, (.Lafter-helper)>>32
	v_mov_b32 v20, 0	// The highest so far.
1:	s_cbranch_scc0 1b
	s_cbranch_scc1 2f
	s_branch second
	.p2align 5
2:	s_endpgm

	.macro describe name, vgprs, sgprs, more
	.rodata
	.p2align 6
	.if has_accumulators
	.amdhsa_kernel \name
		.amdhsa_next_free_vgpr \vgprs
		.amdhsa_next_free_sgpr \sgprs
		.amdhsa_accum_offset 8
		.amdhsa_tg_split 1
		.amdhsa_user_sgpr_kernarg_preload_length 2
		.amdhsa_user_sgpr_kernarg_preload_offset 1
		\more
	.end_amdhsa_kernel
	.else
	.amdhsa_kernel \name
		.amdhsa_next_free_vgpr \vgprs
		.amdhsa_next_free_sgpr \sgprs
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_float_round_mode_16_64 1
		.amdhsa_exception_int_div_zero 1
		\more
	.end_amdhsa_kernel
	.endif
	.text
	.endm

	describe first, .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr, ".amdhsa_kernarg_size 16"

	.weak	second
	.hidden	second
	.p2align 8
second:	s_endpgm
helper:	s_setpc_b64 s[30:31]
	.p2alignl 6, 0xbf9f0000

	; These counts are known only at the end.
	.set second.vgprs, max(3, totalnumvgprs(late.agprs, late.vgprs), 1)
	describe second, second.vgprs, late.sgprs, ".amdhsa_uses_dynamic_stack or(0, late.recurses)"
	.set late.agprs, 6
	.set late.vgprs, 33
	.set late.sgprs, 11
	.set late.recurses, 1

	.data
	.align 8
table:	.quad	first, outside-., helper@rel64, outside@abs64
	.long	outside, outside-.
	.long	max(-1, 2), max(-1, -2), or(1, 2, 8), alignto(5, 4), alignto(8, 4), totalnumvgprs(0, 5)
	.long	extrasgprs(1, 0, 0), extrasgprs(0, 1, 0), extrasgprs(1, 0, 1), extrasgprs(0, 0, 0)
	.long	occupancy(10, 4, 256, 8, 10, 90, 20), occupancy(10, 4, 256, 8, 10, 20, 70), occupancy(16, 8, 1024, 9, 12, 0, 3)

	.amdgpu_metadata
---
amdhsa.version: [ 1, 2 ]	; Keys are sorted.
amdhsa.printf:
  - "1:1:4:%d; \n"
amdhsa.kernels:
  - .name: first
    .symbol: first.kd
    .kernarg_segment_size: 0x10
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 70000
    .wavefront_size: 64
    .sgpr_count: 43
    .vgpr_count: 21
    .max_flat_workgroup_size: 256
    .language: OpenCL C
    .args:
      - { .name: !str n, .size: 8, .offset: 0, .value_kind: global_buffer, .is_const: true, .type_name: 'float*' }
own: [ -1, -33, -40000, 5000000000, 1.5, no, '12', a text that is longer than the short form, {}, [] ]
...
	.end_amdgpu_metadata
