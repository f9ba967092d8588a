#pragma once

#include <array>
#include <cstdint>

#include "chain/rules/board.h"

namespace chainfall::chain {

// Where each open cell gets its pieces from. Only the walls decide it, so it changes only when they do.
struct Flow {
  Bitboard sources;
  Bitboard supplied;  // sources too
  Bitboard sealed;
  Bitboard fedFromAbove;
  Bitboard rolling;                               // fed from the side
  std::array<std::int8_t, kCellSlots> feeders{};  // but for those fed from above, which most are
  std::array<std::int8_t, kCellSlots> rolls{};

  // kNoCell for a source, a sealed cell or a wall.
  constexpr Cell feederOf(Cell cell) const {
    return fedFromAbove.has(cell) ? cell - kStride : static_cast<Cell>(feeders[cell]);
  }
  constexpr bool operator==(const Flow&) const = default;
};

Flow flowOf(const Board& board);

// The cells with nothing but `#` below them. While one is open, an acorn on it leaves the board.
Bitboard exitsOf(const Board& board);

}  // namespace chainfall::chain
