// Assembly as people type it: macros, expressions, sections, symbols and data.
	.arch armv8.2-a+crc+crypto
	.arch_extension memtag
	.file "handwritten.s"
	.equ SLOTS, 3
	ptr .req x9
	acc .req v3

	.macro function name:req, align=2
	.p2align \align
	.globl \name
	.type \name, %function
\name:	.cfi_startproc
	.endm
	.macro end name
	.cfi_endproc
	.size \name, . - \name
	.endm
	.macro spin register, rest:vararg
.Lspin\@:
	subs \register, \register, #1
	b.ne .Lspin\@
	.ifnb \rest
	spin \rest
	.endif
	.endm

	function first, align=4
	STP X29, X30, [SP, #-16]!  /* a comment
	   of two lines */
	.cfi_def_cfa_offset 16
	.cfi_offset x29, -16; .cfi_offset 30, -8
	.cfi_escape 0x0f, 1, 0x30
	spin x0, x1, w2
	add ptr, ptr, /* within */ SLOTS * 8
	add acc.4s, acc.4s, acc.4s
	.unreq ptr
	.irp n, 1, 2 3
	ldr x\n, [sp, #8 * \n]
	.endr
	.irpc n, 45
	mov w\n, #'a' + \n
	.endr
	.set i, 0
	.rept SLOTS
	add x0, x0, #1 << i
	.set i, i + 1
	.endr
1:	cbz x0, 1f
	tbnz w1, #3, 1b
1:	b .+8
	bl outside
	b weakly
	bl old
	adr x0, 1b
	ldr x0, =0x1122334455667788
	ldr w1, =0x10000
	ldr x2, =message+4
	ldr w3, =-5
	ldr x4, =0x1122334455667788
	mov x2, #length
	movz x0, #:abs_g3:message
	movk x0, #:abs_g0_nc:message
	movz x0, :abs_g1:0x12345678
	adrp x0, :got:outside
	ldr x0, [x0, :got_lo12:outside]
	adrp x0, message
	add x0, x0, #:lo12:message+1
	ldrb w0, [x0, #:lo12:message]
	adrp x0, :tlsdesc:counter
	ldr x1, [x0, :tlsdesc_lo12:counter]
	add x0, x0, :tlsdesc_lo12:counter
	.tlsdesccall counter
	blr x1
	add x0, x0, #:tprel_hi12:counter, lsl #12
	add x0, x0, #(2f - 1b)
2:	crc32x w0, w0, x1
	aese v0.16b, v1.16b
	irg x0, x1
	.inst 0xd503201f, 0xd503245f
	.if (2b - 1b) % 4 == 0 && SLOTS > 2
	ret
	.elseif 1
	.error "not taken"
	.else
	garbage
	.endif
	.ltorg
	end first
	.variant_pcs first
	.symver first, first@@V2
	.symver old, old@V1
	.weakref weakly, maybe

	.section .text.second,"axG",@progbits,second,comdat
	function second
	.cfi_personality 0x9b, personality
	.cfi_lsda 0x1b, table
	ldr x0, =first
	.reloc ., R_AARCH64_NONE, kept
	ret
	end second
	.hidden second
	.set third, second + 4

	.section .rodata
message: .ascii "a;b // c\n", "\101\x42\"é"
	length = . - message
	.string "z"
	.balign 8, 0xff
table:	.byte 1, -1, 0b101, 017, '\n', 7 % 4, !0, ~0, 1 + 2 * 3, 1 | 2 + 4, 3 < 4
	.hword 0xbeef
	.word first - ., outside@PLT - ., later
	.uleb128 stop - table, 300
	.sleb128 -300
	.p2align 3
	.octa 0x0123456789abcdef0123456789abcdef
	.float 1.5, -0.1
	.double 1e100
	.fill 3, 2, 0x1234
	.fill 2, 8, 0x11223344
	.skip 3, 7
	.org . + 5
stop:
	later = 9

	.pushsection .data.rel.ro,"aw"
	.xword message, .rodata + 2, "odd name"
	.section .init_array
	.quad first
	.previous
	.zero 2
	.popsection
	.byte 0
	.section .rodata.str1.1,"aMS",@progbits,1
.Lmerged: .asciz "merged"
	.section .meta,"ao",@progbits,first,unique,2
	.quad .Lmerged
	.section .tbss,"awT",@nobits
counter: .space 8
	.comm shared, 16, 8
	.lcomm own, 4
	.weak own_weak
	.protected shared
	.ident "by hand"
	.section .note.GNU-stack,"",%progbits
