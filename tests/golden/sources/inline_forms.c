/* AArch64's inline assembly in all its forms: modifiers, symbols, unique labels, goto, pools and module-level text. */
typedef float vector __attribute__((vector_size(16)));
int table[4];
extern int outside;
static int own;
void callee(void);

__asm__(".macro twice r\n add \\r, \\r, \\r\n.endm\n.globl top\ntop: ldr x0, =0x1122334455\n ret\n.data\n.word 1");
__asm__(".symver forms, forms@V1");

long forms(long a, int b, double d, vector v, long *p) {
  __asm__ volatile("str %x0, %1\n ldr x9, %a2" ::"rZ"(0L), "m"(*p), "r"(p));
  __asm__ volatile("mov x9, %0\n mov x9, %c0\n mov x9, %n0\n add w9, %w1, %w2\n twice %1" ::"i"(5), "r"(b), "i"(0));
  __asm__ volatile("adrp x9, %0\n add x9, x9, :lo12:%0\n adrp x9, %c1\n bl %2" ::"S"(&table[1]), "S"(&outside), "S"(callee));
  __asm__ volatile("ldr %b0, [sp]; ldr %h0, [sp]; ldr %q0, [sp]; fadd %1.4s, %1.4s, %1.4s" : "+w"(d), "+w"(v));
  __asm__ volatile(".Lspin%=: b .Lspin%= // $ %%\n ldr x9, =0x123456789" ::: "x9");
  __asm__ volatile(".Lspin%=: add x9, x9, %0" ::"z"(0));
  __asm__ volatile(".arch_extension lse\n ldadd x9, x9, [sp]");
  __asm__ goto("cbz %0, %l1\n b %l[two]\n .pushsection .jumps, \"aw\"\n .quad %l1\n .popsection" ::"r"(a)::one, two);
  return 1;
one:
  return own++;
two:
  return 3;
}
