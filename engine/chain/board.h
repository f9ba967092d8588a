#pragma once

#include <array>

#include "chain/bitboard.h"

namespace chainfall::chain {

// What every cell holds. Plane k has bit k of each cell's Sign, so a whole set of pieces moves in four steps.
class Board {
 public:
  constexpr Board() : Board(0, 0) {}
  // Empty cells, with no cell anywhere outside them.
  constexpr Board(int columns, int rows) : columns_(columns), rows_(rows) {
    Bitboard outside = Bitboard::all();
    for (int row = 0; row < rows; ++row) outside -= Bitboard::ofRow(row, (1U << columns) - 1);
    put(outside, Sign::NoCell);
  }

  constexpr int columns() const { return columns_; }
  constexpr int rows() const { return rows_; }
  constexpr bool contains(Cell cell) const { return cell >= 0 && columnOf(cell) < columns_ && rowOf(cell) < rows_; }

  constexpr Sign at(Cell cell) const {
    int code = 0;
    for (int plane = 0; plane < kPlanes; ++plane) code |= static_cast<int>(planes_[plane].has(cell)) << plane;
    return static_cast<Sign>(code);
  }
  constexpr void put(Bitboard cells, Sign sign) {
    for (int plane = 0; plane < kPlanes; ++plane) {
      const std::uint64_t fill = -static_cast<std::uint64_t>(static_cast<int>(sign) >> plane & 1);
      planes_[plane] = (planes_[plane] - cells) | (cells & Bitboard{fill, fill});
    }
  }
  constexpr void put(Cell cell, Sign sign) { put(Bitboard::of(cell), sign); }

  // Each of these cells moves one row down, into an empty cell or one that another of them leaves.
  constexpr void lower(Bitboard cells) {
    for (Bitboard& plane : planes_) plane = (plane - cells) | (plane & cells).down();
  }

  constexpr Bitboard cellsOf(Sign sign) const {
    Bitboard cells = Bitboard::all();
    for (int plane = 0; plane < kPlanes; ++plane) {
      cells = (static_cast<int>(sign) >> plane & 1) != 0 ? cells & planes_[plane] : cells - planes_[plane];
    }
    return cells;
  }
  constexpr Bitboard cellsOf(Color color) const { return cellsOf(tokenOf(color)); }
  constexpr Bitboard cellsOf(Obstacle obstacle) const { return obstacle == Obstacle::Stone ? stones() : ice(); }

  constexpr Bitboard empties() const { return cellsOf(Sign::Empty); }
  constexpr Bitboard tokens() const { return (planes_[0] | planes_[1] | planes_[2]) - planes_[3] - bonuses(); }
  constexpr Bitboard bonuses() const { return (planes_[1] & planes_[2]) - planes_[3]; }
  constexpr Bitboard stones() const { return obstacles() - planes_[1]; }
  constexpr Bitboard ice() const { return obstacles() & planes_[1]; }
  constexpr Bitboard obstacles() const { return planes_[3] - planes_[2]; }
  constexpr Bitboard strongObstacles() const { return obstacles() & planes_[0]; }
  // Ice, `#` and the outside.
  constexpr Bitboard walls() const { return ice() | cellsOf(Sign::NoCell); }
  constexpr Bitboard open() const { return Bitboard::all() - walls(); }
  constexpr Bitboard pieces() const { return open() - empties(); }

  // One hit on each of these obstacles.
  constexpr void weaken(Bitboard cells) {
    put(cells - planes_[0], Sign::Empty);
    planes_[0] -= cells;
  }

  constexpr bool operator==(const Board&) const = default;

 private:
  static constexpr int kPlanes = 4;
  std::array<Bitboard, kPlanes> planes_{};
  int columns_;
  int rows_;
};

}  // namespace chainfall::chain
