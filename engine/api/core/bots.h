#pragma once

#include "api/common/border.h"

// Chain's bots and simulator. web/src/engine/bots.ts wraps these and describes each answer's fields.
//
// All but the signatures answer {"value": ...}, or {"problems": [...]} if a level, a tally or a number is bad.
// `bot` is 0 for casual, 1 for skilled and 2 for expert.

// The tally of games `first` to `first + count - 1` of the series that `seed` names.
// With `curve`, games go on past the level's move limit.
CF_EXPORT const char* cf_simulate(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                                  std::uint32_t first, int count, int curve);

CF_EXPORT const char* cf_merge_tallies(const char* a, std::uint32_t aSize, const char* b, std::uint32_t bSize);

// Rates, their interval, the curve and the heat map.
CF_EXPORT const char* cf_summarize(const char* level, std::uint32_t levelSize, const char* tally,
                                   std::uint32_t tallySize);

// {seed, moves, stars} of one game of a series, or null if the bot does not win it.
CF_EXPORT const char* cf_winning_game(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                                      std::uint32_t game);

// A good move for a saved game, as text, or null if the game is over.
CF_EXPORT const char* cf_hint(const char* save, std::uint32_t saveSize);

// {digest, elementsDigest, powersDigest}: those of chain/bots/signature.h.
CF_EXPORT const char* cf_signatures();
