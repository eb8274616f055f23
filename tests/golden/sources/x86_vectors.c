// Scalar and packed arithmetic in each of x86-64's encodings, with the opcodes that only a compiler uses.
typedef float Floats __attribute__((vector_size(16)));

// With AVX the mask is negative, and LLVM holds it as a number of 32 unsigned bits.
Floats odd(Floats a) { return __builtin_shufflevector(a, a * a, 7, 5, 6, 7); }

float larger(float a, const float *b) { return a > *b ? a : __builtin_sqrtf(*b); }
double fused(double a, double b, long c) { return a * b - (double)c; }
long truncated(double a, float b) { return a < b ? (long)a : (int)__builtin_floorf(b); }
double punned(long a) { return __builtin_bit_cast(double, a + 1); }
_Float16 half(_Float16 a, _Float16 b) { return a / b; }

void widen(double *restrict to, const signed char *from) {
    for (int i = 0; i < 8; i++)
        to[i] = from[i];
}

void shift(unsigned *restrict to, const unsigned *by) {
    for (int i = 0; i < 8; i++)
        to[i] = to[i] > 9 ? to[i] << by[i] : by[i] / 7;
}

// Enough values are live that some are in registers that need the longer VEX.
double crowded(const volatile double *p) {
    double v[12], sum = 0;
    for (int i = 0; i < 12; i++)
        v[i] = *p;
    for (int i = 0; i < 12; i++)
        sum = (sum + v[i]) * v[11 - i];
    return sum;
}
