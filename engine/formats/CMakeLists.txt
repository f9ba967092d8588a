chainfall_library(formats chain twenty48 nlohmann_json::nlohmann_json)
