#pragma once

#include <vector>

#include "chain/cell.h"

namespace chainfall::chain {

// One thing that a move did. Applied in order to the board before the move, a log gives the board after it.
struct Event {
  enum class Kind {
    Destroyed,  // the token `sign` at `cell` is gone
    Hit,        // the obstacle `sign` at `cell` lost one strength
    Fired,      // the bonus `sign` at `cell` went off and is gone
    Created,    // the bonus `sign` appeared at `cell`
    Travelled,  // the piece `sign` went along `path`, to `cell`
    Entered,    // the new token `sign` came in at the source that starts `path`, and went to `cell`
    Shuffled,   // the tokens at the cells of `path` moved, all at once, to the cells of `targets`
    Recolored,  // the token at `cell` became `sign`
  };

  Kind kind;
  Cell cell = kNoCell;
  Sign sign = Sign::Empty;
  // Destroyed, Hit, Fired: the bonus whose blast did it, or kNoCell for the chain itself.
  Cell cause = kNoCell;
  int points = 0;
  std::vector<Cell> path;
  std::vector<Cell> targets;
};

using EventLog = std::vector<Event>;

}  // namespace chainfall::chain
