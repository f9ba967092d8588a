#pragma once

#include <string_view>
#include <vector>

#include "chain/level.h"
#include "formats/fields.h"

namespace chainfall::formats {

// In the order of the enums.
inline constexpr std::string_view kColorNames[] = {"red", "green", "blue", "yellow", "pink"};
inline constexpr std::string_view kObstacleNames[] = {"stone", "ice"};

struct ListedGoal {
  chain::Goal goal;  // its amount is 0 if that was bad
  int index = 0;
};

// The key `goals` of a level. Gives each goal whose subject is known and new.
std::vector<ListedGoal> readGoals(Fields& fields);

}  // namespace chainfall::formats
