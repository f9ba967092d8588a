#pragma once

#include <cstdint>

namespace chainfall::chain {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxColumns = 7;
inline constexpr int kMaxRows = 11;
inline constexpr int kMaxCells = kMaxColumns * kMaxRows;

// A row is one byte. Its eighth bit is never a cell, so a sideways shift cannot wrap into the next row.
inline constexpr int kStride = 8;
inline constexpr int kCellSlots = kStride * kMaxRows;

using Cell = int;
inline constexpr Cell kNoCell = -1;

constexpr Cell cellAt(int column, int row) { return row * kStride + column; }
constexpr int columnOf(Cell cell) { return cell & (kStride - 1); }
constexpr int rowOf(Cell cell) { return cell >> 3; }

// By a side or a corner.
constexpr bool touches(Cell a, Cell b) {
  const int columns = columnOf(a) - columnOf(b);
  const int rows = rowOf(a) - rowOf(b);
  const int distanceSquared = columns * columns + rows * rows;
  return distanceSquared == 1 || distanceSquared == 2;
}

// What a cell holds. Board stores these numbers as four bit planes, and its masks rely on their order.
enum class Sign : std::uint8_t {
  Empty,
  Red,
  Green,
  Blue,
  Yellow,
  Pink,
  Rocket,
  Bomb,
  Stone1,
  Stone2,
  Ice1,
  Ice2,
  NoCell,
  RandomToken,  // in a level only
};
inline constexpr int kSignCount = 14;

enum class Color : std::uint8_t { Red, Green, Blue, Yellow, Pink };
inline constexpr int kColorCount = 5;

enum class Obstacle : std::uint8_t { Stone, Ice };

constexpr bool isToken(Sign sign) { return sign >= Sign::Red && sign <= Sign::Pink; }
constexpr bool isBonus(Sign sign) { return sign == Sign::Rocket || sign == Sign::Bomb; }
constexpr bool isStone(Sign sign) { return sign == Sign::Stone1 || sign == Sign::Stone2; }
constexpr bool isIce(Sign sign) { return sign == Sign::Ice1 || sign == Sign::Ice2; }
constexpr Sign tokenOf(Color color) { return static_cast<Sign>(static_cast<int>(color) + 1); }
constexpr Color colorOf(Sign token) { return static_cast<Color>(static_cast<int>(token) - 1); }

// What one hit leaves of an obstacle.
constexpr Sign weakened(Sign obstacle) {
  if (obstacle == Sign::Stone2) return Sign::Stone1;
  return obstacle == Sign::Ice2 ? Sign::Ice1 : Sign::Empty;
}

}  // namespace chainfall::chain
