// Runs a SPIR-V kernel on the first OpenCL device. The buffers are its arguments.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include "job.h"

static cl_kernel load_kernel(cl_context context, cl_device_id device, const Job *job) {
  cl_int status;
  cl_program program = clCreateProgramWithIL(context, job->module.bytes, job->module.size, &status);
  check(status, "clCreateProgramWithIL");
  if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS) {
    static char log[1 << 16];
    CHECK(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL));
    errx(EXIT_FAILURE, "clBuildProgram: %s", log);
  }
  cl_kernel kernel = clCreateKernel(program, job->kernel, &status);
  check(status, "clCreateKernel");
  return kernel;
}

int main(int count, char **arguments) {
  Job job = read_job(count, arguments);

  cl_int status;
  cl_platform_id platform;
  cl_device_id device;
  CHECK(clGetPlatformIDs(1, &platform, NULL));
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "clCreateCommandQueueWithProperties");
  cl_kernel kernel = load_kernel(context, device, &job);

  cl_mem buffers[MAX_BUFFERS];
  for (uint32_t index = 0; index < job.buffer_count; index++) {
    File file = job.buffers[index];
    buffers[index] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, file.size, file.bytes, &status);
    check(status, "clCreateBuffer");
    CHECK(clSetKernelArg(kernel, index, sizeof(cl_mem), (const void *)&buffers[index]));
  }

  size_t local[AXES], global[AXES];
  CHECK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof local, local, NULL));
  for (int axis = 0; axis < AXES; axis++)
    global[axis] = local[axis] * job.groups[axis];
  CHECK(clEnqueueNDRangeKernel(queue, kernel, AXES, NULL, global, local, 0, NULL, NULL));

  for (uint32_t index = 0; index < job.buffer_count; index++) {
    File file = job.buffers[index];
    CHECK(clEnqueueReadBuffer(queue, buffers[index], CL_TRUE, 0, file.size, file.bytes, 0, NULL, NULL));
  }
}
