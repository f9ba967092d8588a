chainfall_library(twenty48 base)
