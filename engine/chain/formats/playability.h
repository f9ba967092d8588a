#pragma once

#include "chain/formats/board_reader.h"
#include "chain/formats/goal_reader.h"
#include "chain/formats/setup_reader.h"

namespace chainfall::chain {

// Puts into words what the rules say about how a level would play, as far as the errors elsewhere allow. `rules` has
// what was read so far, but for the goals.
void checkPlayability(const Level& rules, const SetupReading& setup, const std::vector<ListedGoal>& goals,
                      const BoardReading& board, Report& report);

}  // namespace chainfall::chain
