chainfall_test(formats formats)
