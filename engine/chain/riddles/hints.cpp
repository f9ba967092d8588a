#include "chain/riddles/hints.h"

namespace chainfall::chain {

RiddleHint riddleHint(const Level& riddle, std::span<const Move> played, std::int64_t effort) {
  std::vector<Position> points = {openingOf(riddle)};
  for (const Move& move : played) points.push_back(afterStroke(riddle, points.back(), {cellsOf(move), move.back()}));

  for (int after = static_cast<int>(played.size()); after >= 0; --after) {
    const Position& point = points[after];
    if (point.status == Status::Won) return {true, after};
    const Solution solution = solve(riddle, point, {.effort = effort, .enoughOpenings = 1});
    if (!solution.proved) return {};
    if (solution.shortest()) return {true, after, movesOf(riddle, point, solution.openings.front().line)};
  }
  return {.proved = true};
}

}  // namespace chainfall::chain
