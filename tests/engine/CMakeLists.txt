calotype_test(engine .)
target_link_libraries(engine_tests PRIVATE calotype_faulty_driver)
