	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 10
	.eabi_attribute	7, 65
	.eabi_attribute	8, 1
	.eabi_attribute	9, 2
	.fpu	vfpv3
	.eabi_attribute	34, 1
	.eabi_attribute	15, 1
	.eabi_attribute	16, 1
	.eabi_attribute	17, 2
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
	.text
	.p2align	2
	.type	start,%function
	.code	32
start:
	.fnstart
	.save	{r11, lr}
	push	{r11, lr}
	.pad	#8
	sub	sp, sp, #8
	add	r0, sp, #4
	bl	use
	add	sp, sp, #8
	pop	{r11, pc}
.Lfunc_end0:
	.size	start, .Lfunc_end0-start
	.fnend

	.globl	large_frame
	.p2align	2
	.type	large_frame,%function
	.code	32
large_frame:
	.fnstart
	.save	{r4, r5, r11, lr}
	push	{r4, r5, r11, lr}
	.pad	#376
	sub	sp, sp, #376
	.pad	#69632
	sub	sp, sp, #69632
	add	r5, sp, #7
	mov	r4, r0
	mov	r0, r5
	bl	use
	ldrb	r0, [r5, r4]
	add	sp, sp, #376
	add	sp, sp, #69632
	pop	{r4, r5, r11, pc}
.Lfunc_end1:
	.size	large_frame, .Lfunc_end1-large_frame
	.fnend

	.globl	dynamic_frame
	.p2align	2
	.type	dynamic_frame,%function
	.code	32
dynamic_frame:
	.fnstart
	.save	{r4, r10, r11, lr}
	push	{r4, r10, r11, lr}
	.setfp	r11, sp, #8
	add	r11, sp, #8
	add	r0, r0, #7
	bic	r0, r0, #7
	sub	r4, sp, r0
	mov	sp, r4
	mov	r0, r4
	bl	use
	ldrb	r0, [r4, #1]
	sub	sp, r11, #8
	pop	{r4, r10, r11, pc}
.Lfunc_end2:
	.size	dynamic_frame, .Lfunc_end2-dynamic_frame
	.fnend

	.globl	saves
	.p2align	3
	.type	saves,%function
	.code	32
saves:
	.fnstart
	.save	{r4, r5, r6, r7, r8, lr}
	push	{r4, r5, r6, r7, r8, lr}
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
	mla	r3, r0, r8, r7
	smull	r1, r2, r4, r5
	asr	r6, r3, #31
	umull	r0, r7, r1, r3
	mla	r1, r1, r6, r7
	mla	r1, r2, r3, r1
	bl	__aeabi_l2d
	vldr	d1, .LCPI3_0
	vmov	d0, r0, r1
	vmla.f64	d0, d8, d1
	vpop	{d8}
	pop	{r4, r5, r6, r7, r8, pc}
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
	.code	32
choose:
	.fnstart
	.save	{r11, lr}
	push	{r11, lr}
	mov	r1, r0
	mov	r0, #0
	cmp	r1, #5
	bhi	.LBB4_4
	adr	r2, .LJTI4_0
	ldr	r1, [r2, r1, lsl #2]
	add	pc, r2, r1
	.p2align	2
.LJTI4_0:
	.long	.LBB4_3-.LJTI4_0
	.long	.LBB4_5-.LJTI4_0
	.long	.LBB4_6-.LJTI4_0
	.long	.LBB4_7-.LJTI4_0
	.long	.LBB4_4-.LJTI4_0
	.long	.LBB4_8-.LJTI4_0
.LBB4_3:
	mov	r0, #3
	bl	get
	ldr	r1, .LCPI4_2
.LPC4_2:
	ldr	r1, [pc, r1]
	ldr	r1, [r1, #8]
	add	r0, r1, r0
.LBB4_4:
	pop	{r11, pc}
.LBB4_5:
	mov	r0, #7
	bl	get
	and	r0, r0, #261120
	pop	{r11, pc}
.LBB4_6:
	ldr	r0, .LCPI4_0
.LPC4_0:
	add	r0, pc, r0
	bl	use
.LBB4_7:
	ldr	r0, .LCPI4_1
.LPC4_1:
	add	r0, pc, r0
	ldrh	r1, [r0]
	add	r1, r1, #1
	strh	r1, [r0]
	sxth	r0, r1
	pop	{r11, lr}
	b	get
.LBB4_8:
	.inst	0xe7ffdefe
	.p2align	2
.LCPI4_0:
	.long	counts-(.LPC4_0+8)
.LCPI4_1:
	.long	counts-(.LPC4_1+8)
.LCPI4_2:
.Ltmp0:
	.long	table(GOT_PREL)-(.LPC4_2+8-.Ltmp0)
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
