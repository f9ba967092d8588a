#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chain/formats/board_reader.h"
#include "chain/formats/labels.h"
#include "chain/formats/setup_reader.h"

namespace chainfall::chain {

// A key of a level that the first version of the format lacks.
struct LaterKey {
  std::string_view name;
  int version;
  bool inPacks = false;
};

inline constexpr LaterKey kLaterKeys[] = {
    {"theme", kThemeVersion, true}, {"tip", kThemeVersion, true}, {"earns", kEarnsVersion},
    {"ground", kGroundVersion},     {"weights", kPowersVersion},  {"refill", kPowersVersion},
    {"combos", kPowersVersion},     {"foe", kPowersVersion},
};

struct Renamed {
  std::string from;
  std::string to;
};

// Whether the object is a pack rather than a level.
bool isPack(const Json& object);

// Raises a level or a pack of an earlier version to this one. An unknown key that would then gain a meaning gets a
// leading `_`.
std::vector<Renamed> upgrade(Json& object, int version);

}  // namespace chainfall::chain
