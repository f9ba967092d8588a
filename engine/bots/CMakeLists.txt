chainfall_library(bots chain)
