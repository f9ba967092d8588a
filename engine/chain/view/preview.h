#pragma once

#include <optional>

#include "chain/rules/blast.h"
#include "chain/rules/game.h"
#include "chain/view/playback.h"

namespace chainfall::chain {

// Shows a move before it is made: its line, its counter, what it would earn and what it would hit.
class ChainPreview {
 public:
  // A hint is drawn like the player's own chain, but dims nothing and has no counter.
  void show(const Game& game, const Move& chain, std::optional<Vec> finger, bool isHint = false);
  // Forgets the chain at once, with no easing: its tokens are about to pop.
  void reset() { *this = {}; }

  void advance(float seconds);
  bool easing() const;

  void paintUnderPieces(DrawList& list) const;
  // Swells a linked piece, and gives the tint that dims one that cannot join.
  Tint emphasize(Pose& pose) const;
  void paintOverPieces(DrawList& list) const;
  // `clearance` is how far the counter stays from the finger.
  void paintCounter(DrawList& list, const Rect& screen, float clearance) const;
  // In a riddle, a badge on each cell that would change shows the piece that would land there.
  void paintLandings(DrawList& list) const;

  int tokens() const { return impact_.matched.count(); }
  bool legal() const { return legal_; }
  Sign reward() const { return reward_; }
  // Whether a bramble would grow after it.
  bool grows() const { return growing_.any(); }
  const Impact& impact() const { return impact_; }
  // The foe's marks that it would wipe, and the health that it would take.
  Bitboard parried() const { return parried_; }
  int harm() const { return harm_; }
  // How many of a ring and a combo it makes.
  int bigMoves() const { return legal_ ? (impact_.enclosed.any() ? 1 : 0) + (impact_.combo ? 1 : 0) : 0; }

 private:
  void colorLine(const Board& board);
  void foresee(const Game& game);
  void paintRing(DrawList& list) const;
  void paintBonuses(DrawList& list) const;

  Board board_;
  Board after_;       // in a riddle
  Bitboard landing_;  // the cells where `after_` has another piece
  Move chain_;
  Impact impact_;
  Bitboard linked_;
  Bitboard dimmed_;
  Bitboard cells_;
  std::optional<Vec> finger_;
  Bitboard scraped_;                   // moss that it would hit
  Bitboard growing_;                   // the brambles, if one would grow
  std::array<Tint, kMaxCells> tints_;  // of the line as it reaches each cell of the chain
  Tint tint_;                          // as it leaves the last
  Bitboard parried_;
  int harm_ = 0;
  Sign reward_ = Sign::Empty;
  bool legal_ = false;
  bool isHint_ = false;
  std::array<float, kCellSlots> swell_{};
  std::array<float, kCellSlots> dim_{};
  float sinceLink_ = 1;
  float ringShown_ = 0;
  float comboShown_ = 0;
};

}  // namespace chainfall::chain
