#include "engine/core/lazy_library.h"

#include "engine/core/error.h"

#include <dlfcn.h>

namespace calotype {

LazyLibrary::LazyLibrary(const char* soname) : handle_(dlopen(soname, RTLD_LAZY | RTLD_LOCAL)) {
    if (!handle_)
        throw Error(message("needs the library {}, which is not installed", soname));
}

void* LazyLibrary::address(const char* name) const {
    void* found = dlsym(handle_, name);
    if (!found)
        throw Error(message("needs {}, which the installed library lacks", name));
    return found;
}

} // namespace calotype
