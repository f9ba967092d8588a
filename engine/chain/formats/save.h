#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/game_order.h"
#include "chain/formats/level.h"
#include "chain/rules/game.h"

namespace chainfall::chain {

inline constexpr int kSaveVersion = kLevelVersion;  // the newest. A game is saved in the version of its level

// A Chain game in progress. Resume it with Game(level.rules, position).
struct Save {
  LevelFile level;
  std::uint32_t seed = 0;
  std::vector<Move> moves;
  Position position;
  // False for a game begun by other rules, whose moves need not lead to its position: make no challenge of it.
  // Writing and reading it again keeps it false.
  bool replayable = true;
  // Played on from an earlier position, by someone who has seen its refills: it earns nothing.
  bool practice = false;
};

// The game after its first `moves` moves, as practice. The save must be replayable.
Save rewound(Save save, std::size_t moves);

GameOrder orderOf(const Save& first, const Save& second);

// Minified JSON.
std::string writeSave(const Save& save);

// Gives only a save whose moves lead to its position or, by other rules, whose position fits its level.
Reading<Save> readSave(std::string_view bytes);

}  // namespace chainfall::chain
