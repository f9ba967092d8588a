#pragma once

#include <optional>

#include "chain/rules/level.h"
#include "json/fields.h"

// The keys of a level that say how it plays, besides its board, moves and goals.
namespace chainfall::chain {

inline constexpr int kEarnsVersion = 2;
inline constexpr int kPowersVersion = 3;  // of `weights`, `refill`, `combos`, `foe`, and a ring in `earns`
inline constexpr int kMinColors = 2;

struct SetupReading {
  bool hasColors = false;  // each was understood, even if there are too few or one is repeated
  bool namesFoe = false;   // even a faulty one
  int version = 1;         // the lowest that holds them
};

// Reads `colors`, `weights`, `refill`, `earns`, `combos` and `foe` into `rules`.
SetupReading readSetup(Fields& fields, Level& rules);

}  // namespace chainfall::chain
