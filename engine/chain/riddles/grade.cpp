#include "chain/riddles/grade.h"

#include <algorithm>
#include <cmath>

#include "chain/bots/simulator.h"
#include "chain/riddles/ideas.h"

namespace chainfall::chain {
namespace {

constexpr std::uint32_t kGamesForGrade = 50;  // for each of the two bots
constexpr int kSurprisePerGrade = 4;

int temptingAmong(const std::vector<Stroke>& moves, const Level& riddle, const Solution& solution) {
  const Position start = openingOf(riddle);
  const auto keyAfter = [&](const Stroke& stroke) { return keyOf(riddle, afterStroke(riddle, start, stroke)); };
  std::vector<PositionKey> winning;
  for (const Opening& opening : solution.openings) winning.push_back(keyAfter(opening.line.front()));
  std::ranges::sort(winning);
  return static_cast<int>(std::ranges::count_if(moves, [&](const Stroke& stroke) {
    return !std::ranges::binary_search(winning, keyAfter(stroke)) && !isExtensible(start.board, stroke.cells);
  }));
}

}  // namespace

std::optional<RiddleGrade> gradeOf(const Level& riddle, const Solution& solution) {
  Level tight = riddle;
  tight.moves = solution.shortest().value_or(riddle.moves);
  RiddleGrade grade;
  Effort effort(kUsualEffort / 5);
  double odds = 1;
  Position position = openingOf(tight);
  for (const Stroke& stroke : solution.openings.front().line) {
    const bool isFirst = position.movesLeft == tight.moves;
    const std::vector<Stroke> moves = differentMoves(tight, position, effort);
    const std::size_t winning = isFirst ? solution.openings.size() : solve(tight, position).openings.size();
    if (effort.ranOut() || winning == 0) return std::nullopt;
    if (isFirst) {
      grade.choices = static_cast<int>(moves.size());
      grade.tempting = temptingAmong(moves, tight, solution);
    }
    odds *= static_cast<double>(moves.size()) / static_cast<double>(winning);
    position = afterStroke(tight, position, stroke);
  }
  grade.surprise = std::ilogb(odds);
  for (const Bot bot : {Bot::Casual, Bot::Skilled}) {
    grade.botPercent += static_cast<int>(simulate({.level = tight, .bot = bot}, 0, kGamesForGrade).wins);
  }

  // Tempting moves add up to a grade, and bots that always win take one away.
  const int points =
      grade.surprise + std::min(grade.tempting / 3, kSurprisePerGrade) - grade.botPercent * kSurprisePerGrade / 100;
  grade.grade =
      std::clamp(points / kSurprisePerGrade + (points % kSurprisePerGrade > 1 ? 1 : 0), 1, kHighestRiddleGrade);
  return grade;
}

}  // namespace chainfall::chain
