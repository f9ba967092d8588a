#pragma once

#include "chain/game.h"

namespace chainfall::bots {

// The best move for the goals now, ended where its reward is best placed.
chain::Move skilledMove(const chain::Game& game, Random& random);

}  // namespace chainfall::bots
