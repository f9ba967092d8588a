#pragma once

#include <vector>

#include "chain/rules/level.h"
#include "json/fields.h"

namespace chainfall::chain {

struct ListedGoal {
  Goal goal;  // its amount is 0 if that was bad or absent
  int index = 0;
};

// The key `goals` of a level. Gives each goal whose subject is known and new.
std::vector<ListedGoal> readGoals(Fields& fields);

// As a level's file has it.
Json goalJson(const Goal& goal);

}  // namespace chainfall::chain
