// What x86-64's AsmPrinter rewrites: shorter forms, tail calls, bit scans, thread-local variables and large data.
#include <stdarg.h>

extern int outside(int);
extern int table[];
extern __thread long counter;
static __thread long own[2];
static int zeros[64];
int numbers[3] = {1, 2, 3};
const char *const names[] = {"one", "two"};

long widen(void) { return outside(1); }
int accumulate(int x) { return (outside(x) & 0x12345) + 1000; }
long halve(long x, short *y) { return (*y <<= 1) + (x >> 1); }
int trailing(unsigned x, const unsigned long long *y) { return __builtin_ctz(x) + __builtin_ctzll(*y); }
unsigned long long high(unsigned long long a, unsigned long long b) { return (unsigned __int128)a * b >> 64; }

int onward(int (*f)(int), int x) { return f(x + 1); }
int through(int (**f)(int)) { return f[3](2); }
__attribute__((minsize)) int either(int x) { return x ? outside(x) : accumulate(x); }

long locals(int i) { return counter + own[0]++ + own[i]--; }

int choose(int x) {
    static const short primes[] = {2, 3, 5, 7, 11, 13};
    switch (x) {
    case 0: return table[1];
    case 1: return zeros[outside(x)]++;
    case 2: return numbers[2];
    case 3: return *names[outside(x)];
    case 5: return primes[outside(x)];
    default: return 0;
    }
}

long double extended(long double a, double b, int c) { return a * b + c / 3.25L; }

double sum(int count, ...) {
    va_list list;
    va_start(list, count);
    double total = 0.5;
    while (count--)
        total += va_arg(list, double) * outside(count);
    va_end(list);
    return total;
}

int guarded(int size) {
    char buffer[size];
    table[0] = (int)(__UINTPTR_TYPE__)buffer;
    return outside(buffer[0]);
}

int atomics(int *p, long long *q) {
    long long expected = 0;
    __atomic_fetch_or(p, 4, __ATOMIC_SEQ_CST);
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    __atomic_compare_exchange_n(q, &expected, 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    return __atomic_fetch_add(p, 300, __ATOMIC_RELAXED);
}

void never(void) { __builtin_unreachable(); }
