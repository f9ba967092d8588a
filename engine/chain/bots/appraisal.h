#pragma once

#include "chain/bots/unseen.h"
#include "chain/rules/blast.h"
#include "chain/rules/game.h"

namespace chainfall::chain {

// How much nearer the win something brings a game. An ordinary good move is worth about kMoveWorth.
using Worth = int;
inline constexpr Worth kMoveWorth = 1 << 16;
inline constexpr Worth kWinWorth = 4096 * kMoveWorth;
inline constexpr Worth kNoWorth = -kWinWorth;

constexpr bool winsAt(Worth worth) { return worth >= kWinWorth; }

// What each thing on the board is worth in one position. A goal weighs more the more moves it still needs.
class Appraisal {
 public:
  explicit Appraisal(const Game& game, Unseen unseen = {});

  const Board& board() const { return survey_.board; }
  // The prisms to try joining groups through.
  Bitboard joiners() const { return joiners_; }
  bool seeksCombos() const { return survey_.combos; }
  bool seeksRings() const { return survey_.rings; }
  // The bonuses that may be worth more later: beside another, or further along a current.
  Bitboard keepsakes() const { return keepsakes_; }
  Sign rewardFor(Bitboard chain) const { return rewardOf(earns_, impactBeforeBlasts(survey_, chain)); }
  // The tokens that an unmet goal wants, that touch an obstacle it wants or a bramble, or that hurt a foe.
  Bitboard wantedTokens() const;
  // Whether it matters where a new bonus is left.
  bool hasTargets() const { return targets_.any() || survey_.combos; }

  // The worth of playing these cells as a chain: kWinWorth or more if that wins.
  Worth ofChain(Bitboard cells) const;
  // What the reward of a chain of these cells gains by being left on `last`: a part of the hits that its blast would
  // land, and of a combo.
  Worth ofPlace(Sign reward, Bitboard cells, Cell last) const;

 private:
  // Each of these cells is worth `each` when it is destroyed, hit or fired, and each of `twice` for a second hit.
  struct Term {
    Bitboard cells;
    Bitboard twice;
    Worth each = 0;
    int needed = 0;  // more than this many bring nothing
  };
  // The same for what no goal asks for, with every second hit counted.
  struct SideTerm {
    std::uint64_t low, high;
    Worth each;
  };

  static constexpr int kMostKept = 4;
  // A bonus, and what it should bring later.
  struct Keepsake {
    Cell cell;
    Worth later;
  };

  struct Prize {
    int fewestTokens;
    Worth worth;
  };

  Term termFor(const Goal& goal, const Game& game) const;
  void weighGoals(const Game& game);
  void weighObstacles(const Flow& flow);
  void weighGround();
  void weighSpreaders(const Flow& flow);
  void weighFoe(const Game& game);
  void weighRewards();
  void weighKeeping(Sign bonus, Bitboard cells);
  Worth worthOfNova() const;
  Worth worthOfAim(Sign bonus, Cell cell) const;
  Worth worthOfRide(Sign bonus, Cell cell) const;
  Worth worthOfReward(Sign reward) const;
  void addSideTerm(Bitboard cells, Worth each);

  Survey survey_;
  const Earns& earns_;
  Unseen unseen_;
  Bitboard unseenCells_;
  Bitboard joiners_;
  Bitboard currents_;
  Bitboard keepsakes_;
  FixedList<Keepsake, kMostKept> kept_;
  FixedList<Term, kMaxGoals> goals_;
  std::array<SideTerm, 32> sideTerms_;  // left unset, because most stay unused
  int sideTermCount_ = 0;
  int pointsNeeded_ = 0;
  Worth tenPoints_ = 0;
  int healthLeft_ = 0;
  Worth oneHarm_ = 0;
  Bitboard weakTokens_;
  int movesToWin_ = 0;
  Bitboard targets_;  // cells that a goal wants hit or cleared, whatever their colour
  Bitboard wantedGround_;
  Worth targetHit_ = 0;
  Bitboard stranded_;  // the obstacles among the targets that no chain can knock as things stand
  Bitboard spreaders_;
  Worth holdingBack_ = 0;
  int rewardPercent_ = 100;
  FixedList<Prize, kRewardCount> prizes_;  // the longest chain's first
  Worth ringPrize_ = 0;
};

}  // namespace chainfall::chain
