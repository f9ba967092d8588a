#pragma once

#include "chain/rules/game.h"

namespace chainfall::chain {

// How closely the casual bot looks at the board.
struct Attention {
  int glances;     // places looked at before each move
  int longest;     // cells of a chain followed before letting go
  int care;        // percent of turns taken so as not to cut the chain short
  int secondLook;  // percent of chains checked for cells that were passed by
  int misjudging;  // percent by which a chain may seem worth less than it is
  int ringEye;     // percent of the rings at a glance that are seen
};

// Drawn once a game, because a relaxed player gives some games more of it than others.
Attention drawAttention(Random& random);

// Traces a chain, mostly a short one, at each of a few places, and takes the one that seems best.
Move casualMove(const Game& game, const Attention& attention, Random& random);

}  // namespace chainfall::chain
