#pragma once

#include <vector>

#include "chain/rules/bitboard.h"
#include "chain/rules/goals.h"

namespace chainfall::chain {

// The `cause` of what a ring's blast did.
inline constexpr Cell kByRing = -2;

// One thing that a move did. Applied in order to the board before the move, a log gives the board after it.
struct Event {
  enum class Kind {
    Destroyed,  // the token `sign` at `cell` is gone
    Spent,      // the prism `sign` at `cell` is gone
    Hit,        // the obstacle `sign` at `cell` lost one strength
    Scraped,    // the `ground` at `cell` lost one strength
    Fired,      // the bonus `sign` at `cell` went off over `area`, perhaps `large`, and is gone
    Ringed,     // the chain, which ends at `cell`, enclosed `area` and blasted it
    Parried,    // the mark at `cell` was wiped
    Defeated,   // the foe fell, and its marks went
    Created,    // the reward `sign` appeared at `cell`
    Travelled,  // the piece `sign` went along `path`, to `cell`
    Entered,    // the new token `sign` came in at the source that starts `path`, and went to `cell`
    Delivered,  // the acorn `sign` left the board at `cell`
    Carried,    // the current `ground` moved what the cells of `path` held, all at once, to the cells of `targets`
    Grew,       // the bramble `sign` took the place of the token at `cell`
    Threw,      // the foe threw at its marks, `area`, and is now weak to the token `sign`
    Landed,     // the obstacle `sign` took the place of the token at `cell`, or else `ground` was laid there
    Marked,     // the foe drew new marks, `area`
    Shuffled,   // the tokens at the cells of `path` moved, all at once, to the cells of `targets`
    Recolored,  // the token at `cell` became `sign`
  };

  Kind kind;
  Cell cell = kNoCell;
  Sign sign = Sign::Empty;
  // Destroyed, Hit, Scraped, Fired: the bonus whose blast did it, kByRing, or kNoCell for the chain itself.
  // Grew: a bramble that it grew from.
  Cell cause = kNoCell;
  int points = 0;
  Ground ground = Ground::Bare;
  std::vector<Cell> path;
  std::vector<Cell> targets;
  Bitboard area;
  bool large = false;
  int harm = 0;  // Destroyed: the health that it took from the foe
};

using EventLog = std::vector<Event>;

// How far an event takes a goal. Over a move's log, these add up to the change in the goal's progress.
int stepsToward(const Goal& goal, const Event& event);

}  // namespace chainfall::chain
