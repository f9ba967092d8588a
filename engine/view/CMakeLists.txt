chainfall_library(view chain twenty48)
