#pragma once

#include <string_view>
#include <vector>

#include "chain/rules/game.h"

// Why one move is better than another, from what the rules say that each does. No refill has a say in any of it.
namespace chainfall::chain {

struct Reason {
  // In the order of kReasonNames, which is that of their weight.
  enum class Kind {
    Wins,
    Combo,
    Ring,
    Goal,       // it takes the goal about `subject` `count` further
    Cracks,     // it lands `count` more hits on `subject`, though no more of it goes
    Lowers,     // it brings acorns `count` rows further down
    HoldsBack,  // it keeps the brambles from growing
    Parries,    // `count` more marks
    Earns,      // the reward `sign`
    Keeps,      // the bonus `sign`, which the other fires
    Pairs,      // it leaves the reward `sign` beside another bonus
    Aims,       // it leaves the reward `sign` where its blast reaches `count` more of `subject`, or what is under it
  };

  Kind kind;
  int count = 0;
  std::string_view subject;
  Sign sign = Sign::Empty;
};

inline constexpr std::array<std::string_view, 12> kReasonNames = {
    "wins", "combo", "ring", "goal", "cracks", "lowers", "holdsBack", "parries", "earns", "keeps", "pairs", "aims"};

// At most two, the weightiest first. None if the facts do not tell the moves apart by enough to matter.
std::vector<Reason> reasonsFor(const Game& game, const Move& better, const Move& made);

}  // namespace chainfall::chain
