#pragma once

#include <array>
#include <optional>

#include "chain/rules/board.h"
#include "json/fields.h"

namespace chainfall::chain {

inline constexpr int kGroundVersion = 2;

struct BoardReading {
  std::optional<Board> board;  // with its ground, if that is sound too
  // How often each sign and ground is placed. Known even if the rows have a bad shape, so that goals can be checked.
  bool counted = false;
  std::array<int, kSignCount> signs{};
  std::array<int, kGroundCount> grounds{};
  int version = 1;  // the lowest that holds it

  int placed(Element element) const;
};

// The keys `board` and `ground` of a level. Only a riddle's board may have empty cells.
BoardReading readBoard(Fields& fields, bool isRiddle);

}  // namespace chainfall::chain
