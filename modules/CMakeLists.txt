# A module is GROUP/NAME.cpp, or GROUP/NAME/NAME.cpp with other files beside it. It defines
# `const Module modules::name`, which is NAME in camelCase.
calotype_sources(sources .)
foreach(source IN LISTS sources)
  file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  if(path MATCHES "^[^/]+/([^/]+)/([^/]+)\\.cpp$" AND NOT CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
    continue()
  endif()
  cmake_path(GET source STEM name)
  while(name MATCHES "^([^_]*)_(.)(.*)$")
    string(TOUPPER ${CMAKE_MATCH_2} capital)
    set(name ${CMAKE_MATCH_1}${capital}${CMAKE_MATCH_3})
  endwhile()
  string(APPEND MODULE_DECLARATIONS "extern const Module ${name};\n")
  string(APPEND MODULE_ADDRESSES "&modules::${name}, ")
endforeach()
configure_file(builtin.cpp.in builtin.cpp @ONLY)

# Presets name modules, so they live in this layer. Compiled in, they reach both programs.
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
foreach(preset IN LISTS presets)
  file(READ ${preset} text)
  string(APPEND PRESET_TEXTS "\nR\"preset(${text})preset\",")
endforeach()
configure_file(builtin_presets.cpp.in builtin_presets.cpp @ONLY)

add_library(calotype_modules STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/builtin.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/builtin_presets.cpp)
target_link_libraries(calotype_modules PUBLIC calotype_engine)
