#pragma once

#include <cstdint>

#include "api/common/formats.h"
#include "formats/level.h"

// What the editor asks about one level, so that it holds no rule itself.

// A level file's raw bytes -> {problems, playable, text}. `text` is the canonical export; for a level with errors, the
// same layout with its bad values kept; null if the input is no JSON object.
CF_EXPORT const char* cf_format_level(const char* bytes, std::uint32_t size);

// -> [a, b], for a number of moves that is first brought into the allowed range.
CF_EXPORT const char* cf_default_stars(int moves);

// -> {minSide, maxColumns, maxRows, maxMoves, minColors, maxGoals, maxCount, maxTarget, maxSeed, maxNameLength,
// maxPackLevels, maxBytes}
CF_EXPORT const char* cf_limits();

// A level's JSON, of which only `board` need be sound -> {sources, feeders, sealed, sealedForever}, or null.
CF_EXPORT const char* cf_flow(const char* bytes, std::uint32_t size);

// A level, a seed that overrides its own, and a move a line -> {problems, states}: the lines of `chainfall play`,
// up to the first illegal move.
CF_EXPORT const char* cf_play(const char* bytes, std::uint32_t size, std::uint32_t seed, const char* moves,
                              std::uint32_t movesSize);

// -> {code: English message with its {parameters}}, for checking translations.
CF_EXPORT const char* cf_problem_kinds();

namespace chainfall::api {

// {problems, playable, text}
formats::Json formattedJson(const formats::Problems& problems, std::string text);
formats::Json formattedJson(const formats::LevelReading& level);

}  // namespace chainfall::api
