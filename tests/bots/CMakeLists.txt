chainfall_test(bots bots nlohmann_json::nlohmann_json)
