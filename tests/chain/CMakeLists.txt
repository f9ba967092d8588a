chainfall_test(chain chain nlohmann_json::nlohmann_json)
