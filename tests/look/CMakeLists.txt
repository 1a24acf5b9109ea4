calotype_test(look .)
