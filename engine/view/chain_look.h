#pragma once

#include "chain/cell.h"
#include "view/draw_list.h"

// Where Chain's cells are, and what its signs look like.
namespace chainfall::view {

using chain::Cell;
using chain::Sign;

constexpr Vec centerOf(Cell cell) { return {chain::columnOf(cell) + 0.5F, chain::rowOf(cell) + 0.5F}; }

constexpr Sprite spriteOf(Sign sign) { return Sprite::Red + (static_cast<int>(sign) - static_cast<int>(Sign::Red)); }

// For the chain's line and for particles: a little lighter than the art, to carry on the dark board.
constexpr Tint tintOf(Sign sign) {
  constexpr std::array<std::uint32_t, chain::kSignCount> kColors = {0xffffff, 0xff3d5e, 0x3ad46c, 0x3fa0ff, 0xffcf33,
                                                                    0xffb0dd, 0xffe9b0, 0xffe9b0, 0xb5a59c, 0x9a95ad,
                                                                    0xb9ecff, 0xe2f7ff, 0xffffff, 0xffffff};
  return Tint::hex(kColors[static_cast<int>(sign)]);
}

}  // namespace chainfall::view
