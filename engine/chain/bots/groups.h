#pragma once

#include <array>

#include "chain/rules/board.h"

namespace chainfall::chain {

// By cell: the cells that touch it.
inline constexpr auto kAround = [] {
  std::array<Bitboard, kCellSlots> around{};
  for (const Cell cell : Bitboard::all()) {
    around[cell] = Bitboard::of(cell).grown() - Bitboard::of(cell);
  }
  return around;
}();

// The cells of `among` that are joined to `cell`, which is one of them.
inline Bitboard groupAt(Cell cell, Bitboard among) {
  return joinedTo(((kAround[cell] & among) | Bitboard::of(cell)).grown() & among, among);
}

// Visits each group: joined tokens of one colour and `bonuses` that hold at least one legal chain.
// Every chain that uses no prism and no other bonus lies within one group.
template <class Visit>
void forEachGroup(const Board& board, Bitboard bonuses, Visit visit) {
  const Bitboard besideBonus = bonuses.grown();
  Bitboard loneBonuses = bonuses;
  for (int color = 0; color < kColorCount; ++color) {
    const Bitboard tokens = board.cellsOf(static_cast<Color>(color));
    for (Bitboard seeds = middlesOfThree(tokens) | (tokens & besideBonus); seeds.any();) {
      const Bitboard group = groupAt(seeds.first(), tokens | bonuses);
      seeds -= group;
      loneBonuses -= group;
      visit(group);
    }
  }
  while (loneBonuses.any()) {
    const Bitboard group = groupAt(loneBonuses.first(), bonuses);
    loneBonuses -= group;
    visit(group);
  }
}

// The next cell by Warnsdorff's rule: the one with the fewest ways on, so that it is not left behind.
// A dead end comes last.
inline Cell tightest(Bitboard options, Bitboard free) {
  unsigned best = ~0U;
  for (const Cell cell : options) {
    const unsigned waysOn = static_cast<unsigned>((kAround[cell] & free).count() - 1) & 15;
    best = std::min(best, waysOn << 8 | static_cast<unsigned>(cell));
  }
  return static_cast<Cell>(best & 255);
}

}  // namespace chainfall::chain
