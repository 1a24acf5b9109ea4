calotype_test(lasting .)
