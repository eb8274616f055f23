// Every option of .file and .loc, every way to encode a row, and both tables of frames.
	.cfi_sections .eh_frame, .debug_frame
	.file 0 "/work" "main.c" md5 0x00112233445566778899aabbccddeeff source "int main;\n"
	.file 2 "/work" "lib/two.h" md5 0xffeeddccbbaa99887766554433221100 source ""
	.file 1 "/usr/include" "one.h" md5 0x10000000000000000000000000000001 source "one"
	.file 3 "lib/three.h" md5 0x20000000000000000000000000000002 source "one"
first:
	.cfi_startproc
	.loc 0 1
	.loc 1 2 3 prologue_end
	sub sp, sp, #16
	.cfi_def_cfa_offset 16
	.loc 2 300 200 is_stmt 0 discriminator 300
	.p2align 4
	nop
	.loc 2 300 0 basic_block isa 2
	.rept 5
	nop
	.endr
	.loc 3 295 1 epilogue_begin is_stmt 1
	.word 1
	.zero 400
	.loc 3 296
	.word 2
	.zero 400
	.loc 0 0
	ret
	.cfi_endproc
	.loc 0 9

	.section .text.second,"axG",@progbits,second,comdat
second:
	.cfi_startproc
	nop
	.loc 1 7 1
	.zero 2f - 1f
	nop
	.loc 1 8 1
1:	ret
2:	.cfi_endproc

	.text
	.loc 0 10
	.ascii "seventeen letters"
	.loc 0 11
