// A function with no constants, whose section needs no more alignment than its instructions.

int next(int x) { return x + 1; }
