# Jumps and immediates at the ends of their reach, for every object format.
	.macro	ahead jump, bytes
	\jump	1f
	.fill	\bytes, 1, 0x90
1:
	.endm
	.macro	back jump, bytes
1:	.fill	\bytes, 1, 0x90
	\jump	1b
	.endm

	.text
	.globl	entry
entry:
	ahead	jmp, 127
	ahead	jmp, 128
	ahead	jg, 127
	ahead	jo, 128
	back	jmp, 126
	back	jne, 127
	jmp	.
	jmp	entry2
	jb	outside

# Each link grows only once the next has.
	.globl	entry2
entry2:
	jne	1f
	.rept	6
	.fill	125, 1, 0x90
	jmp	2f
1:	.fill	125, 1, 0x90
	jne	1f
2:
	.endr
	.fill	128, 1, 0x90
1:

# Out of reach at first, and within it once the jump before it has eaten the padding.
	.p2align 5
	jmp	outside
	jmp	1f
	.p2align 5
	.fill	101, 1, 0x90
1:	ret

# The same shape the other way: the padding swells.
	.p2align 4
	.fill	12, 1, 0x90
	jmp	outside
	jmp	1f
	.p2align 4
	.fill	116, 1, 0x90
1:	ret

	.data
	.long	1b-entry2
