// What both hosts are asked to do: HOST MODULE KERNEL X Y Z BUFFER...
// They run X by Y by Z workgroups. Each buffer is a file that is mapped into memory, and so takes the results.
#pragma once

#include <err.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { AXES = 3, FIRST_AXIS = 3, FIRST_BUFFER = FIRST_AXIS + AXES, MAX_BUFFERS = 8 };

typedef struct {
  void *bytes;
  size_t size;
} File;

typedef struct {
  File module;
  const char *kernel;
  uint32_t groups[AXES];
  uint32_t buffer_count;
  File buffers[MAX_BUFFERS];
} Job;

// Both APIs report success as 0.
#define CHECK(call) check(call, #call)

static void check(int status, const char *call) {
  if (status != 0)
    errx(EXIT_FAILURE, "%s: error %d", call, status);
}

static File map_file(const char *path) {
  struct stat status;
  int descriptor = open(path, O_RDWR);
  if (descriptor < 0 || fstat(descriptor, &status) != 0)
    err(EXIT_FAILURE, "%s", path);
  void *bytes = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  if (bytes == MAP_FAILED)
    err(EXIT_FAILURE, "%s", path);
  close(descriptor);
  return (File){bytes, status.st_size};
}

static Job read_job(int count, char **arguments) {
  if (count <= FIRST_BUFFER || count > FIRST_BUFFER + MAX_BUFFERS)
    errx(EXIT_FAILURE, "expected MODULE KERNEL X Y Z, and from 1 to %d buffers", MAX_BUFFERS);
  Job job = {.module = map_file(arguments[1]), .kernel = arguments[2], .buffer_count = count - FIRST_BUFFER};
  for (int axis = 0; axis < AXES; axis++) {
    job.groups[axis] = strtoul(arguments[FIRST_AXIS + axis], NULL, 10);
    if (job.groups[axis] == 0)
      errx(EXIT_FAILURE, "`%s` is not a number of workgroups", arguments[FIRST_AXIS + axis]);
  }
  for (uint32_t index = 0; index < job.buffer_count; index++)
    job.buffers[index] = map_file(arguments[FIRST_BUFFER + index]);
  return job;
}
