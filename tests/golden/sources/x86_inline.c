// Every modifier of an operand in x86-64's inline assembly.
typedef float floats __attribute__((vector_size(32)));
static long long words[4];
__thread int local;
static void __attribute__((used)) callee(void) {}

long long parts(long long x) {
    __asm__("xchgb %b0, %h0; incw %w0; decl %k0; negq %q0; notq %%%V0" : "+Q"(x));
    return x;
}

void constants(void) {
    __asm__ volatile("movl %0, %%eax; movl %c0(%%rbx), %%eax; addl $%n0, %%eax; pushq %q0; popq %%rax" ::"i"(40) : "rax");
    __asm__ volatile("call %P0; leaq %a1, %%rax; leaq %p1(%%rip), %%rax" ::"i"(callee), "i"(&words[1]) : "rax");
}

void memory(long long *p, long long i, void (*f)(void)) {
    __asm__ volatile("incq %0; incq %H0; incq %1; incq %H1" : "+m"(words[0]), "+m"(p[i + 1]));
    __asm__ volatile("incl %0; incq %a1; call %A2" : "+m"(local) : "r"(p), "r"(f));
    __asm__ volatile("lock; xaddq %0, %1" : "+r"(i), "+m"(*p));
    __asm__ volatile("rep movsb" : "+D"(p), "+S"(f), "+c"(i)::"memory");
}

__attribute__((target("avx"))) void vectors(floats *p, float y) {
    __asm__("vaddps %x0, %x0, %x0; vmulps %t1, %0, %0" : "+x"(*p) : "x"(y));
}

long double stack(long double x, long double y) {
    __asm__("fadd %1, %0" : "+t"(x) : "u"(y));
    return x;
}

int jumps(int x) {
    int is_zero;
    __asm__("{testl %1, %1|test %1, %1}; jmp 1f; nop; 1:" : "=@ccz"(is_zero) : "r"(x));
    __asm__ goto("cmpl $3, %0; je %l1; 7%=: jc 7%=b" ::"r"(is_zero)::out);
    return 1;
out:
    return 2;
}
