chainfall_library(bots chain twenty48)
