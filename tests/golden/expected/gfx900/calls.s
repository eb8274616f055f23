	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.hidden	leaf
	.globl	leaf
	.p2align	2
	.type	leaf,@function
leaf:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s5, s33
	s_add_i32 s33, s32, 0x1fc0
	s_and_b32 s33, s33, 0xffffe000
	s_lshr_b32 s4, s33, 6
	s_mov_b32 s6, s34
	s_mov_b32 s34, s32
	s_addk_i32 s32, 0x4000
	v_lshl_add_u32 v1, v0, 2, s4
	buffer_store_dword v0, v1, s[0:3], 0 offen
	s_waitcnt vmcnt(0)
	;;#ASMSTART
	s_movk_i32 s20, 0x4d
	;;#ASMEND
	s_mov_b32 s32, s34
	s_mov_b32 s34, s6
	s_mov_b32 s33, s5
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	leaf, .Lfunc_end0-leaf

	.set leaf.num_vgpr, 40
	.set leaf.num_agpr, 0
	.set leaf.numbered_sgpr, 35
	.set leaf.num_named_barrier, 0
	.set leaf.private_seg_size, 256
	.set leaf.uses_vcc, 0
	.set leaf.uses_flat_scratch, 0
	.set leaf.has_dyn_sized_stack, 0
	.set leaf.has_recursion, 0
	.set leaf.has_indirect_call, 0
	.globl	pong
	.p2align	2
	.type	pong,@function
pong:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s16, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[18:19], -1
	buffer_store_dword v41, off, s[0:3], s33 offset:4
	s_mov_b64 exec, s[18:19]
	v_writelane_b32 v41, s16, 14
	v_writelane_b32 v41, s30, 0
	v_writelane_b32 v41, s31, 1
	v_writelane_b32 v41, s34, 2
	v_writelane_b32 v41, s35, 3
	v_writelane_b32 v41, s36, 4
	v_writelane_b32 v41, s37, 5
	v_writelane_b32 v41, s38, 6
	v_writelane_b32 v41, s39, 7
	s_addk_i32 s32, 0x400
	v_writelane_b32 v41, s48, 8
	v_writelane_b32 v41, s49, 9
	s_mov_b64 s[48:49], s[4:5]
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, ping@gotpcrel32@lo+4
	s_addc_u32 s5, s5, ping@gotpcrel32@hi+12
	s_load_dwordx2 s[16:17], s[4:5], 0x0
	v_writelane_b32 v41, s50, 10
	v_writelane_b32 v41, s51, 11
	v_writelane_b32 v41, s52, 12
	s_mov_b64 s[4:5], s[48:49]
	buffer_store_dword v40, off, s[0:3], s33
	v_writelane_b32 v41, s53, 13
	v_mov_b32_e32 v40, v31
	s_mov_b32 s50, s15
	s_mov_b32 s51, s14
	s_mov_b32 s52, s13
	s_mov_b32 s53, s12
	s_mov_b64 s[34:35], s[10:11]
	s_mov_b64 s[36:37], s[8:9]
	s_mov_b64 s[38:39], s[6:7]
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[16:17]
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, other_name@gotpcrel32@lo+4
	s_addc_u32 s5, s5, other_name@gotpcrel32@hi+12
	s_load_dwordx2 s[16:17], s[4:5], 0x0
	s_mov_b64 s[4:5], s[48:49]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[36:37]
	s_mov_b64 s[10:11], s[34:35]
	s_mov_b32 s12, s53
	s_mov_b32 s13, s52
	s_mov_b32 s14, s51
	s_mov_b32 s15, s50
	v_mov_b32_e32 v31, v40
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[16:17]
	buffer_load_dword v40, off, s[0:3], s33
	v_readlane_b32 s53, v41, 13
	v_readlane_b32 s52, v41, 12
	v_readlane_b32 s51, v41, 11
	v_readlane_b32 s50, v41, 10
	v_readlane_b32 s49, v41, 9
	v_readlane_b32 s48, v41, 8
	v_readlane_b32 s39, v41, 7
	v_readlane_b32 s38, v41, 6
	v_readlane_b32 s37, v41, 5
	v_readlane_b32 s36, v41, 4
	v_readlane_b32 s35, v41, 3
	v_readlane_b32 s34, v41, 2
	v_readlane_b32 s31, v41, 1
	v_readlane_b32 s30, v41, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s4, v41, 14
	s_or_saveexec_b64 s[6:7], -1
	buffer_load_dword v41, off, s[0:3], s33 offset:4
	s_mov_b64 exec, s[6:7]
	s_mov_b32 s33, s4
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	pong, .Lfunc_end1-pong

	.set pong.num_vgpr, max(42, ping.num_vgpr, leaf.num_vgpr)
	.set pong.num_agpr, max(0, ping.num_agpr, leaf.num_agpr)
	.set pong.numbered_sgpr, max(54, ping.numbered_sgpr, leaf.numbered_sgpr)
	.set pong.num_named_barrier, max(0, ping.num_named_barrier, leaf.num_named_barrier)
	.set pong.private_seg_size, 16+max(ping.private_seg_size, leaf.private_seg_size)
	.set pong.uses_vcc, or(1, ping.uses_vcc, leaf.uses_vcc)
	.set pong.uses_flat_scratch, or(0, ping.uses_flat_scratch, leaf.uses_flat_scratch)
	.set pong.has_dyn_sized_stack, or(0, ping.has_dyn_sized_stack, leaf.has_dyn_sized_stack)
	.set pong.has_recursion, or(1, ping.has_recursion, leaf.has_recursion)
	.set pong.has_indirect_call, or(0, ping.has_indirect_call, leaf.has_indirect_call)
	.globl	ping
	.p2align	2
	.type	ping,@function
