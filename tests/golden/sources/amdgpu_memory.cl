// Atomics, LDS, scratch memory and globals, at every width.
#define ITEM __builtin_amdgcn_workitem_id_x()
#define ATOMICS(p, v)                                                                                                  \
    (__atomic_fetch_add(p, v, __ATOMIC_RELAXED) + __atomic_fetch_min(p + 1, v, __ATOMIC_ACQUIRE) +                     \
     __atomic_exchange_n(p + 2, v, __ATOMIC_SEQ_CST) + __sync_val_compare_and_swap(p + 3, v, 7) +                      \
     (__atomic_fetch_xor(p + 4, v, __ATOMIC_RELEASE), __atomic_fetch_max(p + 5, v, __ATOMIC_RELAXED), 0))

global int counter = 3;
global long zeros[40];
global int *global where = &counter;
constant short primes[] = {2, 3, 5, 7, 11, 13, 17, 19};

kernel void atomics(global int *words, global ulong *longs, global float *floats, global double *doubles, local int *shared) {
    local ulong wide[8];
    local float sum;
    int i = ITEM, *flat = i & 1 ? (int *)words : (int *)shared;
    words[i] = ATOMICS(words + i, i) + ATOMICS(shared + i, i) + ATOMICS(flat, i) + ATOMICS(where, 1);
    longs[i] = ATOMICS(longs + i, (ulong)i) + ATOMICS(wide, (ulong)i);
    floats[i] = __atomic_fetch_add(floats, 1.0f, __ATOMIC_RELAXED) + __atomic_fetch_add(&sum, 2.5f, __ATOMIC_RELAXED);
    doubles[i] = __atomic_fetch_max(doubles, 1.5, __ATOMIC_RELAXED);
}

kernel void transpose(global uchar *bytes, global short2 *pairs, global float4 *rows, uint n) {
    local float4 tile[16][17];
    local uchar small[256];
    local short halves[256];
    volatile short own[40];
    uint x = ITEM, y = __builtin_amdgcn_workitem_id_y();
    tile[x][y] = rows[__builtin_amdgcn_workgroup_id_z() * n + x];
    small[x] = bytes[x + 5000];
    halves[x] = pairs[x].y;
    for (uint i = 0; i < n; i++)
        own[i] = primes[i & 7];
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    rows[x] = tile[y][x] + tile[y + 1][x].x;
    pairs[x] = (short2)(halves[y], (char)small[y]) + own[x];
    __builtin_nontemporal_store(small[x ^ 1] + zeros[y], bytes - 100 + x);
}
