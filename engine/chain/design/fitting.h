#pragma once

#include "chain/bots/simulator.h"
#include "chain/design/drafts.h"

// Finds a draft's moves, amounts, weights and stars by playing it. Rates are in wins per thousand.
namespace chainfall::chain::generation {

struct Aim {
  int rate = 0;
  Bot bot = Bot::Skilled;
  int fewestMoves = 0;
  int mostMoves = 0;
  bool strict = true;  // else a level that is not sound is given too
};

struct Fit {
  std::optional<Level> level;
  int rate = 0;
  bool onTarget = false;
  bool isSound = false;  // each goal matters, few games get stuck, and the usual one uses half of the moves
  int tougher = 0;       // without a level: 1 if the board was too easy, and -1 if too hard
  Count movesPlayed = 0;
};

Fit fit(const Draft& draft, const Aim& aim, Random& random);

}  // namespace chainfall::chain::generation
