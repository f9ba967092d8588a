#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "chain/rules/bitboard.h"

namespace chainfall::chain {

// A number below 128 for each column, in a byte of its own, so that one operation serves all seven.
using Counts = std::uint64_t;
// Some columns: the top bit of each one's byte.
using Columns = std::uint64_t;

inline constexpr Columns kEveryColumn = 0x8080808080808080ULL;

constexpr Columns onlyColumn(int column) { return Columns{0x80} << 8 * column; }
constexpr int firstOf(Columns columns) { return std::countr_zero(columns) / 8; }
constexpr int lastOf(Columns columns) { return 7 - std::countl_zero(columns) / 8; }

inline constexpr auto kRowCounts = [] {
  std::array<Counts, 256> counts{};
  for (unsigned row = 0; row < counts.size(); ++row) {
    for (int column = 0; column < kMaxColumns; ++column) counts[row] |= Counts{row >> column & 1} << 8 * column;
  }
  return counts;
}();

constexpr Counts countsOf(Bitboard cells) {
  Counts counts = 0;
  for (int row = 0; row < 8; ++row) counts += kRowCounts[cells.low >> 8 * row & 0xff];
  for (std::uint64_t rows = cells.high; rows != 0; rows >>= 8) counts += kRowCounts[rows & 0xff];
  return counts;
}

constexpr int sumOf(Counts counts) { return static_cast<int>(counts * 0x0101010101010101ULL >> 56); }
constexpr Columns whereMore(Counts counts, Counts than) { return ~((than | kEveryColumn) - counts) & kEveryColumn; }
constexpr Columns whereAny(Counts counts) { return whereMore(counts, 0); }

// From the first of these columns to the last. There must be one.
constexpr Columns spanOf(Columns columns) {
  return (columns | -columns) & (~Columns{0} >> std::countl_zero(columns)) & kEveryColumn;
}

// The first unbroken stretch of these columns, as whole bytes, to mask counts with.
constexpr std::uint64_t firstStretchOf(Columns columns) {
  const std::uint64_t bytes = (columns >> 7) * 0xff;
  return bytes & ~(bytes + (bytes & -bytes));
}

}  // namespace chainfall::chain
