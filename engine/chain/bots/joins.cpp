#include "chain/bots/joins.h"

#include "chain/bots/groups.h"

namespace chainfall::chain {
namespace {

// Each costs about as much as the rest of a move's search.
constexpr int kMostJoinersTried = 2;

// The group beside the chain's last cell that would add most to it, or none.
Bitboard bestGroupAfter(const Move& chain, const Appraisal& appraisal) {
  const Board& board = appraisal.board();
  const Bitboard used = cellsOf(chain);
  Bitboard best;
  Worth most = kNoWorth;
  for (Bitboard starts = (kAround[chain.back()] & board.tokens()) - used; starts.any();) {
    const Cell start = starts.first();
    const Bitboard group = groupAt(start, (board.cellsOf(board.at(start)) | board.bonuses()) - used);
    starts -= group;
    if (best.none() && starts.none()) return group;
    if (const Worth worth = appraisal.ofChain(used | group); worth > most) {
      most = worth;
      best = group;
    }
  }
  return best;
}

// The chain ends on a prism.
void addGroups(Move& chain, const Appraisal& appraisal) {
  for (bool isFirst = true;; isFirst = false) {
    const Bitboard group = bestGroupAfter(chain, appraisal);
    if (group.none()) {
      if (!isFirst) chain.pop();
      return;
    }
    chain = continued(chain, group, appraisal);
    const Bitboard next = (kAround[chain.back()] & appraisal.joiners()) - cellsOf(chain);
    if (next.none()) return;
    chain.push(next.first());
  }
}

}  // namespace

Bitboard likeliestJoiners(const Appraisal& appraisal) {
  Bitboard joiners = appraisal.joiners();
  if (joiners.count() <= kMostJoinersTried) return joiners;
  Bitboard middles;
  for (int color = 0; color < kColorCount; ++color)
    middles |= middlesOfThree(appraisal.board().cellsOf(static_cast<Color>(color)));
  const Bitboard wanted = appraisal.wantedTokens();
  Bitboard chosen;
  while (chosen.count() < kMostJoinersTried) {
    unsigned best = 0;
    for (const Cell cell : joiners - chosen) {
      const int promise = (kAround[cell] & middles).count() + (kBombAreas[cell] & middles).count() +
                          2 * (kAround[cell] & wanted).count();
      best = std::max(best, static_cast<unsigned>(promise << 8 | cell));
    }
    chosen |= Bitboard::of(static_cast<Cell>(best & 255));
  }
  return chosen;
}

Choice chainThroughJoiner(Cell joiner, const Appraisal& appraisal) {
  Move chain{joiner};
  addGroups(chain, appraisal);
  std::reverse(chain.begin(), chain.end());
  addGroups(chain, appraisal);
  if (chain.size() < kMinLinks) return {};
  return {chain, appraisal.ofChain(cellsOf(chain))};
}

Choice lastResort(const Appraisal& appraisal) {
  const Move move = anyLegalMove(appraisal.board());
  return {move, appraisal.ofChain(cellsOf(move))};
}

}  // namespace chainfall::chain
