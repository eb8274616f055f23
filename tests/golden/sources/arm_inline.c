// The modifiers of ARM's inline assembly, and functions, aliases and assembly in both modes.
typedef int Quad __attribute__((vector_size(16)));

__asm__(".globl raw\n.type raw,%function\nraw: bx lr");

__attribute__((target("arm"), noinline)) int in_arm(int x) {
  __asm__ volatile("ldr %0, =0x12345678\n.thumb\nnop\nnop" : "=r"(x));
  return x * 3;
}

long long pairs(long long x, int *p) {
  __asm__("adds %Q0, %R0, %H0\nldm %1, %M0\nldr %0, %2\nldr %0, [%m2]\nldr %0, %a1" : "+r"(x) : "r"(p), "Q"(*p));
  return x;
}

int numbers(int x) {
  __asm__("mov %0, #%B1\nmovw %0, #%L2\nadd %0, #%c3\nadd %0, %3" : "+r"(x) : "i"(-5), "i"(0x12345), "i"(4));
  return x;
}

Quad vectors(Quad q, float f, double d) {
  __asm__(".fpu neon\nvadd.i32 %e0, %f0, %P2\nvmov.32 r0, %y1\nvmov %q0, %q0" : "+w"(q) : "t"(f), "w"(d) : "r0");
  return q;
}

__attribute__((target("thumb"))) int in_thumb(int x) {
  __asm__ volatile(".p2align 2\n.arm\nnop" : "+l"(x));
  return in_arm(x) + 1;
}

int arm_alias(int) __attribute__((alias("in_arm")));
int thumb_alias(int) __attribute__((alias("in_thumb")));
