	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 21
	.eabi_attribute	7, 77
	.eabi_attribute	8, 0
	.eabi_attribute	9, 3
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
	.eabi_attribute	52, 1
	.eabi_attribute	74, 1
	.eabi_attribute	14, 0
	.file	"llvm-link"
	.text
	.p2align	2
	.type	start,%function
	.code	16
	.thumb_func
start:
	.fnstart
	bti	
	.save	{r7, lr}
	push	{r7, lr}
	.pad	#8
	sub	sp, #8
	add	r0, sp, #4
	bl	use
	add	sp, #8
	pop	{r7, pc}
.Lfunc_end0:
	.size	start, .Lfunc_end0-start
	.fnend

	.globl	large_frame
	.p2align	2
	.type	large_frame,%function
	.code	16
	.thumb_func
large_frame:
	.fnstart
	bti	
	.save	{r4, r5, r7, lr}
	push	{r4, r5, r7, lr}
	.pad	#69632
	sub.w	sp, sp, #69632
	.pad	#376
	sub	sp, #376
	add.w	r5, sp, #7
	mov	r4, r0
	mov	r0, r5
	bl	use
	ldrb	r0, [r5, r4]
	add.w	sp, sp, #69632
	add	sp, #376
	pop	{r4, r5, r7, pc}
.Lfunc_end1:
	.size	large_frame, .Lfunc_end1-large_frame
	.fnend

	.globl	dynamic_frame
	.p2align	2
	.type	dynamic_frame,%function
	.code	16
	.thumb_func
dynamic_frame:
	.fnstart
	bti	
	.save	{r4, r6, r7, lr}
	push	{r4, r6, r7, lr}
	.setfp	r7, sp, #8
	add	r7, sp, #8
	adds	r0, #7
	bic	r0, r0, #7
	sub.w	r4, sp, r0
	mov	sp, r4
	mov	r0, r4
	bl	use
	ldrb	r0, [r4, #1]
	sub.w	r4, r7, #8
	mov	sp, r4
	pop	{r4, r6, r7, pc}
.Lfunc_end2:
	.size	dynamic_frame, .Lfunc_end2-dynamic_frame
	.fnend

	.globl	saves
	.p2align	3
	.type	saves,%function
	.code	16
	.thumb_func
saves:
	.fnstart
	pacbti	r12, lr, sp
	.save	{r4, r5, r6, r7, r8, ra_auth_code, lr}
	push.w	{r4, r5, r6, r7, r8, r12, lr}
	.pad	#4
	sub	sp, #4
	.vsave	{d8}
	vpush	{d8}
	mov	r6, r0
	mov	r0, r1
	mov	r4, r2
	mov	r5, r1
	vmov.f64	d8, d0
	blx	r6
	mov	r7, r0
	mov	r0, r4
	blx	r6
	mov	r8, r0
	mov	r0, r7
	blx	r6
	smull	r1, r2, r4, r5
	mla	r3, r0, r8, r7
	umull	r0, r7, r1, r3
	asrs	r6, r3, #31
	mla	r1, r1, r6, r7
	mla	r1, r2, r3, r1
	bl	__aeabi_l2d
	vmov	d0, r0, r1
	vldr	d1, .LCPI3_0
	vfma.f64	d0, d8, d1
	vpop	{d8}
	add	sp, #4
	pop.w	{r4, r5, r6, r7, r8, r12, lr}
	aut	r12, lr, sp
	bx	lr
	.p2align	3
.LCPI3_0:
	.long	1402701959
	.long	1072939209
.Lfunc_end3:
	.size	saves, .Lfunc_end3-saves
	.fnend

	.globl	choose
	.p2align	2
	.type	choose,%function
	.code	16
	.thumb_func
choose:
	.fnstart
	bti	
	.save	{r7, lr}
	push	{r7, lr}
	mov	r1, r0
	cmp	r0, #5
	mov.w	r0, #0
	it	hi
	pophi	{r7, pc}
.LBB4_1:
.LCPI4_0:
	tbb	[pc, r1]
.LJTI4_0:
	.byte	(.LBB4_3-(.LCPI4_0+4))/2
	.byte	(.LBB4_5-(.LCPI4_0+4))/2
	.byte	(.LBB4_6-(.LCPI4_0+4))/2
	.byte	(.LBB4_7-(.LCPI4_0+4))/2
	.byte	(.LBB4_4-(.LCPI4_0+4))/2
	.byte	(.LBB4_8-(.LCPI4_0+4))/2
	.p2align	1
.LBB4_3:
	movs	r0, #3
	bl	get
	movw	r1, :lower16:table
	movt	r1, :upper16:table
	ldr	r1, [r1, #8]
	add	r0, r1
.LBB4_4:
	pop	{r7, pc}
.LBB4_5:
	movs	r0, #7
	bl	get
	and	r0, r0, #261120
	pop	{r7, pc}
.LBB4_6:
	movw	r0, :lower16:counts
	movt	r0, :upper16:counts
	bl	use
.LBB4_7:
	movw	r1, :lower16:counts
	movt	r1, :upper16:counts
	ldrh	r0, [r1]
	adds	r2, r0, #1
	sxth	r0, r2
	strh	r2, [r1]
	pop.w	{r7, lr}
	b	get
.LBB4_8:
	.inst.n	0xdefe
.Lfunc_end4:
	.size	choose, .Lfunc_end4-choose
	.fnend

	.section	.init_array,"aw",%init_array
	.p2align	2, 0x0
	.long	start(target1)
	.type	counts,%object
	.local	counts
	.comm	counts,8,2
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
