if(CALOTYPE_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)
  add_executable(calotype-slider-bench slider_bench.cpp timed_drag.cpp)
  target_link_libraries(calotype-slider-bench PRIVATE calotype_gui_driver)
endif()

add_executable(calotype-yuv-bench yuv_bench.cpp)
target_link_libraries(calotype-yuv-bench PRIVATE calotype_modules)
