#pragma once

#include <cstdint>
#include <string_view>

#include "api/common/border.h"
#include "json/json.h"

// Levels and links, in both modules. `problems` is always a list of
// {severity, code, path, cell, message, params, cells}. web/src/engine/formats.ts has the answers' exact types.

// A level file's raw bytes -> {problems, level}: its canonical text, or null if it has an error.
CF_EXPORT const char* cf_validate_level(const char* bytes, std::uint32_t size);

// A URL fragment, an address or a message with one -> {kind, problems, seed, campaignId, level, draft, result,
// fragment}. A challenge is replayed, and `result` is what that gave: {score, movesLeft, stars, moves}.
CF_EXPORT const char* cf_read_link(const char* text, std::uint32_t size);

// A level file's raw bytes -> {problems, fragment}: "custom=...", or null if the level has an error.
CF_EXPORT const char* cf_level_link(const char* bytes, std::uint32_t size);

// A move a line -> the same in few letters, as a JSON text; null if a line is no chain of touching cells.
CF_EXPORT const char* cf_pack_moves(const char* lines, std::uint32_t size);

// Those letters -> a list of moves, which no game has checked; null if they are damaged.
CF_EXPORT const char* cf_unpack_moves(const char* letters, std::uint32_t size);

namespace chainfall::api {

const char* answerJson(const Json& json);

// Null for empty text.
Json textOrNull(std::string text);

}  // namespace chainfall::api
