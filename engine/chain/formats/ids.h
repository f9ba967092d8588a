#pragma once

#include <string>
#include <string_view>

#include "json/value.h"

// The key `id` of a pack, and of each level in one. Players' stars go by it, so they outlast every other change.
namespace chainfall::chain {

inline constexpr int kMaxIdLength = 64;

// Any other value is that of an unknown key.
bool isId(Value value);

// These take a level's or a pack's minified JSON.
std::string idOf(std::string_view json);  // or empty
std::string withoutId(std::string_view json);
// An unknown key of that name gets a leading `_`.
std::string withId(std::string_view json, std::string_view id);

// The id that a level without one goes by. web/src/engine/ids.ts computes the same.
std::string checksumId(std::string_view json);

}  // namespace chainfall::chain
