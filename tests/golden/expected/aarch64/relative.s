	.file	"relative.ll"
	.text
	.globl	needs
	.p2align	2
	.type	needs,@function
needs:
.Lreloc_none0:
	.reloc .Lreloc_none0, BFD_RELOC_NONE, needed
	ret
.Lfunc_end0:
	.size	needs, .Lfunc_end0-needs

	.type	vtable,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	vtable
	.p2align	2, 0x0
vtable:
	.word	type@GOTPCREL-4
	.word	method@PLT-vtable-4
	.word	hidden_method@PLT-vtable-4
	.size	vtable, 12

	.hidden	hidden_method
	.section	".note.GNU-stack","",@progbits
