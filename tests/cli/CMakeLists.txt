calotype_test(cli .)
add_dependencies(cli_tests calotype-cli faulty_driver)
target_compile_definitions(cli_tests PRIVATE CALOTYPE_CLI="$<TARGET_FILE:calotype-cli>"
  CALOTYPE_FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")
target_link_libraries(cli_tests PRIVATE nlohmann_json::nlohmann_json)
