#pragma once

#include "api/common/border.h"

// 2048 without a screen. A board is text, as `chainfall 2048 --board` takes it.

// The bot's choice, at the strength used for hints: {problems, move}. The move is null if the board is bad or has
// no move. The first call also fills the bot's tables, so call it from a worker.
CF_EXPORT const char* cf_twenty48_best_move(const char* board, std::uint32_t boardSize);

// Plays moves, each ended by a line break, from the board, or from the seed's deal if the board is empty text.
// {problems, states}: the opening and a state after each move, as `chainfall 2048` prints them, up to any problem.
CF_EXPORT const char* cf_twenty48_play(const char* board, std::uint32_t boardSize, std::uint32_t seed,
                                       const char* moves, std::uint32_t movesSize);
