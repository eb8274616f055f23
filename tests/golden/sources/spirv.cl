// Images, atomics, groups, numbers of each width, switches, and a name that needs escapes.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

constant sampler_t sampler = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

void images(read_only image2d_t from, write_only image3d_t to) {
  write_imagef(to, (int4)(1), read_imagef(from, sampler, (float2)(0.5f, 0.1f)));
}

void numbers(global volatile half *h, global volatile float *f, global volatile double *d) {
  *h = -1.5h;
  *f = -INFINITY, *f = as_float(0x7fc00000), *f = 1e-45f, *f = 1e10f, *f = -0.0f;
  *d = INFINITY, *d = as_double(0x7ff8000000000000), *d = 5e-324, *d = 1e17, *d = 0.0001;
  vstore_half_rtz(*f, 0, (global half *)h);
}

int4 shuffles(int4 value) {
  return __builtin_shufflevector(value, value, 1, -1, 0, 2);
}

long switches(global volatile long *wide, short narrow) {
  switch (*wide) {
  case -5: *wide = 1;
  case 0x100000002: *wide = 2;
  }
  switch (narrow) {
  case -5: *wide = 3;
  case 77: *wide = convert_long_sat_rtp(*wide * 0.5f);
  }
  return *wide;
}

kernel __attribute__((reqd_work_group_size(4, 2, 1))) void groups(global int *p) {
  atomic_cmpxchg(p, work_group_reduce_add(*p), get_global_id(0));
  barrier(CLK_LOCAL_MEM_FENCE);
}

void odd(void) __asm__("q\"u\\o\nt\té;#");
void odd(void) {}
