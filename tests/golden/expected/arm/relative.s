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
	.eabi_attribute	21, 1
	.eabi_attribute	23, 3
	.eabi_attribute	24, 1
	.eabi_attribute	25, 1
	.eabi_attribute	28, 1
	.eabi_attribute	38, 1
	.eabi_attribute	14, 0
	.file	"relative.ll"
	.text
	.globl	needs
	.p2align	2
	.type	needs,%function
	.code	32
needs:
	.fnstart
.Lreloc_none0:
	.reloc .Lreloc_none0, BFD_RELOC_NONE, needed
	bx	lr
.Lfunc_end0:
	.size	needs, .Lfunc_end0-needs
	.cantunwind
	.fnend

	.type	vtable,%object
	.section	.data.rel.ro,"aw",%progbits
	.globl	vtable
	.p2align	2, 0x0
vtable:
	.long	type(GOT_PREL)-4
	.long	method(prel31)-vtable-4
	.long	hidden_method(prel31)-vtable-4
	.size	vtable, 12

	.hidden	hidden_method
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
