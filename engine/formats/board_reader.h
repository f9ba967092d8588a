#pragma once

#include <array>
#include <optional>

#include "chain/board.h"
#include "formats/fields.h"

namespace chainfall::formats {

struct BoardReading {
  std::optional<chain::Board> board;
  // How often each sign is placed. Known even if the board has a bad shape, so that goals can still be checked.
  std::optional<std::array<int, chain::kSignCount>> placed;
};

// The key `board` of a level.
BoardReading readBoard(Fields& fields);

}  // namespace chainfall::formats
