#include "chain/bots/expert.h"

#include <algorithm>

#include "chain/bots/endings.h"
#include "chain/bots/groups.h"
#include "chain/bots/joins.h"
#include "chain/bots/rings.h"
#include "chain/bots/search.h"

namespace chainfall::chain {

namespace {

constexpr int kExpertStepsPerGroup = 120;
constexpr int kMostChains = 9;
constexpr int kMostPlans = 14;
// The next move is less sure than this one.
constexpr int kNextMovePercent = 85;
constexpr Worth kWinNextWorth = 6 * kMoveWorth;

// The best chains met so far, best first.
class Shortlist {
 public:
  void offer(const Choice& choice) {
    const auto same = [&](const Choice& other) {
      return other.worth == choice.worth && cellsOf(other.move) == cellsOf(choice.move);
    };
    if (std::any_of(chains_.begin(), chains_.end(), same)) return;
    chains_.push(choice);
    for (int index = chains_.size() - 1; index > 0 && chains_[index - 1].worth < choice.worth; --index) {
      std::swap(chains_[index - 1], chains_[index]);
    }
    if (chains_.full()) chains_.pop();
  }

  const auto& chains() const { return chains_; }

 private:
  FixedList<Choice, kMostChains + 1> chains_;
};

Shortlist shortlistFor(const Appraisal& appraisal) {
  const Board& board = appraisal.board();
  Shortlist shortlist;
  const auto search = [&](Bitboard group) {
    shortlist.offer(bestChainIn(group, appraisal, kExpertStepsPerGroup));
    if (!appraisal.seeksRings()) return;
    if (const Choice ring = bestRingIn(group, appraisal); !ring.move.empty()) shortlist.offer(ring);
  };
  forEachGroup(board, board.bonuses(), search);
  for (const Cell joiner : likeliestJoiners(appraisal)) {
    if (const Choice join = chainThroughJoiner(joiner, appraisal); !join.move.empty()) shortlist.offer(join);
  }
  if (shortlist.chains().empty()) shortlist.offer(lastResort(appraisal));
  if (board.bonuses().none()) return shortlist;

  // Chains that spare the bonuses beside them, and bonuses fired alone.
  const Bitboard besideBonus = board.bonuses().grown();
  forEachGroup(board, {}, [&](Bitboard group) {
    if ((group & besideBonus).any()) search(group);
  });
  for (const Cell bonus : board.bonuses()) search(Bitboard::of(bonus));
  return shortlist;
}

using Plans = FixedList<Choice, kMostPlans>;

// A chain that earns a bonus is tried with several endings, and the best two chains with the most.
Plans plansFor(const Appraisal& appraisal) {
  const Shortlist shortlist = shortlistFor(appraisal);
  Plans plans;
  for (int rank = 0; rank < shortlist.chains().size(); ++rank) {
    const Choice& choice = shortlist.chains()[rank];
    int endings = 1;
    if (appraisal.rewardFor(cellsOf(choice.move)) != Sign::Empty) {
      endings = rank < 2 ? 4 : 2;
    }
    const auto hasRoom = [&](Cell /*last*/) { return endings > 0 && !plans.full(); };
    forEachEnding(appraisal.board(), choice.move, hasRoom, [&](const Move& ending) {
      plans.push({ending, choice.worth});
      --endings;
    });
  }
  return plans;
}

Worth worthOfNextMove(const Game& game, const Move& move, Random future) {
  Game next = game.withRandom(future);
  next.playLegal(move);
  if (next.status() != Status::Playing) return next.status() == Status::Won ? kWinWorth : kNoWorth;
  const Worth worth = bestChain(Appraisal(next), future).worth;
  return winsAt(worth) ? kWinNextWorth : worth / 100 * kNextMovePercent;
}

}  // namespace

std::vector<Move> likelyMoves(const Game& game) {
  std::vector<Move> moves;
  for (const Choice& plan : plansFor(Appraisal(game))) moves.push_back(plan.move);
  return moves;
}

Move expertMove(const Game& game, Random& random) {
  Plans plans = plansFor(Appraisal(game));
  if (winsAt(plans.front().worth)) return plans.front().move;
  for (Choice& plan : plans) plan.worth += whimFor(plan.worth, random.next());

  // Neither the true random state nor the move limit reaches the look-ahead.
  const Game imagined = game.withRandom({}).withMovesLeft(kMaxMoves);
  // Each round tries every plan on the same futures, one more than the round before, and drops the worse half.
  std::array<std::int64_t, kMostPlans> totals{};
  FixedList<int, kMostPlans> left;
  for (int plan = 0; plan < plans.size(); ++plan) left.push(plan);
  for (int futures = 1; left.size() > 1; ++futures) {
    for (int tried = 0; tried < futures; ++tried) {
      const Random future(random.next(), Stream::Bots);
      for (const int plan : left) {
        totals[plan] += plans[plan].worth + worthOfNextMove(imagined, plans[plan].move, future);
      }
    }
    // A total order, because standard libraries differ in how they sort equals.
    std::sort(left.begin(), left.end(),
              [&](int a, int b) { return totals[a] != totals[b] ? totals[a] > totals[b] : a < b; });
    for (const int kept = left.size() / 2; left.size() > kept;) left.pop();
  }
  return plans[left.front()].move;
}

}  // namespace chainfall::chain
