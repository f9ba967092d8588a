#pragma once

#include <cstdint>

#include "api/common/formats.h"
#include "chain/formats/level.h"

// What the editor asks about one level, so that it holds no rule itself.

// A level file's raw bytes -> {problems, playable, text}. `text` is the canonical export; for a level with errors, the
// same layout with its bad values kept; null if the input is no JSON object.
CF_EXPORT const char* cf_format_level(const char* bytes, std::uint32_t size);

// -> [a, b], for a number of moves that is first brought into the allowed range.
CF_EXPORT const char* cf_default_stars(int moves);

// A level's or a pack's JSON -> {text, renamed: [{from, to}]}: the same raised to this version, with each unknown key
// that would gain a meaning renamed. Null if it is no JSON object. Export lowers the version again where it can.
CF_EXPORT const char* cf_upgrade(const char* bytes, std::uint32_t size, int version);

// A level's JSON, of which only `board` need be sound -> {sources, feeders, sealed, sealedForever, exits}, or null.
CF_EXPORT const char* cf_flow(const char* bytes, std::uint32_t size);

// A level, a seed that overrides its own, and a move a line -> {problems, states}: the lines of `chainfall play`,
// up to the first illegal move.
CF_EXPORT const char* cf_play(const char* bytes, std::uint32_t size, std::uint32_t seed, const char* moves,
                              std::uint32_t movesSize);

namespace chainfall::api {

// {problems, playable, text}
Json formattedJson(const Problems& problems, std::string text);
Json formattedJson(const chain::LevelReading& level);

}  // namespace chainfall::api
