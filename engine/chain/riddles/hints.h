#pragma once

#include <span>

#include "chain/riddles/solver.h"

namespace chainfall::chain {

// The last point of a game from which it could be won, and how.
struct RiddleHint {
  bool proved = false;       // if not, the effort ran out, and nothing is claimed
  std::optional<int> after;  // so many of the game's moves. Nothing if the riddle has no win at all
  std::vector<Move> win;     // a shortest one from there. Empty if the game is won already
};

// The moves must be legal. Each point that is looked at gets the whole effort.
RiddleHint riddleHint(const Level& riddle, std::span<const Move> played, std::int64_t effort = kUsualEffort);

}  // namespace chainfall::chain
