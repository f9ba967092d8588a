#pragma once

#include "chain/rules/level.h"

// What could ever happen on a level. Each errs on the side of hope, so that it gives no false warning.
namespace chainfall::chain {

// Whether the board has a bonus, or three cells that some colours would make a chain.
bool mayHaveChain(const Board& board);

// Whether some cells, cleared of obstacles, could enclose a place.
bool mayHaveRing(const Board& board);

// The cells that nothing would flow into even with every breakable wall gone.
Bitboard sealedForever(const Board& board);

// The obstacles that no chain could ever knock.
Bitboard neverKnocked(const Board& board);

// The ground that no chain or blast could ever reach.
Bitboard neverScraped(const Level& level);

// The acorns that no clearing could ever bring to an exit.
Bitboard neverDelivered(const Board& board);

// The pieces that would drop at once.
Bitboard hanging(const Board& board);

}  // namespace chainfall::chain
