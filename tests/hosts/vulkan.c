// Runs a SPIR-V compute shader on the first Vulkan device. The buffers are the bindings of descriptor set 0.
#include <string.h>
#include <vulkan/vulkan.h>

#include "job.h"

// Lavapipe has one family of queues and one type of memory, which the host sees coherently.
enum { QUEUE_FAMILY = 0, MEMORY_TYPE = 0 };

static VkDevice open_device(void) {
  VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo instance_info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                        .pApplicationInfo = &application};
  VkInstance instance;
  CHECK(vkCreateInstance(&instance_info, NULL, &instance));
  VkPhysicalDevice physical;
  CHECK(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &physical));

  VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueFamilyIndex = QUEUE_FAMILY,
                                   .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
  VkDevice device;
  CHECK(vkCreateDevice(physical, &info, NULL, &device));
  return device;
}

static VkDescriptorSetLayout describe_bindings(VkDevice device, uint32_t count) {
  VkDescriptorSetLayoutBinding bindings[MAX_BUFFERS];
  for (uint32_t index = 0; index < count; index++)
    bindings[index] = (VkDescriptorSetLayoutBinding){.binding = index,
                                                     .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                                     .descriptorCount = 1,
                                                     .stageFlags = VK_SHADER_STAGE_COMPUTE_BIT};
  VkDescriptorSetLayoutCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count, .pBindings = bindings};
  VkDescriptorSetLayout layout;
  CHECK(vkCreateDescriptorSetLayout(device, &info, NULL, &layout));
  return layout;
}

static VkDescriptorSet allocate_set(VkDevice device, VkDescriptorSetLayout layout) {
  VkDescriptorPoolSize size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MAX_BUFFERS};
  VkDescriptorPoolCreateInfo pool = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &size};
  VkDescriptorSetAllocateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorSetCount = 1, .pSetLayouts = &layout};
  CHECK(vkCreateDescriptorPool(device, &pool, NULL, &info.descriptorPool));
  VkDescriptorSet set;
  CHECK(vkAllocateDescriptorSets(device, &info, &set));
  return set;
}

// Gives the memory of the new buffer.
static void *bind_buffer(VkDevice device, VkDescriptorSet set, uint32_t binding, size_t size) {
  VkBufferCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  VkDescriptorBufferInfo whole = {.range = VK_WHOLE_SIZE};
  CHECK(vkCreateBuffer(device, &info, NULL, &whole.buffer));

  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, whole.buffer, &needs);
  VkMemoryAllocateInfo allocation = {
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size, .memoryTypeIndex = MEMORY_TYPE};
  VkDeviceMemory memory;
  CHECK(vkAllocateMemory(device, &allocation, NULL, &memory));
  CHECK(vkBindBufferMemory(device, whole.buffer, memory, 0));

  VkWriteDescriptorSet update = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                 .dstSet = set,
                                 .dstBinding = binding,
                                 .descriptorCount = 1,
                                 .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                 .pBufferInfo = &whole};
  vkUpdateDescriptorSets(device, 1, &update, 0, NULL);
  void *bytes;
  CHECK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &bytes));
  return bytes;
}

static VkPipeline load_shader(VkDevice device, VkPipelineLayout layout, const Job *job) {
  VkShaderModuleCreateInfo module = {
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = job->module.size, .pCode = job->module.bytes};
  VkPipelineShaderStageCreateInfo stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                           .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                           .pName = job->kernel};
  CHECK(vkCreateShaderModule(device, &module, NULL, &stage.module));
  VkComputePipelineCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = layout};
  VkPipeline pipeline;
  CHECK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

static VkCommandBuffer begin_commands(VkDevice device) {
  VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                  .queueFamilyIndex = QUEUE_FAMILY};
  VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandBufferCount = 1};
  CHECK(vkCreateCommandPool(device, &pool, NULL, &info.commandPool));
  VkCommandBuffer commands;
  CHECK(vkAllocateCommandBuffers(device, &info, &commands));
  VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  CHECK(vkBeginCommandBuffer(commands, &begin));
  return commands;
}

// Runs the commands, and waits until the host can read what they wrote.
static void finish_commands(VkDevice device, VkCommandBuffer commands) {
  VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                             .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                             .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                       NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(commands));
  VkQueue queue;
  vkGetDeviceQueue(device, QUEUE_FAMILY, 0, &queue);
  VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  CHECK(vkQueueSubmit(queue, 1, &info, VK_NULL_HANDLE));
  CHECK(vkQueueWaitIdle(queue));
}

int main(int count, char **arguments) {
  Job job = read_job(count, arguments);
  VkDevice device = open_device();

  VkDescriptorSetLayout bindings = describe_bindings(device, job.buffer_count);
  VkDescriptorSet set = allocate_set(device, bindings);
  void *memory[MAX_BUFFERS];
  for (uint32_t index = 0; index < job.buffer_count; index++) {
    File file = job.buffers[index];
    memory[index] = memcpy(bind_buffer(device, set, index, file.size), file.bytes, file.size);
  }

  VkPipelineLayoutCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &bindings};
  VkPipelineLayout layout;
  CHECK(vkCreatePipelineLayout(device, &info, NULL, &layout));

  VkCommandBuffer commands = begin_commands(device);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, load_shader(device, layout, &job));
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
  vkCmdDispatch(commands, job.groups[0], job.groups[1], job.groups[2]);
  finish_commands(device, commands);

  for (uint32_t index = 0; index < job.buffer_count; index++)
    memcpy(job.buffers[index].bytes, memory[index], job.buffers[index].size);
}
