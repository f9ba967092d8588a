chainfall_library(view chain)
