#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "chain/game.h"
#include "formats/problem.h"

// JSON for answers. Input goes through document.h instead, which checks limits and explains errors.
namespace chainfall::formats {

// The engine's only nlohmann type: each further one would add its own copy of the library to the download.
using Json = nlohmann::ordered_json;

// Minified. Unlike a bare dump(), it cannot abort: bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& json);

// [{severity, code, path, cell, message, params, cells}]
Json problemsJson(const Problems& problems);

// ["a1", "b1"]
Json cellsJson(chain::Bitboard cells);

// {board, score, movesLeft, goals: [{current, target}], status, shuffled}
Json stateJson(const chain::Game& game);

}  // namespace chainfall::formats
