#pragma once

#include <algorithm>

#include "chain/move.h"

namespace chainfall::bots {

// Visits the chain in orders that end on different cells, and so leave its reward in different places: as it is,
// reversed, and with its tail turned round wherever an end touches an earlier cell.
template <class Visit>
void forEachEnding(const chain::Move& move, Visit visit) {
  std::array<chain::Move, 2> directions = {move, move};
  std::reverse(directions[1].begin(), directions[1].end());
  for (const chain::Move& direction : directions) visit(direction);

  chain::Bitboard ends = chain::Bitboard::of(move.front()) | chain::Bitboard::of(move.back());
  for (const chain::Move& direction : directions) {
    for (int end = 1; end + 1 < direction.size(); ++end) {
      if (!chain::touches(direction[end - 1], direction.back()) || ends.has(direction[end])) continue;
      ends |= chain::Bitboard::of(direction[end]);
      chain::Move turned = direction;
      std::reverse(turned.begin() + end, turned.end());
      visit(turned);
    }
  }
}

}  // namespace chainfall::bots
