#pragma once

#include "chain/bots/unseen.h"
#include "chain/rules/game.h"

namespace chainfall::chain {

// The best move for the goals now, ended where its reward is best placed.
Move skilledMove(const Game& game, Random& random, Unseen unseen = {});

}  // namespace chainfall::chain
