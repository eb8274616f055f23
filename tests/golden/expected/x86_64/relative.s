	.file	"relative.ll"
	.text
	.globl	needs
	.p2align	4
	.type	needs,@function
needs:
.Lreloc_none0:
	.reloc .Lreloc_none0, BFD_RELOC_NONE, needed
	retq
.Lfunc_end0:
	.size	needs, .Lfunc_end0-needs

	.type	vtable,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	vtable
	.p2align	2, 0x0
vtable:
	.long	type@GOTPCREL-4
	.long	method@PLT-vtable-4
	.long	hidden_method@PLT-vtable-4
	.size	vtable, 12

	.hidden	hidden_method
	.section	".note.GNU-stack","",@progbits
