// Each shape of Windows ARM64 unwind data. Only the number of instructions matters, so most are nops.

.macro codes list:vararg
.irp code, \list
	nop
	.seh_\code
.endr
.endm

.macro epilogue list:vararg
	.seh_startepilogue
	codes \list
	.seh_endepilogue
	ret
.endm

packed:
	.seh_proc packed
	codes pac_sign_lr
	stp x19, x20, [sp, #-48]!
	.seh_save_regp_x x19, 48
	stp x21, x22, [sp, #16]
	.seh_save_regp x21, 16
	stp d8, d9, [sp, #32]
	.seh_save_fregp d8, 32
	stp x29, x30, [sp, #-32]!
	.seh_save_regp_x fp, 32
	mov x29, sp
	.seh_add_fp 0
	.seh_endprologue
	.seh_startepilogue
	ldp x29, x30, [sp], #32
	.seh_save_fplr_x 32
	ldp d8, d9, [sp, #32]
	.seh_save_fregp d8, 32
	ldp x21, x22, [sp, #16]
	.seh_save_next
	ldp x19, x20, [sp], #48
	.seh_save_r19r20_x 48
	codes pac_sign_lr
	.seh_endepilogue
	ret
	.seh_endproc

shared_epilogues:
	.seh_proc shared_epilogues
	codes pac_sign_lr, set_fp, nop
	.seh_endprologue
	epilogue set_fp, pac_sign_lr
	epilogue nop, nop
	epilogue nop, nop
	.seh_endfunclet
	nop
	.seh_endproc

with_handler:
	.seh_proc with_handler
	.seh_handler handler, @unwind, @except
	codes set_fp
	.seh_endprologue
	epilogue nop
	.seh_handlerdata
	.rva with_handler
	.byte 1
	.text
	.seh_endproc

leaf:
	.seh_proc leaf
	ret
	.seh_endproc

	.section .text$every_code, "xr", discard, every_code
	.globl every_code
	.p2align 2
every_code:
	.seh_proc every_code
	codes trap_frame, pushframe, context, ec_context, clear_unwound_to_call
	.seh_stackalloc 496
	.seh_stackalloc 512
	.seh_stackalloc 16384
	.seh_save_fplr 504
	.seh_save_reg lr, 8
	.seh_save_reg_x x28, 256
	.seh_save_regp_x x19, 256
	.seh_save_lrpair x27, 16
	.seh_save_freg d15, 24
	.seh_save_freg_x d9, 16
	.seh_save_fregp_x d14, 512
	.seh_add_fp 2040
.irp register, x1, d2, q30
	.seh_save_any_reg \register, 32
	.seh_save_any_reg_x \register, 48
.endr
.irp register, x29, d30, q6
	.seh_save_any_reg_p \register, 1008
	.seh_save_any_reg_px \register, 1024
.endr
	.seh_endprologue
	ret
	.seh_endproc
