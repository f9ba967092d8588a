#pragma once

#include <array>

#include "chain/blast.h"
#include "chain/game.h"

namespace chainfall::bots {

// How much nearer the win something brings a game. An ordinary good move is worth about kMoveWorth.
using Worth = int;
inline constexpr Worth kMoveWorth = 1 << 16;
inline constexpr Worth kWinWorth = 4096 * kMoveWorth;
inline constexpr Worth kNoWorth = -kWinWorth;

constexpr bool winsAt(Worth worth) { return worth >= kWinWorth; }

// What each thing on the board is worth in one position. A goal weighs more the more moves it still needs.
class Appraisal {
 public:
  explicit Appraisal(const chain::Game& game);

  const chain::Board& board() const { return board_; }
  // The tokens that an unmet goal wants, or that touch an obstacle it wants.
  chain::Bitboard wantedTokens() const;
  // Whether it matters where a new bonus is left.
  bool hasTargets() const { return targets_.any(); }

  // The worth of playing these cells as a chain: kWinWorth or more if that wins.
  Worth ofChain(chain::Bitboard cells) const;
  // What a bonus gains by standing at this cell: a part of the hits that its blast would land.
  Worth ofPlace(chain::Sign bonus, chain::Cell cell) const;

 private:
  // Each of these cells is worth `each` when it is destroyed, hit or fired.
  struct Term {
    chain::Bitboard cells;
    Worth each = 0;
    int needed = 0;  // for a goal: more than this many bring nothing
  };

  void weighGoals(const chain::Game& game);
  void weighObstacles(const chain::Flow& flow);
  void weighBonuses();
  void addSideTerm(chain::Bitboard cells, Worth each);

  const chain::Board& board_;
  chain::Survey survey_;
  FixedList<Term, chain::kMaxGoals> goals_;
  FixedList<Term, 7> sideTerms_;
  int pointsNeeded_ = 0;
  Worth tenPoints_ = 0;
  chain::Bitboard targets_;  // obstacles that a goal wants gone
  Worth targetHit_ = 0;
  chain::Bitboard stranded_;  // the targets that no chain can knock as things stand
  Worth rocket_ = 0;
  Worth bomb_ = 0;
};

}  // namespace chainfall::bots
