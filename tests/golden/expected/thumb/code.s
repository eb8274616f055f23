	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 10
	.eabi_attribute	7, 65
	.eabi_attribute	8, 1
	.eabi_attribute	9, 2
	.fpu	vfpv3
	.eabi_attribute	34, 1
	.eabi_attribute	17, 1
	.eabi_attribute	20, 1
	.eabi_attribute	21, 0
	.eabi_attribute	23, 3
	.eabi_attribute	24, 1
	.eabi_attribute	25, 1
	.eabi_attribute	28, 1
	.eabi_attribute	38, 1
	.eabi_attribute	18, 4
	.eabi_attribute	26, 2
	.eabi_attribute	14, 0
	.file	"llvm-link"
	.file	0 "." "arm_code.c" md5 0x76233e708877078a9c5ba2f8b71148fa
	.text
	.p2align	1
	.type	start,%function
	.code	16
	.thumb_func
start:
.Lfunc_begin0:
	.loc	0 37 0
	.fnstart
	.cfi_sections .debug_frame
	.cfi_startproc
	.save	{r7, lr}
	.pad	#8
	push	{r5, r6, r7, lr}
	.cfi_def_cfa_offset 16
	.cfi_offset lr, -4
	.cfi_offset r7, -8
	add	r0, sp, #4
.Ltmp0:
	.loc	0 39 3 prologue_end
	bl	use
.Ltmp1:
	.loc	0 40 1 epilogue_begin
	pop	{r2, r3, r7, pc}
.Ltmp2:
.Lfunc_end0:
	.size	start, .Lfunc_end0-start
	.cfi_endproc
	.fnend

	.globl	large_frame
	.p2align	1
	.type	large_frame,%function
	.code	16
	.thumb_func
large_frame:
.Lfunc_begin1:
	.loc	0 6 0
	.fnstart
	.cfi_startproc
	.save	{r4, r5, r7, lr}
	push	{r4, r5, r7, lr}
	.cfi_def_cfa_offset 16
	.cfi_offset lr, -4
	.cfi_offset r7, -8
	.cfi_offset r5, -12
	.cfi_offset r4, -16
	.pad	#69632
	sub.w	sp, sp, #69632
	.pad	#376
	sub	sp, #376
	.cfi_def_cfa_offset 70024
	add.w	r5, sp, #7
	mov	r4, r0
.Ltmp3:
	.loc	0 8 3 prologue_end
	mov	r0, r5
	bl	use
.Ltmp4:
	.loc	0 9 10
	ldrb	r0, [r5, r4]
	.loc	0 9 3 epilogue_begin is_stmt 0
	add.w	sp, sp, #69632
	add	sp, #376
	pop	{r4, r5, r7, pc}
.Ltmp5:
.Lfunc_end1:
	.size	large_frame, .Lfunc_end1-large_frame
	.cfi_endproc
	.fnend

	.globl	dynamic_frame
	.p2align	1
	.type	dynamic_frame,%function
	.code	16
	.thumb_func
dynamic_frame:
.Lfunc_begin2:
	.loc	0 12 0 is_stmt 1
	.fnstart
	.cfi_startproc
	.save	{r4, r6, r7, lr}
	push	{r4, r6, r7, lr}
	.cfi_def_cfa_offset 16
	.cfi_offset lr, -4
	.cfi_offset r7, -8
	.cfi_offset r6, -12
	.cfi_offset r4, -16
	.setfp	r7, sp, #8
	add	r7, sp, #8
	.cfi_def_cfa r7, 8
.Ltmp6:
	.loc	0 13 3 prologue_end
	adds	r0, #7
.Ltmp7:
	bic	r0, r0, #7
	sub.w	r4, sp, r0
	mov	sp, r4
	.loc	0 14 3
	mov	r0, r4
	bl	use
