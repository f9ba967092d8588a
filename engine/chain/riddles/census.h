#pragma once

#include "chain/riddles/chains.h"
#include "chain/riddles/columns.h"
#include "chain/rules/position.h"

namespace chainfall::chain {

// Whether a chain could begin a sweep of two or three moves, judged by counting.
//
// Without currents nothing ever leaves its column. A chain takes one colour from neighbouring columns, and a bonus
// takes only so many tokens from each, wherever it has fallen to. So the rest of the game is played out on the columns'
// counts, with every doubt settled in the player's favour. If tokens are left over even so, no real game does better.
class CensusHope {
 public:
  // Prisms, novas and rings take tokens in ways that columns say nothing of.
  static bool suits(const Level& level);
  // With more moves the counts cost more than they save, and with more bonuses a byte could overflow.
  static bool suits(const Position& position, const Survey& survey) {
    return position.movesLeft <= 3 && survey.bonuses.count() <= 6;
  }

  CensusHope(const Level& level, const Position& position, const Survey& survey, const ColorCells& colors);

  // As ChainLister asks.
  bool admits(Bitboard cells) const { return (cells & survey_.tokens).count() >= fewestTokens_; }
  bool allows(Bitboard kept, Bitboard cells) const;
  // The same for one chain: the part of `ends`, a cell or more to a column, on which it may leave its reward.
  Bitboard hopefulEnds(const Impact& impact, Sign reward, Bitboard ends) const;

 private:
  using ColorCounts = std::array<Counts, kColorCount>;

  struct Tokens {
    ColorCounts left{};  // those that are surely still there
    Counts total = 0;
    const ColorCounts* most = nullptr;  // those that may be, for a chain to pass through
  };
  // The bonuses that may be on the board.
  struct Arsenal {
    Counts blasts = 0;    // how many tokens they could take
    Columns bridges = 0;  // where one may lie, and carry a chain across a column that lacks its colour
  };

  Arsenal arsenalOf(Bitboard bonuses) const;
  Arsenal with(Arsenal arsenal, Sign bonus, Columns places) const;
  Tokens without(Bitboard gone) const;

  static bool sweptInOne(const Tokens& tokens, Arsenal arsenal);
  bool sweptAfterChain(const Tokens& tokens, Arsenal arsenal, int length, Columns ends) const;
  bool sweptInTwo(Tokens tokens, Arsenal arsenal) const;
  bool sweptByTheRest(const Tokens& tokens, Arsenal arsenal) const;

  const Level& level_;
  const Survey& survey_;
  const ColorCells& colors_;
  int movesLeft_;
  int fewestToEarn_;
  int fewestTokens_ = 0;
  Tokens now_;
  Arsenal arsenal_;
};

}  // namespace chainfall::chain
