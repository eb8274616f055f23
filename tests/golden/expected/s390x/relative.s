	.file	"relative.ll"
	.text
	.globl	needs
	.p2align	4
	.type	needs,@function
needs:
.Lreloc_none0:
	.reloc .Lreloc_none0, BFD_RELOC_NONE, needed
	br	%r14
.Lfunc_end0:
	.size	needs, .Lfunc_end0-needs

	.type	.Lstand_in,@object
	.section	.data.rel.ro,"aw",@progbits
	.p2align	3, 0x0
.Lstand_in:
	.quad	type
	.size	.Lstand_in, 8

	.type	vtable,@object
	.globl	vtable
	.p2align	2, 0x0
vtable:
	.long	.Lstand_in-vtable-4
	.long	method-vtable-4
	.long	hidden_method-vtable-4
	.size	vtable, 12

	.hidden	hidden_method
	.section	".note.GNU-stack","",@progbits
