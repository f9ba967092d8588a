chainfall_test(base base)
