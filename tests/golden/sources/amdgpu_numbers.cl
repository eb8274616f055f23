// Arithmetic at every width, and inline assembly.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define ITEM __builtin_amdgcn_workitem_id_x()
#define REAL(name, T)                                                                                                  \
    kernel void name(global T *p, T k) {                                                                               \
        T a = p[ITEM], b = p[ITEM + 64];                                                                               \
        T c = __builtin_elementwise_fma(a, -b, (T)3.25f) / __builtin_elementwise_sqrt(__builtin_elementwise_abs(b));   \
        c = __builtin_elementwise_maxnum(__builtin_elementwise_floor(c), k) * (T)0.5f + __builtin_elementwise_rint(a); \
        p[ITEM] = a < b ? __builtin_elementwise_copysign(c, k) : c * (T)100.0f + b;                                    \
    }
#define WHOLE(name, T)                                                                                                 \
    kernel void name(global T *p, T k) {                                                                               \
        T a = p[ITEM], b = p[ITEM + 64];                                                                               \
        T c = __builtin_elementwise_add_sat(a, b) * k + (T)(a >> (b & (T)7)) - __builtin_elementwise_popcount(a);      \
        p[ITEM] = a > k ? __builtin_elementwise_min(c, (T)-77) : c / b;                                                \
    }
REAL(halves, half)
REAL(half_pairs, half2)
REAL(float_pairs, float2)
REAL(doubles, double)
WHOLE(chars, char)
WHOLE(short_pairs, short2)
WHOLE(ushorts, ushort)
WHOLE(longs, long)

kernel void convert(global half *h, global double *d, global long *l, global short *s) {
    uint i = ITEM;
    h[i] = (half)d[i] + (half)s[i] + (half)l[i];
    l[i] = (long)d[i + 1] + (uint)h[i + 1] + __builtin_clzl(l[i + 2]);
    s[i] = (short)h[i + 2] + __builtin_isnan(h[i + 3]) + __builtin_isinf(d[i + 2]);
}

kernel void assembly(global uint *p, global ulong *q, uint k) {
    uint v, s;
    ulong pair;
    __asm volatile("v_mad_u32_u24 %0, %1, %2, %3" : "=v"(v) : "v"(p[ITEM]), "s"(k), "I"(-3));
    __asm volatile("s_mov_b32 %0, %1\n\ts_nop 2 ; waits" : "=s"(s) : "i"(-1234) : "v40", "s50", "vcc", "memory");
    __asm volatile("v_lshlrev_b64 %0, 2, %1" : "=v"(pair) : "v"(q[ITEM]));
    __asm volatile("s_cbranch_scc0 .Lover%=\n\ts_sleep 1\n.Lover%=:" ::: "scc");
    q[ITEM] = pair + v + s;
}
