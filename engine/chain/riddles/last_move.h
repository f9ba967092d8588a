#pragma once

#include "chain/riddles/chains.h"
#include "chain/rules/position.h"

namespace chainfall::chain {

inline constexpr Goal kSweep = Goal::about("token");

// Whether a chain within some cells could win at once. No chain does more than all of those cells would do together, so
// one impact answers for every chain among them, and most last moves are ruled out without listing any.
class LastMoveHope {
 public:
  LastMoveHope(const Level& level, const Position& position, const Survey& survey, const ColorCells& colors);

  // False if no cells at all could.
  bool any() const { return any_; }
  bool admits(Bitboard cells) const { return (unblasted_ - cells).none(); }
  bool allows(Bitboard kept, Bitboard cells) const;
  static Bitboard hopefulEnds(const Impact& /*impact*/, Sign /*reward*/, Bitboard ends) { return ends; }

 private:
  int mostProgress(const Goal& goal, Bitboard cells, Bitboard reached) const;

  const Level& level_;
  const Position& position_;
  const Survey& survey_;
  Bitboard unblasted_;  // the tokens that must go, and that only the chain itself can take
  bool any_ = true;
};

}  // namespace chainfall::chain
