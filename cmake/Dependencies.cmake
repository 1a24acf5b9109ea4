find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenCL REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libraw_r libjpeg libpng libtiff-4 zlib exiv2)

# Its pkg-config file asks for GLib's headers, which its own do not need.
find_path(LENSFUN_INCLUDE lensfun/lensfun.h REQUIRED)
find_library(LENSFUN_LIBRARY lensfun REQUIRED)
cmake_path(GET LENSFUN_INCLUDE PARENT_PATH LENSFUN_PREFIX)
add_library(lensfun UNKNOWN IMPORTED)
set_target_properties(lensfun PROPERTIES
  IMPORTED_LOCATION ${LENSFUN_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${LENSFUN_INCLUDE})
