#pragma once

#include "chain/riddles/effort.h"
#include "chain/rules/move.h"

namespace chainfall::chain {

// A move without its order, which is all that its result depends on.
struct Stroke {
  Bitboard cells;
  Cell last = kNoCell;
};

// A cell with one neighbour must be an end, and a chain has only two.
constexpr Bitboard possibleEnds(Bitboard cells) {
  const Bitboard tips = cells - middlesOfThree(cells);
  return tips.count() < 2 ? cells : tips.count() == 2 ? tips : Bitboard{};
}

// The chain's cells, from `last` down, that do just as it does as the last cell. A reward falls the same from anywhere
// in a stack of them, and with no reward the last cell does not matter.
constexpr Bitboard endingWith(Cell last, Bitboard cells, Sign reward) {
  if (reward == Sign::Empty) return cells;
  Bitboard stack = Bitboard::of(last);
  for (Bitboard larger; (larger = stack | (stack.down() & cells)) != stack;) stack = larger;
  return stack;
}

// One of `ends` on which a legal chain through just these linkable cells can end. kNoCell if there is none, or if the
// effort ran out.
Cell lastCellAmong(const Board& board, Bitboard cells, Bitboard ends, Effort& effort);

// A way to draw it. There must be one.
Move drawnOn(const Board& board, const Stroke& stroke);

}  // namespace chainfall::chain
