chainfall_test(bots bots formats nlohmann_json::nlohmann_json)
