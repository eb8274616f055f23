	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 1
	.eabi_attribute	8, 1
	.eabi_attribute	34, 1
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
	.text
	.globl	interpret
	.p2align	2
	.type	interpret,%function
	.code	32
interpret:
	.fnstart
	.save	{r4, r5, r11, lr}
	push	{r4, r5, r11, lr}
	ldr	r5, .LCPI0_0
	mov	r4, r0
	mov	r0, #0
	bl	next
	ldrb	r1, [r4], #1
	ldr	r1, [r5, r1, lsl #2]
	mov	pc, r1
.Ltmp0:
.LBB0_1:
	bl	next
	ldrb	r1, [r4], #1
	ldr	r1, [r5, r1, lsl #2]
	mov	pc, r1
.Ltmp1:
.LBB0_2:
	pop	{r4, r5, r11, lr}
	mov	pc, lr
	.p2align	2
.LCPI0_0:
	.long	interpret.steps
.Lfunc_end0:
	.size	interpret, .Lfunc_end0-interpret
	.cantunwind
	.fnend

	.globl	twice
	.p2align	2
	.type	twice,%function
	.code	32
twice:
	.fnstart
	.save	{r4, r5, r6, lr}
	push	{r4, r5, r6, lr}
	mov	r5, r0
	mov	r0, r1
	mov	r4, r1
	mov	lr, pc
	mov	pc, r5
	mov	r6, r0
	mov	r0, r4
	mov	lr, pc
	mov	pc, r5
	add	r0, r0, r6
	pop	{r4, r5, r6, lr}
	mov	pc, lr
.Lfunc_end1:
	.size	twice, .Lfunc_end1-twice
	.cantunwind
	.fnend

	.globl	swap
	.p2align	2
	.type	swap,%function
	.code	32
swap:
	.fnstart
	.save	{r11, lr}
	push	{r11, lr}
	mov	r2, #0
	bl	__atomic_exchange_1
	and	r0, r0, #255
	pop	{r11, lr}
	mov	pc, lr
.Lfunc_end2:
	.size	swap, .Lfunc_end2-swap
	.cantunwind
	.fnend

	.globl	choose
	.p2align	2
	.type	choose,%function
	.code	32
choose:
	.fnstart
	.save	{r4, r5, r6, lr}
	push	{r4, r5, r6, lr}
	cmp	r0, #4
	bhi	.LBB3_8
	adr	r2, .LJTI3_0
	ldr	pc, [r2, r0, lsl #2]
	.p2align	2
.LJTI3_0:
	.long	.LBB3_3
	.long	.LBB3_7
	.long	.LBB3_6
	.long	.LBB3_4
	.long	.LBB3_5
.LBB3_3:
	mov	r0, #1
	pop	{r4, r5, r6, lr}
	b	next
.LBB3_4:
	mov	r4, r0
	mov	r0, #0
	mov	r5, r1
	bl	next
	mov	r1, r5
	mov	r0, r4
.LBB3_5:
	mov	r4, r0
	mov	r6, r1
	mov	lr, pc
	mov	pc, r1
	mov	r5, r0
	mov	r0, r4
	mov	lr, pc
	mov	pc, r6
	add	r1, r5, r4
	add	r0, r1, r0
	pop	{r4, r5, r6, lr}
	mov	pc, lr
.LBB3_6:
	mov	r0, #2
	mov	r4, r1
	bl	next
	mov	lr, pc
	mov	pc, r4
	add	r0, r0, #1
	pop	{r4, r5, r6, lr}
	mov	pc, lr
.LBB3_7:
	mov	r0, #2
	pop	{r4, r5, r6, lr}
	mov	pc, r1
.LBB3_8:
	mov	r0, #1
	pop	{r4, r5, r6, lr}
	mov	pc, lr
.Lfunc_end3:
	.size	choose, .Lfunc_end3-choose
	.cantunwind
	.fnend

	.type	interpret.steps,%object
	.section	.rodata,"a",%progbits
	.p2align	2, 0x0
interpret.steps:
	.long	.Ltmp0
	.long	.Ltmp1
	.size	interpret.steps, 8

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
