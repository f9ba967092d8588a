#include "chain/design/tuning_search.h"

#include <algorithm>
#include <cstdlib>

#include "chain/design/assessment.h"

namespace chainfall::chain {
namespace {

// The search ends within two points, on games whose standard error is about one.
constexpr int kAim = 20;
constexpr int kSettlingGames = 2000;
// A goal keeps this part in the search, so that chance does not leave it idle in the check.
constexpr int kSafePart = 3 * kIdlePart / 2;

class TuningSearch {
 public:
  TuningSearch(const Series& series, const TuningBrief& brief)
      : brief_(brief),
        level_(series.level),
        nearest_{series.level, 2000},
        prober_(series.bot, series.seed, brief.target) {}

  Work<Nearest> run() {
    constexpr int kPasses = 4;
    const int horizon = std::min(2 * level_.moves, kMaxMoves);
    if (!kept().moves) co_await prober_.curve(level_, horizon, kSettlingGames);
    co_await adopt(level_);
    co_await setMoves(horizon);
    // At first each goal keeps half of its part, so that the level keeps its balance if it can.
    for (int pass = 0; pass < kPasses && !isDone_; ++pass) {
      const Level before = level_;
      const bool isBalanced = pass < kPasses / 2;
      if (pass == 1) brief_.bounds.latitude = std::max(brief_.bounds.latitude, Latitude::Firm);
      if (pass > 0) co_await feedStarvedGoals();
      if (!isDone_) co_await turnDials({.floors = floors(isBalanced ? 2 : 1000), .persists = pass > 0});
      if (pass == 1) co_await setMoves(kMaxMoves);
      if (level_ == before && !isBalanced) break;
    }
    co_return nearest_;
  }

 private:
  using Ladder = std::vector<Level>;

  const Kept& kept() const { return brief_.kept; }
  const Level& original() const { return brief_.bounds.original; }

  GoalFloors floors(int divisor) const {
    GoalFloors floors{};
    for (int goal = 0; goal < kMaxGoals; ++goal) {
      const int part = brief_.parts[goal];
      floors[goal] = std::max(part / divisor, std::min(part, kSafePart));
    }
    return floors;
  }

  // The search goes on from this level.
  Work<bool> adopt(Level level) {
    level_ = level;
    gap_ = co_await prober_.gap(level_, kSettlingGames, kAim);
    // More changes have to earn their place, unless they end the search.
    if (std::abs(gap_) > kAim && std::abs(gap_) + kAim / 2 >= std::abs(nearest_.gap)) co_return false;
    const unsigned starved = co_await prober_.starvedGoals(level_, floors(1000));
    if (starved != 0 && level_ != original()) co_return false;
    nearest_ = {level_, gap_};
    isDone_ = std::abs(gap_) <= kAim;
    co_return true;
  }

  // Thinning a colour is the finest dial, and it only makes a level easier. So a coarse one had better overshoot.
  bool leansHard() const { return !kept().colors && colorLadder(original(), level_, Toward::Easier).size() > 1; }

  // Of the limits that are near enough, the one that changes least.
  Work<bool> setMoves(int horizon) {
    if (kept().moves || isDone_) co_return false;
    const Tally tally = co_await prober_.curve(level_, horizon, kSettlingGames / 4);
    const auto cost = [&](int moves) {
      const int gap = perThousand(winsWithin(tally, moves), tally.games) - brief_.target;
      const int miss = gap > kAim && leansHard() ? 3 * gap : std::abs(gap);
      return std::pair(std::max(miss, kAim / 2), std::abs(moves - level_.moves));
    };
    Level level = level_;
    for (int moves = kept().stars ? level.stars[1] + 1 : 1; moves <= horizon; ++moves) {
      if (cost(moves) < cost(level.moves)) level.moves = moves;
    }
    co_return co_await adopt(level);
  }

  Ladder amounts(GoalSet goals, Toward toward) const {
    return kept().goals ? Ladder{level_} : amountLadder(original(), level_, toward, goals);
  }
  Ladder cells(Element only, Toward toward) const {
    return kept().board ? Ladder{level_} : boardLadder(brief_.bounds, level_, toward, only);
  }
  // What gives one goal more to do, or less.
  Ladder workOf(int goal, Toward toward) const {
    Ladder ladder = amounts(1U << goal, toward);
    if (ladder.size() > 1 || level_.goals[goal].measure() != Measure::Gone) return ladder;
    return cells(level_.goals[goal].subject().element, toward);
  }

  enum Dial : std::uint8_t { Colors, Counts, AskedColors, EachGoal, Cells = EachGoal + kMaxGoals, Rewards, Dials };

  Ladder ladderOf(int dial, Toward toward) const {
    switch (dial) {
      case Colors: return kept().colors ? Ladder{level_} : colorLadder(original(), level_, toward);
      case Counts: return amounts(countedGoals(level_), toward);
      // Where a count may change, a rare colour would ask the same of the player less plainly.
      case AskedColors:
        return kept().colors || (!kept().goals && countedGoals(level_) != 0) ? Ladder{level_}
                                                                             : askedColorLadder(level_, toward);
      case Cells: return cells({}, toward);
      case Rewards: return kept().rewards ? Ladder{level_} : rewardLadder(brief_.bounds, level_, toward);
      default: return dial - EachGoal < level_.goals.size() ? workOf(dial - EachGoal, toward) : Ladder{level_};
    }
  }

  // A whole colour is plainer than a weight, if it happens to do.
  Work<bool> tryWholeColor() {
    const std::optional<Level> recolored = withColorChanged(level_, towardFor(gap_));
    if (kept().colors || !recolored || isDone_) co_return false;
    const int gap = co_await prober_.gap(*recolored, kSettlingGames, kAim);
    if (std::abs(gap) <= kAim) co_await adopt(*recolored);
    co_return isDone_;
  }

  // A dial that goes past the target is mended by the gentlest one again.
  Work<bool> turnDials(Climb way) {
    if (!way.persists) co_await tryWholeColor();
    for (int dial = 0, returns = 2; dial < Dials && std::abs(gap_) > kAim; ++dial) {
      const Toward toward = towardFor(gap_);
      const Ladder ladder = ladderOf(dial, toward);
      way.leansHard = dial != Colors && leansHard();
      const Level rung = co_await prober_.climb(ladder, way);
      if (rung == level_) continue;
      co_await adopt(rung);
      if (towardFor(gap_) != toward && dial != Colors && returns-- > 0) dial = -1;
    }
    co_return isDone_;
  }

  // A goal on the edge of idleness would bar every dial, so it gets more to do first.
  Work<bool> feedStarvedGoals() {
    GoalFloors fed = floors(1000);
    for (int& floor : fed) floor = floor > 0 ? 2 * kSafePart : 0;
    for (int goal = 0; goal < level_.goals.size(); ++goal) {
      const Ladder ladder = workOf(goal, Toward::Harder);
      for (std::size_t rung = 0; rung < ladder.size(); rung += 1 + rung / 2) {
        level_ = ladder[rung];
        const unsigned starved = co_await prober_.starvedGoals(level_, fed);
        if (!isAmong(goal, starved)) break;
      }
    }
    co_return co_await adopt(level_);
  }

  TuningBrief brief_;
  Level level_;
  int gap_ = 0;
  Nearest nearest_;
  bool isDone_ = false;
  Prober prober_;
};

}  // namespace

Work<Nearest> searchForRate(Series series, TuningBrief brief) {
  TuningSearch search(series, brief);
  co_return co_await search.run();
}

}  // namespace chainfall::chain
