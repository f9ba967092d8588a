#pragma once

#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "chain/game.h"
#include "chain/notation.h"

namespace chainfall::chain {

inline void PrintTo(const Board& board, std::ostream* out) {
  for (const std::string& row : boardRows(board)) *out << '\n' << row;
}

inline Board drawn(const std::vector<std::string>& rows) { return boardFromRows(rows).value(); }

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
