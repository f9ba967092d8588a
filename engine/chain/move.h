#pragma once

#include "base/fixed_list.h"
#include "chain/board.h"

namespace chainfall::chain {

using Move = FixedList<Cell, kMaxCells>;

inline constexpr int kMinTokens = 3;
inline constexpr int kRocketTokens = 5;
inline constexpr int kBombTokens = 8;

enum class Fault { None, GameOver, OffBoard, NotLinkable, Repeated, NotTouching, MixedColors, TooShort };

struct Verdict {
  Fault fault = Fault::None;
  Cell cell = kNoCell;  // the first cell at fault, where there is one
  constexpr bool legal() const { return fault == Fault::None; }
};

// TooShort is found last, so a chain with that fault alone may still be drawn further.
Verdict judge(const Board& board, const Move& move);

bool hasLegalMove(const Board& board);

constexpr Bitboard cellsOf(const Move& move) {
  Bitboard cells;
  for (const Cell cell : move) cells |= Bitboard::of(cell);
  return cells;
}

// The bonus that a chain of this many tokens leaves, or Sign::Empty.
constexpr Sign rewardFor(int tokens) {
  if (tokens >= kBombTokens) return Sign::Bomb;
  return tokens >= kRocketTokens ? Sign::Rocket : Sign::Empty;
}

}  // namespace chainfall::chain
