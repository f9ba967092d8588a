#include "chain/design/prober.h"

#include <algorithm>
#include <cstdlib>

#include "chain/design/assessment.h"

namespace chainfall::chain {
namespace {

constexpr int kFirstProbeGames = 48;
// A standard error of under two points.
constexpr int kRungGames = 768;
constexpr int kNearEnoughRung = 12;
// An end of the ladder that gains less than this over its start is not worth its edits.
constexpr int kLeastGain = 15;
// This near to winning or losing every game, a gain cannot show.
constexpr int kSaturated = 60;

}  // namespace

Prober::Record& Prober::recordOf(Level level, int horizon, bool orLonger) {
  level.stars = {};
  for (Record& record : records_) {
    level.moves = record.series.level.moves;
    if ((orLonger ? level.moves >= horizon : level.moves == horizon) && level == record.series.level) return record;
  }
  level.moves = horizon;
  return records_.emplace_back(Record{.series = {level, bot_, seed_}});
}

Work<Tally> Prober::curve(Level level, int horizon, int games) {
  Record& record = recordOf(level, horizon);
  const int played = static_cast<int>(record.tally.games);
  const Tally more = co_await playSeries(record.series, played, games - played);
  record.tally += more;
  co_return record.tally;
}

Work<int> Prober::gap(Level level, int mostGames, int within) {
  const Tally& tally = recordOf(level, level.moves).tally;
  const Count likely = std::clamp(target_, 100, 900);
  while (true) {
    const int gap = perThousand(winsWithin(tally, level.moves), tally.games) - target_;
    const Count beyond = std::max(std::abs(gap) - within, 0);
    if (tally.games >= mostGames || beyond * beyond * tally.games > 5 * likely * (1000 - likely)) co_return gap;
    const int games = std::clamp(static_cast<int>(tally.games) * 2, kFirstProbeGames, mostGames);
    co_await curve(level, level.moves, games);
  }
}

Work<unsigned> Prober::starvedGoals(Level level, GoalFloors floors) {
  constexpr Count kTelling = 30;
  if (floors == GoalFloors{}) co_return 0;
  // Only games that end at the level's own limit tell what its losses are due to.
  Record& record = recordOf(level, level.moves, false);
  const Tally& tally = record.tally;
  for (int games = 2 * kFirstProbeGames;; games *= 2) {
    const int played = static_cast<int>(tally.games);
    const Tally more = co_await playSeries(record.series, played, games - played);
    record.tally += more;
    unsigned starved = 0;
    bool isClear = true;
    for (int goal = 0; goal < level.goals.size(); ++goal) {
      const Count spare = partOf(tally, goal, std::max(kTelling, tally.games / 20)) - floors[goal];
      if (spare < 0) starved |= 1U << goal;
      isClear = isClear && spare * spare * tally.games >= Count{8} * floors[goal] * (1000 - floors[goal]);
    }
    if (isClear || tally.games >= kRungGames) co_return starved;
  }
}

Work<Level> Prober::climb(const std::vector<Level>& ladder, Climb way) {
  const int last = static_cast<int>(ladder.size()) - 1;
  if (last == 0) co_return ladder[0];
  const int firstGap = co_await gap(ladder[0], kRungGames);
  const unsigned starvedBefore = co_await starvedGoals(ladder[0], way.floors);
  // The climb ends beyond `low`, and before `high` once a rung has gone too far. Until then the strides grow.
  int low = 0;
  int lowGap = firstGap;
  int high = last + 1;
  std::optional<int> highGap;
  while (high - low > 1) {
    const int rung = high > last ? std::min(3 * low + 1 + std::abs(firstGap) / 100, last) : (low + high) / 2;
    const unsigned starved = co_await starvedGoals(ladder[rung], way.floors);
    if ((starved & ~starvedBefore) != 0) {
      high = rung;
      highGap.reset();
      continue;
    }
    const int found = co_await gap(ladder[rung], kRungGames);
    if (std::abs(found) <= kNearEnoughRung) co_return ladder[rung];
    if ((found > 0) != (firstGap > 0)) {
      high = rung;
      highGap = found;
    } else {
      low = rung;
      lowGap = found;
    }
  }
  if (highGap) {
    const bool leans = way.leansHard && std::min(std::abs(*highGap), std::abs(lowGap)) > 2 * kNearEnoughRung;
    co_return ladder[(leans ? *highGap < 0 : std::abs(*highGap) < std::abs(lowGap)) ? high : low];
  }
  const int firstRate = target_ + firstGap;
  const bool isSaturated = firstRate < kSaturated || firstRate > 1000 - kSaturated;
  co_return ladder[(isSaturated && way.persists) || std::abs(firstGap) - std::abs(lowGap) >= kLeastGain ? low : 0];
}

}  // namespace chainfall::chain
