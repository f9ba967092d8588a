#pragma once

#include <array>

#include "base/random.h"
#include "chain/board.h"

namespace chainfall::bots {

// By cell: the cells that touch it.
inline constexpr auto kAround = [] {
  std::array<chain::Bitboard, chain::kCellSlots> around{};
  for (const chain::Cell cell : chain::Bitboard::all()) {
    around[cell] = chain::Bitboard::of(cell).grown() - chain::Bitboard::of(cell);
  }
  return around;
}();

// The cells of `among` that are joined to `cell`, which is one of them.
inline chain::Bitboard groupAt(chain::Cell cell, chain::Bitboard among) {
  chain::Bitboard group = ((kAround[cell] & among) | chain::Bitboard::of(cell)).grown() & among;
  while (true) {
    const chain::Bitboard larger = group.grown() & among;
    if (larger == group) return group;
    group = larger;
  }
}

// Visits each group: joined tokens of one colour and `bonuses` that hold at least one legal chain.
// Every chain that uses no other bonus lies within one group.
template <class Visit>
void forEachGroup(const chain::Board& board, chain::Bitboard bonuses, Visit visit) {
  const chain::Bitboard besideBonus = bonuses.grown();
  chain::Bitboard loneBonuses = bonuses;
  for (int color = 0; color < chain::kColorCount; ++color) {
    const chain::Bitboard tokens = board.cellsOf(static_cast<chain::Color>(color));
    for (chain::Bitboard seeds = middlesOfThree(tokens) | (tokens & besideBonus); seeds.any();) {
      const chain::Bitboard group = groupAt(seeds.first(), tokens | bonuses);
      seeds -= group;
      loneBonuses -= group;
      visit(group);
    }
  }
  while (loneBonuses.any()) {
    const chain::Bitboard group = groupAt(loneBonuses.first(), bonuses);
    loneBonuses -= group;
    visit(group);
  }
}

// The next cell by Warnsdorff's rule: the one with the fewest ways on, so that it is not left behind.
// A dead end comes last.
inline chain::Cell tightest(chain::Bitboard options, chain::Bitboard free) {
  unsigned best = ~0U;
  for (const chain::Cell cell : options) {
    const unsigned waysOn = static_cast<unsigned>((kAround[cell] & free).count() - 1) & 15;
    best = std::min(best, waysOn << 8 | static_cast<unsigned>(cell));
  }
  return static_cast<chain::Cell>(best & 255);
}

inline chain::Cell randomCell(chain::Bitboard cells, Random& random) {
  for (int skipped = random.below(cells.count()); skipped > 0; --skipped) cells.dropFirst();
  return cells.first();
}

}  // namespace chainfall::bots