.Ltmp8:
	.loc	0 15 10 is_stmt 0
	ldrb	r0, [r4, #1]
	.loc	0 16 1 epilogue_begin is_stmt 1
	sub.w	r4, r7, #8
	mov	sp, r4
	pop	{r4, r6, r7, pc}
.Ltmp9:
.Lfunc_end2:
	.size	dynamic_frame, .Lfunc_end2-dynamic_frame
	.cfi_endproc
	.fnend

	.globl	saves
	.p2align	3
	.type	saves,%function
	.code	16
	.thumb_func
saves:
.Lfunc_begin3:
	.loc	0 21 0
	.fnstart
	.cfi_startproc
	.save	{r4, r5, r6, r7, r8, lr}
	push.w	{r4, r5, r6, r7, r8, lr}
	.cfi_def_cfa_offset 24
	.cfi_offset lr, -4
	.cfi_offset r8, -8
	.cfi_offset r7, -12
	.cfi_offset r6, -16
	.cfi_offset r5, -20
	.cfi_offset r4, -24
	.vsave	{d8}
	vpush	{d8}
	.cfi_def_cfa_offset 32
	.cfi_offset d8, -32
	mov	r6, r0
.Ltmp10:
	.loc	0 22 11 prologue_end
	mov	r0, r1
	mov	r4, r2
.Ltmp11:
	.loc	0 0 11 is_stmt 0
	mov	r5, r1
.Ltmp12:
	vmov.f64	d8, d0
.Ltmp13:
	.loc	0 22 11
	blx	r6
.Ltmp14:
	.loc	0 22 11 is_stmt 1
	mov	r7, r0
.Ltmp15:
	.loc	0 22 24
	mov	r0, r4
	blx	r6
.Ltmp16:
	.loc	0 22 24
	mov	r8, r0
.Ltmp17:
	.loc	0 22 37
	mov	r0, r7
	blx	r6
.Ltmp18:
	.loc	0 23 47
	mla	r1, r0, r8, r7
	.loc	0 23 38 is_stmt 0
	smull	r2, r3, r4, r5
	.loc	0 23 44
	asrs	r5, r1, #31
.Ltmp19:
	.loc	0 23 42
	umull	r0, r4, r2, r1
.Ltmp20:
	mla	r2, r2, r5, r4
	mla	r1, r3, r1, r2
	.loc	0 23 25
	bl	__aeabi_l2d
.Ltmp21:
	.loc	0 0 25
	vldr	d1, .LCPI3_0
	.loc	0 23 25 is_stmt 1
	vmov	d0, r0, r1
	.loc	0 23 23 is_stmt 0
	vmla.f64	d0, d8, d1
	.loc	0 23 3 epilogue_begin
	vpop	{d8}
.Ltmp22:
	pop.w	{r4, r5, r6, r7, r8, pc}
.Ltmp23:
	.loc	0 0 3
.Ltmp24:
	.p2align	3
.LCPI3_0:
	.long	1402701959
	.long	1072939209
.Lfunc_end3:
	.size	saves, .Lfunc_end3-saves
	.cfi_endproc
	.fnend

	.globl	choose
	.p2align	2
	.type	choose,%function
	.code	16
	.thumb_func
choose:
.Lfunc_begin4:
	.loc	0 26 0 is_stmt 1
	.fnstart
	.cfi_startproc
	.save	{r7, lr}
	push	{r7, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset lr, -4
	.cfi_offset r7, -8
	mov	r1, r0
.Ltmp25:
	movs	r0, #0
.Ltmp26:
	.loc	0 27 3 prologue_end
	cmp	r1, #5
	bhi	.LBB4_4
.Ltmp27:
	.loc	0 27 3
.LCPI4_2:
	tbb	[pc, r1]
.Ltmp28:
	.loc	0 0 3 is_stmt 0
.LJTI4_0:
	.byte	(.LBB4_3-(.LCPI4_2+4))/2
	.byte	(.LBB4_5-(.LCPI4_2+4))/2
	.byte	(.LBB4_6-(.LCPI4_2+4))/2
	.byte	(.LBB4_7-(.LCPI4_2+4))/2
	.byte	(.LBB4_4-(.LCPI4_2+4))/2
	.byte	(.LBB4_8-(.LCPI4_2+4))/2
	.p2align	1
.LBB4_3:
.Ltmp29:
	.loc	0 28 18 is_stmt 1
	movs	r0, #3
	bl	get
.Ltmp30:
	.loc	0 28 27
	ldr	r1, .LCPI4_1
	ldr	r1, [r1, #8]
	.loc	0 28 25 is_stmt 0
	add	r0, r1
.Ltmp31:
.LBB4_4:
	.loc	0 35 1 epilogue_begin is_stmt 1
	pop	{r7, pc}
.LBB4_5:
.Ltmp32:
	.loc	0 29 18
	movs	r0, #7
	bl	get
.Ltmp33:
	.loc	0 29 25
	and	r0, r0, #261120
.Ltmp34:
	.loc	0 35 1 epilogue_begin
	pop	{r7, pc}
.LBB4_6:
.Ltmp35:
	.loc	0 30 11
	ldr	r0, .LCPI4_0
	bl	use
.Ltmp36:
.LBB4_7:
	.loc	0 31 22
	ldr	r0, .LCPI4_0
	ldrh	r1, [r0]
	adds	r1, #1
	strh	r1, [r0]
	sxth	r0, r1
	.loc	0 31 18 epilogue_begin
	pop.w	{r7, lr}
.Ltmp37:
	b	get
.Ltmp38:
.LBB4_8:
	.loc	0 32 11 is_stmt 0
	.inst.n	0xdefe
.Ltmp39:
	.loc	0 0 11
.Ltmp40:
	.p2align	2
.LCPI4_0:
	.long	counts
.LCPI4_1:
	.long	table
.Lfunc_end4:
	.size	choose, .Lfunc_end4-choose
	.cfi_endproc
	.fnend

	.section	.init_array,"aw",%init_array
	.p2align	2, 0x0
	.long	start(target1)
	.type	counts,%object
	.local	counts
	.comm	counts,8,2
	.section	.debug_loclists,"",%progbits
	.long	.Ldebug_list_header_end0-.Ldebug_list_header_start0
.Ldebug_list_header_start0:
	.short	5
	.byte	4
	.byte	0
	.long	10
.Lloclists_table_base0:
	.long	.Ldebug_loc0-.Lloclists_table_base0
	.long	.Ldebug_loc1-.Lloclists_table_base0
	.long	.Ldebug_loc2-.Lloclists_table_base0
	.long	.Ldebug_loc3-.Lloclists_table_base0
	.long	.Ldebug_loc4-.Lloclists_table_base0
	.long	.Ldebug_loc5-.Lloclists_table_base0
	.long	.Ldebug_loc6-.Lloclists_table_base0
	.long	.Ldebug_loc7-.Lloclists_table_base0
	.long	.Ldebug_loc8-.Lloclists_table_base0
	.long	.Ldebug_loc9-.Lloclists_table_base0
.Ldebug_loc0:
	.byte	4
	.uleb128 .Lfunc_begin1-.Lfunc_begin0
	.uleb128 .Ltmp3-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp3-.Lfunc_begin0
	.uleb128 .Ltmp5-.Lfunc_begin0
	.byte	1
	.byte	84
	.byte	0
.Ldebug_loc1:
	.byte	4
	.uleb128 .Lfunc_begin2-.Lfunc_begin0
	.uleb128 .Ltmp7-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp7-.Lfunc_begin0
	.uleb128 .Lfunc_end2-.Lfunc_begin0
	.byte	4
	.byte	163
	.byte	1
	.byte	80
	.byte	159
	.byte	0
.Ldebug_loc2:
	.byte	4
	.uleb128 .Lfunc_begin3-.Lfunc_begin0
	.uleb128 .Ltmp13-.Lfunc_begin0
	.byte	3
	.byte	144
	.byte	128
	.byte	2
	.byte	4
	.uleb128 .Ltmp13-.Lfunc_begin0
	.uleb128 .Ltmp22-.Lfunc_begin0
	.byte	3
	.byte	144
	.byte	136
	.byte	2
	.byte	4
	.uleb128 .Ltmp22-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	6
	.byte	163
	.byte	3
	.byte	144
	.byte	128
	.byte	2
	.byte	159
	.byte	0
.Ldebug_loc3:
	.byte	4
	.uleb128 .Lfunc_begin3-.Lfunc_begin0
	.uleb128 .Ltmp10-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp10-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	1
	.byte	86
	.byte	0
.Ldebug_loc4:
	.byte	4
	.uleb128 .Lfunc_begin3-.Lfunc_begin0
	.uleb128 .Ltmp12-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	4
	.uleb128 .Ltmp12-.Lfunc_begin0
	.uleb128 .Ltmp19-.Lfunc_begin0
	.byte	1
	.byte	85
	.byte	4
	.uleb128 .Ltmp19-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	4
	.byte	163
	.byte	1
	.byte	81
	.byte	159
	.byte	0
.Ldebug_loc5:
	.byte	4
	.uleb128 .Lfunc_begin3-.Lfunc_begin0
	.uleb128 .Ltmp11-.Lfunc_begin0
	.byte	1
	.byte	82
	.byte	4
	.uleb128 .Ltmp11-.Lfunc_begin0
	.uleb128 .Ltmp20-.Lfunc_begin0
	.byte	1
	.byte	84
	.byte	4
	.uleb128 .Ltmp20-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	4
	.byte	163
	.byte	1
	.byte	82
	.byte	159
	.byte	0
.Ldebug_loc6:
	.byte	4
	.uleb128 .Ltmp15-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	1
	.byte	87
	.byte	0
.Ldebug_loc7:
	.byte	4
	.uleb128 .Ltmp17-.Lfunc_begin0
	.uleb128 .Ltmp23-.Lfunc_begin0
	.byte	1
	.byte	88
	.byte	0
.Ldebug_loc8:
	.byte	4
	.uleb128 .Ltmp18-.Lfunc_begin0
	.uleb128 .Ltmp20-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	0
.Ldebug_loc9:
	.byte	4
	.uleb128 .Lfunc_begin4-.Lfunc_begin0
	.uleb128 .Ltmp25-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp25-.Lfunc_begin0
	.uleb128 .Ltmp28-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	4
	.uleb128 .Ltmp29-.Lfunc_begin0
	.uleb128 .Ltmp30-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	4
	.uleb128 .Ltmp32-.Lfunc_begin0
	.uleb128 .Ltmp33-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	4
	.uleb128 .Ltmp35-.Lfunc_begin0
	.uleb128 .Ltmp36-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	4
	.uleb128 .Ltmp38-.Lfunc_begin0
	.uleb128 .Ltmp39-.Lfunc_begin0
	.byte	1
	.byte	81
	.byte	0
.Ldebug_list_header_end0:
	.section	.debug_abbrev,"",%progbits
	.byte	1
	.byte	17
	.byte	1
	.byte	37
	.byte	37
	.byte	19
	.byte	5
	.byte	3
	.byte	37
	.byte	114
	.byte	23
	.byte	16
	.byte	23
	.byte	27
	.byte	37
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	115
	.byte	23
	.ascii	"\214\001"
	.byte	23
	.byte	0
	.byte	0
	.byte	2
	.byte	52
	.byte	0
	.byte	3
	.byte	37
	.byte	73
	.byte	19
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	2
	.byte	24
	.byte	0
	.byte	0
	.byte	3
	.byte	1
	.byte	1
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	4
	.byte	33
	.byte	0
	.byte	73
	.byte	19
	.byte	55
	.byte	11
	.byte	0
	.byte	0
	.byte	5
	.byte	36
	.byte	0
	.byte	3
	.byte	37
	.byte	62
	.byte	11
	.byte	11
	.byte	11
	.byte	0
	.byte	0
	.byte	6
	.byte	36
	.byte	0
	.byte	3
	.byte	37
	.byte	11
	.byte	11
	.byte	62
	.byte	11
	.byte	0
	.byte	0
	.byte	7
	.byte	46
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	122
	.byte	25
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	0
	.byte	0
	.byte	8
	.byte	52
	.byte	0
	.byte	2
	.byte	24
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	9
	.byte	46
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	122
	.byte	25
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	10
	.byte	5
	.byte	0
	.byte	2
	.byte	34
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	11
	.byte	52
	.byte	0
	.byte	3
	.byte	37
	.byte	73
	.byte	19
	.byte	52
	.byte	25
	.byte	0
	.byte	0
	.byte	12
	.byte	52
	.byte	0
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	13
	.byte	52
	.byte	0
	.byte	2
	.byte	34
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	14
	.byte	72
	.byte	0
	.byte	127
	.byte	19
	.ascii	"\202\001"
	.byte	25
	.ascii	"\201\001"
	.byte	27
	.byte	0
	.byte	0
	.byte	15
	.byte	46
	.byte	1
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	60
	.byte	25
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	16
	.byte	5
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	17
	.byte	33
	.byte	0
	.byte	73
	.byte	19
	.byte	55
	.byte	6
	.byte	0
	.byte	0
	.byte	18
	.byte	33
	.byte	0
	.byte	73
	.byte	19
	.byte	55
	.byte	19
	.byte	0
	.byte	0
	.byte	19
	.byte	15
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	20
	.byte	21
	.byte	1
	.byte	73
	.byte	19
	.byte	39
	.byte	25
	.byte	0
	.byte	0
	.byte	0
	.section	.debug_info,"",%progbits
.Lcu_begin0:
	.long	.Ldebug_info_end0-.Ldebug_info_start0
.Ldebug_info_start0:
	.short	5
	.byte	1
	.byte	4
	.long	.debug_abbrev
	.byte	1
	.byte	0
	.short	29
	.byte	1
	.long	.Lstr_offsets_base0
	.long	.Lline_table_start0
	.byte	2
	.byte	1
	.long	.Lfunc_end4-.Lfunc_begin0
	.long	.Laddr_table_base0
	.long	.Lloclists_table_base0
	.byte	2
	.byte	3
	.long	50
	.byte	0
	.byte	4
	.byte	2
	.byte	161
	.byte	0
	.byte	3
	.long	62
	.byte	4
	.long	66
	.byte	4
	.byte	0
	.byte	5
	.byte	4
	.byte	5
	.byte	2
	.byte	6
	.byte	5
	.byte	8
	.byte	7
	.byte	5
	.byte	6
	.byte	5
	.byte	8
	.byte	7
	.byte	1
	.long	.Lfunc_end0-.Lfunc_begin0
	.byte	1
	.byte	93

	.byte	9
	.byte	0
	.byte	37

	.byte	8
	.byte	2
	.byte	145
	.byte	4
	.byte	15
	.byte	0
	.byte	38
	.long	296
	.byte	0
	.byte	9
	.byte	2
	.long	.Lfunc_end1-.Lfunc_begin1
	.byte	1
	.byte	93

	.byte	10
	.byte	0
	.byte	6

	.long	296

	.byte	10
	.byte	0
	.byte	18
	.byte	0
	.byte	6
	.long	296
	.byte	8
	.byte	2
	.byte	145
	.byte	7
	.byte	16
	.byte	0
	.byte	7
	.long	304
	.byte	0
	.byte	9
	.byte	3
	.long	.Lfunc_end2-.Lfunc_begin2
	.byte	1
	.byte	87

	.byte	11
	.byte	0
	.byte	12

	.long	296

	.byte	10
	.byte	1
	.byte	19
	.byte	0
	.byte	12
	.long	296
	.byte	11
	.byte	20
	.long	323

	.byte	12
	.byte	16
	.byte	0
	.byte	13
	.long	327
	.byte	0
	.byte	9
	.byte	4
	.long	.Lfunc_end3-.Lfunc_begin3
	.byte	1
	.byte	93

	.byte	12
	.byte	0
	.byte	21

	.long	300

	.byte	10
	.byte	2
	.byte	22
	.byte	0
	.byte	21
	.long	300
	.byte	10
	.byte	3
	.byte	23
	.byte	0
	.byte	21
	.long	342
	.byte	10
	.byte	4
	.byte	24
	.byte	0
	.byte	21
	.long	296
	.byte	10
	.byte	5
	.byte	25
	.byte	0
	.byte	21
	.long	296
	.byte	13
	.byte	6
	.byte	26
	.byte	0
	.byte	22
	.long	296
	.byte	13
	.byte	7
	.byte	27
	.byte	0
	.byte	22
	.long	296
	.byte	13
	.byte	8
	.byte	28
	.byte	0
	.byte	22
	.long	296
	.byte	0
	.byte	9
	.byte	5
	.long	.Lfunc_end4-.Lfunc_begin4
	.byte	1
	.byte	93

	.byte	14
	.byte	0
	.byte	26

	.long	296

	.byte	10
	.byte	9
	.byte	18
	.byte	0
	.byte	26
	.long	296
	.byte	14
	.long	282

	.byte	6
	.byte	0
	.byte	15
	.byte	7
	.byte	0
	.byte	3

	.long	296


	.byte	16
	.long	296
	.byte	0
	.byte	5
	.byte	8
	.byte	5
	.byte	4
	.byte	5
	.byte	13
	.byte	4
	.byte	8
	.byte	3
	.long	319
	.byte	17
	.long	66
	.long	70001
	.byte	0
	.byte	5
	.byte	17
	.byte	8
	.byte	1
	.byte	5
	.byte	21
	.byte	7
	.byte	4
	.byte	3
	.long	319
	.byte	18
	.long	66
	.long	157
	.byte	0
	.byte	19
	.long	347
	.byte	20
	.long	296

	.byte	16
	.long	296
	.byte	0
	.byte	0
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",%progbits
	.long	120
	.short	5
	.short	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",%progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
.Linfo_string1:
	.asciz	"arm_code.c"
.Linfo_string2:
	.asciz	"."
.Linfo_string3:
	.asciz	"counts"
.Linfo_string4:
	.asciz	"short"
.Linfo_string5:
	.asciz	"__ARRAY_SIZE_TYPE__"
.Linfo_string6:
	.asciz	"long long"
.Linfo_string7:
	.asciz	"get"
.Linfo_string8:
	.asciz	"int"
.Linfo_string9:
	.asciz	"start"
.Linfo_string10:
	.asciz	"large_frame"
.Linfo_string11:
	.asciz	"dynamic_frame"
.Linfo_string12:
	.asciz	"saves"
.Linfo_string13:
	.asciz	"double"
.Linfo_string14:
	.asciz	"choose"
.Linfo_string15:
	.asciz	"local"
.Linfo_string16:
	.asciz	"bytes"
.Linfo_string17:
	.asciz	"char"
.Linfo_string18:
	.asciz	"i"
.Linfo_string19:
	.asciz	"n"
.Linfo_string20:
	.asciz	"__vla_expr0"
.Linfo_string21:
	.asciz	"unsigned int"
.Linfo_string22:
	.asciz	"x"
.Linfo_string23:
	.asciz	"next"
.Linfo_string24:
	.asciz	"a"
.Linfo_string25:
	.asciz	"b"
.Linfo_string26:
	.asciz	"c"
.Linfo_string27:
	.asciz	"d"
.Linfo_string28:
	.asciz	"e"
	.section	.debug_str_offsets,"",%progbits
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.long	.Linfo_string3
	.long	.Linfo_string4
	.long	.Linfo_string5
	.long	.Linfo_string6
	.long	.Linfo_string7
	.long	.Linfo_string8
	.long	.Linfo_string9
	.long	.Linfo_string10
	.long	.Linfo_string11
	.long	.Linfo_string12
	.long	.Linfo_string13
	.long	.Linfo_string14
	.long	.Linfo_string15
	.long	.Linfo_string16
	.long	.Linfo_string17
	.long	.Linfo_string18
	.long	.Linfo_string19
	.long	.Linfo_string20
	.long	.Linfo_string21
	.long	.Linfo_string22
	.long	.Linfo_string23
	.long	.Linfo_string24
	.long	.Linfo_string25
	.long	.Linfo_string26
	.long	.Linfo_string27
	.long	.Linfo_string28
	.section	.debug_addr,"",%progbits
	.long	.Ldebug_addr_end0-.Ldebug_addr_start0
.Ldebug_addr_start0:
	.short	5
	.byte	4
	.byte	0
.Laddr_table_base0:
	.long	counts
	.long	.Lfunc_begin0
	.long	.Lfunc_begin1
	.long	.Lfunc_begin2
	.long	.Lfunc_begin3
	.long	.Lfunc_begin4
	.long	.Ltmp37
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 4
	.section	.debug_line,"",%progbits
.Lline_table_start0:
