#pragma once

#include <optional>

#include "chain/move.h"
#include "view/chain_look.h"

namespace chainfall::view {

// The chain being drawn, by a pointer or a cell at a time. It asks the rules what may be linked.
class ChainGesture {
 public:
  // A touch that only meant to hurry an animation must not fire the bonus under it: that one `mayTap` not.
  void press(const chain::Board& board, Vec point, bool mayTap);
  void drag(const chain::Board& board, Vec point);
  // The move, if letting go makes one. Either way the chain is cleared.
  std::optional<chain::Move> release(const chain::Board& board);
  void clear();

  // Links the cell, or unlinks back to it. False if it is neither in the chain nor able to join.
  bool choose(const chain::Board& board, Cell cell);

  const chain::Move& chain() const { return chain_; }
  const std::optional<Vec>& finger() const { return finger_; }

 private:
  bool link(const chain::Board& board, Cell cell);

  chain::Move chain_;
  std::optional<Vec> finger_;
  bool isTap_ = false;
};

}  // namespace chainfall::view
