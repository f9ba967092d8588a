#pragma once

#include "chain/design/edits.h"
#include "chain/design/prober.h"

namespace chainfall::chain {

// What a search for a win rate may do.
struct TuningBrief {
  Bounds bounds;
  Kept kept;
  int target = 0;
  std::array<int, kMaxGoals> parts{};  // that the goals had in the original, or 0 for one that may fall idle
};

struct Nearest {
  Level level;
  int gap = 0;  // as a Prober's
};

// Turns one dial after another, the gentlest first, from the series' level until it is near the target.
Work<Nearest> searchForRate(Series series, TuningBrief brief);

}  // namespace chainfall::chain
