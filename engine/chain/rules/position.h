#pragma once

#include <array>
#include <utility>

#include "chain/rules/level.h"

namespace chainfall::chain {

enum class Status : std::uint8_t { Playing, Won, Lost };

// All that changes in the course of a game.
struct Position {
  Board board;
  FoeState foe;
  Random random;
  int score = 0;
  int movesLeft = 0;
  std::array<int, kColorCount> collected{};
  Status status = Status::Playing;
  bool shuffled = false;  // by the last move, or by the deal

  constexpr bool operator==(const Position&) const = default;
};

// The cells that hold what a goal is about. The bots ask in every move, so each subject has a formula of its own.
constexpr Bitboard cellsFor(const Goal& goal, const Board& board) {
  return [&]<int... Row>(std::integer_sequence<int, Row...>) {
    Bitboard cells;
    static_cast<void>(
        ((goal.row == Row &&
          (cells = board.cellsOf<kSubjects[Row].element.signs, kSubjects[Row].element.grounds>(), true)) ||
         ...));
    return cells;
  }
  (std::make_integer_sequence<int, kSubjects.size()>());
}

constexpr Progress progressOf(const Goal& goal, const Level& level, const Position& position) {
  switch (goal.measure()) {
    case Measure::Collected: return {position.collected[static_cast<int>(goal.color())], goal.amount};
    case Measure::Points: return {position.score, goal.amount};
    case Measure::Harm: {
      const int health = level.foe ? level.foe->health : 0;
      return {health - position.foe.health, health};
    }
    case Measure::Gone: break;
  }
  const int atStart = cellsFor(goal, level.board).count();
  return Progress::after(atStart - cellsFor(goal, position.board).count(), goal.hasCount() ? goal.amount : atStart);
}

constexpr bool isMet(const Goal& goal, const Level& level, const Position& position) {
  const bool wantsAll = goal.measure() == Measure::Gone && !goal.hasCount();
  return wantsAll ? cellsFor(goal, position.board).none() : progressOf(goal, level, position).met();
}

constexpr bool goalsMet(const Level& level, const Position& position) {
  return std::all_of(level.goals.begin(), level.goals.end(),
                     [&](const Goal& goal) { return isMet(goal, level, position); });
}

// As the goals, the moves left and the board have it, whatever the position says.
Status statusOf(const Level& level, const Position& position);

// The first part of a position that no game of the level could have come to.
enum class Flaw : std::uint8_t { None, Board, Ground, Score, MovesLeft, Collected, Foe, Status };

// Debug builds assert it after every move, and the reader of saves asks it.
Flaw flawOf(const Level& level, const Position& position);

}  // namespace chainfall::chain
