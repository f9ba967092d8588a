#include "chain/riddles/repairs.h"

#include "chain/rules/prospects.h"

namespace chainfall::chain {
namespace {

constexpr std::int64_t kEffortForRepair = kUsualEffort / 25;

}  // namespace

Level changed(Level riddle, const CellChange& change) {
  riddle.board.put(change.cell, change.sign);
  return riddle;
}

std::vector<CellChange> cellChangesFor(const Level& riddle) {
  const Board& board = riddle.board;
  // To take away an obstacle or an acorn that a goal is about would be to change the goal.
  Bitboard cells = board.linkable() | board.obstacles() | board.cargo();
  for (const Goal& goal : riddle.goals) cells -= cellsFor(goal, board) & (board.obstacles() | board.cargo());

  std::vector<CellChange> changes;
  const auto add = [&](Cell cell, Sign sign) {
    const bool fits = sign != board.at(cell) && allows(board.groundAt(cell), sign);
    if (fits && hanging(changed(riddle, {cell, sign}).board).none()) changes.push_back({cell, sign});
  };
  for (const Cell cell : cells) {
    for (const Color color : riddle.colors) add(cell, tokenOf(color));
  }
  for (const Cell cell : cells) add(cell, Sign::Rocket);
  return changes;
}

std::optional<Solution> tryRepair(const Level& riddle, std::optional<int> shortest, const CellChange& change) {
  Inquiry inquiry{.effort = kEffortForRepair};
  if (shortest) inquiry.enoughOpenings = 2;
  Solution solution = solve(changed(riddle, change), inquiry);
  const bool mends =
      shortest ? solution.openings.size() == 1 && solution.shortest() >= shortest : !solution.openings.empty();
  return mends ? std::optional(std::move(solution)) : std::nullopt;
}

}  // namespace chainfall::chain
