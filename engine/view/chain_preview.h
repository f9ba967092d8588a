#pragma once

#include <optional>

#include "chain/blast.h"
#include "view/chain_playback.h"

namespace chainfall::view {

// Shows a move before it is made: its line, its counter, what it would earn and what it would hit.
class ChainPreview {
 public:
  // A hint is drawn like the player's own chain, but dims nothing and has no counter.
  void show(const chain::Board& board, const chain::Move& chain, std::optional<Vec> finger, bool isHint = false);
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

  int tokens() const { return impact_.matched.count(); }
  bool legal() const { return legal_; }
  const chain::Impact& impact() const { return impact_; }

 private:
  chain::Move chain_;
  chain::Impact impact_;
  chain::Bitboard linked_;
  chain::Bitboard dimmed_;
  chain::Bitboard cells_;
  std::optional<Vec> finger_;
  Tint tint_;
  bool legal_ = false;
  bool isHint_ = false;
  std::array<float, chain::kCellSlots> swell_{};
  std::array<float, chain::kCellSlots> dim_{};
  float sinceLink_ = 1;
};

}  // namespace chainfall::view
