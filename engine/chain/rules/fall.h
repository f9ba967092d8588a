#pragma once

#include "chain/rules/events.h"
#include "chain/rules/flow.h"
#include "chain/rules/supply.h"

namespace chainfall::chain {

// Every piece falls straight down as far as it can. In a riddle that is all of the fall.
void drop(Board& board, EventLog* log = nullptr);

// Drops every piece, then fills every supplied cell. `flow` must be that of the board's present walls.
void fall(Board& board, const Flow& flow, const Supply& supply, Random& random, EventLog* log = nullptr);

}  // namespace chainfall::chain
