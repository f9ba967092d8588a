#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "chain/rules/level.h"

namespace chainfall::chain {

// One way in which a level differs from what it was.
struct Difference {
  // In the order of kDifferenceNames.
  enum class Kind : std::uint8_t {
    Moves,
    Amount,
    AddGoal,
    AddColor,
    DropColor,
    Strengthen,
    Weaken,
    Add,
    Remove,
    Shift,
    Weight,
    Health,
    Reward
  };

  Kind kind = Kind::Moves;
  std::string_view subject;  // a goal's, or an element or a colour
  int from = 0;              // moves, an amount, a weight, or the tokens that earn a reward
  int to = 0;
  Bitboard cells;
  Bitboard fromCells;  // of a shift
};

inline constexpr std::array<std::string_view, 13> kDifferenceNames = {
    "moves", "amount", "addGoal", "addColor", "dropColor", "strengthen", "weaken",
    "add",   "remove", "shift",   "weight",   "health",    "reward"};

// All but the stars, for a level that was changed by the means of edits.h.
std::vector<Difference> differencesBetween(const Level& before, const Level& after);

}  // namespace chainfall::chain
