#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "chain/game.h"
#include "formats/level.h"

namespace chainfall::formats {

inline constexpr int kSaveVersion = 1;

// A Chain game in progress. Resume it with chain::Game(level.rules, position).
struct Save {
  LevelFile level;
  std::uint32_t seed = 0;
  std::vector<chain::Move> moves;
  chain::Position position;
  // False for a game begun by other rules, whose moves need not lead to its position: make no challenge of it.
  // Writing and reading it again keeps it false.
  bool replayable = true;
};

// Minified JSON.
std::string writeSave(const Save& save);

// Gives only a save whose moves lead to its position or, by other rules, whose position fits its level.
Reading<Save> readSave(std::string_view bytes);

}  // namespace chainfall::formats
