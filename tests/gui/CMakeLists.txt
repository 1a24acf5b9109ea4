if(NOT CALOTYPE_GUI)
  return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)

calotype_sources(driver_sources driver)
add_library(calotype_gui_driver STATIC ${driver_sources})
target_link_libraries(calotype_gui_driver PUBLIC calotype_gui calotype_test_support Qt6::Test)

calotype_sources(sources cases)
add_executable(gui_tests ${sources})
target_link_libraries(gui_tests PRIVATE calotype_gui_driver calotype_faulty_driver)
# Qt brings its own -fPIC. With the same flags, the two are linted in one pass.
set_target_properties(calotype_gui_driver gui_tests PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE OFF)

function(calotype_gui_test name filter)
  add_test(NAME ${name} COMMAND gui_tests --gtest_brief=1 --gtest_filter=${filter})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${ARGN}")
endfunction()
calotype_gui_test(gui *)
calotype_gui_test(gui_scaled Viewing.*:Cropping.* QT_SCALE_FACTOR=1.5)
# PoCL compiles for seconds at each new pipeline. On a GPU, run them all with CALOTYPE_TEST_DEVICE=opencl.
calotype_gui_test(gui_opencl ViewingAPng.* CALOTYPE_TEST_DEVICE=opencl)
