add_library(calotype_faulty_driver STATIC faulty_driver.cpp)
target_link_libraries(calotype_faulty_driver PUBLIC OpenCL::OpenCL ${CMAKE_DL_LIBS})
# A program whose every OpenCL call ends here still needs the loader, to pass them on.
target_link_options(calotype_faulty_driver INTERFACE
  "LINKER:--push-state,--no-as-needed,$<TARGET_LINKER_FILE:OpenCL::OpenCL>,--pop-state")

add_library(faulty_driver MODULE preload.cpp)
target_link_libraries(faulty_driver PRIVATE calotype_faulty_driver)
