#pragma once

#include <deque>
#include <vector>

#include "chain/design/trial.h"

namespace chainfall::chain {

// For each goal, the least part that it must keep in a level: see partOf().
using GoalFloors = std::array<int, kMaxGoals>;

struct Climb {
  GoalFloors floors{};     // it ends before a rung that would bring a goal below its own
  bool leansHard = false;  // of two rungs that both miss, it takes the harder, and not the nearer
  bool persists = false;   // where nearly every game is won or lost, it goes all the way even if no gain shows
};

// Finds how far variants of a level are from a win rate, with as few games as tell. All play the same series, and no
// game is played twice. A gap is the rate less the target, in wins per thousand: above 0, the level is too easy.
class Prober {
 public:
  Prober(Bot bot, std::uint32_t seed, int target) : bot_(bot), seed_(seed), target_(target) {}

  // Games played on up to `horizon` moves. They then answer for every lower limit.
  Work<Tally> curve(Level level, int horizon, int games);

  // Stops before `mostGames` once the gap is clearly wider than `within`.
  Work<int> gap(Level level, int mostGames, int within = 0);

  // The goals, a bit each, whose part is below their floor.
  Work<unsigned> starvedGoals(Level level, GoalFloors floors);

  // The rung that is nearest to the target, on a ladder that leads toward it from its first.
  Work<Level> climb(const std::vector<Level>& ladder, Climb way = {});

 private:
  struct Record {
    Series series;
    Tally tally;
  };

  Record& recordOf(Level level, int horizon, bool orLonger = true);

  Bot bot_;
  std::uint32_t seed_;
  int target_;
  std::deque<Record> records_;
};

}  // namespace chainfall::chain
