calotype_test(modules .)
target_link_libraries(modules_tests PRIVATE calotype_reference lensfun)
