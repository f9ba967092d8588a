chainfall_test(campaign formats nlohmann_json::nlohmann_json)
