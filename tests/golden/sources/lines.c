// A loop, an inlined function from another file, a local function, and a far line.
int visit(int);

#line 20 "include/square.h"
static inline int square(int x) {
  return visit(x) * x;
}

#line 10 "lines.c"
int sum(int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += square(i);
  return total;
}

__attribute__((noinline)) static int pick(int a, int b) {
  if (a > b)
    return visit(a);
#line 400
  return b + 1;
}

int twice(int a) { return pick(a, 1) + pick(2, a); }
