#pragma once

#include <array>
#include <vector>

#include "chain/bots/tally.h"

// What a tally says about a level's goals and stars.
namespace chainfall::chain {

// A goal's part in a level, in thousandths: the share of the losses that left it unmet, or of the wins that met it
// last, whichever is larger. A share of fewer than `fewest` games says nothing, and is left out.
int partOf(const Tally& tally, int goal, Count fewest);

inline constexpr int kIdlePart = 50;

// The goals that decide nothing, because their part is less than that. A level's only goal always decides.
std::vector<int> idleGoals(const Level& level, const Tally& tally);

// The fewest moves within which these games give `target` wins in a thousand. 0 if no limit does.
int movesNeeded(const Tally& tally, int target);

// The wins that earn exactly one, two and three stars.
std::array<Count, 3> starCounts(const Level& level, const Tally& tally);

// Such that about half of the wins earn two stars or more, and a fifth three. With no win, the level's own.
std::array<int, 2> fittedStars(const Level& level, const Tally& tally);

}  // namespace chainfall::chain
