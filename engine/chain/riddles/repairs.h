#pragma once

#include "chain/riddles/solver.h"

namespace chainfall::chain {

// One cell of a riddle given another sign.
struct CellChange {
  Cell cell = kNoCell;
  Sign sign = Sign::Empty;
};

Level changed(Level riddle, const CellChange& change);

// Those worth trying, the least conspicuous first: another of the level's colours, and then a rocket.
std::vector<CellChange> cellChangesFor(const Level& riddle);

// The changed riddle's solution, if the change mends it. One with no win is mended by any win. One whose `shortest` is
// given is mended by one opening, to a win no shorter. A change that takes long to judge counts as none.
std::optional<Solution> tryRepair(const Level& riddle, std::optional<int> shortest, const CellChange& change);

}  // namespace chainfall::chain
