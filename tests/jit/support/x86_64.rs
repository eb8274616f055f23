//! What the tests know of x86-64.

pub use mclower::x86_64::reg::{RAX as RESULT, RDI as ARGUMENT, RSP as SP};
pub use mclower::x86_64::{Builder, Frame};

pub const STACK_POINTER: u16 = 7;
pub const CALL_REACH: usize = 2 << 30;
/// Holds a call to any address.
pub const CALL_BYTES: u32 = 13;
/// `movl $1, %eax` and `movl $2, %eax`.
pub const SET_RESULT: [&[u8]; 2] = [&[0xb8, 1, 0, 0, 0], &[0xb8, 2, 0, 0, 0]];

/// Code that gives the address of `SYMBOL`, which lies in the module, in each way that has a relocation.
pub const ADDRESSES: &[&str] = &[
    "leaq SYMBOL(%rip), %rax",
    "movabsq $SYMBOL+3, %rax; subq $3, %rax",
    "movq SYMBOL@GOTPCREL(%rip), %rax",
    "pushq SYMBOL@GOTPCREL(%rip); popq %rax",
    "leaq _GLOBAL_OFFSET_TABLE_(%rip), %rcx; movq SYMBOL@GOT(%rcx), %rax",
    "leaq _GLOBAL_OFFSET_TABLE_(%rip), %rcx; movabsq $SYMBOL@GOT, %rax; movq (%rcx,%rax), %rax",
    "1: leaq 1b(%rip), %rcx; movabsq $_GLOBAL_OFFSET_TABLE_-1b, %rax; addq %rax, %rcx
     movabsq $SYMBOL@GOTOFF, %rax; addq %rcx, %rax",
    "leaq 1f(%rip), %rcx; movswq (%rcx), %rax; addq %rcx, %rax; ret; 1: .short SYMBOL - .",
    "leaq 1f(%rip), %rax; addq (%rax), %rax; ret; 1: .quad SYMBOL - .",
    "leaq 1f(%rip), %rax; addq (%rax), %rax; movq (%rax), %rax; ret; 1: .quad SYMBOL@GOTPCREL",
    // These go to a function in another section, which gives it.
    "jmp elsewhere",
    "xorl %eax, %eax; je elsewhere@PLT",
    "jmp *elsewhere@GOTPCREL(%rip)",
    "leaq _GLOBAL_OFFSET_TABLE_(%rip), %rcx; movabsq $elsewhere@PLTOFF, %rax; addq %rcx, %rax; jmp *%rax",
];

/// An instruction that needs `far` to be near, and the name of its relocation.
pub const NEAR_REFERENCE: (&str, &str) = ("leaq far(%rip), %rax", "R_X86_64_PC32");
pub const THREAD_LOCAL_REFERENCE: &str = "movq counter@GOTTPOFF(%rip), %rax";
