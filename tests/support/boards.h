#pragma once

#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "chain/rules/game.h"
#include "chain/rules/notation.h"

namespace chainfall::chain {

inline void PrintTo(const Board& board, std::ostream* out) {
  const std::vector<std::string> rows = boardRows(board);
  const std::vector<std::string> ground = groundRows(board);
  for (int row = 0; row < board.rows(); ++row) *out << '\n' << rows[row] << "  " << ground[row];
}

inline Board drawn(const std::vector<std::string>& rows, const std::vector<std::string>& ground = {}) {
  return boardFromRows(rows, ground).value();
}

inline Cell at(const std::string& name) { return cellNamed(name).value(); }

inline Move chainOf(const std::string& text) {
  Move move;
  std::istringstream names(text);
  for (std::string name; std::getline(names, name, '-');) move.push(at(name));
  return move;
}

// By default, a level that no short test can win.
inline Level levelOf(const std::vector<std::string>& rows, int moves = 20,
                     const FixedList<Goal, kMaxGoals>& goals = {Goal::score(9'999'999)}) {
  return {.board = drawn(rows), .moves = moves, .goals = goals};
}

// Any size, any colours, and anything from no walls to mostly walls.
inline Level randomLevel(Random& random) {
  Level level{.board = Board(kMinSide + random.below(5), kMinSide + random.below(9)),
              .moves = 12,
              .goals = {Goal::score(9'999'999)}};
  random.shuffle(level.colors);
  for (int extra = random.below(4); extra > 0; --extra) level.colors.pop();
  const std::string others = "-*sSiIiI##";
  const int density = random.below(60);
  for (const Cell cell : level.board.empties()) {
    level.board.put(cell, random.below(100) < density ? signOf(others[random.below(10)]).value() : Sign::RandomToken);
  }
  return level;
}

// The same, with any of the signs and grounds of format 2, and any rewards.
inline Level randomLevelWithElements(Random& random) {
  Level level = randomLevel(random);
  Board& board = level.board;
  const int pieces = random.below(30);
  const int grounds = random.below(50);
  for (const Cell cell : Bitboard::all() - board.cellsOf(Sign::NoCell)) {
    const SignKind& kind = kSigns[random.below(kSignCount)];
    const bool fits = kind.role != Role::Nothing && (kind.role != Role::Cargo || !exitsOf(board).has(cell));
    if (random.below(100) < (kind.version == 2 ? 3 * pieces : 0) && fits) board.put(cell, kind.sign);
    const Ground ground = kGrounds[random.below(kGroundCount)].ground;
    if (random.below(100) < grounds && kindOf(ground).version <= 2 && allows(ground, board.at(cell)))
      board.put(cell, ground);
  }
  level.earns = {};
  std::array thresholds = {4, 5, 6, 7, 8, 0, 0, 0};
  random.shuffle(thresholds);
  std::size_t next = 0;
  for (const SignKind& kind : kSigns) {
    if (isReward(kind.sign) && kind.version <= 2) level.earns = level.earns.with(kind.sign, thresholds.at(next++));
  }
  return level;
}

inline void addCurrents(Board& board, Random& random) {
  for (int runs = random.below(4); runs > 0; --runs) {
    const int first = random.below(board.columns() - 1);
    const int length = 2 + random.below(board.columns() - first - 1);
    const Bitboard run = Bitboard::ofRow(random.below(board.rows()), ((1U << length) - 1) << first);
    if ((run & (board.walls() | board.currents())).none())
      board.put(run, random.below(2) == 0 ? Ground::CurrentLeft : Ground::CurrentRight);
  }
}

// The same, with any of what format 3 adds, but never a riddle.
inline Level randomLevelWithPowers(Random& random) {
  Level level = randomLevelWithElements(random);
  Board& board = level.board;
  for (const Cell cell : board.cellsOf(Sign::RandomToken) - board.caged()) {
    if (random.below(25) == 0) board.put(cell, Sign::Nova);
  }
  addCurrents(board, random);
  level.combos = random.below(3) > 0;
  if (random.below(3) == 0) level.earns = level.earns.with(Sign::Nova, 9);
  if (random.below(3) > 0) level.earns = level.earns.withRing(signOf("o*|+"[random.below(4)]).value());
  for (int& weight : level.weights) weight = random.below(4) == 0 ? 1 + random.below(300) : kUsualWeight;
  if (random.below(2) == 0) {
    level.foe =
        Foe{1 + random.below(150), static_cast<Missile>(random.below(5)), 1 + random.below(5), 1 + random.below(3)};
    level.goals.push(Goal::about("foe"));
  }
  return level;
}

// Such a level as it was dealt, with nothing to come.
inline Level randomRiddle(Random& random) {
  Level level = randomLevelWithPowers(random);
  level.foe.reset();
  level.goals = {Goal::about("token")};
  level.board = Game(level, random.next()).board();
  level.board.put(level.board.spreaders(), Sign::Ice1);
  level.weights = kEvenWeights;
  level.refill = false;
  return level;
}

// Adds some of the goals that the board allows.
inline void addClearingGoals(Level& level, Random& random) {
  for (const Subject& subject : kSubjects) {
    const bool fits = kindOf(subject.type).takesCount && level.board.cellsOf(subject.element).any();
    if (fits && !level.goals.full() && random.below(2) == 0) level.goals.push(Goal::about(subject.name));
  }
}

// A random walk that is a legal move. The board must have one.
inline Move randomMove(const Board& board, Random& random) {
  while (true) {
    Move move{cellAt(random.below(board.columns()), random.below(board.rows()))};
    for (int tries = random.below(60); tries > 0; --tries) {
      const int column = columnOf(move.back()) + random.below(3) - 1;
      const int row = rowOf(move.back()) + random.below(3) - 1;
      if (column < 0 || row < 0) continue;
      move.push(cellAt(column, row));
      const Fault fault = judge(board, move).fault;
      if (fault != Fault::None && fault != Fault::TooShort) move.pop();
    }
    if (judge(board, move).legal()) return move;
  }
}

}  // namespace chainfall::chain
