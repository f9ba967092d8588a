#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/fixed_list.h"
#include "base/random.h"
#include "chain/board.h"

namespace chainfall::chain {

inline constexpr int kMaxGoals = 4;
inline constexpr int kMaxMoves = 200;

using Palette = FixedList<Color, kColorCount>;

constexpr Sign randomToken(const Palette& colors, Random& random) {
  return tokenOf(colors[random.below(colors.size())]);
}

struct Goal {
  enum class Type : std::uint8_t { Collect, Clear, Score };

  Type type = Type::Score;
  Color color = Color::Red;             // Collect only
  Obstacle obstacle = Obstacle::Stone;  // Clear only
  int amount = 0;                       // Collect: the count. Score: the target. Clear: unused

  static constexpr Goal collect(Color color, int count) { return {Type::Collect, color, Obstacle::Stone, count}; }
  static constexpr Goal clear(Obstacle obstacle) { return {Type::Clear, Color::Red, obstacle, 0}; }
  static constexpr Goal score(int target) { return {Type::Score, Color::Red, Obstacle::Stone, target}; }
  constexpr bool operator==(const Goal&) const = default;
};

// The part of a level that the rules read. Its name and unknown keys are formats/' business.
struct Level {
  Board board;
  int moves = 1;
  Palette colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Pink};
  FixedList<Goal, kMaxGoals> goals;
  std::array<int, 2> stars{};  // moves left that earn two stars, and three
  std::optional<std::uint32_t> seed;

  constexpr int starsFor(int movesLeft) const {
    return 1 + (movesLeft >= stars[0] ? 1 : 0) + (movesLeft >= stars[1] ? 1 : 0);
  }
  constexpr bool operator==(const Level&) const = default;
};

}  // namespace chainfall::chain
