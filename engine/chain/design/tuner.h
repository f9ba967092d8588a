#pragma once

#include "chain/design/edits.h"
#include "chain/design/trial.h"

namespace chainfall::chain {

// A level counts as tuned this near to its target, in wins per thousand. The search aims at less than half of it.
inline constexpr int kTunedWithin = 50;

// A level that was changed toward a target. Its stars are fitted, unless they were kept.
struct Tuned {
  // In the order of kWayNames.
  enum class Way : std::uint8_t {
    Gentle,      // no goal is added or left idle, and each element stays within a third
    OtherMoves,  // as gentle, but for the moves that were kept
    Unkept,      // as gentle, but for all that was kept
    Reshaped,    // elements grow or shrink freely
    Counted,     // a count decides the level, though other goals fall idle; one is added if there is none
  };

  Way way = Way::Gentle;
  Level level;
  Tally check;  // on games that the search never saw
  bool reached = false;

  int rate() const { return perThousand(check.wins, check.games); }
};

inline constexpr std::array<std::string_view, 5> kWayNames = {"gentle", "otherMoves", "unkept", "reshaped", "counted"};

struct Tuning {
  Tuned gentle;  // the nearest found; the level as it was, if nothing came much nearer
  int rateBefore = 0;
  int movesNeeded = 0;         // for the target, by the level as it was; 0 if no limit gives it
  std::vector<Tuned> choices;  // if `gentle` falls short, the larger changes that do not

  // The first choice that holds to what was kept, or else `gentle`.
  const Tuned& reshaped() const;
};

// Changes the series' level as little as it takes for its bot to win `target` games in a thousand.
// docs/design-tools.md describes the search. A riddle has no win rate, and is left as it is.
Work<Tuning> tune(Series series, int target, Kept kept);

// Changes nothing else. It is not reached if the bot never wins.
Work<Tuning> tuneStars(Series series);

}  // namespace chainfall::chain
