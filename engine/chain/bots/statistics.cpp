#include "chain/bots/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace chainfall::chain {
namespace {

// The moves left, `fewest` or more, that the share of the wins nearest to one in `oneIn` would keep.
// It is never more than some game did keep.
int starThreshold(const Tally& tally, int moves, Count wins, int oneIn, int fewest) {
  int best = -1;
  Count bestGap = 0;
  Count earning = 0;
  for (int used = 1; used <= moves; ++used) {
    earning += tally.winsByMoves[used];
    const Count gap = std::abs(earning * oneIn - wins);
    if (earning == 0 || (best >= 0 && (gap >= bestGap || moves - used < fewest))) continue;
    best = moves - used;
    bestGap = gap;
  }
  return std::max(best, 0);
}

}  // namespace

double shareOf(Count part, Count whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

Interval wilsonInterval(Count wins, Count games) {
  if (games == 0) return {};
  constexpr double kZ = 1.959963984540054;
  const auto n = static_cast<double>(games);
  const double rate = shareOf(wins, games);
  const double centre = rate + kZ * kZ / (2 * n);
  const double margin = kZ * std::sqrt(rate * (1 - rate) / n + kZ * kZ / (4 * n * n));
  const double scale = 1 + kZ * kZ / n;
  return {wins == 0 ? 0 : (centre - margin) / scale, wins == games ? 1 : (centre + margin) / scale};
}

std::vector<double> winRateCurve(const Tally& tally) {
  std::vector<double> curve;
  Count wins = 0;
  for (int moves = 1; moves <= tally.horizon; ++moves) {
    wins += tally.winsByMoves[moves];
    curve.push_back(shareOf(wins, tally.games));
  }
  return curve;
}

double meanMoves(const Tally& tally) {
  Count saved = 0;
  for (int moves = 1; moves <= tally.horizon; ++moves) saved += tally.winsByMoves[moves] * (tally.horizon - moves);
  return shareOf(tally.games * tally.horizon - saved, tally.games);
}

Advice adviceFor(const Tally& tally, int moves) {
  const Count wins = std::accumulate(tally.winsByMoves.begin(), tally.winsByMoves.begin() + moves + 1, Count{0});
  const int two = starThreshold(tally, moves, wins, 2, 1);
  return {moves, shareOf(wins, tally.games), {two, starThreshold(tally, moves, wins, 5, two + 1)}};
}

std::optional<Advice> advise(const Tally& tally, int winsPerThousand) {
  Count wins = 0;
  for (int moves = 1; moves <= tally.horizon; ++moves) {
    wins += tally.winsByMoves[moves];
    if (wins > 0 && wins * 1000 >= tally.games * winsPerThousand) return adviceFor(tally, moves);
  }
  return std::nullopt;
}

}  // namespace chainfall::chain
