#pragma once

#include <bit>

#include "base/random.h"
#include "twenty48/rules/board.h"

namespace chainfall::twenty48 {

// From nearly empty to dead, with tiles of any size below the rank `rankCount`.
inline Board randomBoard(Random& random, int rankCount = std::bit_width(unsigned{kLargestTile})) {
  const int lowest = 1 + random.below(rankCount - 1);
  const int gaps = random.below(70);
  Board board{};
  for (int& value : board) {
    if (random.below(100) >= gaps) value = 1 << (lowest + random.below(rankCount - lowest));
  }
  return board;
}

// Leftward, either new tile ends the game.
inline constexpr Board kNearlyLost{1024, 512, 256, 128,  //
                                   16,   32,  64,  8,    //
                                   4,    8,   128, 32,   //
                                   2,    256, 256, 64};

}  // namespace chainfall::twenty48
