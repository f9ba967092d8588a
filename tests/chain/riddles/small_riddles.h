#pragma once

#include "chain/riddles/last_move.h"
#include "chain/rules/fall.h"
#include "support/boards.h"

namespace chainfall::chain {

inline Level riddleOf(const std::vector<std::string>& rows, int moves,
                      const FixedList<Goal, kMaxGoals>& goals = {kSweep}) {
  return {.board = drawn(rows), .moves = moves, .refill = false, .goals = goals};
}

inline void addRandomGoals(Level& level, Random& random) {
  for (const Subject& subject : kSubjects) {
    const int placed = level.board.cellsOf(subject.element).count();
    if (level.goals.full() || random.below(subject.type == GoalType::Collect ? 8 : 3) > 0) continue;
    if (subject.type == GoalType::Score) level.goals.push(Goal::score(100 + 10 * random.below(60)));
    if (placed == 0) continue;
    const bool counted = subject.type == GoalType::Collect || (kindOf(subject.type).takesCount && random.below(2) == 0);
    level.goals.push(Goal::about(subject.name, counted ? 1 + random.below(placed) : 0));
  }
}

// About `cells` cells in any shape and place, with any rewards. A plain one has only what the solver's counting of
// columns applies to, and the others have every element and goal.
inline Level smallRiddle(Random& random, int moves, int cells, bool isPlain) {
  const int columns = kMinSide + random.below(5);
  const int rows = std::max(kMinSide, (cells + columns - 1) / columns);
  // Some lie across the two words of a bitboard.
  const int above = random.below(4) == 0 ? kMaxRows - rows - random.below(2) : 0;
  Level level{.board = Board(columns, above + rows), .moves = moves, .refill = false, .combos = random.below(2) == 0};
  Board& board = level.board;
  random.shuffle(level.colors);
  for (int extra = random.below(3); extra > 0; --extra) level.colors.pop();
  const std::string others = isPlain ? "-|*sSiI#a" : "-|*o++sSiI#aa";
  const int oddness = random.below(isPlain ? 100 / moves : 130 / moves - 20);
  const int groundedness = random.below(3) == 0 ? 30 : 0;
  for (const Cell cell : board.empties()) {
    if (rowOf(cell) < above || random.below(columns * rows) >= cells) continue;
    // Each bonus or prism multiplies the plain search's paths.
    const bool isOdd = random.below(100) < oddness && (board.bonuses() | board.joiners()).count() < 7 - moves;
    board.put(cell, isOdd ? signOf(others[random.below(static_cast<int>(others.size()))]).value()
                          : randomToken(level.colors, random));
  }
  drop(board);
  for (const Cell cell : board.linkable() | board.obstacles()) {
    const Ground ground = groundOf("mMc"[random.below(3)]).value();
    if (random.below(100) < groundedness && allows(ground, board.at(cell))) board.put(cell, ground);
  }
  if (!isPlain && random.below(3) == 0) addCurrents(board, random);

  std::array thresholds = {4, 5, 6, 7, 0, 0, 0};
  random.shuffle(thresholds);
  level.earns = {};
  std::size_t next = 0;
  for (const char letter : std::string(isPlain ? "-|*" : "-|*o+"))
    level.earns = level.earns.with(signOf(letter).value(), thresholds.at(next++));
  if (!isPlain && random.below(2) == 0) level.earns = level.earns.withRing(signOf("-*o+"[random.below(4)]).value());
  if (!isPlain && random.below(4) > 0) addRandomGoals(level, random);
  if (level.goals.empty()) level.goals.push(kSweep);
  return level;
}

}  // namespace chainfall::chain
