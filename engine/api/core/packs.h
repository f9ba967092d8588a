#pragma once

#include <cstdint>

#include "api/common/border.h"

// The raw bytes of a level or a pack -> {kind, problems, pack, levels}. `problems` are the file's or the pack's own.
// `pack` is a pack's JSON text with `levels` empty. Each level is as cf_format_level answers, so one with errors
// loses nothing.
CF_EXPORT const char* cf_read_file(const char* bytes, std::uint32_t size);

// A pack's raw bytes -> {problems, playable, text}, as cf_format_level. The problems include the levels'.
CF_EXPORT const char* cf_format_pack(const char* bytes, std::uint32_t size);
