#pragma once

#include "chain/game.h"

namespace chainfall::bots {

// Tries a dozen moves or so on refills of its own imagining, and takes the one that leaves the best next move.
// Among them are chains that spare a bonus, and the same chain ended on other cells to place its reward.
chain::Move expertMove(const chain::Game& game, Random& random);

}  // namespace chainfall::bots
