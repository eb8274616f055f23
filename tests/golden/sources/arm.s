@ What people write for ARM: both modes, each kind of field, and each relocation modifier.
	.syntax unified
	.cpu cortex-a15
	.fpu neon-vfpv4
	.arm
	.type a32, %function
a32:	b	1f
	ite	ne
	movne	r0, r1
	moveq	r0, r2
	bne	a32
	b	thumb
	bl	a32
	blne	far
	bl	far(PLT)
	blx	thumb
	bl	variable(tlscall)
	.tlsdescseq variable
1:	ldr	r0, word
	ldrb	r0, a32
	ldrh	r0, word
	ldrd	r0, r1, a32
	vldr	d0, word
	adr	r0, a32
	adr	r0, word
	ldr	r0, far
	ldrsh	r0, far
	adr	r0, far
	movw	r0, #:lower16:far+4
	movt	r0, #:upper16:far+4
	movw	r0, :lower16:(data-(1b+8))
	movt	r0, :upper16:(data-(1b+8))
	movw	r0, :lower16:(data(sbrel))
	movw	r0, :lower16:(thumb-a32)
	add	r0, r0, #(word - 1b)
count	.req	r5
	ldr	count, =0xff000
	ldreq	count, =-2
	ldr	count, =0x1234
	ldr	count, =0x12345678
	ldr	pc, =thumb
	.unreq	count
	.ltorg
	.inst	0xe7f000f0
	.p2align 4
word:	.word	thumb, a32, word, thumb - a32, data - .
	.word	_GLOBAL_OFFSET_TABLE_ - (1b + 8), far(GOT), data(GOTOFF), far(GOT_PREL) - (1b + 8 - .)
	.word	a32(target1), far(target2), a32(prel31), data(sbrel), far(none)
	.word	variable(TLSGD), variable(TLSLDM), variable(tlsldo), variable(GOTTPOFF), variable(TPOFF), variable(tlsdesc)

	.thumb
	.thumb_func
thumb:	cbz	r0, 2f
	cbnz	r0, 1f
1:	b	2f
	beq	2f
	beq	3f
	b	4f
	b	far
	bne	far
	b	a32
	bl	thumb
	bl	a32
	blx	a32
	bl	exported
2:	ldr	r0, 3f
	ldr	r0, word
	ldr	r8, 3f
	ldr	r0, 3f + 4
	adr	r0, 3f + 4
	b	2b + 2
	ldrd	r0, r1, 3f
	vldr	s0, 3f
	adr	r0, 3f
	adr	r0, word
	adr	r0, 2b
	ldr	r0, far
	movw	r0, :lower16:thumb
	movt	r0, :upper16:(far - 2b)
	ldr	r0, =0x00ff00ff
	ldr	r0, =0xffffff00
	ldr	r0, =0x1234
	ldr	r0, =far
	ldr	r9, =0x12345678
	.inst.n	0xbf00
	.inst.w	0xf3af8000
	.pool
	.space	260
	.align
3:	.word	0, 0
	.space	2000
	.global	exported
exported:
	.type	exported, %function
4:	bx	lr
	.p2align 3
	.thumb_set alias, 4b
	.set	plain_alias, thumb
	.symver	exported, exported@VERSION_1

	.section .text.old, "ax", %progbits
	.byte	1
	.arch	armv4t
	.thumb
	bx	lr
	.p2align 3
	.arm
	bx	lr
	.p2align 4

	.data
data:	.byte	far
	.short	far
	.word	alias, plain_alias
