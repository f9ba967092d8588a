#pragma once

#include <string>
#include <utility>
#include <vector>

#include "chain/formats/level.h"

// Writes levels that a program made.
namespace chainfall::chain {

// By language.
using Names = std::vector<std::pair<std::string, std::string>>;

LevelReading writeNamedLevel(const Level& rules, const Names& names);

// With the labels of `original`, a LevelFile::json, and the number after its name in each language: "Thin ice 2".
LevelReading writeVariation(const Level& rules, std::string_view original, std::int64_t number);

}  // namespace chainfall::chain
