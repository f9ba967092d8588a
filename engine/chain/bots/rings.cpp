#include "chain/bots/rings.h"

#include "chain/bots/groups.h"

namespace chainfall::chain {
namespace {

constexpr int kMostRingsTried = 2;

// The places of `among` that side steps lead to from its first.
Bitboard firstPocketOf(Bitboard among) {
  Bitboard pocket = Bitboard::of(among.first());
  for (Bitboard larger; (larger = (pocket | pocket.sides()) & among) != pocket;) pocket = larger;
  return pocket;
}

// A chain through all the cells beside a pocket, or an empty one if none is found.
Move rimOf(Bitboard pocket, const Appraisal& appraisal) {
  // Most pockets are one cell, and the way round that needs no search.
  if (const Cell cell = pocket.first(); pocket.count() == 1)
    return {cell - kStride, cell - 1, cell + kStride, cell + 1};
  const Bitboard rim = pocket.sides() - pocket;
  const Move chain = bestChainIn(rim, appraisal, 3 * rim.count()).move;
  return chain.size() == rim.count() ? chain : Move();
}

Choice ringAround(Bitboard pocket, Bitboard group, const Appraisal& appraisal) {
  Move chain = rimOf(pocket, appraisal);
  if (chain.empty()) return {};
  for (int end = 0; end < 2; ++end) {
    const Bitboard rest = group - pocket - cellsOf(chain);
    if ((kAround[chain.back()] & rest).any()) chain = continued(chain, rest, appraisal);
    std::reverse(chain.begin(), chain.end());
  }
  takeDetours(chain, group - pocket - cellsOf(chain));
  return {chain, appraisal.ofChain(cellsOf(chain))};
}

}  // namespace

Choice bestRingIn(Bitboard group, const Appraisal& appraisal) {
  Bitboard enclosed = enclosedBy(group);
  // A ring may also go round a token of its own colour.
  Bitboard middles = group & group.left() & group.right() & group.up() & group.down();
  Choice best;
  for (int tried = 0; tried < kMostRingsTried && (enclosed | middles).any(); ++tried) {
    const Bitboard pocket = enclosed.any() ? firstPocketOf(enclosed) : Bitboard::of(middles.first());
    enclosed -= pocket;
    middles -= pocket;
    if (const Choice ring = ringAround(pocket, group, appraisal); ring.worth > best.worth) best = ring;
  }
  return best;
}

}  // namespace chainfall::chain
