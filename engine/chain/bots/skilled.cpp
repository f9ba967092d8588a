#include "chain/bots/skilled.h"

#include <algorithm>

#include "chain/bots/endings.h"
#include "chain/bots/search.h"

namespace chainfall::chain {

namespace {

Move withRewardPlaced(const Move& move, const Appraisal& appraisal) {
  const Bitboard cells = cellsOf(move);
  const Sign reward = appraisal.rewardFor(cells);
  if (reward == Sign::Empty) return move;
  Choice best;
  const auto worthOn = [&](Cell last) { return appraisal.ofPlace(reward, cells, last); };
  const auto isBetter = [&](Cell last) { return worthOn(last) > best.worth; };
  forEachEnding(appraisal.board(), move, isBetter, [&](const Move& ending) {
    best = {ending, worthOn(ending.back())};
  });
  return best.move;
}

}  // namespace

Move skilledMove(const Game& game, Random& random, Unseen unseen) {
  const Appraisal appraisal(game, unseen);
  Choice best = bestChain(appraisal, random);
  if (random.below(2) == 0) std::reverse(best.move.begin(), best.move.end());
  return appraisal.hasTargets() ? withRewardPlaced(best.move, appraisal) : best.move;
}

}  // namespace chainfall::chain
