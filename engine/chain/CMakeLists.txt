chainfall_library(chain base)
