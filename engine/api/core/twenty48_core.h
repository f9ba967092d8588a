#pragma once

#include "api/common/border.h"

// 2048 without a screen. A board is text, as `chainfall 2048 --board` takes it.

// Gives the bot of hints and reviews its network, the bytes of engine/twenty48/learned/network.bin. Answers with the
// problems; after one, the bot is as it was.
CF_EXPORT const char* cf_twenty48_load_network(const char* bytes, std::uint32_t size);

// {problems, weighing}, which is null if the board is bad or has no move, and else {best, dangers}. `dangers` has each
// move that changes the board, with its danger from 0 to 10000.
CF_EXPORT const char* cf_twenty48_weigh(const char* board, std::uint32_t boardSize);

// {problems, moves}: a saved game's moves from `first` up to but not including `end`, counted from 0. Each is
// {played, rise, weighing}, where `rise` is the danger that it added to that of the bot's choice.
CF_EXPORT const char* cf_twenty48_review(const char* save, std::uint32_t saveSize, int first, int end);

// Plays moves, each ended by a line break, from the board, or from the seed's deal if the board is empty text.
// {problems, states}: the opening and a state after each move, as `chainfall 2048` prints them, up to any problem.
CF_EXPORT const char* cf_twenty48_play(const char* board, std::uint32_t boardSize, std::uint32_t seed,
                                       const char* moves, std::uint32_t movesSize);
