// Frames that Windows packs, and frames that need a record.

long use(void *);

long packed(long a) { return use(0) + a; }

double floats(double a, double b) { return use(0) * a + b; }

long probed(void) {
  char locals[40000];
  return use(locals);
}

long dynamic(long size) { return use(__builtin_alloca(size)) + size; }

long two_exits(long a) { return use(0) ? use((void *)a) : a; }