ping:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s16, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[18:19], -1
	buffer_store_dword v40, off, s[0:3], s33
	s_mov_b64 exec, s[18:19]
	s_addk_i32 s32, 0x400
	v_writelane_b32 v40, s16, 2
	s_getpc_b64 s[16:17]
	s_add_u32 s16, s16, pong@gotpcrel32@lo+4
	s_addc_u32 s17, s17, pong@gotpcrel32@hi+12
	s_load_dwordx2 s[16:17], s[16:17], 0x0
	v_writelane_b32 v40, s30, 0
	v_writelane_b32 v40, s31, 1
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[16:17]
	;;#ASMSTART
	;;#ASMEND
	v_readlane_b32 s31, v40, 1
	v_readlane_b32 s30, v40, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s4, v40, 2
	s_or_saveexec_b64 s[6:7], -1
	buffer_load_dword v40, off, s[0:3], s33
	s_mov_b64 exec, s[6:7]
	s_mov_b32 s33, s4
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	ping, .Lfunc_end2-ping

	.set ping.num_vgpr, max(51, 42)
	.set ping.num_agpr, max(0, 0)
	.set ping.numbered_sgpr, max(34, 54)
	.set ping.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set ping.private_seg_size, 16
	.set ping.uses_vcc, 1
	.set ping.uses_flat_scratch, 0
	.set ping.has_dyn_sized_stack, 0
	.set ping.has_recursion, 1
	.set ping.has_indirect_call, 0
	.p2align	2
	.type	sibling,@function
sibling:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_getpc_b64 s[16:17]
	s_add_u32 s16, s16, leaf@rel32@lo+4
	s_addc_u32 s17, s17, leaf@rel32@hi+12
	s_setpc_b64 s[16:17]
.Lfunc_end3:
	.size	sibling, .Lfunc_end3-sibling

	.set .Lsibling.num_vgpr, max(0, leaf.num_vgpr)
	.set .Lsibling.num_agpr, max(0, leaf.num_agpr)
	.set .Lsibling.numbered_sgpr, max(18, leaf.numbered_sgpr)
	.set .Lsibling.num_named_barrier, max(0, leaf.num_named_barrier)
	.set .Lsibling.private_seg_size, 0+max(leaf.private_seg_size)
	.set .Lsibling.uses_vcc, or(1, leaf.uses_vcc)
	.set .Lsibling.uses_flat_scratch, or(0, leaf.uses_flat_scratch)
	.set .Lsibling.has_dyn_sized_stack, or(0, leaf.has_dyn_sized_stack)
	.set .Lsibling.has_recursion, or(0, leaf.has_recursion)
	.set .Lsibling.has_indirect_call, or(0, leaf.has_indirect_call)
	.globl	direct
	.p2align	8
	.type	direct,@function
