if(NOT CALOTYPE_GUI)
  return()
endif()

add_executable(calotype-table-texts table_texts.cpp)
target_link_libraries(calotype-table-texts PRIVATE calotype_modules nlohmann_json::nlohmann_json)

cmake_path(REPLACE_FILENAME LRELEASE lupdate OUTPUT_VARIABLE lupdate)
set(gather /usr/bin/python3 -B ${PROJECT_SOURCE_DIR}/tools/translations.py
  --lupdate ${lupdate} --tables $<TARGET_FILE:calotype-table-texts>)
add_custom_target(catalogues COMMAND ${gather} DEPENDS calotype-table-texts)
add_test(NAME translations COMMAND ${gather} --check)
