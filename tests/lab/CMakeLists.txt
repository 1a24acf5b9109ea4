calotype_test(lab .)
target_link_libraries(lab_tests PRIVATE calotype_faulty_driver nlohmann_json::nlohmann_json)
