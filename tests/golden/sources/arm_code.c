// Constant islands, addresses, jump tables, calls, and the prologues that EHABI describes.
extern void use(void *);
extern int get(int), table[];
static short counts[4];

int large_frame(int i) {
  char bytes[70001];
  use(bytes);
  return bytes[i];
}

int dynamic_frame(int n) {
  char bytes[n];
  use(bytes);
  return bytes[1];
}

#ifdef __ARM_FEATURE_BTI_DEFAULT
__attribute__((target("branch-protection=standard")))
#endif
double saves(double x, int (*next)(int), int a, int b) {
  int c = next(a), d = next(b), e = next(c);
  return x * 1.234567 + (long long)a * b * (c + d * e);
}

int choose(int i) {
  switch (i) {
  case 0: return get(3) + table[2];
  case 1: return get(7) & 0x3fc00;
  case 2: use(counts);
  case 3: return get(++counts[0]);
  case 5: __builtin_trap();
  }
  return 0;
}

__attribute__((constructor)) static void start(void) {
  int local;
  use(&local);
}
