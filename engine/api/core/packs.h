#pragma once

#include <cstdint>

#include "api/common/border.h"

// The one reader of what people bring: any file's raw bytes, or pasted text -> {kind, problems, levels}, and more for
// some kinds. `problems` are the file's or the pack's own.
//   level       One of `levels`, as cf_format_level answers, so a level with errors loses nothing.
//   pack        Its `levels`, and `pack`: its JSON text with `levels` empty. It and each level have an `id` or null,
//               which is taken out of their text.
//   attempts    For cf_read_attempts.
//   backup      `backup` is the whole of it.
//   link        It is no JSON, and `link` is its text, which has one in it.
//   unreadable
CF_EXPORT const char* cf_read_file(const char* bytes, std::uint32_t size);

// A level's or a pack's raw bytes -> the same with only what the game reads, and so with no ids; null if unreadable.
CF_EXPORT const char* cf_for_players(const char* bytes, std::uint32_t size);

// A pack's raw bytes -> {problems, playable, text}, as cf_format_level. The problems include the levels'.
CF_EXPORT const char* cf_format_pack(const char* bytes, std::uint32_t size);
