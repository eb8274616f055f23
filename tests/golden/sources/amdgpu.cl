// Every kind of argument, the hidden ones, and 16-bit values in halves of registers.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef struct {
  char c;
  double d;
} Pair;

int printf(constant const char *, ...);

kernel void kinds(char c, Pair pair, float3 v, local float4 *l, constant int *k, read_only image2d_t image, sampler_t sampler,
                  read_only pipe int p, queue_t q, volatile global short *restrict out) {
  *out = c + pair.c + v.y + l[c].x + *k + __builtin_amdgcn_workgroup_size_y() + __builtin_amdgcn_workitem_id_z();
}

__attribute__((work_group_size_hint(8, 4, 2), vec_type_hint(uint4), amdgpu_max_num_work_groups(4, 5)))
kernel void prints(int x) { printf("x: '%d'\n", x); }

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void halves(global half *h, local half *l, float f) {
  int i = __builtin_amdgcn_workitem_id_x();
  half a = h[i], b = h[i + 99], c = l[i], d = l[3 * i];
  l[i] = a * b;
  l[i + 70] = c + d;
  h[i] = (half)__builtin_fmaf(a, f, c);
  h[i + 200] = b - d;
}
