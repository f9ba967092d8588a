#pragma once

#include <optional>

#include "chain/level.h"
#include "formats/board_reader.h"
#include "formats/goal_reader.h"

// The checks of a level that look at how it would play.
namespace chainfall::formats {

// The cells, ice among them, that nothing would flow into even with all ice gone.
chain::Bitboard sealedForever(const chain::Board& board);

// The obstacles that no chain could ever knock. It errs on the side of hope, so that it gives no false warning.
chain::Bitboard neverKnocked(const chain::Board& board);

void checkBoard(const chain::Board& board, Report& report);

// Checks as much as the errors elsewhere in the level allow.
void checkGoal(const ListedGoal& listed, const BoardReading& board, const std::optional<chain::Palette>& colors,
               Report& report);

}  // namespace chainfall::formats
