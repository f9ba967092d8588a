#include "chain/design/assessment.h"

#include <algorithm>

#include "chain/bots/statistics.h"

namespace chainfall::chain {

int partOf(const Tally& tally, int goal, Count fewest) {
  const auto share = [&](Count part, Count whole) {
    return whole < fewest ? 0 : static_cast<int>(1000 * part / whole);
  };
  return std::max(share(tally.goalFailures[goal], tally.losses()), share(tally.goalsMetLast[goal], tally.wins));
}

std::vector<int> idleGoals(const Level& level, const Tally& tally) {
  // Fewer games than this cannot show a share so small.
  constexpr Count kFewest = 100;
  std::vector<int> idle;
  if (level.goals.size() < 2 || tally.games < 2 * kFewest) return idle;
  for (int goal = 0; goal < level.goals.size(); ++goal) {
    if (partOf(tally, goal, kFewest) < kIdlePart) idle.push_back(goal);
  }
  return idle;
}

int movesNeeded(const Tally& tally, int target) {
  Count wins = 0;
  for (int moves = 1; moves <= tally.horizon; ++moves) {
    wins += tally.winsByMoves[moves];
    if (wins > 0 && 1000 * wins >= tally.games * target) return moves;
  }
  return 0;
}

std::array<Count, 3> starCounts(const Level& level, const Tally& tally) {
  std::array<Count, 3> counts{};
  for (int used = 1; used <= level.moves; ++used)
    counts[level.starsFor(level.moves - used) - 1] += tally.winsByMoves[used];
  return counts;
}

std::array<int, 2> fittedStars(const Level& level, const Tally& tally) {
  if (tally.wins > 0) return adviceFor(tally, level.moves).stars;
  return {std::min(level.stars[0], level.moves - 1), std::min(level.stars[1], level.moves - 1)};
}

}  // namespace chainfall::chain
