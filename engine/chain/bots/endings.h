#pragma once

#include <algorithm>

#include "chain/rules/move.h"

namespace chainfall::chain {

// Visits the chain in orders that end on different cells, and so leave its reward in different places: as it is,
// reversed, and with its tail turned round wherever an end touches an earlier cell. Making an order is the costly part,
// so `isWanted` is first asked about its last cell.
template <class IsWanted, class Visit>
void forEachEnding(const Board& board, const Move& move, IsWanted isWanted, Visit visit) {
  std::array<Move, 2> directions = {move, move};
  std::reverse(directions[1].begin(), directions[1].end());
  for (const Move& direction : directions) {
    if (isWanted(direction.back())) visit(direction);
  }

  Bitboard ends = Bitboard::of(move.front()) | Bitboard::of(move.back());
  for (const Move& direction : directions) {
    for (int end = 1; end + 1 < direction.size(); ++end) {
      if (!touches(direction[end - 1], direction.back()) || ends.has(direction[end])) continue;
      ends |= Bitboard::of(direction[end]);
      if (!isWanted(direction[end])) continue;
      Move turned = direction;
      std::reverse(turned.begin() + end, turned.end());
      // Turning a stretch with a prism in it may bring two colours together.
      if (board.joiners().none() || judge(board, turned).legal()) visit(turned);
    }
  }
}

}  // namespace chainfall::chain
