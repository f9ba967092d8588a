chainfall_test(twenty48 twenty48 bots)
