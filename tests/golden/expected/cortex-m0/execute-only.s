	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 12
	.eabi_attribute	7, 77
	.eabi_attribute	8, 0
	.eabi_attribute	9, 1
	.eabi_attribute	34, 0
	.eabi_attribute	17, 1
	.eabi_attribute	20, 1
	.eabi_attribute	21, 0
	.eabi_attribute	23, 3
	.eabi_attribute	24, 1
	.eabi_attribute	25, 1
	.eabi_attribute	38, 1
	.eabi_attribute	18, 4
	.eabi_attribute	26, 2
	.eabi_attribute	14, 0
	.file	"llvm-link"
	.section	.text,"axy",%progbits,unique,0
	.p2align	1
	.type	start,%function
	.code	16
	.thumb_func
start:
	.fnstart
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
	.cantunwind
	.fnend

	.globl	large_frame
	.p2align	1
	.type	large_frame,%function
	.code	16
	.thumb_func
large_frame:
	.fnstart
	.save	{r4, r5, r6, r7, lr}
	push	{r4, r5, r6, r7, lr}
	movs	r7, #255
	lsls	r7, r7, #8
	adds	r7, #254
	lsls	r7, r7, #8
	adds	r7, #238
	lsls	r7, r7, #8
	adds	r7, #140
	.pad	#70004
	add	sp, r7
	mov	r4, r0
	mov	r5, sp
	mov	r0, r5
	bl	use
	ldrb	r0, [r5, r4]
	movs	r7, #1
	lsls	r7, r7, #8
	adds	r7, #17
	lsls	r7, r7, #8
	adds	r7, #116
	add	sp, r7
	pop	{r4, r5, r6, r7, pc}
.Lfunc_end1:
	.size	large_frame, .Lfunc_end1-large_frame
	.cantunwind
	.fnend

	.globl	dynamic_frame
	.p2align	1
	.type	dynamic_frame,%function
	.code	16
	.thumb_func
dynamic_frame:
	.fnstart
	.save	{r4, r6, r7, lr}
	push	{r4, r6, r7, lr}
	.setfp	r7, sp, #8
	add	r7, sp, #8
	mov	r6, sp
	adds	r0, r0, #7
	movs	r1, #7
	bics	r0, r1
	mov	r1, sp
	subs	r4, r1, r0
	mov	sp, r4
	mov	r0, r4
	bl	use
	ldrb	r0, [r4, #1]
	subs	r6, r7, #7
	subs	r6, #1
	mov	sp, r6
	pop	{r4, r6, r7, pc}
.Lfunc_end2:
	.size	dynamic_frame, .Lfunc_end2-dynamic_frame
	.cantunwind
	.fnend

	.globl	saves
	.p2align	1
	.type	saves,%function
	.code	16
	.thumb_func
saves:
	.fnstart
	.save	{r4, r5, r6, r7, lr}
	push	{r4, r5, r6, r7, lr}
	.pad	#12
	sub	sp, #12
	mov	r6, r3
	mov	r5, r2
	str	r1, [sp, #8]
	str	r0, [sp, #4]
	mov	r0, r3
	blx	r2
	mov	r7, r0
	ldr	r4, [sp, #32]
	mov	r0, r4
	blx	r5
	str	r0, [sp]
	mov	r0, r7
	blx	r5
	mov	r5, r0
	asrs	r1, r4, #31
	asrs	r3, r6, #31
	mov	r0, r4
	mov	r2, r6
	bl	__aeabi_lmul
	ldr	r2, [sp]
	muls	r5, r2, r5
	adds	r2, r5, r7
	asrs	r3, r2, #31
	bl	__aeabi_lmul
	bl	__aeabi_l2d
	mov	r4, r0
	mov	r5, r1
	movs	r2, #83
	lsls	r2, r2, #8
	adds	r2, #155
	lsls	r2, r2, #8
	adds	r2, #136
	lsls	r2, r2, #8
	adds	r2, #135
	movs	r3, #63
	lsls	r3, r3, #8
	adds	r3, #243
	lsls	r3, r3, #8
	adds	r3, #192
	lsls	r3, r3, #8
	adds	r3, #201
	ldr	r0, [sp, #4]
	ldr	r1, [sp, #8]
	bl	__aeabi_dmul
	mov	r2, r4
	mov	r3, r5
	bl	__aeabi_dadd
	add	sp, #12
	pop	{r4, r5, r6, r7, pc}
.Lfunc_end3:
	.size	saves, .Lfunc_end3-saves
	.cantunwind
	.fnend

	.globl	choose
	.p2align	2
	.type	choose,%function
	.code	16
	.thumb_func
choose:
	.fnstart
	.save	{r7, lr}
	push	{r7, lr}
	mov	r1, r0
	movs	r0, #0
	cmp	r1, #5
	bhi	.LBB4_3
	lsls	r1, r1, #2
	movs	r2, :upper8_15:.LJTI4_0
	lsls	r2, r2, #8
	adds	r2, :upper0_7:.LJTI4_0
	lsls	r2, r2, #8
	adds	r2, :lower8_15:.LJTI4_0
	lsls	r2, r2, #8
	adds	r2, :lower0_7:.LJTI4_0
	ldr	r1, [r2, r1]
	mov	pc, r1
.LBB4_2:
	movs	r0, #3
	bl	get
	movs	r1, :upper8_15:table
	lsls	r1, r1, #8
	adds	r1, :upper0_7:table
	lsls	r1, r1, #8
	adds	r1, :lower8_15:table
	lsls	r1, r1, #8
	adds	r1, :lower0_7:table
	ldr	r1, [r1, #8]
	adds	r0, r1, r0
.LBB4_3:
	pop	{r7, pc}
.LBB4_4:
	movs	r0, #7
	bl	get
	mov	r1, r0
	movs	r0, #255
	lsls	r0, r0, #10
	ands	r0, r1
	pop	{r7, pc}
.LBB4_5:
	movs	r0, :upper8_15:counts
	lsls	r0, r0, #8
	adds	r0, :upper0_7:counts
	lsls	r0, r0, #8
	adds	r0, :lower8_15:counts
	lsls	r0, r0, #8
	adds	r0, :lower0_7:counts
	bl	use
.LBB4_6:
	movs	r0, :upper8_15:counts
	lsls	r0, r0, #8
	adds	r0, :upper0_7:counts
	lsls	r0, r0, #8
	adds	r0, :lower8_15:counts
	lsls	r0, r0, #8
	adds	r0, :lower0_7:counts
	ldrh	r1, [r0]
	adds	r1, r1, #1
	strh	r1, [r0]
	sxth	r0, r1
	bl	get
	pop	{r7, pc}
.LBB4_7:
	.inst.n	0xdefe
.Lfunc_end4:
	.size	choose, .Lfunc_end4-choose
	.section	.rodata,"a",%progbits
	.p2align	2, 0x0
.LJTI4_0:
	.long	.LBB4_2
	.long	.LBB4_4
	.long	.LBB4_5
	.long	.LBB4_6
	.long	.LBB4_3
	.long	.LBB4_7
	.cantunwind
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