direct:
	s_add_u32 flat_scratch_lo, s12, s17
	s_addc_u32 flat_scratch_hi, s13, 0
	s_mov_b32 s13, s15
	s_load_dword s15, s[8:9], 0x0
	s_add_u32 s0, s0, s17
	s_addc_u32 s1, s1, 0
	s_add_u32 s8, s8, 8
	s_addc_u32 s9, s9, 0
	v_lshlrev_b32_e32 v2, 20, v2
	v_lshlrev_b32_e32 v1, 10, v1
	s_mov_b32 s12, s14
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, sibling@rel32@lo+4
	s_addc_u32 s19, s19, sibling@rel32@hi+12
	v_or3_b32 v31, v0, v1, v2
	s_mov_b32 s14, s16
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s15
	s_mov_b32 s32, 0
	s_swappc_b64 s[30:31], s[18:19]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel direct
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 256
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 14
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_flat_scratch_init 1
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr 40
		.amdhsa_next_free_sgpr 35
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end4:
	.size	direct, .Lfunc_end4-direct

	.set direct.num_vgpr, max(32, .Lsibling.num_vgpr)
	.set direct.num_agpr, max(0, .Lsibling.num_agpr)
	.set direct.numbered_sgpr, max(33, .Lsibling.numbered_sgpr)
	.set direct.num_named_barrier, max(0, .Lsibling.num_named_barrier)
	.set direct.private_seg_size, 0+max(.Lsibling.private_seg_size)
	.set direct.uses_vcc, or(1, .Lsibling.uses_vcc)
	.set direct.uses_flat_scratch, or(1, .Lsibling.uses_flat_scratch)
	.set direct.has_dyn_sized_stack, or(0, .Lsibling.has_dyn_sized_stack)
	.set direct.has_recursion, or(0, .Lsibling.has_recursion)
	.set direct.has_indirect_call, or(0, .Lsibling.has_indirect_call)
	.globl	recursive
	.p2align	8
	.type	recursive,@function
recursive:
	s_add_u32 flat_scratch_lo, s12, s17
	s_addc_u32 flat_scratch_hi, s13, 0
	s_add_u32 s0, s0, s17
	s_addc_u32 s1, s1, 0
	s_load_dword s17, s[8:9], 0x0
	s_add_u32 s8, s8, 8
	s_addc_u32 s9, s9, 0
	s_mov_b32 s13, s15
	s_mov_b32 s12, s14
	s_getpc_b64 s[14:15]
	s_add_u32 s14, s14, pong@gotpcrel32@lo+4
	s_addc_u32 s15, s15, pong@gotpcrel32@hi+12
	s_load_dwordx2 s[18:19], s[14:15], 0x0
	v_lshlrev_b32_e32 v2, 20, v2
	v_lshlrev_b32_e32 v1, 10, v1
	v_or3_b32 v31, v0, v1, v2
	s_mov_b32 s14, s16
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s17
	s_mov_b32 s32, 0
	s_swappc_b64 s[30:31], s[18:19]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel recursive
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 272
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 14
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_flat_scratch_init 1
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr 51
		.amdhsa_next_free_sgpr 54
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end5:
	.size	recursive, .Lfunc_end5-recursive

	.set recursive.num_vgpr, max(32, pong.num_vgpr)
	.set recursive.num_agpr, max(0, pong.num_agpr)
	.set recursive.numbered_sgpr, max(33, pong.numbered_sgpr)
	.set recursive.num_named_barrier, max(0, pong.num_named_barrier)
	.set recursive.private_seg_size, 0+max(pong.private_seg_size)
	.set recursive.uses_vcc, or(1, pong.uses_vcc)
	.set recursive.uses_flat_scratch, or(1, pong.uses_flat_scratch)
	.set recursive.has_dyn_sized_stack, or(0, pong.has_dyn_sized_stack)
	.set recursive.has_recursion, or(1, pong.has_recursion)
	.set recursive.has_indirect_call, or(0, pong.has_indirect_call)
	.globl	unknown
	.p2align	8
	.type	unknown,@function
