#pragma once

#include <vector>

#include "chain/rules/game.h"

namespace chainfall::chain {

// Tries a dozen moves or so on refills of its own imagining, and takes the one that leaves the best next move.
// Among them are chains that spare a bonus, and the same chain ended on other cells to place its reward.
Move expertMove(const Game& game, Random& random);

// The moves that it would try, the most promising first.
std::vector<Move> likelyMoves(const Game& game);

}  // namespace chainfall::chain
