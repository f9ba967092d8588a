#pragma once

#include <map>
#include <set>
#include <string>

#include "chain/rules/game.h"
#include "chain/rules/notation.h"

namespace chainfall::chain {

// The slow and plain way to solve a riddle: every path that the rules allow, played in a Game. It shares no code with
// the solver and makes no cut.
class PlainSearch {
 public:
  // The different games after one move, by what makes two moves the same.
  static std::map<std::string, Game> successorsOf(const Game& game) {
    std::map<std::string, Game> results;
    Drawn drawn;
    Move move;
    for (const Cell cell : game.board().linkable()) extend(game, move, cell, drawn, results);
    return results;
  }

  static std::string resultOf(const Game& game) {
    std::string text;
    for (const Cell cell : Board(game.board().columns(), game.board().rows()).empties()) {
      (text += letterOf(game.board().at(cell))) += letterOf(game.board().groundAt(cell));
    }
    for (const Goal& goal : game.level().goals) text += ' ' + std::to_string(game.progress(goal).left());
    return text;
  }

  // The fewest moves that win, or 0, and the results of the first moves that begin such a win.
  std::pair<int, std::set<std::string>> solve(const Game& game) {
    const std::map<std::string, Game> firsts = successorsOf(game);
    for (int moves = 1; moves <= game.movesLeft(); ++moves) {
      std::set<std::string> openings;
      for (const auto& [result, next] : firsts) {
        if (wins(result, next, moves - 1)) openings.insert(result);
      }
      if (!openings.empty()) return {moves, openings};
    }
    return {};
  }

 private:
  // A chain's cells, its last cell, and the colour that it goes on in: all that its future depends on.
  using Drawn = std::set<std::tuple<std::uint64_t, std::uint64_t, Cell, Sign>>;

  static Sign colorAtEndOf(const Board& board, const Move& move) {
    Sign color = Sign::Empty;
    for (const Cell cell : move) {
      if (!isBonus(board.at(cell))) color = board.at(cell);
    }
    return color;
  }

  static void extend(const Game& game, Move& move, Cell cell, Drawn& drawn, std::map<std::string, Game>& results) {
    move.push(cell);
    const Fault fault = game.judge(move).fault;
    const Bitboard cells = cellsOf(move);
    if ((fault == Fault::None || fault == Fault::TooShort) &&
        drawn.emplace(cells.low, cells.high, cell, colorAtEndOf(game.board(), move)).second) {
      if (Game after = game; after.play(move).legal()) results.emplace(resultOf(after), after);
      for (const Cell next : (Bitboard::of(cell).grown() & game.board().linkable()) - cells)
        extend(game, move, next, drawn, results);
    }
    move.pop();
  }

  bool wins(const std::string& result, const Game& game, int moves) {
    if (game.status() != Status::Playing || moves == 0) return game.status() == Status::Won;
    if (lostWith_[result] >= moves) return false;
    for (const auto& [nextResult, next] : successorsOf(game)) {
      if (wins(nextResult, next, moves - 1)) return true;
    }
    lostWith_[result] = moves;
    return false;
  }

  std::map<std::string, int> lostWith_;
};

}  // namespace chainfall::chain
