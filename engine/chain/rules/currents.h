#pragma once

#include "chain/rules/board.h"
#include "chain/rules/events.h"

namespace chainfall::chain {

// The cells of a current that are in no run, having no arrow like their own at either side.
Bitboard loneArrows(const Board& board);

// Where a run takes what lies on this cell of it.
Cell carriedTo(const Board& board, Cell cell);

// Moves what each run holds one cell along its arrow, and the last cell's content round to the first.
void carry(Board& board, EventLog* log = nullptr);

}  // namespace chainfall::chain
