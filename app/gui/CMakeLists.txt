find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
pkg_check_modules(XCB IMPORTED_TARGET xcb)

# Everything but main(), so that tests and benchmarks drive the real window.
calotype_sources(sources canvas compare controls devices editor export help masks panels presets retouch shoot style sweep timing tools widgets window)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
add_library(calotype_gui STATIC ${sources} ${headers})
# Qt's headers take longer to compile than our code does, so a folder is always compiled as one unit.
set_target_properties(calotype_gui PROPERTIES AUTOMOC ON UNITY_BUILD ON)
target_link_libraries(calotype_gui PUBLIC calotype_modules Qt6::Widgets)
target_compile_definitions(calotype_gui PUBLIC QT_NO_KEYWORDS)
# The time goes into Qt and the engine, so more optimisation here would only slow the build.
target_compile_options(calotype_gui PUBLIC -O1)
if(XCB_FOUND)
  target_link_libraries(calotype_gui PRIVATE PkgConfig::XCB)
  target_compile_definitions(calotype_gui PRIVATE CALOTYPE_XCB)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(calotype_gui resources PREFIX / BASE ${resources}
  FILES ${resources}/style.qss ${resources}/sample/dandelions.jpg ${icons})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue}
    COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${name}.qm)
  list(APPEND compiled_catalogues ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
qt_add_resources(calotype_gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiled_catalogues})

add_executable(calotype main.cpp)
target_link_libraries(calotype PRIVATE calotype_gui)
