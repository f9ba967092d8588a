#pragma once

#include <array>
#include <optional>
#include <vector>

#include "chain/bots/tally.h"

// What a tally means to a designer. Rates run from 0 to 1, and are 0 where there are no games.
namespace chainfall::chain {

double shareOf(Count part, Count whole);

struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's 95% interval for a win rate.
Interval wilsonInterval(Count wins, Count games);

// The win rate at each move limit from 1 to the tally's horizon.
std::vector<double> winRateCurve(const Tally& tally);

// The moves that a game takes, counting one that is not won as the horizon.
double meanMoves(const Tally& tally);

struct Advice {
  int moves = 0;
  double winRate = 0;  // with that many moves
  std::array<int, 2> stars{};
};

// The stars are set so that as near as can be to half of the wins earn two or more, and a fifth three.
Advice adviceFor(const Tally& tally, int moves);

// The fewest moves that give at least this win rate, if the horizon allows any.
std::optional<Advice> advise(const Tally& tally, int winsPerThousand);

}  // namespace chainfall::chain
