if(NOT CALOTYPE_GUI)
  return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)

calotype_sources(driver_sources driver)
add_library(calotype_gui_driver STATIC ${driver_sources})
target_link_libraries(calotype_gui_driver PUBLIC calotype_gui calotype_test_support Qt6::Test)

calotype_sources(sources cases soak)
add_executable(gui_tests ${sources})
target_link_libraries(gui_tests PRIVATE calotype_gui_driver calotype_faulty_driver)
target_link_options(gui_tests PRIVATE LINKER:--wrap=clEnqueueUnmapMemObject) # See soak/unmapping.cpp.
add_dependencies(gui_tests calotype faulty_driver)
target_compile_definitions(gui_tests PRIVATE CALOTYPE_PROGRAM="$<TARGET_FILE:calotype>"
  CALOTYPE_FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")
# Qt brings its own -fPIC. With the same flags, the two are linted in one pass.
set_target_properties(calotype_gui_driver gui_tests PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE OFF)

function(calotype_gui_test name filter)
  add_test(NAME ${name} COMMAND gui_tests --gtest_brief=1 --gtest_filter=${filter})
  # The tests have a cache of their own, but PoCL need not compile again what the other suites have.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;POCL_CACHE_DIR=${PROJECT_SOURCE_DIR}/build/cache/pocl/kcache;${ARGN}")
endfunction()
calotype_gui_test(gui *:-Soak.*)
calotype_gui_test(gui_soak Soak.*)
calotype_gui_test(gui_scaled Viewing.*:Cropping.*:Comparing.* QT_SCALE_FACTOR=1.5)
# PoCL compiles for seconds at each new pipeline. On a GPU, run them all with CALOTYPE_TEST_DEVICE=opencl.
calotype_gui_test(gui_opencl ViewingAPng.* CALOTYPE_TEST_DEVICE=opencl)
