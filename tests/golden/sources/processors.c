// Code that only some processors and options give instructions or sections of their own.

int next(int);

int interpret(const unsigned char *code) {
  static void *const steps[] = {&&step, &&end};
  int sum = 0;
step:
  sum = next(sum);
  goto *steps[*code++];
end:
  return sum;
}

int twice(int (*call)(int), int x) { return call(x) + call(x); }

char swap(char *place, char value) { return __atomic_exchange_n(place, value, __ATOMIC_RELAXED); }

int choose(int x, int (*call)(int)) {
  switch (x) {
  case 0: return next(1);
  case 1: return call(2);
  case 2: return call(next(x)) + 1;
  case 3: next(0);
  case 4: return twice(call, x) + x;
  }
  return 1;
}
