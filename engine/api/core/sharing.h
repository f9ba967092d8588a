#pragma once

#include <cstdint>

#include "api/common/border.h"

// Compressed links and playtests. web/src/engine/sharing.ts has the answers' exact types.

// A fragment, an address or a message with one -> {kind, problems, stream}. `stream` is raw DEFLATE, in base64url.
CF_EXPORT const char* cf_read_packed_link(const char* text, std::uint32_t size);

// A raw DEFLATE stream of a pack, or else of attempts -> {problems, fragment}.
CF_EXPORT const char* cf_packed_link(bool isPack, const char* bytes, std::uint32_t size);

// -> the problems of a stream that inflates past the limit, or else of one that does not inflate.
CF_EXPORT const char* cf_inflation_problems(bool tooLarge);

// The raw bytes of a file of attempts -> {problems, levels: [{key, of, level, attempts}]}. Each attempt was replayed,
// and is {id, rules, seed, moves, status, score, goals: [{current, target}], left: [of each goal]}, with any of its
// hints, tester, name and comment. `key` is as
// cf_play_key gives.
CF_EXPORT const char* cf_read_attempts(const char* bytes, std::uint32_t size);

// A challenge link -> the same, with its one win; or no levels, if it is no verified challenge.
CF_EXPORT const char* cf_challenge_attempt(const char* text, std::uint32_t size);

// A level file's raw bytes -> a text that only levels which play alike share; null if it has an error.
CF_EXPORT const char* cf_play_key(const char* bytes, std::uint32_t size);
