chainfall_test(view view)
