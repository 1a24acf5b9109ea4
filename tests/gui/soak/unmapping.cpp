// A real device that is lost takes its memory with it. PoCL, which is not really lost, keeps for good each
// buffer that FaultyDriver refuses to unmap, and that would count as growth. The linker sends the call here.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names
extern "C" decltype(clEnqueueUnmapMemObject) __real_clEnqueueUnmapMemObject, __wrap_clEnqueueUnmapMemObject;

cl_int __wrap_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem buffer, void* address, cl_uint waits,
                                      const cl_event* waitList, cl_event* event) {
    const cl_int status = __real_clEnqueueUnmapMemObject(queue, buffer, address, waits, waitList, event);
    if (status != CL_SUCCESS)
        reinterpret_cast<decltype(&clEnqueueUnmapMemObject)>(dlsym(RTLD_NEXT, "clEnqueueUnmapMemObject"))(
            queue, buffer, address, waits, waitList, nullptr);
    return status;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