unknown:
	s_add_u32 flat_scratch_lo, s12, s17
	s_addc_u32 flat_scratch_hi, s13, 0
	s_add_u32 s0, s0, s17
	s_addc_u32 s1, s1, 0
	s_mov_b64 s[38:39], s[4:5]
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, counter@gotpcrel32@lo+4
	s_addc_u32 s5, s5, counter@gotpcrel32@hi+12
	s_mov_b64 s[36:37], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	s_load_dwordx2 s[52:53], s[8:9], 0x0
	s_add_u32 s48, s8, 8
	s_addc_u32 s49, s9, 0
	s_mov_b32 s50, s15
	s_waitcnt lgkmcnt(0)
	s_load_dword s15, s[6:7], 0x0
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, outside@gotpcrel32@lo+4
	s_addc_u32 s5, s5, outside@gotpcrel32@hi+12
	s_mov_b32 s33, s16
	s_load_dwordx2 s[16:17], s[4:5], 0x0
	v_lshlrev_b32_e32 v2, 20, v2
	v_lshlrev_b32_e32 v1, 10, v1
	v_or3_b32 v40, v0, v1, v2
	s_mov_b32 s51, s14
	s_mov_b64 s[4:5], s[38:39]
	s_mov_b64 s[6:7], s[36:37]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b32 s12, s14
	s_mov_b32 s13, s50
	s_mov_b32 s14, s33
	v_mov_b32_e32 v31, v40
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s15
	s_mov_b32 s32, 0
	s_mov_b64 s[34:35], s[10:11]
	s_swappc_b64 s[30:31], s[16:17]
	s_mov_b64 s[4:5], s[38:39]
	s_mov_b64 s[6:7], s[36:37]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[34:35]
	s_mov_b32 s12, s51
	s_mov_b32 s13, s50
	s_mov_b32 s14, s33
	v_mov_b32_e32 v31, v40
	s_swappc_b64 s[30:31], s[52:53]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel unknown
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 14
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_flat_scratch_init 1
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr max(totalnumvgprs(unknown.num_agpr, unknown.num_vgpr), 1, 0)
		.amdhsa_next_free_sgpr max(unknown.numbered_sgpr+6, 1, 0)-6
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end6:
	.size	unknown, .Lfunc_end6-unknown

	.set unknown.num_vgpr, max(41, amdgpu.max_num_vgpr)
	.set unknown.num_agpr, max(0, amdgpu.max_num_agpr)
	.set unknown.numbered_sgpr, max(54, amdgpu.max_num_sgpr)
	.set unknown.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set unknown.private_seg_size, 0
	.set unknown.uses_vcc, 1
	.set unknown.uses_flat_scratch, 1
	.set unknown.has_dyn_sized_stack, 1
	.set unknown.has_recursion, 1
	.set unknown.has_indirect_call, 1
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 51
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 54
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	table,@object
	.data
	.globl	table
	.p2align	3, 0x0
table:
	.quad	leaf
	.size	table, 8

	.globl	other_name
	.type	other_name,@function
.set other_name, leaf
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .name:           x
        .offset:         0
        .size:           4
        .value_kind:     by_value
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 1024
    .name:           direct
    .private_segment_fixed_size: 256
    .sgpr_count:     41
    .sgpr_spill_count: 0
    .symbol:         direct.kd
    .uses_dynamic_stack: false
    .vgpr_count:     40
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .name:           x
        .offset:         0
        .size:           4
        .value_kind:     by_value
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 1024
    .name:           recursive
    .private_segment_fixed_size: 272
    .sgpr_count:     60
    .sgpr_spill_count: 0
    .symbol:         recursive.kd
    .uses_dynamic_stack: true
    .vgpr_count:     51
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  generic
        .name:           f
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 1024
    .name:           unknown
    .private_segment_fixed_size: 0
    .sgpr_count:     60
    .sgpr_spill_count: 0
    .symbol:         unknown.kd
    .uses_dynamic_stack: true
    .vgpr_count:     51
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
