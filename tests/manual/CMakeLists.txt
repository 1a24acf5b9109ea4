if(CALOTYPE_SANITIZE)
  return()
endif()

add_test(NAME manual
  COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/shown_commands.py $<TARGET_FILE_DIR:calotype-cli>)
# The script gives each page the other XDG folders. Compiled kernels are shared with the other suites.
set_tests_properties(manual PROPERTIES ENVIRONMENT_MODIFICATION XDG_CACHE_HOME=set:${PROJECT_SOURCE_DIR}/build/cache)

set(write_reference /usr/bin/python3 -B ${PROJECT_SOURCE_DIR}/tools/reference.py $<TARGET_FILE:calotype-cli>)
add_custom_target(reference COMMAND ${write_reference} DEPENDS calotype-cli)
add_test(NAME reference COMMAND ${write_reference} --check)
